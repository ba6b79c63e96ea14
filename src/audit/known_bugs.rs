//! Tells whether biased deals look just like those of a well-known bug.
//!
//! The two bugs of swapping each have an exact table of where a card goes. A log does not say how its
//! program lays out the fresh deck, nor from which end it deals, so the usual ways are tried.

use std::iter::zip;

use itertools::{Itertools, iproduct};
use strum::IntoStaticStr;

use super::tally::{Matrix, Tally, each_alone};

/// In standard deviations: how clear a bug's pattern must be, and how far the deals may be from it.
const LEAST_CLARITY: f64 = 6.0;
const MOST_MISFIT: f64 = 4.0;
/// Choosing each card's start to suit the deals finds some pattern in any noise. This much for each
/// card, in the clarity's square, is well past that.
const CLARITY_A_CHOSEN_START: f64 = 10.0;
/// Choosing them takes the cube of the deck's size.
const MOST_CHOSEN_STARTS: usize = 144;
/// In a cut deck, every card but one is followed as it was before.
const LEAST_KEPT_NEIGHBOURS: f64 = 0.97;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Bug {
    NaiveSwap,
    OffByOne,
    Cut,
    SameSeed,
}

/// A deck that is never shuffled is the same each time too. However it is laid out, it goes from
/// each card to the next by a few regular steps.
pub(super) fn is_out_of_order(tally: &Tally) -> bool {
    let pairs = iproduct!(0..tally.cards, 0..tally.cards).filter(|&pair| tally.followed[pair] > 0);
    let steps = pairs.map(|(card, next)| next.wrapping_sub(card));
    steps.unique().count() > tally.dealt / 2
}

/// Whether the decks were cut at many places, and not shuffled.
pub(super) fn is_only_cut(tally: &Tally) -> bool {
    let cards = tally.cards;
    let likeliest_next = |card| {
        (0..cards)
            .map(|next| tally.followed[(card, next)])
            .max()
            .unwrap_or(0)
    };
    let kept: u64 = (0..cards).map(likeliest_next).sum();
    let kept = kept as f64 / (tally.deals as f64 * (tally.dealt as f64 - 1.0));
    let top_cards = (0..cards).filter(|&card| tally.placed[(card, 0)] > 0);
    let has_any_top = top_cards.count() > cards / 2;
    kept >= LEAST_KEPT_NEIGHBOURS && has_any_top
}

/// For deals whose order of dealing is known.
pub(super) fn bug_in(tally: &Tally) -> Option<Bug> {
    if is_only_cut(tally) {
        return Some(Bug::Cut);
    }
    let mut tables = Vec::new();
    // Hands that were dealt in blocks have been taken for a round.
    for positions in [(0..tally.dealt).collect_vec(), tally.hands.concat()] {
        let row = |counts: &Matrix, rows: &[usize]| {
            let count = |&end: &usize| rows.iter().map(|&row| counts[(row, end)] as f64).sum();
            positions.iter().map(count).collect()
        };
        // A program may shuffle a fresh deck each time, or the last one again.
        let from_fresh = tally.twins.iter().map(|twins| row(&tally.placed, twins));
        tables.push(Moves::new(tally.twins.clone(), from_fresh.collect()));
        if tally.dealt == tally.cards {
            let from_last = positions.iter().map(|&last| row(&tally.moved, &[last]));
            tables.push(Moves::new(each_alone(tally.cards), from_last.collect()));
        }
    }
    let bugs = [
        (Bug::NaiveSwap, naive_share as Share),
        (Bug::OffByOne, off_by_one_share),
    ];
    let fitting = bugs
        .into_iter()
        .filter(|&(_, share)| tables.iter().any(|moves| moves.fit(share)));
    Some(fitting.exactly_one().ok()?.0)
}

/// How many times its fair share of the deals a bug takes a card from a start to an end, among so many cards.
type Share = fn(start: usize, end: usize, cards: usize) -> f64;

/// By Robbins and Bolker (1981).
fn naive_share(start: usize, end: usize, cards: usize) -> f64 {
    let stay = 1.0 - 1.0 / cards as f64;
    let before = stay.powi(start as i32);
    let after = stay.powi((cards - 1 - end) as i32);
    before + after - if end < start { 0.0 } else { before * after }
}

fn off_by_one_share(start: usize, end: usize, cards: usize) -> f64 {
    f64::from(start != end) * cards as f64 / (cards - 1) as f64
}

/// How often the cards from some places of an array ended in each of its first places.
struct Moves {
    /// For each row, the places that its cards start from. Twins have one row.
    starts: Vec<Vec<usize>>,
    counts: Vec<Vec<f64>>,
    cards: usize,
    /// How often one card ends in one place, if all is fair.
    fair: f64,
}

impl Moves {
    fn new(starts: Vec<Vec<usize>>, counts: Vec<Vec<f64>>) -> Self {
        let cards = starts.iter().map(Vec::len).sum();
        let fair = counts.iter().map(|row| row[0]).sum::<f64>() / cards as f64;
        Self {
            starts,
            counts,
            cards,
            fair,
        }
    }

    fn fit(&self, share: Share) -> bool {
        let forwards = (0..self.cards).collect_vec();
        let backwards = (0..self.cards).rev().collect_vec();
        iproduct!([&forwards, &backwards], [&forwards, &backwards]).any(|(starts, ends)| {
            let row = |&start: &usize| {
                ends.iter()
                    .map(|&end| share(start, end, self.cards))
                    .collect()
            };
            let shares = starts.iter().map(row).collect_vec();
            self.is_explained(&self.starts, &shares, LEAST_CLARITY.powi(2))
                || (*starts == forwards && self.has_own_order(&shares))
        })
    }

    /// Whether some other order of the fresh deck explains the moves. `shares` is by start, then end.
    fn has_own_order(&self, shares: &[Vec<f64>]) -> bool {
        if self.counts.len() < self.cards || self.cards > MOST_CHOSEN_STARTS {
            return false;
        }
        let likeliest = |counts: &Vec<f64>| {
            let gap = |(count, share): (&f64, &f64)| (count - self.fair * share).powi(2);
            let distances = shares
                .iter()
                .map(|shares| zip(counts, shares).map(gap).sum());
            Vec::from_iter(distances.position_min_by(f64::total_cmp))
        };
        let starts = self.counts.iter().map(likeliest).collect_vec();
        let least = LEAST_CLARITY.powi(2) + CLARITY_A_CHOSEN_START * self.cards as f64;
        starts.iter().unique().count() > self.cards / 2 && self.is_explained(&starts, shares, least)
    }

    /// Whether the pattern is clear, is as strong as the bug makes it, and leaves only noise.
    fn is_explained(&self, starts: &[Vec<usize>], shares: &[Vec<f64>], least_signal: f64) -> bool {
        let mut signal = 0.0;
        let mut overlap = 0.0;
        let mut noise = 0.0;
        let mut cells = 0.0_f64;
        for (starts, counts) in zip(starts, &self.counts) {
            let fair = self.fair * starts.len() as f64;
            for (end, count) in counts.iter().enumerate() {
                let share: f64 = starts.iter().map(|&start| shares[start][end]).sum();
                let expected = self.fair * share;
                signal += (expected - fair).powi(2) / fair;
                overlap += (expected - fair) * (count - fair) / fair;
                noise += (count - expected).powi(2) / fair;
                cells += 1.0;
            }
        }
        let is_as_strong = (overlap - signal).abs() <= MOST_MISFIT * signal.sqrt();
        let is_clear = signal.min(overlap) >= least_signal;
        is_clear && is_as_strong && noise <= cells + MOST_MISFIT * (2.0 * cells).sqrt()
    }
}
