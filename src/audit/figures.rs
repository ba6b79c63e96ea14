//! Takes a game's figures of one hand of each deal.

use itertools::Itertools;

use super::Histogram;
use crate::cards::Card;
use crate::condition::{Evaluator, Script};
use crate::dealing::Setup;
use crate::dealing::lanes::LANES;
use crate::game::{DeckIndex, Figure, HandOrPart};

/// Whether the deals say which suit a card has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Suits {
    Known,
    Unknown,
}

#[derive(Clone)]
pub(super) struct Figures {
    histograms: Vec<Histogram>,
    /// The names of those that these deals do not show, or that cannot be counted.
    pub left_out: Vec<String>,
    evaluator: Evaluator,
    deck: Vec<Card>,
    /// The hands of one deal depend on each other, so the players take turns. For each turn, the
    /// positions of each section's cards.
    turns: Vec<Vec<Vec<usize>>>,
    turn: usize,
    filled_lanes: usize,
    /// Kept only for its memory.
    sections: Vec<Vec<Card>>,
}

impl Figures {
    /// `hands` has each hand's positions in the order of dealing.
    pub fn new(figures: &[Figure], setup: &Setup, hands: &[Vec<usize>], suits: Suits) -> Self {
        let empty = Script::for_setup(setup);
        let mut all = empty.clone();
        let mut histograms = Vec::new();
        let mut left_out = Vec::new();
        for figure in figures {
            let mut script = empty.clone();
            let is_shown = script.read_figure(figure).is_ok()
                && script
                    .measured_hands()
                    .iter()
                    .all(|&hand| !hands[hand].is_empty())
                && (suits == Suits::Known || !script.needs_suits());
            match is_shown.then(|| Histogram::of(&script, setup)).flatten() {
                // Every hand has the same value.
                Some(histogram) if histogram.rows.len() == 1 => {}
                Some(histogram) if all.read_figure(figure).is_ok() => histograms.push(histogram),
                _ => left_out.push(figure.name.clone()),
            }
        }
        let game = setup.game();
        let own = all.own_hand;
        let measured = all.measured_hands();
        let turn_of = |player: usize| {
            let mut hands = hands.to_vec();
            hands.swap(own, player);
            let positions = |section: HandOrPart| match &hands[section.hand] {
                hand if measured.contains(&section.hand) => {
                    hand[game.span_of(section, hand.len())].to_vec()
                }
                _ => Vec::new(),
            };
            game.sections().into_iter().map(positions).collect()
        };
        let players = game
            .players()
            .filter(|&player| player != own && hands[player].len() == hands[own].len());
        Self {
            histograms,
            left_out,
            evaluator: Evaluator::new(&all.condition()),
            deck: setup.deck().to_vec(),
            turns: [own].into_iter().chain(players).map(turn_of).collect_vec(),
            turn: 0,
            filled_lanes: 0,
            sections: vec![Vec::new(); game.sections().len()],
        }
    }

    pub fn add(&mut self, order: &[DeckIndex]) {
        for (cards, positions) in self.sections.iter_mut().zip(&self.turns[self.turn]) {
            cards.clear();
            cards.extend(
                positions
                    .iter()
                    .map(|&position| self.deck[usize::from(order[position])]),
            );
        }
        let sections = self.sections.iter().map(Vec::as_slice);
        self.evaluator
            .hands
            .put_sections(self.filled_lanes, sections);
        self.turn = (self.turn + 1) % self.turns.len();
        self.filled_lanes += 1;
        if self.filled_lanes == LANES {
            self.histograms();
        }
    }

    /// With all the deals so far.
    pub fn histograms(&mut self) -> &[Histogram] {
        let mut values = Vec::new();
        for lane in self.evaluator.run(std::mem::take(&mut self.filled_lanes)) {
            // What was counted has a value for every deal.
            let _ = self.evaluator.keep(lane, &mut values);
            for (histogram, value) in self.histograms.iter_mut().zip(values.drain(..)) {
                histogram.add(value);
            }
        }
        &self.histograms
    }
}
