//! The fast way to deal: 32 neighbouring deals at once, in plain arrays that the compiler turns
//! into vector instructions. docs/performance.md explains the method.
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
