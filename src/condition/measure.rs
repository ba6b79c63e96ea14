//! What can be measured of a hand.

use super::hands::HandBits;
use super::shapes::Shapes;
use crate::cards::{Card, Rank, Suit};
use crate::dealing::lanes::{LANES, Lanes};

const RANKS: usize = Rank::ALL.len();
/// Only a suit's first three cards can be losers.
const MOST_LOSERS: i64 = 3;

pub(super) const fn suit_bits(suit: Suit) -> u64 {
    ((1 << RANKS) - 1) << (suit as usize * RANKS)
}

pub(super) const fn rank_bits(rank: Rank) -> u64 {
    (1 | 1 << RANKS | 1 << (2 * RANKS) | 1 << (3 * RANKS)) << rank as usize
}

pub(super) const fn card_bit(card: Card) -> u64 {
    1 << card.id()
}

pub(super) const SUITED_BITS: u64 = (1 << (4 * RANKS)) - 1;
pub(super) const JOKER_BITS: u64 = 0b11 << (4 * RANKS);

/// What each rank is worth, from the ace down. Ranks that are not listed are worth nothing.
pub(super) type PointCount = Vec<i64>;

/// In the order in which `altcount` numbers them, with their names.
pub(super) const POINT_COUNTS: [(&[&str], &[i64]); 12] = [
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

/// Some cards, as bits at their ids.
type Cards = u64;

#[derive(Debug, Clone)]
pub(super) enum Measure {
    Count(Cards),
    /// A script may change a point count after using it, so this only says which.
    Points {
        point_count: usize,
        cards: Cards,
    },
    Losers(Cards),
    Shape(Shapes),
    /// How many ranks the hand has so many cards of.
    SetsOfAtLeast(i64),
}

impl Measure {
    #[inline(always)]
    pub fn of(&self, hands: &[usize], bits: &HandBits, point_counts: &[PointCount]) -> Lanes<i64> {
        let mut values = [0; LANES];
        match self {
            Self::Count(cards) => values = bits.count(hands, *cards),
            Self::Points { point_count, cards } => {
                for (place, &points) in point_counts[*point_count].iter().enumerate() {
                    let rank = Rank::ALL[(RANKS - place) % RANKS];
                    let counts = bits.count(hands, cards & rank_bits(rank));
                    for lane in 0..LANES {
                        values[lane] += points * counts[lane];
                    }
                }
            }
            Self::Losers(cards) => {
                for suit in Suit::ALL {
                    add_losers(&mut values, hands, bits, cards & suit_bits(suit));
                }
            }
            Self::Shape(shapes) => {
                for suit in Suit::ALL {
                    let lengths = bits.count(hands, suit_bits(suit));
                    for lane in 0..LANES {
                        values[lane] = Shapes::extend_index(values[lane], lengths[lane]);
                    }
                }
                for value in &mut values {
                    *value = i64::from(shapes.holds(*value));
                }
            }
            Self::SetsOfAtLeast(least) => {
                for rank in Rank::ALL {
                    let counts = bits.count(hands, rank_bits(rank));
                    for lane in 0..LANES {
                        values[lane] += i64::from(counts[lane] >= *least);
                    }
                }
            }
        }
        values
    }
}

/// The first card loses without the ace, the second without the king, the third without the queen.
#[inline(always)]
fn add_losers(losers: &mut Lanes<i64>, hands: &[usize], bits: &HandBits, suit: u64) {
    let lengths = bits.count(hands, suit);
    for (place, honour) in (0..MOST_LOSERS).zip([Rank::Ace, Rank::King, Rank::Queen]) {
        let held = bits.count(hands, suit & rank_bits(honour));
        for lane in 0..LANES {
            losers[lane] += i64::from(lengths[lane] > place && held[lane] == 0);
        }
    }
}
