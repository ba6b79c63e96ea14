use std::fmt;
use std::num::{IntErrorKind, NonZeroUsize};
use std::str::FromStr;

/// Written `alloc:NAME:PAGES` or `free:NAME`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Allocate { name: String, pages: NonZeroUsize },
    Free { name: String },
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    #[error("write alloc:NAME:PAGES or free:NAME, such as alloc:A:4")]
    Malformed,
    #[error("a process needs at least 1 page, not 0")]
    NoPages,
    #[error("a process has at most {} pages", usize::MAX)]
    TooManyPages,
    #[error("the name '{0}' is in use: free it first, or take another")]
    NameInUse(String),
    #[error("no process '{0}' holds memory: allocate it first")]
    UnknownProcess(String),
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
