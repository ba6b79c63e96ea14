//! The choices of how to deal.

use strum::{Display, VariantArray, VariantNames};

use crate::text::named_enums;

/// How a game is dealt. Start from the default, and set what should differ.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Where the picks come from.
    pub generator: Generator,
    /// How picks become an order of cards.
    pub method: Method,
    /// Who gets which card.
    pub pattern: Pattern,
    /// The order of each finished hand.
    pub sort: Sort,
    /// Use only this many cards from the start of the fresh deck, and stop when they run out.
    pub cards: Option<usize>,
    /// Add the bottom cards to this player's hand, counting players from 1.
    pub landlord: Option<usize>,
}

/// A source of picks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Generator {
    /// ChaCha20, with exactly even picks.
    #[default]
    ChaCha,
    /// `rand() % n` of the GNU C library. For replaying C programs, not for play.
    Glibc,
    /// `rand() % n` of Microsoft's C library. For replaying C programs, not for play.
    Msvc,
}

named_enums!(Generator);

impl Generator {
    pub(crate) fn replays_c(self) -> bool {
        self != Self::ChaCha
    }
}

/// A way to turn picks into an order of cards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Swap the picked card to the end of the live range, and shrink the range.
    #[default]
    SwapToEnd,
    /// Swap the picked card to the front of the live range, and shrink the range.
    SwapToFront,
    /// Pick among all cards until one is not yet dealt. Fair, but slow.
    Retry,
    /// Swap every place with any place, then deal. Biased.
    NaiveSwap,
    /// As `SwapToEnd`, but never picking the last live card. Biased.
    OffByOne,
}

named_enums!(Method);

impl Method {
    /// Whether even picks make every order equally likely.
    pub const fn is_fair(self) -> bool {
        !matches!(self, Self::NaiveSwap | Self::OffByOne)
    }
}

/// Who gets which card.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// The game's own order: usually a card to each player in turn.
    #[default]
    Round,
    /// Fill the first player's hand, then the next. The other hands follow.
    Block,
}

named_enums!(Pattern);

/// The order of a hand's cards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Sort {
    /// The game's own.
    #[default]
    Game,
    /// Suits in the deck's order, ace to king within each, jokers last.
    Suit,
    /// Ace to king, then the jokers; ties in the deck's order of suits.
    Rank,
    /// As received.
    Dealt,
}

named_enums!(Sort);
