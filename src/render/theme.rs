//! The themes that a user can choose.

use strum::{Display, VariantArray, VariantNames};

use crate::text::named_enums;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Felt,
    /// Keeps the terminal's own background.
    Terminal,
    FourColour,
    Mono,
}

named_enums!(Theme);

impl Theme {
    pub fn from_alias(name: &str) -> Option<Self> {
        name.eq_ignore_ascii_case("four-color")
            .then_some(Self::FourColour)
    }
}
