//! The one rule for when a deal may be called wrong: a guess may not convict.

/// Why a file's deals are believed to be of their game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grounds {
    /// The format leaves no doubt of it.
    Format,
    /// The user named it.
    UsersWord,
    /// The format is strict but names no game, and the deals come very near to this one.
    StrictLine,
    /// Most of the file's other deals are sound deals of that game.
    MostDeals,
    /// Some are, and could not be by chance.
    SomeDeals,
    /// It is only the game that the deals come nearest to.
    Guess,
}

/// How far a faulty deal is from the game. The further, the likelier it is a sound deal of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    /// It has the right hands, and only the deck's cards, but some of them twice.
    Doubled,
    /// It has the right number of hands, but cards are too many, too few, or not of the deck.
    OtherCards,
    /// It has another number of hands.
    OtherHands,
}

impl Grounds {
    /// Where cards stay undealt, as in hold'em, players come and go from deal to deal.
    pub(super) fn are_enough_for(self, fault: Fault, deals_all_cards: bool) -> bool {
        match (self, fault) {
            (Self::Format, _) => true,
            (Self::UsersWord, Fault::OtherHands) => deals_all_cards,
            (Self::UsersWord, _) => true,
            (Self::Guess, _) | (_, Fault::OtherHands) => false,
            (_, Fault::Doubled) => true,
            (Self::SomeDeals, Fault::OtherCards) => false,
            (Self::StrictLine | Self::MostDeals, Fault::OtherCards) => true,
        }
    }
}
