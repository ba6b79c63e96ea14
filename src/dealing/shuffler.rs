//! Whole shuffled decks to audit: by one of the methods, or riffled as by hand.

use std::mem;

use super::chacha::Words;
use super::{DealNumber, Dealer, Method, Setup};
use crate::cards::{Card, WORD_BITS};
use crate::game::MAX_CARDS;

/// Far more than any deck needs.
pub const MOST_RIFFLES: u8 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shuffling {
    Method(Method),
    /// A fresh deck, riffled so many times.
    Riffles(u8),
}

pub enum Shuffler {
    Dealer(Box<Dealer>),
    Riffler(Box<Riffler>),
}

impl Shuffler {
    pub fn new(setup: &Setup, shuffling: Shuffling) -> Self {
        match shuffling {
            Shuffling::Method(method) => {
                Self::Dealer(Box::new(Dealer::new(&setup.with_method(method))))
            }
            Shuffling::Riffles(times) => Self::Riffler(Box::new(Riffler {
                words: Words::new(setup.seed()),
                times,
                fresh: setup.pool().to_vec(),
                deck: Vec::new(),
                before: setup.pool().to_vec(),
            })),
        }
    }

    /// The deck in the order of dealing.
    pub fn shuffle(&mut self, number: DealNumber) -> &[Card] {
        match self {
            Self::Dealer(dealer) => dealer.shuffle(number),
            Self::Riffler(riffler) => riffler.shuffle(number),
        }
    }
}

pub struct Riffler {
    words: Words,
    times: u8,
    fresh: Vec<Card>,
    deck: Vec<Card>,
    /// The deck before the present riffle.
    before: Vec<Card>,
}

impl Riffler {
    fn shuffle(&mut self, number: DealNumber) -> &[Card] {
        self.words.start(number);
        self.deck.clone_from(&self.fresh);
        for _ in 0..self.times {
            self.riffle();
        }
        &self.deck
    }

    /// The model of Gilbert, Shannon and Reeds, in the form that Bayer and Diaconis (1992) give:
    /// a fair coin for each place says which packet fills it, and so also where the deck is cut.
    fn riffle(&mut self) {
        let cards = self.deck.len();
        let mut coins = [0; MAX_CARDS.div_ceil(WORD_BITS)];
        coins[..cards.div_ceil(WORD_BITS)].fill_with(|| self.words.next_word());
        let packet_at =
            |place: usize| (coins[place / WORD_BITS] >> (place % WORD_BITS) & 1) as usize;
        let cut = (0..cards).filter(|&place| packet_at(place) == 0).count();

        mem::swap(&mut self.deck, &mut self.before);
        let mut next_of_packet = [0, cut];
        for (place, card) in self.deck.iter_mut().enumerate() {
            let next = &mut next_of_packet[packet_at(place)];
            *card = self.before[*next];
            *next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::dealing::{Options, Seed};
    use crate::game::Game;

    #[test]
    fn three_cards_come_out_as_the_model_says() {
        const DECKS: usize = 64_000;
        let options = Options {
            cards: Some(3),
            ..Options::default()
        };
        let setup = Setup::new(Game::default(), Seed::from(7), options).unwrap();
        // In 64ths, for the orders from A 2 3 to 3 2 A. They follow from the rising sequences.
        for (times, chances) in [(1, [32, 8, 8, 8, 8, 0]), (2, [20, 10, 10, 10, 10, 4])] {
            let mut shuffler = Shuffler::new(&setup, Shuffling::Riffles(times));
            let numbers = DealNumber::FIRST.onwards().take(DECKS);
            let counts = numbers.counts_by(|number| shuffler.shuffle(number).to_vec());
            let orders = setup.deck().iter().copied().permutations(3);
            for (order, chance) in orders.zip(chances) {
                let seen = counts.get(&order).copied().unwrap_or(0);
                assert!(
                    seen.abs_diff(chance * DECKS / 64) < 500,
                    "{times}: {order:?} {seen}"
                );
            }
        }
    }
}
