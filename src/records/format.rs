/// A format for programs to read. docs/dealing.md describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Line,
    Json,
    Csv,
    Pbn,
    PbnLine,
    Ranks,
}

impl Format {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Pbn => "pbn",
            Self::PbnLine => "pbn-line",
            Self::Ranks => "ranks",
        }
    }
}
