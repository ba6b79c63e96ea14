//! The first rule of reading: convict only what no reading explains.

/// Why a file's deals are believed to be of their game, and to have been read rightly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grounds {
    /// The format leaves no doubt of it.
    Format,
    /// The user named it, and half of the deals beside a faulty one are sound.
    NamedAndSound,
    /// As many are sound, or they are very nearly so in a strict format that names no game.
    Sound,
    /// The user named it, but most deals are faulty, so the likelier fault is ours.
    Named,
    /// It is only the game that the deals come nearest to.
    Guess,
}

/// How a deal is faulty. The later, the likelier it is that we misread it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    /// Every word is a card, and one is doubled, or a whole deck is a few cards short.
    Classic,
    /// It is laid out as the game is, but has other cards or sizes.
    OtherCards,
    /// It shares out the whole deck to another number of hands.
    OtherHands,
    /// It may be more or less of a sound deal, or no deal at all.
    OtherExtent,
}

impl Grounds {
    pub(super) fn are_enough_for(self, fault: Fault) -> bool {
        match self {
            Self::Format => true,
            Self::NamedAndSound => fault != Fault::OtherExtent,
            Self::Sound => matches!(fault, Fault::Classic | Fault::OtherCards),
            Self::Named => fault == Fault::Classic,
            Self::Guess => false,
        }
    }
}
