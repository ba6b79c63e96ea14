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
