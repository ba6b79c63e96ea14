//! What the library offers of decks of named cards.
//!
//! Each type here wraps the one that does the work for every deck, and only keeps the engine's
//! `Card`s from its users: they would read those as French cards.

mod audit;
mod condition;
mod dealer;
mod game;

pub use audit::NamedAudit;
pub use condition::{NamedCondition, NamedDirectDealer};
pub use dealer::{NamedDeal, NamedDealer, NamedSetup};
pub use game::{NamedCard, NamedGame};
