//! Matches the deals of a file with those of a seal.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use itertools::{Itertools, izip};

use super::played::{Mismatch, PlayedDeal, SealedDeal};
use crate::dealing::{BoardName, Deal, DealNumber, Dealer};
use crate::run::Plan;

pub struct Comparison {
    /// How many of the seal's deals the file has just so.
    pub same: usize,
    pub mismatches: Vec<(Mismatch, BoardName)>,
    /// The seal's board that has the cards of the file's first deal, where the file does not say so.
    pub starts_at: Option<BoardName>,
}

impl Comparison {
    /// `numbers` are those of the plan's deals.
    pub fn new(plan: &Plan, numbers: &[DealNumber], played: &[PlayedDeal]) -> Self {
        let mut dealer = Dealer::new(&plan.setup.without_landlord());
        let deal_of = |&number: &DealNumber| dealer.deal(number).clone();
        let deals: Vec<Deal> = numbers.iter().map(deal_of).collect();
        let landlord = plan.setup.landlord();
        let first = played.first();
        let is_first = |deal: &Deal| first.is_some_and(|first| first.has_all_cards_of(deal));
        let start_by_cards = deals.iter().position(is_first).unwrap_or(0);

        let mut comparisons = Vec::new();
        // Of deals to order, some formats carry the board and some the deal's number.
        for counts_boards in [true, false] {
            let sealed = |(before, &number, deal)| SealedDeal {
                board: plan.board(number, counts_boards.then_some(before)),
                deal,
                landlord,
            };
            let sealed = izip!(0.., numbers, &deals).map(sealed).collect_vec();
            // A file with no boards may be a later round of the set.
            for start in [0, start_by_cards].into_iter().dedup() {
                comparisons.push(Self::starting_at(start, &sealed, played));
            }
        }
        // The sort is stable, so of equals the earliest wins.
        comparisons.sort_by_key(|comparison| Reverse(comparison.same));
        comparisons.swap_remove(0)
    }

    /// `start` is the place among the seal's deals of the file's first, if that has no board.
    fn starting_at(start: usize, sealed: &[SealedDeal], played: &[PlayedDeal]) -> Self {
        let names = sealed.iter().map(|sealed| &sealed.board.name);
        let places: HashMap<&BoardName, usize> = names.zip(0..).collect();
        let mut seen = HashSet::new();
        let mut same = HashSet::new();
        let mut mismatches = Vec::new();
        for (position, deal) in (start..).zip(played) {
            let place = if deal.has_own_name {
                places.get(&deal.board.name).copied()
            } else {
                (position < sealed.len()).then_some(position)
            };
            let Some(place) = place else {
                mismatches.push((deal.as_extra(), deal.board.name.clone()));
                continue;
            };
            seen.insert(place);
            if let Some(mismatch) = deal.mismatch(&sealed[place]) {
                mismatches.push((mismatch, sealed[place].board.name.clone()));
            } else {
                same.insert(place);
            }
        }
        for place in (0..sealed.len()).filter(|place| !seen.contains(place)) {
            mismatches.push((Mismatch::Missing, sealed[place].board.name.clone()));
        }
        mismatches.dedup();
        Self {
            same: same.len(),
            mismatches,
            starts_at: start_of(sealed, played),
        }
    }
}

fn start_of(sealed: &[SealedDeal], played: &[PlayedDeal]) -> Option<BoardName> {
    let first = played.first()?;
    let has_its_cards = |sealed: &&SealedDeal| first.has_all_cards_of(sealed.deal);
    let mut named = sealed.iter();
    let as_named =
        named.find(|sealed| !first.has_own_name || sealed.board.name == first.board.name);
    if as_named.filter(has_its_cards).is_some() {
        return None;
    }
    let found = sealed.iter().find(has_its_cards)?;
    Some(found.board.name.clone())
}
