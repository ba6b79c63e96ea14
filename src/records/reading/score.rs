//! The one measure by which readings are ranked: how many bits of the text each explains.
//!
//! Text that is no card stays unexplained. A card is explained but for the surprise of its being
//! drawn there, so of two decks that both fit, the smaller wins. A faulty card explains nothing,
//! and has a price too. So has each assumption, but only once for the file.

use itertools::Itertools;

use super::games::is_named;
use crate::records::judge::DealShape;
use crate::records::raw::RawRecord;

pub const BITS_A_BYTE: f64 = 8.0;

/// For each card that is missing, doubled or unknown.
const FAULT_BITS: f64 = 12.0;

/// For lines that are joined, though nothing in the file says that they belong together.
pub const JOINING_BITS: f64 = 10.0;

/// Scores that differ by less are equal.
const ROUNDING_BITS: f64 = 0.01;

/// Any few cards are the first that some deck gave, so to call them that explains only this much.
const SHARE_OF_FIRST_CARDS: f64 = 0.25;

/// What these records would explain if their cards were no surprise.
pub fn most_bits(records: &[RawRecord]) -> f64 {
    BITS_A_BYTE * records.iter().map(RawRecord::card_bytes).sum::<usize>() as f64
}

/// `typical` is one of the deals.
pub fn score(deals: &[RawRecord], typical: &RawRecord, shape: &DealShape) -> f64 {
    let mut bits = 0.0;
    for deal in deals {
        let cards = shape.cards_of(deal);
        let distance = shape.distance(&cards);
        let known_share = 1.0 - distance.extra() as f64 / deal.size().max(1) as f64;
        let explained =
            BITS_A_BYTE * deal.card_bytes() as f64 * known_share - shape.surprise(&cards);
        // Among partial deals, one that shows other hands than the rest may be any list.
        if shape.seen.is_none() || deal.groups.len() == typical.groups.len() {
            bits += explained;
        }
        bits -= FAULT_BITS * (distance.misplaced + distance.extra()) as f64;
    }
    if shape.shows_first_cards() {
        bits *= SHARE_OF_FIRST_CARDS;
    }
    bits - price_of_assumptions(typical, shape)
}

/// In bits. They are few, so they only put readings in order that the cards cannot tell apart: the
/// rarer a thing is in people's logs, the dearer it is to assume.
fn price_of_assumptions(typical: &RawRecord, shape: &DealShape) -> f64 {
    let has_other_players = shape.game.chosen_players().is_some();
    let is_unnamed = shape.is_learned || !is_named(&shape.game, typical);
    let is_deck = shape.is_deck(typical);
    let has_undealt_cards = is_deck && !shape.deals_all_cards();
    let assumptions = [
        (has_other_players, 1.0),
        (shape.is_cut(), 1.0),
        (shape.is_learned, 2.0),
        (is_deck, 2.0),
        (is_unnamed, 2.0),
        (has_undealt_cards, 3.0),
        (shape.seen.is_some(), 4.0),
    ];
    let made = assumptions.into_iter().filter(|&(is_made, _)| is_made);
    made.map(|(_, price)| price).sum()
}

/// The first of those with the highest score.
pub fn best_by<T>(items: &[T], score: impl Fn(&T) -> f64) -> Option<&T> {
    let scores = items.iter().map(score).collect_vec();
    let least = scores.iter().copied().reduce(f64::max)? - ROUNDING_BITS;
    items.get(scores.iter().position(|&own| own >= least)?)
}
