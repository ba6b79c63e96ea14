/// A format for programs to read. docs/dealing.md describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    /// Whether it holds only 52 cards in four hands of 13.
    pub const fn is_for_bridge(self) -> bool {
        matches!(
            self,
            Self::Pbn | Self::PbnLine | Self::Lin | Self::Bri | Self::Dge
        )
    }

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
