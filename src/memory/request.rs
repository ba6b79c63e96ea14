//! A request for memory, and how it is written.

use std::num::{IntErrorKind, NonZeroUsize};
use std::str::FromStr;

use crate::text::{Message, message};

/// Written `alloc:NAME:PAGES` or `free:NAME`.
#[derive(Debug, Clone, PartialEq, Eq, strum::Display)]
pub enum Request {
    #[strum(to_string = "alloc:{name}:{pages}")]
    Allocate { name: String, pages: NonZeroUsize },
    #[strum(to_string = "free:{name}")]
    Free { name: String },
}

impl Request {
    pub fn name(&self) -> &str {
        match self {
            Self::Allocate { name, .. } | Self::Free { name } => name,
        }
    }
}

impl FromStr for Request {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let parts: Vec<&str> = text.split([':', '：']).map(str::trim).collect();
        match (parts[0].to_ascii_lowercase().as_str(), &parts[1..]) {
            (_, ["", ..]) => Err(message!(RequestSyntax)),
            ("free", &[name]) => Ok(Self::Free {
                name: name.to_owned(),
            }),
            ("alloc", &[name, pages]) => match pages.parse() {
                Ok(pages) => Ok(Self::Allocate {
                    name: name.to_owned(),
                    pages,
                }),
                Err(error) => Err(match error.kind() {
                    IntErrorKind::Zero => message!(RequestNoPages),
                    IntErrorKind::PosOverflow => message!(RequestTooManyPages, most = usize::MAX),
                    _ => message!(RequestSyntax),
                }),
            },
            _ => Err(message!(RequestSyntax)),
        }
    }
}
