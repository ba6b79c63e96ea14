//! Exact odds, and deals drawn straight from the count.
//!
//! Cards that a condition cannot tell apart form a group, and so do the hands that it does not name.
//! The groups are shared out one at a time. A state is the room in each hand and what is left of the
//! condition, such as "13 more points". Equal states merge, and their counts add. To deal, one number
//! is drawn below the total. It names a path through the states, which says how many cards of each
//! group each hand gets, and the usual swap picks the cards themselves.
//!
//! A `Formula` restates a condition as `Terms` over totals of cards, and `measures` does that for
//! each word. A `Grouping` joins the cards and the hands that those terms cannot tell apart. A `Graph`
//! then holds every way to share out one group after another, and `build` makes it, within a
//! `Budget`. From its paths `exact` takes odds, and a `DealCount` draws deals.
//!
//! What no graph can hold goes another way. For odds, `cases` tries every case. For deals, `clauses`
//! counts part of the condition, and a `DirectDealer` throws away the deals that fail the rest.
//!
//! `next_card` reads from one graph what each card would do to a figure's `Mean`. Shares of a hold'em
//! pot have a count of their own: `equity` goes through the holdings, and `boards` through the boards.
//! Holdings that differ by a swap of suits count once, and two hands need about 40,000 cases, and
//! not 1.7 million.

mod boards;
mod budget;
mod build;
mod cases;
mod clauses;
mod deal_count;
mod direct;
mod equity;
mod error;
mod exact;
mod formula;
mod fraction;
mod graph;
mod grouping;
mod mean;
mod measures;
mod narrowing;
mod next_card;
mod terms;
#[cfg(test)]
mod tests;
mod ways;

pub(crate) use boards::BOARD_CARDS;
pub(crate) use budget::Budget;
pub(crate) use clauses::count_quickly;
pub use direct::DirectDealer;
pub(crate) use equity::{HOLE_CARDS, MOST_PLAYERS, Share, Showdown, all_holdings};
pub use error::CountError;
pub(crate) use exact::count_ways;
pub use fraction::Fraction;
pub(crate) use mean::{Mean, QUANTILE};
pub(crate) use next_card::means_after_next_card;
pub(crate) use ways::{Figures, MOST_ROWS, Ways};
