use std::fmt;
use std::num::{IntErrorKind, NonZeroUsize};
use std::str::FromStr;

use crate::text::{Message, message};

/// Written `alloc:NAME:PAGES` or `free:NAME`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Allocate { name: String, pages: NonZeroUsize },
    Free { name: String },
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum RequestError {
    Malformed,
    NoPages,
    TooManyPages,
    NameInUse(String),
    UnknownProcess(String),
}

impl RequestError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Malformed => message!("write alloc:NAME:PAGES or free:NAME, such as alloc:A:4"),
            Self::NoPages => message!("a process needs at least 1 page, not 0"),
            Self::TooManyPages => message!("a process has at most {most} pages", most = usize::MAX),
            Self::NameInUse(value) => message!(
                "the name '{value}' is in use: free it first, or take another",
                value
            ),
            Self::UnknownProcess(value) => message!(
                "no process '{value}' holds memory: allocate it first",
                value
            ),
        }
    }
}

impl Request {
    pub fn name(&self) -> &str {
        match self {
            Self::Allocate { name, .. } | Self::Free { name } => name,
        }
    }
}

impl FromStr for Request {
    type Err = RequestError;

    fn from_str(text: &str) -> Result<Self, RequestError> {
        let parts: Vec<&str> = text.split([':', '：']).map(str::trim).collect();
        match (parts[0].to_ascii_lowercase().as_str(), &parts[1..]) {
            (_, ["", ..]) => Err(RequestError::Malformed),
            ("free", &[name]) => Ok(Self::Free {
                name: name.to_owned(),
            }),
            ("alloc", &[name, pages]) => match pages.parse() {
                Ok(pages) => Ok(Self::Allocate {
                    name: name.to_owned(),
                    pages,
                }),
                Err(error) => Err(match error.kind() {
                    IntErrorKind::Zero => RequestError::NoPages,
                    IntErrorKind::PosOverflow => RequestError::TooManyPages,
                    _ => RequestError::Malformed,
                }),
            },
            _ => Err(RequestError::Malformed),
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Allocate { name, pages } => write!(f, "alloc:{name}:{pages}"),
            Self::Free { name } => write!(f, "free:{name}"),
        }
    }
}
