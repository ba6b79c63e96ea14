//! Takes a game's figures of the hands of each deal.
//!
//! The hands of one deal depend on each other, so for the test of all hands the players take turns.
//! Each player's own hands are tested too, since one who is favoured hides in the mean of all.

use super::statistic::{WEIGHT_OF_FURTHEST, with_furthest_of};
use super::{Histogram, TestResult};

use crate::condition::{Evaluator, Script};
use crate::dealing::Setup;
use crate::dealing::lanes::LANES;
use crate::game::{DeckIndex, Figure};

/// Past this, a player's hands are taken only in their turn, which is enough and quicker.
const MOST_DEALS_OF_EVERY_HAND: usize = 2000;

/// Whether the deals say which suit a card has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Suits {
    Known,
    Unknown,
}

#[derive(Clone)]
struct Seat {
    /// The section and the position of each card that is looked at.
    cards: Vec<(usize, usize)>,
    /// For each figure, all of its hands that were taken. A lone seat leaves them empty.
    histograms: Vec<Histogram>,
}

#[derive(Clone)]
pub(super) struct Figures {
    /// The names of those that these deals do not show, or that cannot be counted.
    pub left_out: Vec<String>,
    evaluator: Evaluator,
    /// Each card's bit, by its index in the deck.
    bits: Vec<usize>,
    /// Only one, if a figure names a player.
    seats: Vec<Seat>,
    /// For each figure, the hands that were taken in their turn.
    in_turn: Vec<Histogram>,
    deals: usize,
    /// For each filled lane, its seat and the one whose turn it was.
    waiting: Vec<(usize, usize)>,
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
        let seat_of = |player: usize| {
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
            let mut histograms = histograms.clone();
            for histogram in &mut histograms {
                histogram.player = Some(game.hands()[player].name().to_owned());
            }
            Seat { cards, histograms }
        };
        let is_like_own = |player: usize| player != own && hands[player].len() == hands[own].len();
        let players = game
            .players()
            .filter(|&player| is_like_own(player) && !names_a_seat);
        let evaluator = Evaluator::new(&all.condition());
        let bit_of = evaluator.hands.card_bits.copy_by_copy();
        Self {
            left_out,
            bits: setup.deck().iter().filter_map(bit_of).collect(),
            evaluator,
            seats: [own].into_iter().chain(players).map(seat_of).collect(),
            in_turn: histograms,
            deals: 0,
            waiting: Vec::new(),
        }
    }

    pub fn add(&mut self, order: &[DeckIndex]) {
        let turn = self.deals % self.seats.len();
        self.deals += 1;
        let seats = match self.deals <= MOST_DEALS_OF_EVERY_HAND {
            true => 0..self.seats.len(),
            false => turn..turn + 1,
        };
        for seat in seats {
            let hands = &mut self.evaluator.hands;
            let lane = self.waiting.len();

            for &(section, position) in &self.seats[seat].cards {
                hands.set(lane, section, self.bits[usize::from(order[position])]);
            }
            self.waiting.push((seat, turn));
            if self.waiting.len() == LANES {
                self.flush();
            }
        }
    }

    /// Adds the hands that are still waiting to the histograms.
    fn flush(&mut self) {
        for (figure, values) in self.evaluator.figures().enumerate() {
            for (&(seat, turn), &value) in self.waiting.iter().zip(values) {
                // What was counted has a value for every deal.
                if seat == turn {
                    self.in_turn[figure].add(value);
                }
                if self.seats.len() > 1 {
                    self.seats[seat].histograms[figure].add(value);
                }
            }
        }
        self.waiting.clear();
        self.evaluator.hands.clear();
    }

    /// For each figure: the histogram of all hands, or of a player's that tell more, and its test.
    pub fn results(&mut self) -> Vec<(Histogram, Option<TestResult>)> {
        self.flush();
        (0..self.in_turn.len())
            .map(|figure| self.result_of(figure))
            .collect()
    }

    fn result_of(&self, figure: usize) -> (Histogram, Option<TestResult>) {
        let all = self.in_turn[figure].clone();
        let of_seats = self.seats.iter().map(|seat| &seat.histograms[figure]);
        let tested = of_seats.filter_map(|own| Some((own.test()?, own.clone())));
        let furthest = tested.min_by(|a, b| a.0.p.total_cmp(&b.0.p));
        match (all.test(), furthest) {
            (Some(test), Some((own_test, own))) => {
                let p = with_furthest_of(test.p, own_test.p, self.seats.len());
                let tells_more =
                    own_test.p * (self.seats.len() as f64) < test.p * WEIGHT_OF_FURTHEST;
                let (histogram, test) = if tells_more {
                    (own, own_test)
                } else {
                    (all, test)
                };
                (histogram, Some(TestResult { p, ..test }))
            }
            (test, _) => (all, test),
        }
    }
}
