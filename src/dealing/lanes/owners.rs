//! Sorted hands without moving a card: the swaps are run backwards on the hands' numbers.

use super::{LANES, Lanes};
use crate::dealing::Setup;

/// A plane holds one binary digit of every card's owner, at the card's index in the pool.
#[derive(Clone)]
pub struct Owners {
    /// The hand of the draw that ends at each index. Undealt cards get one past the last hand.
    hand_by_last: Vec<u8>,
    planes: Vec<Lanes<u64>>,
    shifts: Vec<Shift>,
    /// The places in the sort of the pool's cards, and of each hand's given cards.
    pool: u64,
    given: Vec<u64>,
    hands: Vec<Lanes<u64>>,
}

/// The cards that lie the same distance from their places in the sort.
#[derive(Clone, Copy)]
struct Shift {
    cards: u64,
    distance: u32,
}

impl Owners {
    /// `None` unless hands are sorted and no card has a twin, so that a hand is a set of bits.
    pub fn new(setup: &Setup) -> Option<Self> {
        let order = setup.order()?;
        if order.set_of(setup.deck()).len() < setup.deck().len() {
            return None;
        }
        let hands = setup.game().hands().len();
        let mut hand_by_last = setup.route().to_vec();
        hand_by_last.resize(setup.pool().len(), hands as u8);
        hand_by_last.reverse();
        let highest = hand_by_last.iter().copied().fold(hands as u8 - 1, u8::max);

        let mut shifts: Vec<Shift> = (0..u64::BITS)
            .map(|distance| Shift { cards: 0, distance })
            .collect();
        for (index, &card) in setup.pool().iter().enumerate() {
            let distance = usize::from(order.place(card)).wrapping_sub(index) % shifts.len();
            shifts[distance].cards |= 1 << index;
        }
        shifts.retain(|shift| shift.cards != 0);
        let bits_of = |cards| order.set_of(cards).bits();
        Some(Self {
            hand_by_last,
            planes: vec![[0; LANES]; (u8::BITS - highest.leading_zeros()) as usize],
            shifts,
            pool: bits_of(setup.pool()),
            given: setup.given().hands().map(bits_of).collect(),
            hands: vec![[0; LANES]; hands],
        })
    }

    /// Each hand's cards, as bits at their places in the sort.
    pub fn hands(&self) -> &[Lanes<u64>] {
        &self.hands
    }

    #[inline(always)]
    pub fn deal(&mut self, picks_by_last: &[Lanes<u64>]) {
        for (digit, plane) in self.planes.iter_mut().enumerate() {
            let by_index = undo_swaps(picks_by_last, &self.hand_by_last, digit);
            *plane = sorted(&by_index, &self.shifts);
        }
        for (hand, cards) in self.hands.iter_mut().enumerate() {
            let mut held = [self.pool; LANES];
            for (digit, plane) in self.planes.iter().enumerate() {
                let wanted = one_at_a_time(spread(hand, digit));
                for lane in 0..LANES {
                    held[lane] &= !(plane[lane] ^ wanted);
                }
            }
            let given = self.given[hand];
            for lane in 0..LANES {
                cards[lane] = held[lane] | given;
            }
        }
    }
}

/// Keeps the compiler from vectorising the loop that this is in, in place of the lanes inside it.
#[inline(always)]
fn one_at_a_time<T>(value: T) -> T {
    std::hint::black_box(value)
}

/// One binary digit of a hand's number, in all 64 places.
#[inline(always)]
fn spread(hand: usize, digit: usize) -> u64 {
    (hand as u64 >> digit & 1).wrapping_neg()
}

#[inline(always)]
fn undo_swaps(picks_by_last: &[Lanes<u64>], hand_by_last: &[u8], digit: usize) -> Lanes<u64> {
    let mut plane = [0; LANES];
    for (last, (picks, &hand)) in picks_by_last.iter().zip(hand_by_last).enumerate() {
        let drawn = spread(usize::from(hand), digit);
        for lane in 0..LANES {
            let pick = picks[lane] as u32;
            let picked = 1_u64.wrapping_shl(pick);
            let moved = (plane[lane] & picked).wrapping_shr(pick) << last;
            plane[lane] = (plane[lane] | moved) & !picked | drawn & picked;
        }
    }
    plane
}

#[inline(always)]
fn sorted(plane: &Lanes<u64>, shifts: &[Shift]) -> Lanes<u64> {
    let mut sorted = [0; LANES];
    for &shift in shifts {
        let shift = one_at_a_time(shift);
        for lane in 0..LANES {
            sorted[lane] |= (plane[lane] & shift.cards).rotate_left(shift.distance);
        }
    }
    sorted
}
