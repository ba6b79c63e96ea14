//! Each measure of a hand, restated as a term over totals of cards.

use itertools::Itertools;
use strum::VariantArray;

use super::formula::Formula;
use super::terms::{FALSE, TRUE, TermId};
use crate::cards::{CardMask, Rank, Suit};
use crate::condition::measure::{
    Cards, LOSER_HONOURS, Measure, SUITED_BITS, card_bit, most_in_a_run, points_of, rank_bits,
    suit_bits,
};
use crate::condition::{Bounds, POKER_CARDS, PokerClass, Shapes};

impl Formula {
    /// `None` for who wins: kickers leave too much to remember.
    pub(super) fn measure(&mut self, sections: &[usize], measure: &Measure) -> Option<TermId> {
        let condition = self.condition.clone();
        let runs = condition.0.game.runs();
        Some(match *measure {
            Measure::Count(ref mask) => self.cards_in(sections, mask),
            Measure::Sets { ref kinds, least } => {
                let is_held = |kind: &CardMask| {
                    let count = self.cards_in(sections, kind);
                    self.terms.within(count, Bounds::at_least(least.into()))
                };
                let held = kinds.iter().map(is_held).collect_vec();
                self.how_many(&held)
            }
            Measure::Points { point_count, cards } => {
                let point_count = &condition.0.point_counts[point_count];
                self.total(sections, |card| points_of(card, point_count, cards))
            }
            Measure::Losers(cards) => self.losers(sections, cards),
            Measure::Shape(ref shapes) => {
                let lengths = self.suit_lengths(sections);
                self.fits_shape(shapes, 0, &lengths)
            }
            Measure::Run(ref sets, least) => {
                let held = self.ranks_held(sections, sets, runs, least);
                self.highest(most_in_a_run(runs), |formula, length| {
                    formula.has_run(&held, length)
                })
            }
            Measure::LongestSuit => {
                let lengths = self.suit_lengths(sections);
                let most = lengths.map(|length| self.terms.bounds(length).high);
                let most = most.into_iter().fold(0, i128::max) as usize;
                self.highest(most, |formula, length| {
                    formula.any_at_least(&lengths, length)
                })
            }
            Measure::PokerClass => self.poker_class(sections),
            Measure::Showdown(_) => return None,
        })
    }

    fn cards_among(&mut self, sections: &[usize], cards: Cards) -> TermId {
        self.total(sections, |card| i64::from(card_bit(card) & cards != 0))
    }

    fn cards_in(&mut self, sections: &[usize], mask: &CardMask) -> TermId {
        self.total(sections, |card| i64::from(mask.cards.contains(&card)))
    }

    fn holds(&mut self, sections: &[usize], cards: Cards, least: i64) -> TermId {
        let count = self.cards_among(sections, cards);
        self.terms.within(count, Bounds::at_least(least.into()))
    }

    fn suit_lengths(&mut self, sections: &[usize]) -> [TermId; Suit::ALL.len()] {
        Suit::ALL.map(|suit| self.cards_among(sections, suit_bits(suit)))
    }

    fn any_at_least(&mut self, values: &[TermId], least: usize) -> TermId {
        let enough = Bounds::at_least(least as i128);
        let tests = values.iter().map(|&value| self.terms.within(value, enough));
        let tests = tests.collect_vec();
        self.terms.any(&tests)
    }

    fn how_many(&mut self, tests: &[TermId]) -> TermId {
        let parts = tests.iter().map(|&test| (test, 1)).collect_vec();
        self.terms.sum(0, &parts)
    }

    /// The highest number from 1 to `most` whose test holds, or else 0.
    fn highest(&mut self, most: usize, test_of: impl Fn(&mut Self, usize) -> TermId) -> TermId {
        let mut highest = self.terms.number(0);
        for number in 1..=most {
            let test = test_of(self, number);
            let number = self.terms.number(number as i128);
            highest = self.terms.choice(test, number, highest);
        }
        highest
    }

    fn losers(&mut self, sections: &[usize], cards: Cards) -> TermId {
        let mut losers = Vec::new();
        for suit in Suit::ALL.map(|suit| cards & suit_bits(suit)) {
            for (length, honour) in (1..).zip(LOSER_HONOURS) {
                let is_long_enough = self.holds(sections, suit, length);
                let has_honour = self.holds(sections, suit & rank_bits(honour), 1);
                let lacks_honour = self.terms.not(has_honour);
                losers.push(self.terms.all(&[is_long_enough, lacks_honour]));
            }
        }
        self.how_many(&losers)
    }

    /// `index` is that of the suits before these.
    fn fits_shape(&mut self, shapes: &Shapes, index: i64, lengths: &[TermId]) -> TermId {
        let Some((&length, later)) = lengths.split_first() else {
            return if shapes.holds(index) { TRUE } else { FALSE };
        };
        // Neighbouring lengths that ask the same of the later suits are tested as one.
        let mut ranges: Vec<(Bounds, TermId)> = Vec::new();
        for cards in 0..=Shapes::LONGEST {
            let rest = self.fits_shape(shapes, Shapes::extend_index(index, cards), later);
            let range = match cards {
                Shapes::LONGEST => Bounds::at_least(cards.into()),
                _ => Bounds::only(cards.into()),
            };
            match ranges.last_mut() {
                Some((last, last_rest)) if *last_rest == rest => last.high = range.high,
                _ => ranges.push((range, rest)),
            }
        }
        self.terms.add_steps(ranges.len());
        let mut ways = Vec::new();
        for (range, rest) in ranges.into_iter().filter(|&(_, rest)| rest != FALSE) {
            let fits = self.terms.within(length, range);
            ways.push(self.terms.all(&[fits, rest]));
        }
        self.terms.any(&ways)
    }

    fn sets(&mut self, sections: &[usize], least: i64) -> TermId {
        let held = self.ranks_held(sections, &[SUITED_BITS], &Rank::ALL, least);
        self.how_many(&held[0])
    }

    /// A row for each set of cards, with the tests of whether these ranks are held so often in it.
    fn ranks_held(
        &mut self,
        sections: &[usize],
        sets: &[Cards],
        ranks: &[Rank],
        least: i64,
    ) -> Vec<Vec<TermId>> {
        let row_of = |set: &Cards| {
            let is_held = |&rank| self.holds(sections, set & rank_bits(rank), least);
            ranks.iter().map(is_held).collect()
        };
        sets.iter().map(row_of).collect()
    }

    /// Whether so many neighbouring tests hold, in any one of the rows.
    fn has_run(&mut self, rows: &[Vec<TermId>], length: usize) -> TermId {
        let windows = rows.iter().flat_map(|row| row.windows(length));
        let runs = windows.map(|window| self.terms.all(window)).collect_vec();
        self.terms.any(&runs)
    }

    fn poker_class(&mut self, sections: &[usize]) -> TermId {
        let ace_to_ace = [&Rank::ALL[..], &[Rank::Ace]].concat();
        let ranks = self.ranks_held(sections, &[SUITED_BITS], &ace_to_ace, 1);
        let cards = self.ranks_held(sections, &Suit::ALL.map(suit_bits), &ace_to_ace, 1);
        let lengths = self.suit_lengths(sections);
        let [pairs, trips, quads] = [2, 3, 4].map(|least| self.sets(sections, least));
        let has_two_pair = self.any_at_least(&[pairs], 2);
        let has_trips = self.any_at_least(&[trips], 1);

        let test_of = |formula: &mut Self, class: usize| match PokerClass::VARIANTS[class] {
            PokerClass::HighCard => TRUE,
            PokerClass::Pair => formula.any_at_least(&[pairs], 1),
            PokerClass::TwoPair => has_two_pair,
            PokerClass::Trips => has_trips,
            PokerClass::Straight => formula.has_run(&ranks, POKER_CARDS),
            PokerClass::Flush => formula.any_at_least(&lengths, POKER_CARDS),
            PokerClass::FullHouse => formula.terms.all(&[has_trips, has_two_pair]),
            PokerClass::Quads => formula.any_at_least(&[quads], 1),
            PokerClass::StraightFlush => formula.has_run(&cards, POKER_CARDS),
        };
        self.highest(PokerClass::StraightFlush as usize, test_of)
    }
}
