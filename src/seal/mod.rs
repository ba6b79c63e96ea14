//! Seals, which show that deals were fixed before play. docs/club-night.md states their rules.
//!
//! A `Seal` is made from a plan, and its key opens it to that plan again. `hashes` has the rules
//! that must never change. A `Comparison` gives each way in which a file differs from the plan.

mod file;
mod hashes;
mod played;
mod verify;

pub use file::{MOST_DEALS, Seal};
pub use played::{Mismatch, PlayedDeal};
pub use verify::Comparison;
