use std::fmt;
use std::str::FromStr;

use crate::text::{ParseNameError, parse_name};

/// A format for programs to read. docs/dealing.md describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Format {
    Line,
    Json,
    Csv,
    Pbn,
    PbnLine,
    Ranks,
    Lin,
    Bri,
    Dge,
    DouZero,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Json,
        Self::Csv,
        Self::Pbn,
        Self::PbnLine,
        Self::Ranks,
        Self::Lin,
        Self::Bri,
        Self::Dge,
        Self::DouZero,
    ];

    /// Whether it holds only 52 cards in four hands of 13.
    pub const fn is_for_bridge(self) -> bool {
        matches!(
            self,
            Self::Pbn | Self::PbnLine | Self::Lin | Self::Bri | Self::Dge
        )
    }

    /// The name that `--format` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Pbn => "pbn",
            Self::PbnLine => "pbn-line",
            Self::Ranks => "ranks",
            Self::Lin => "lin",
            Self::Bri => "bri",
            Self::Dge => "dge",
            Self::DouZero => "douzero",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, Self::ALL)
    }
}
