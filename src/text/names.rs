//! Enums whose values go by names, on the command line and in files.

use std::fmt::Display;

use itertools::Itertools;

/// A text is not the name of any value of its kind.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("'{text}' is not known: choose from {names}")]
pub struct ParseNameError {
    text: String,
    names: String,
}

/// The value that displays as `text`, in any letter case and with any spaces round it.
pub fn parse_name<T: Copy + Display>(text: &str, all: &[T]) -> Result<T, ParseNameError> {
    let is_named = |value: &T| value.to_string().eq_ignore_ascii_case(text.trim());
    let found = all.iter().copied().find(is_named);
    found.ok_or_else(|| ParseNameError {
        text: text.to_owned(),
        names: all.iter().join(", "),
    })
}

/// A list of choices that is short enough for a message.
pub fn first_few(names: impl IntoIterator<Item = impl Display>) -> String {
    const MOST: usize = 12;
    let mut names = names.into_iter();
    let list = names.by_ref().take(MOST).join(", ");
    match names.next() {
        Some(_) => list + ", …",
        None => list,
    }
}

/// Gives `ALL`, `name` and `FromStr` to enums that derive strum's `Display`, `VariantArray` and
/// `VariantNames`. The library promises these three, so its users need not know of strum.
macro_rules! named_enums {
    ($($type:ty),+) => {$(
        impl $type {
            /// Every value.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// Its name on the command line and in files.
            pub const fn name(self) -> &'static str {
                <Self as strum::VariantNames>::VARIANTS[self as usize]
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::text::parse_name(text, Self::ALL)
            }
        }
    )+};
}
pub(crate) use named_enums;
