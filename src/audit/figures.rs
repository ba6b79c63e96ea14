//! Takes a game's figures of one hand of each deal.

use super::Histogram;

use crate::condition::{Evaluator, Script};
use crate::dealing::Setup;
use crate::dealing::lanes::LANES;
use crate::game::{DeckIndex, Figure};

/// Whether the deals say which suit a card has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Suits {
    Known,
    Unknown,
}

#[derive(Clone)]
pub(super) struct Figures {
    pub histograms: Vec<Histogram>,
    /// The names of those that these deals do not show, or that cannot be counted.
    pub left_out: Vec<String>,
    evaluator: Evaluator,
    /// Each card's bit, by its index in the deck.
    bits: Vec<usize>,
    /// The hands of one deal depend on each other, so the players take turns, unless a figure
    /// names one of them. For each turn, the section and the position of each card that is looked at.
    turns: Vec<Vec<(usize, usize)>>,
    turn: usize,
    filled_lanes: usize,
}

impl Figures {
    /// `hands` has each hand's positions in the order of dealing.
    pub fn new(figures: &[Figure], setup: &Setup, hands: &[Vec<usize>], suits: Suits) -> Self {
        let game = setup.game();
        let empty = Script::for_setup(setup);
        let mut all = empty.clone();
        let mut histograms = Vec::new();
        let mut left_out = Vec::new();
        let mut names_a_seat = false;
        for figure in figures {
            let mut script = empty.clone();
            let is_dealt = |hand: usize| !hands[hand].is_empty();
            let is_shown = script.read_figure(figure).is_ok()
                && script.measured_hands().into_iter().all(is_dealt)
                && (suits == Suits::Known || !script.needs_suits());
            match is_shown.then(|| Histogram::of(&script, setup)).flatten() {
                // Every hand has the same value.
                Some(histogram) if histogram.rows.len() == 1 => {}
                Some(histogram) if all.read_figure(figure).is_ok() => {
                    let measured = script.measured_hands();
                    let seats = game.players().filter(|player| measured.contains(player));
                    names_a_seat |= seats.count() > usize::from(script.has_own_hand);
                    histograms.push(histogram);
                }
                _ => left_out.push(figure.name.clone()),
            }
        }

        let own = all.own_hand;
        let measured = all.measured_hands();
        let turn_of = |player: usize| {
            let mut hands = hands.to_vec();
            hands.swap(own, player);
            let mut cards = Vec::new();
            for (index, section) in game.sections().into_iter().enumerate() {
                if measured.contains(&section.hand) {
                    let hand = &hands[section.hand];
                    let positions = &hand[game.span_of(section, hand.len())];
                    cards.extend(positions.iter().map(|&position| (index, position)));
                }
            }
            cards
        };
        let is_like_own = |player: usize| player != own && hands[player].len() == hands[own].len();
        let players = game
            .players()
            .filter(|&player| is_like_own(player) && !names_a_seat);
        let evaluator = Evaluator::new(&all.condition());
        let bit_of = evaluator.hands.card_bits().copy_by_copy();
        Self {
            histograms,
            left_out,
            bits: setup.deck().iter().filter_map(bit_of).collect(),
            evaluator,
            turns: [own].into_iter().chain(players).map(turn_of).collect(),
            turn: 0,
            filled_lanes: 0,
        }
    }

    pub fn add(&mut self, order: &[DeckIndex]) {
        let hands = &mut self.evaluator.hands;
        hands.clear(self.filled_lanes);
        for &(section, position) in &self.turns[self.turn] {
            hands.set(
                self.filled_lanes,
                section,
                self.bits[usize::from(order[position])],
            );
        }
        self.turn = (self.turn + 1) % self.turns.len();
        self.filled_lanes += 1;
        if self.filled_lanes == LANES {
            self.flush();
        }
    }

    /// Adds the deals that are still waiting to the histograms.
    pub fn flush(&mut self) {
        let lanes = std::mem::take(&mut self.filled_lanes);
        // What was counted has a value for every deal.
        for (histogram, values) in self.histograms.iter_mut().zip(self.evaluator.figures()) {
            for &value in &values[..lanes] {
                histogram.add(value);
            }
        }
    }
}
