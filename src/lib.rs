//! Fair, repeatable card deals, and tests of anyone's deals for bias.
//!
//! A [`Seed`] and a [`DealNumber`] name one deal, on every machine and in every release. A
//! [`Setup`] ties a seed to a [`Game`]; a [`Dealer`] then makes its deals in bulk, and a [`Table`]
//! makes one of them step by step. An [`Audit`] tests a series of deals from any source.
//!
//! A [`Pool`] draws items of any kind one at a time, and a [`Condition`] picks out the deals that meet it.
//! [`Condition::odds`] counts those deals exactly, and a [`DirectDealer`] makes them without a search.
//!
//! A [`Card`] is always a French one. Any other deck, such as mahjong's, is a [`NamedGame`].
//!
//! The default feature `cli` adds the `card-table` program. Turn it off to use the library without
//! the terminal and command-line crates, and add `serde` for cards and deals as data, or `records`
//! to read and write files of deals.
//!
//! # A deal
//!
//! ```
//! use card_table::{DealNumber, Dealer, Game, Options, Seed, Setup};
//!
//! // For real play take `Seed::fresh()`: a short seed can be guessed.
//! let setup = Setup::new(Game::built_in("holdem")?, Seed::new("7")?, Options::default())?;
//! let mut dealer = Dealer::new(&setup);
//! let deal = dealer.deal(DealNumber::FIRST);
//!
//! for (hand, cards) in setup.game().hands().iter().zip(deal.hands()) {
//!     println!("{}: {cards:?}", hand.name());
//! }
//! assert!(deal.to_string().starts_with("9C AS | 6H TC | 4S QS"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # One draw at a time
//!
//! ```
//! use card_table::{DealNumber, Game, Options, Outcome, Seed, Setup, Table};
//!
//! let setup = Setup::new(Game::default(), Seed::new("7")?, Options::default())?;
//! let mut table = Table::new(&setup, DealNumber::FIRST);
//!
//! let step = table.step().ok_or("the deal is finished")?;
//! assert_eq!((step.index, step.card.code()), (47, "9C"));
//! assert_eq!(step.outcome, Outcome::Dealt(0));
//! assert_eq!(table.live(), 0..51);
//!
//! table.undo();
//! assert_eq!(table.pool(), setup.deck());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # An audit
//!
//! ```
//! use card_table::{Alpha, Audit, DealNumber, Dealer, Game, Method, Options, Seed, Setup, Verdict};
//!
//! let mut options = Options::default();
//! options.method = Method::NaiveSwap;
//! let setup = Setup::new(Game::default(), Seed::new("7")?, options)?;
//! let mut dealer = Dealer::new(&setup);
//!
//! let mut audit = Audit::new(setup.game());
//! for number in DealNumber::FIRST.onwards().take(20_000) {
//!     // Your own shuffle of `setup.deck()` goes here.
//!     audit.add_deck(dealer.shuffle(number))?;
//! }
//! assert_eq!(audit.report(Alpha::default()).verdict(), Verdict::Fail);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Some items serve only the program. The full build still finds those that serve nothing.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
// Built for the page, it runs no command, and hands the table's own types to the crate in web/.
#![cfg_attr(target_os = "wasi", allow(unused, missing_docs, private_interfaces))]

mod audit;
mod cards;
mod condition;
mod counting;
mod dealing;
mod game;
#[cfg(feature = "cli")]
mod memory;
mod named;
#[cfg(feature = "records")]
mod records;
mod text;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod i18n;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod program;
#[cfg(feature = "cli")]
mod render;
#[cfg(any(feature = "rig", all(test, feature = "cli")))]
mod rig;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod seal;
#[cfg(all(feature = "cli", not(target_os = "wasi")))]
mod terminal;
#[cfg(feature = "cli")]
mod tui;

pub use audit::{Alpha, Audit, ImpossibleDeal, Report, TestResult, Verdict};
pub use cards::{Card, Face, Joker, ParseCardError, Rank, Suit};
pub use condition::{ArithmeticError, Condition, ConditionError, Search};
pub use counting::{CountError, DirectDealer, Fraction};
pub use dealing::{
    Deal, DealNumber, Dealer, Generator, Method, Options, Outcome, Pattern, Pool, RandomSource,
    Seed, SeededSource, Setup, SetupError, Sort, Step, Swap, Table,
};
pub use game::{Game, GameError, Hand};
pub use named::{
    NamedAudit, NamedCard, NamedCondition, NamedDeal, NamedDealer, NamedDirectDealer, NamedGame,
    NamedSetup,
};
#[cfg(feature = "records")]
pub use records::{
    DealRecord, RecordError, RecordErrorKind, RecordFormat, RecordReader, RecordWriter,
};
pub use text::ParseNameError;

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
