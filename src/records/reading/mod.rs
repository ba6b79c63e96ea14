//! Finds the reading that explains a file best.
//!
//! A reading is a lexicon, an `Arrangement` of lines into deals, and a game with what was seen of
//! it. `selection` offers the fields that may be the deal, `arrangement` the ways to join lines,
//! and `shapes` and `learning` the games and decks. A `trial` puts them together, `score` says how
//! much that explains, and `ranking` keeps the best. `conclusion` says how sure it is, and refuses
//! it if there are `doubts`.

mod arrangement;
mod conclusion;
mod doubts;
mod games;
mod gatherer;
mod learning;
mod ranking;
mod sample;
mod score;
mod selection;
mod shapes;
mod trial;

use arrangement::Arrangement;
pub use gatherer::Gatherer;
pub use ranking::Ranking;

use super::error::RecordError;
use super::hints::ReadHints;
use super::judge::{DealShape, Numbering};
use super::lexicon::Lexicon;
use super::raw::{BRIDGE_HAND_SIZE, RawRecord};
use super::tokenizer::Cutting;
use crate::game::Game;
use crate::text::message;

/// One way to understand a file.
#[derive(Clone)]
pub struct Reading {
    pub cutting: Cutting,
    pub lexicon: Lexicon,
    pub arrangement: Arrangement,
    pub shape: DealShape,
    pub typical: RawRecord,
    /// The first deals, as it has them, and how many of those are sound.
    deals: Vec<RawRecord>,
    sound: usize,
    /// How many bits of the text it explains.
    score: f64,
}

impl Reading {
    /// For a file in bridge's own notations, which leave no doubt. `records` are its first ones.
    pub fn of_bridge(records: &[RawRecord], hints: &ReadHints) -> Result<Self, RecordError> {
        let game = hints.game.clone().unwrap_or_else(Game::of_scripts);
        let most = game.deck().len();
        let cards = hints.cards.unwrap_or(most);
        if !(1..=most).contains(&cards) {
            let cause = message!(ReadDeckSize, cards, most);
            return Err(RecordError::unknown_game(cause));
        }
        let mut shape = DealShape::new(&game, cards, hints.pattern, Numbering::Names);
        let lexicon = Lexicon::default();
        if let Some(sample) = sample::Sample::of(records, &lexicon, hints) {
            // What is left of hands in play is no sample of the dealer's, but whole hands are.
            let sizes: Vec<usize> = sample.typical.cards.deal.hands().map(<[_]>::len).collect();
            let is_whole = |size| [0, BRIDGE_HAND_SIZE].contains(size);
            let is_partial = sizes.contains(&0) && sizes.iter().all(is_whole);
            shape.seen = (is_partial && game.has_bridge_hands()).then_some(sizes);
        }
        let mut arrangement = Arrangement::default();
        arrangement.selection.usual_size = 2 * BRIDGE_HAND_SIZE;
        Ok(Self {
            cutting: Cutting::Lines,
            lexicon,
            arrangement,
            shape,
            typical: RawRecord::default(),
            deals: Vec::new(),
            sound: 0,
            score: 0.0,
        })
    }

    /// Whether it comes from [`Self::of_bridge`], and from no ranking of a sample.
    pub fn is_of_bridge(&self) -> bool {
        self.deals.is_empty()
    }
}
