//! Fair, repeatable card deals.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// The program uses crate-private items that the library alone has no call for.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod audit;
mod cards;
mod dealing;
mod game;
mod memory;
mod records;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod i18n;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod program;
#[cfg(feature = "cli")]
mod tui;

pub use audit::{Alpha, Audit, ImpossibleDeal, Report, TestResult, Verdict};
pub use cards::{Card, Face, Joker, ParseCardError, Rank, Suit};
pub use dealing::{
    Deal, DealNumber, Dealer, Generator, Method, Options, Outcome, Pattern, Seed, Setup,
    SetupError, Sort, Step, Swap, Table,
};
pub use game::{Game, GameError, Hand};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(52);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
