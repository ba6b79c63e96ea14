//! Tells whether biased deals look just like those of a well-known bug.
//!
//! The two bugs of swapping each have an exact table of where a card goes. A log does not say how its
//! program lays out the fresh deck, nor from which end it deals, so the usual ways are tried.

use itertools::{Itertools, iproduct};
use strum::IntoStaticStr;

use super::tally::{Matrix, Tally};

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
    let cards = tally.cards;
    // Hands that were dealt in blocks have been taken for a round.
    let in_blocks = tally.hands.concat();
    let in_turn = (0..tally.dealt).collect_vec();
    let alone = in_turn.iter().map(|&position| vec![position]).collect_vec();
    let fits = |bug, positions: &[usize]| {
        // A program may shuffle a fresh deck each time, or the last one again.
        let before = positions
            .iter()
            .map(|&position| alone[position].clone())
            .collect_vec();
        Moves::of(&tally.placed, &tally.twins, positions, cards).fit(bug)
            || (tally.dealt == cards && Moves::of(&tally.moved, &before, positions, cards).fit(bug))
    };
    let bugs = [Bug::NaiveSwap, Bug::OffByOne].into_iter();
    let fitting = bugs.filter(|&bug| fits(bug, &in_turn) || fits(bug, &in_blocks));
    fitting.exactly_one().ok()
}

/// How often the cards from some places of an array ended in each of its first places.
struct Moves {
    /// Twins have one row, with a start for each.
    rows: Vec<(Vec<usize>, Vec<f64>)>,
    cards: usize,
    deals: f64,
}

impl Moves {
    fn of(counts: &Matrix, rows: &[Vec<usize>], positions: &[usize], cards: usize) -> Self {
        let row = |(index, members): (usize, &Vec<usize>)| {
            let count = |&position: &usize| {
                members
                    .iter()
                    .map(|&member| counts[(member, position)] as f64)
                    .sum()
            };
            let starts = if rows.len() == cards {
                vec![index]
            } else {
                members.clone()
            };
            (starts, positions.iter().map(count).collect_vec())
        };
        let rows = rows.iter().enumerate().map(row).collect_vec();
        let deals = rows.iter().map(|(_, counts)| counts[0]).sum();
        Self { rows, cards, deals }
    }

    fn fit(&self, bug: Bug) -> bool {
        let last = self.cards - 1;
        let stay = 1.0 - 1.0 / self.cards as f64;
        let powers = (0..=self.cards)
            .map(|turns| stay.powi(turns as i32))
            .collect_vec();
        // How many times its fair share a move gets. The naive swap's is Robbins and Bolker's (1981).
        let share = |start: usize, end: usize| match bug {
            Bug::NaiveSwap if end < start => powers[start] + powers[last - end],
            Bug::NaiveSwap => {
                powers[start] + powers[last - end] - powers[start] * powers[last - end]
            }
            _ if start == end => 0.0,
            _ => 1.0 / stay,
        };
        let turned = |place: usize, is_turned: bool| if is_turned { last - place } else { place };
        iproduct!([false, true], [false, true]).any(|(turns_start, turns_end)| {
            let share = |start, end| share(turned(start, turns_start), turned(end, turns_end));
            let as_listed = self
                .rows
                .iter()
                .map(|(starts, _)| starts.clone())
                .collect_vec();
            self.is_explained(&as_listed, &share, LEAST_CLARITY.powi(2))
                || (!turns_start && self.has_own_order(&share))
        })
    }

    /// Whether some other order of the fresh deck explains the moves.
    fn has_own_order(&self, share: &impl Fn(usize, usize) -> f64) -> bool {
        if self.rows.len() < self.cards || self.cards > MOST_CHOSEN_STARTS {
            return false;
        }
        let fair = self.deals / self.cards as f64;
        let likeliest = |(_, counts): &(_, Vec<f64>)| {
            let distance = |start| {
                counts
                    .iter()
                    .enumerate()
                    .map(|(end, count)| (count - fair * share(start, end)).powi(2))
                    .sum::<f64>()
            };
            Vec::from_iter(
                (0..self.cards)
                    .map(distance)
                    .position_min_by(f64::total_cmp),
            )
        };
        let starts = self.rows.iter().map(likeliest).collect_vec();
        let least = LEAST_CLARITY.powi(2) + CLARITY_A_CHOSEN_START * self.cards as f64;
        starts.iter().unique().count() > self.cards / 2 && self.is_explained(&starts, share, least)
    }

    /// Whether the pattern is clear, is as strong as the bug makes it, and leaves only noise.
    fn is_explained(
        &self,
        starts: &[Vec<usize>],
        share: &impl Fn(usize, usize) -> f64,
        least_signal: f64,
    ) -> bool {
        let mut signal = 0.0;
        let mut overlap = 0.0;
        let mut noise = 0.0;
        let mut cells = 0.0_f64;
        for (starts, (_, counts)) in starts.iter().zip(&self.rows) {
            let fair = self.deals * starts.len() as f64 / self.cards as f64;
            for (end, count) in counts.iter().enumerate() {
                let expected = starts.iter().map(|&start| share(start, end)).sum::<f64>()
                    * self.deals
                    / self.cards as f64;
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
