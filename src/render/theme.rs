#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Felt,
    /// Keeps the terminal's own background.
    Terminal,
    FourColour,
    Mono,
}

impl Theme {
    pub const ALL: &[Self] = &[Self::Felt, Self::Terminal, Self::FourColour, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Felt => "felt",
            Self::Terminal => "terminal",
            Self::FourColour => "four-colour",
            Self::Mono => "mono",
        }
    }

    pub fn from_alias(name: &str) -> Option<Self> {
        name.eq_ignore_ascii_case("four-color")
            .then_some(Self::FourColour)
    }
}
