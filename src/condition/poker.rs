//! How good a hand's best five cards are at poker. Jokers are not wild, and count for nothing.

use strum::{EnumString, VariantArray};

use crate::cards::{Rank, Suit};
use crate::dealing::lanes::{LANES, Lanes};

const RANKS: usize = Rank::ALL.len();
const SUITS: usize = Suit::ALL.len();
pub(crate) const POKER_CARDS: usize = 5;
const RANK_BITS: usize = 4;

/// From the lowest, which conditions know as 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, VariantArray, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PokerClass {
    HighCard,
    Pair,
    TwoPair,
    Trips,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

/// Higher for the hand that wins, and equal for hands that share the pot.
pub(crate) type Strength = u32;

impl PokerClass {
    pub fn of(strength: Strength) -> Self {
        Self::VARIANTS[strength as usize >> (POKER_CARDS * RANK_BITS)]
    }
}

/// A bit for each rank, from the two in bit 1 to the ace in bit 13. Bit 0 is for the ace as a one.
type RankSet = u16;

/// How often each rank is held: the ranks held at least once, at least twice, and so on.
#[derive(Default)]
struct RankCounts([Lanes<RankSet>; POKER_CARDS]);

impl RankCounts {
    #[inline(always)]
    fn add(&mut self, ranks: &Lanes<RankSet>) {
        for times in (1..POKER_CARDS).rev() {
            let once_less = self.0[times - 1];
            for lane in 0..LANES {
                self.0[times][lane] |= once_less[lane] & ranks[lane];
            }
        }
        for (held, added) in self.0[0].iter_mut().zip(ranks) {
            *held |= added;
        }
    }

    #[inline(always)]
    fn at_least(&self, times: usize, lane: usize) -> RankSet {
        self.0[times - 1][lane]
    }

    /// The ranks at which a straight starts.
    #[inline(always)]
    fn straights(&self, lane: usize) -> RankSet {
        let held = self.at_least(1, lane);
        let ranks = held | held >> RANKS;
        (1..POKER_CARDS).fold(ranks, |starts, later| starts & ranks >> later)
    }

    /// Takes the best sets of these sizes, one after another. Their ranks are the digits of the
    /// result, so that it is higher for the better cards.
    #[inline(always)]
    fn best_sets(&self, sizes: &[usize], lane: usize) -> u32 {
        let mut left: [RankSet; POKER_CARDS] = std::array::from_fn(|times| self.0[times][lane]);
        let mut digits = 0;
        for &size in sizes {
            let rank = left[size - 1].checked_ilog2().unwrap_or(0);
            digits = digits << RANK_BITS | rank;
            let taken = 1 << rank;
            for times in 0..POKER_CARDS {
                let still_held = left.get(times + size).map_or(0, |ranks| ranks & taken);
                left[times] = left[times] & !taken | still_held;
            }
        }
        digits
    }
}

/// A hand in every lane, as poker sees it.
#[derive(Default)]
pub(super) struct PokerHands {
    ranks: RankCounts,
    by_suit: [RankCounts; SUITS],
    lengths: [Lanes<u16>; SUITS],
}

impl PokerHands {
    /// Adds cards that are bits at their ids. Twins must be added one after another.
    #[inline(always)]
    pub fn add(&mut self, cards: &Lanes<u64>) {
        for suit in Suit::ALL {
            let mut ranks = [0; LANES];
            for lane in 0..LANES {
                ranks[lane] = ranks_in(cards[lane], suit);
                self.lengths[suit as usize][lane] += ranks[lane].count_ones() as u16;
            }
            self.ranks.add(&ranks);
            self.by_suit[suit as usize].add(&ranks);
        }
    }

    /// Each as its number. It has no branch, so that the lanes are worked out together.
    #[inline(always)]
    pub fn classes(&self) -> Lanes<u16> {
        let mut classes = [0; LANES];
        for (lane, best) in classes.iter_mut().enumerate() {
            let mut consider = |class: PokerClass, is_held: bool| {
                *best = (*best).max(class as u16 * u16::from(is_held));
            };
            let paired_ranks = self.ranks.at_least(2, lane).count_ones();
            let has_trips = self.ranks.at_least(3, lane) != 0;
            consider(PokerClass::Pair, paired_ranks >= 1);
            consider(PokerClass::TwoPair, paired_ranks >= 2);
            consider(PokerClass::Trips, has_trips);
            consider(PokerClass::Straight, self.ranks.straights(lane) != 0);
            consider(PokerClass::FullHouse, has_trips & (paired_ranks >= 2));
            consider(PokerClass::Quads, self.ranks.at_least(4, lane) != 0);
            for suit in 0..SUITS {
                consider(PokerClass::Flush, self.is_flush(suit, lane));
                consider(
                    PokerClass::StraightFlush,
                    self.by_suit[suit].straights(lane) != 0,
                );
            }
        }
        classes
    }

    #[inline(always)]
    pub fn strengths(&self) -> Lanes<Strength> {
        let mut strengths = [0; LANES];
        for (lane, class) in self.classes().into_iter().enumerate() {
            let within = self.strength_within(PokerClass::VARIANTS[usize::from(class)], lane);
            strengths[lane] = Strength::from(class) << (POKER_CARDS * RANK_BITS) | within;
        }
        strengths
    }

    #[inline(always)]
    fn strength_within(&self, class: PokerClass, lane: usize) -> u32 {
        let flushes = (0..SUITS).filter(|&suit| self.is_flush(suit, lane));
        let flushes = flushes.map(|suit| &self.by_suit[suit]);
        let best_straight =
            |counts: &RankCounts| counts.straights(lane).checked_ilog2().unwrap_or(0);
        let highest_five = |counts: &RankCounts| counts.best_sets(&[1; POKER_CARDS], lane);
        match class {
            PokerClass::StraightFlush => flushes.map(best_straight).fold(0, u32::max),
            PokerClass::Quads => self.ranks.best_sets(&[4, 1], lane),
            PokerClass::FullHouse => self.ranks.best_sets(&[3, 2], lane),
            PokerClass::Flush => flushes.map(highest_five).fold(0, u32::max),
            PokerClass::Straight => best_straight(&self.ranks),
            PokerClass::Trips => self.ranks.best_sets(&[3, 1, 1], lane),
            PokerClass::TwoPair => self.ranks.best_sets(&[2, 2, 1], lane),
            PokerClass::Pair => self.ranks.best_sets(&[2, 1, 1, 1], lane),
            PokerClass::HighCard => highest_five(&self.ranks),
        }
    }

    #[inline(always)]
    fn is_flush(&self, suit: usize, lane: usize) -> bool {
        self.lengths[suit][lane] >= POKER_CARDS as u16
    }
}

#[inline(always)]
fn ranks_in(cards: u64, suit: Suit) -> RankSet {
    let ace_first = (cards >> (suit as usize * RANKS)) as RankSet & ((1 << RANKS) - 1);
    ace_first & !1 | (ace_first & 1) << RANKS
}

#[cfg(test)]
#[expect(clippy::disallowed_methods, reason = "French cards only")]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::cards::Card;

    fn hand_of(cards: &[Card]) -> PokerHands {
        let mut hands = PokerHands::default();
        for card in cards {
            hands.add(&[1 << card.id(); LANES]);
        }
        hands
    }

    /// The rules as a book has them, for just five cards: the class, and the ranks that break ties.
    fn by_the_book(five: &[Card]) -> (usize, Vec<usize>) {
        let value = |card: &Card| (card.rank().unwrap() as usize + RANKS - 1) % RANKS + 2;
        let sets = five.iter().counts_by(value).into_iter();
        let sets = sets.map(|(rank, size)| (size, rank)).sorted().rev();
        let (sizes, mut ranks): (Vec<usize>, Vec<usize>) = sets.unzip();
        if ranks == [14, 5, 4, 3, 2] {
            ranks = vec![5, 4, 3, 2, 1];
        }
        let is_straight = ranks.len() == 5 && ranks[0] - ranks[4] == 4;
        let is_flush = five.iter().map(|card| card.suit()).all_equal();
        let class = match sizes[..] {
            _ if is_straight && is_flush => PokerClass::StraightFlush,
            [5] | [4, 1] => PokerClass::Quads,
            [3, 2] => PokerClass::FullHouse,
            _ if is_flush => PokerClass::Flush,
            _ if is_straight => PokerClass::Straight,
            [3, ..] => PokerClass::Trips,
            [2, 2, 1] => PokerClass::TwoPair,
            [2, ..] => PokerClass::Pair,
            _ => PokerClass::HighCard,
        };
        if class == PokerClass::Flush || sizes == [5] {
            ranks = five.iter().map(value).sorted().rev().collect();
            ranks.truncate(if sizes == [5] { 2 } else { 5 });
        }
        (class as usize, ranks)
    }

    /// From few ranks and suits, with twins, so that every class and near ties are common.
    fn seven_cards() -> impl Strategy<Value = Vec<Card>> {
        let suits = [0, 0, 0, 0, 1, 1, 2, 3];
        let card = (proptest::sample::select(suits.to_vec()), 0..7_u8);
        let card = card.prop_map(|(suit, rank)| Card::from_index(suit * 13 + rank).unwrap());
        proptest::collection::vec(card, 7)
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(5000))]

        #[test]
        fn a_hand_is_as_good_as_its_best_five_cards(one in seven_cards(), other in seven_cards()) {
            let best = |cards: &[Card]| {
                let fives = cards.iter().copied().combinations(POKER_CARDS);
                fives.map(|five| by_the_book(&five)).max().unwrap()
            };
            prop_assert_eq!(hand_of(&one).classes()[0] as usize, best(&one).0);
            for other in [other.clone(), [&one[..5], &other[5..]].concat()] {
                let order = hand_of(&one).strengths()[0].cmp(&hand_of(&other).strengths()[0]);
                prop_assert_eq!(order, best(&one).cmp(&best(&other)));
            }
        }
    }
}
