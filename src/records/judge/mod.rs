//! Judges raw records: whether each is a possible deal, and if not, what is wrong with it.
//!
//! A `DealShape` is what a deal of the file looks like, and how much of it was seen. Its
//! `Numbering` says which card a token is, and `seats` which hand a group is. `rules` then gives a
//! `Record` with its `Status`, which is wrong only on good `Grounds`.

mod distance;
mod numbering;
mod record;
mod rules;
pub mod seats;
mod shape;

pub use distance::{Distance, NEAR_MISS};
pub use numbering::{Numbering, OwnNumbering, RankScale};
pub use record::{Record, Status, as_dealt};
pub use shape::{DealShape, Grounds, Lack};
