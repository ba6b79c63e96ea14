//! The fast way to deal: 32 neighbouring deals at once, in plain arrays that the compiler turns
//! into vector instructions.
//!
//! A deal takes one ChaCha20 block, and a 64-bit word serves about ten picks without a division. A
//! lane that must throw a word away is drawn again alone. Sorted hands move no card: they are bits,
//! one for each twin, which conditions count for all lanes before any text is made, and by which PBN
//! looks up each suit's text. Nothing is allocated per deal, and threads fill whole buffers.
//!
//! `LanePicks` has every pick. From those, `Rows` makes shuffled decks, and a `SetDealer` makes
//! hands as bits, by way of `owners`.

mod cipher;
mod instructions;
mod owners;
mod picks;
mod rows;
mod sets;

pub(crate) use instructions::InstructionSet;
pub(super) use picks::LanePicks;
pub(super) use rows::Rows;
pub(crate) use sets::SetDealer;

pub(crate) const LANES: usize = 32;

/// One value for each of the deals.
pub(crate) type Lanes<T> = [T; LANES];
