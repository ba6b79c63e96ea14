//! What can be measured of a hand.

use std::sync::Arc;

use super::hands::HandBits;
use super::poker::PokerHands;
use super::shapes::Shapes;
use crate::cards::{Card, CardMask, Rank, Suit};
use crate::dealing::lanes::{LANES, Lanes};

const RANKS: usize = Rank::ALL.len();
/// The first card loses without the ace, the second without the king, the third without the queen.
pub(crate) const LOSER_HONOURS: [Rank; 3] = [Rank::Ace, Rank::King, Rank::Queen];

pub(crate) const fn suit_bits(suit: Suit) -> u64 {
    ((1 << RANKS) - 1) << (suit as usize * RANKS)
}

pub(crate) const fn rank_bits(rank: Rank) -> u64 {
    (1 | 1 << RANKS | 1 << (2 * RANKS) | 1 << (3 * RANKS)) << rank as usize
}

pub(crate) const fn card_bit(card: Card) -> u64 {
    1 << card.id()
}

pub(crate) const SUITED_BITS: u64 = (1 << (4 * RANKS)) - 1;
pub(crate) const JOKER_BITS: u64 = 0b11 << (4 * RANKS);

/// What each rank is worth, from the ace down. Ranks that are not listed are worth nothing.
pub(crate) type PointCount = Vec<i64>;

/// Each rank that a point count lists, with its worth.
pub(crate) fn points_by_rank(point_count: &[i64]) -> impl Iterator<Item = (Rank, i64)> {
    let from_the_ace_down = (0..RANKS).map(|place| Rank::ALL[(RANKS - place) % RANKS]);
    from_the_ace_down.zip(point_count.iter().copied())
}

pub(crate) fn points_of(card: Card, point_count: &[i64], counted: Cards) -> i64 {
    let is_counted = |rank| card_bit(card) & counted & rank_bits(rank) != 0;
    let worth = points_by_rank(point_count).find(|&(rank, _)| is_counted(rank));
    worth.map_or(0, |(_, points)| points)
}

/// In the order in which `altcount` numbers them, with their names.
pub(crate) const POINT_COUNTS: [(&[&str], &[i64]); 12] = [
    (&["hcp", "hcps"], &[4, 3, 2, 1]),
    (&["control", "controls"], &[2, 1]),
    (&["pt0", "ten", "tens"], &[0, 0, 0, 0, 1]),
    (&["pt1", "jack", "jacks"], &[0, 0, 0, 1]),
    (&["pt2", "queen", "queens"], &[0, 0, 1]),
    (&["pt3", "king", "kings"], &[0, 1]),
    (&["pt4", "ace", "aces"], &[1]),
    (&["pt5", "top2"], &[1, 1]),
    (&["pt6", "top3"], &[1, 1, 1]),
    (&["pt7", "top4"], &[1, 1, 1, 1]),
    (&["pt8", "top5"], &[1, 1, 1, 1, 1]),
    (&["pt9", "c13"], &[6, 4, 2, 1]),
];

/// Some French cards, as bits at their ids.
pub(crate) type Cards = u64;

/// The cards must all differ.
pub(crate) fn bits_of(cards: &[Card]) -> Cards {
    cards.iter().copied().map(card_bit).sum()
}

pub(crate) fn cards_of(bits: Cards) -> Vec<Card> {
    Card::all()
        .filter(|&card| card_bit(card) & bits != 0)
        .collect()
}

#[derive(Debug, Clone)]
pub(crate) enum Measure {
    Count(CardMask),
    /// Of how many of these ranks or names the hand has so many cards.
    Sets {
        kinds: Arc<[CardMask]>,
        least: i64,
    },
    /// A script may change a point count after using it, so this only says which.
    Points {
        point_count: usize,
        cards: Cards,
    },
    Losers(Cards),
    Shape(Shapes),
    /// The most ranks in a row that it has so many cards of, within one of these sets of cards.
    Run(Vec<Cards>, i64),
    LongestSuit,
    PokerClass,
    /// 1 if its best five cards beat each rival's, 0 if they share the best, and otherwise -1.
    /// A rival is a list of sections.
    Showdown(Vec<Vec<usize>>),
}

impl Measure {
    /// For French cards: whether it can tell two cards of one rank apart.
    pub(super) fn needs_suits(&self) -> bool {
        let splits_a_rank = |cards: Cards| {
            let is_split = |rank: Cards| ![0, rank].contains(&(cards & rank));
            Rank::ALL.map(rank_bits).into_iter().any(is_split)
        };
        match *self {
            Self::Count(ref mask) => splits_a_rank(bits_of(&mask.cards)),
            Self::Points { cards, .. } => splits_a_rank(cards),
            Self::Run(ref sets, _) => sets.iter().copied().any(splits_a_rank),
            Self::Sets { .. } => false,
            Self::Losers(_)
            | Self::Shape(_)
            | Self::LongestSuit
            | Self::PokerClass
            | Self::Showdown(_) => true,
        }
    }

    #[inline(always)]
    pub(super) fn of(
        &self,
        sections: &[usize],
        bits: &HandBits,
        point_counts: &[PointCount],
        runs: &[Rank],
    ) -> Lanes<i64> {
        let mut values = [0; LANES];
        match self {
            Self::Count(mask) => values = bits.count_in(sections, mask),
            &Self::Sets { ref kinds, least } => {
                for kind in kinds.iter() {
                    let counts = bits.count_in(sections, kind);
                    for lane in 0..LANES {
                        values[lane] += i64::from(counts[lane] >= least);
                    }
                }
            }
            Self::Points { point_count, cards } => {
                for (rank, points) in points_by_rank(&point_counts[*point_count]) {
                    let counts = bits.count(sections, cards & rank_bits(rank));
                    for lane in 0..LANES {
                        values[lane] += points * counts[lane];
                    }
                }
            }
            Self::Losers(cards) => {
                for suit in Suit::ALL {
                    add_losers(&mut values, sections, bits, cards & suit_bits(suit));
                }
            }
            Self::Shape(shapes) => {
                for suit in Suit::ALL {
                    let lengths = bits.count(sections, suit_bits(suit));
                    for lane in 0..LANES {
                        values[lane] = Shapes::extend_index(values[lane], lengths[lane]);
                    }
                }
                for value in &mut values {
                    *value = i64::from(shapes.holds(*value));
                }
            }
            Self::Run(sets, least) => {
                for &set in sets {
                    raise(&mut values, &longest_run(sections, bits, runs, set, *least));
                }
            }
            Self::LongestSuit => {
                for suit in Suit::ALL {
                    raise(&mut values, &bits.count(sections, suit_bits(suit)));
                }
            }
            Self::PokerClass => values = poker_hands(sections, bits).classes().map(i64::from),
            Self::Showdown(rivals) => {
                let mut to_beat = [0; LANES];
                for rival in rivals {
                    raise(&mut to_beat, &poker_hands(rival, bits).strengths());
                }
                let own = poker_hands(sections, bits).strengths();
                for lane in 0..LANES {
                    values[lane] = own[lane].cmp(&to_beat[lane]) as i64;
                }
            }
        }
        values
    }
}

#[inline(always)]
fn poker_hands(sections: &[usize], bits: &HandBits) -> PokerHands {
    let mut hands = PokerHands::default();
    for word in 0..bits.words() {
        hands.add(&bits.joined(sections, word));
    }
    hands
}

#[inline(always)]
fn raise<T: Ord + Copy>(values: &mut Lanes<T>, at_least: &Lanes<T>) {
    for lane in 0..LANES {
        values[lane] = values[lane].max(at_least[lane]);
    }
}

/// An ace that runs at both ends is still only one rank.
pub(crate) fn most_in_a_run(runs: &[Rank]) -> usize {
    let wraps = runs.len() > 1 && runs.first() == runs.last();
    runs.len() - usize::from(wraps)
}

#[inline(always)]
fn longest_run(
    sections: &[usize],
    bits: &HandBits,
    runs: &[Rank],
    among: Cards,
    least: i64,
) -> Lanes<i64> {
    let mut longest = [0; LANES];
    let mut present = [0; LANES];
    for &rank in runs {
        let counts = bits.count(sections, among & rank_bits(rank));
        for lane in 0..LANES {
            present[lane] = (present[lane] + 1) * i64::from(counts[lane] >= least);
        }
        raise(&mut longest, &present);
    }
    let most = most_in_a_run(runs) as i64;
    longest.map(|length| length.min(most))
}

#[inline(always)]
fn add_losers(losers: &mut Lanes<i64>, sections: &[usize], bits: &HandBits, suit: u64) {
    let lengths = bits.count(sections, suit);
    for (place, honour) in (0..).zip(LOSER_HONOURS) {
        let held = bits.count(sections, suit & rank_bits(honour));
        for lane in 0..LANES {
            losers[lane] += i64::from(lengths[lane] > place && held[lane] == 0);
        }
    }
}
