//! Sorted hands without moving a card: the swaps are run backwards on the hands' numbers.

use itertools::Itertools;

use super::{LANES, Lanes};
use crate::cards::WORD_BITS;
use crate::dealing::Setup;

/// A plane holds one binary digit of every card's owner, in as many words as that takes.
#[derive(Clone)]
pub struct Owners {
    /// The hand of the draw that ends at each index. Undealt cards get one past the last hand.
    hand_by_last: Vec<u8>,
    /// How many cards stay undealt. They end at the lowest indices, and their swaps change no owner.
    undealt: usize,
    /// One plane, with each card at its index in the pool.
    by_index: Vec<Lanes<u64>>,
    /// Plane after plane, with each card at its own bit.
    planes: Vec<Lanes<u64>>,
    /// For each word of those.
    words: Vec<WordSource>,
}

/// Where the cards of one word lie in the pool.
#[derive(Clone, Default)]
struct WordSource {
    /// Their bits.
    cards: u64,
    shifts: Vec<Shift>,
}

/// The cards of one word of the pool that lie the same distance from their bits.
#[derive(Clone, Copy)]
struct Shift {
    word: usize,
    cards: u64,
    distance: u32,
}

impl Owners {
    /// `pool` has the bit of each card of the setup's pool. All lie within so many words.
    pub fn new(setup: &Setup, pool: &[usize], word_count: usize) -> Self {
        let hands = setup.game().hands().len();
        let mut hand_by_last = setup.route().to_vec();
        hand_by_last.resize(pool.len(), hands as u8);
        hand_by_last.reverse();
        let highest = hand_by_last.iter().copied().fold(hands as u8 - 1, u8::max);
        let digits = (u8::BITS - highest.leading_zeros()) as usize;

        let mut words = vec![WordSource::default(); word_count];
        let way_of = |&(index, bit): &(usize, &usize)| {
            let distance = bit.wrapping_sub(index) % WORD_BITS;
            (bit / WORD_BITS, index / WORD_BITS, distance as u32)
        };
        for ((to, word, distance), cards) in &pool
            .iter()
            .enumerate()
            .sorted_by_key(way_of)
            .chunk_by(way_of)
        {
            let cards = cards.fold(0_u64, |all, (index, _)| all | 1 << (index % WORD_BITS));
            words[to].cards |= cards.rotate_left(distance);
            words[to].shifts.push(Shift {
                word,
                cards,
                distance,
            });
        }
        Self {
            hand_by_last,
            undealt: pool.len() - setup.route().len(),
            by_index: vec![[0; LANES]; pool.len().div_ceil(WORD_BITS).max(1)],
            planes: vec![[0; LANES]; digits * word_count],
            words,
        }
    }

    /// Fills `sets` with the dealt cards and the `given` ones. Both go word after word, and in each,
    /// hand after hand.
    #[inline(always)]
    pub fn deal(&mut self, picks_by_last: &[Lanes<u64>], given: &[u64], sets: &mut [Lanes<u64>]) {
        let word_count = self.words.len();
        let digits = self.planes.len() / word_count;
        for digit in 0..digits {
            self.undo_swaps(picks_by_last, digit);
            for (word, source) in self.words.iter().enumerate() {
                self.planes[digit * word_count + word] = sorted(&self.by_index, &source.shifts);
            }
        }
        let hands = sets.len() / word_count;
        for (word, source) in self.words.iter().enumerate() {
            for hand in 0..hands {
                let mut held = [source.cards; LANES];
                for digit in 0..digits {
                    let plane = &self.planes[digit * word_count + word];
                    let wanted = one_at_a_time(spread(hand, digit));
                    for lane in 0..LANES {
                        held[lane] &= !(plane[lane] ^ wanted);
                    }
                }
                let given = given[word * hands + hand];
                let cards = &mut sets[word * hands + hand];
                for lane in 0..LANES {
                    cards[lane] = held[lane] | given;
                }
            }
        }
    }

    /// Makes `by_index` the plane of this digit.
    #[inline(always)]
    fn undo_swaps(&mut self, picks_by_last: &[Lanes<u64>], digit: usize) {
        let drawn_at = |last: usize| spread(self.hand_by_last[last].into(), digit);
        let of_undealt = if self.undealt > 0 { drawn_at(0) } else { 0 };
        for (word, plane) in self.by_index.iter_mut().enumerate() {
            let undealt = self.undealt.saturating_sub(word * WORD_BITS) as u32;
            *plane = [of_undealt & !u64::MAX.unbounded_shl(undealt); LANES];
        }
        let in_first_word = picks_by_last.len().min(WORD_BITS);
        let first_draw = self.undealt.min(in_first_word);
        self.by_index[0] = undo_in_one_word(
            self.by_index[0],
            first_draw,
            &picks_by_last[first_draw..in_first_word],
            &self.hand_by_last[first_draw..],
            digit,
        );
        for (last, picks) in picks_by_last
            .iter()
            .enumerate()
            .skip(self.undealt.max(WORD_BITS))
        {
            let live_words = &mut self.by_index[..=last / WORD_BITS];
            undo_in_words(live_words, picks, last, drawn_at(last));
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

/// Undoes the draws that end at `first_last` and the indices after it, while the plane stays in
/// registers. The picked card's owner moves to the last index, and the draw's hand takes its place.
#[inline(always)]
fn undo_in_one_word(
    mut plane: Lanes<u64>,
    first_last: usize,
    picks: &[Lanes<u64>],
    hands: &[u8],
    digit: usize,
) -> Lanes<u64> {
    for (last, (picks, &hand)) in (first_last..).zip(picks.iter().zip(hands)) {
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

/// The same for one draw, whose pick may lie in any of these words. Its last index is in the last.
#[inline(always)]
fn undo_in_words(words: &mut [Lanes<u64>], picks: &Lanes<u64>, last: usize, drawn: u64) {
    let drawn = one_at_a_time(drawn);
    let mut owners = [0; LANES];
    for (word, plane) in words.iter_mut().enumerate() {
        let first_index = one_at_a_time((word * WORD_BITS) as u64);
        for lane in 0..LANES {
            // A pick in another word is too far to shift by, and picks nothing here.
            let pick = picks[lane].wrapping_sub(first_index);
            let picked = if pick < WORD_BITS as u64 {
                1 << pick
            } else {
                0
            };
            owners[lane] |= plane[lane] & picked;
            plane[lane] = plane[lane] & !picked | drawn & picked;
        }
    }
    if let Some(plane) = words.last_mut() {
        let last_bit = 1 << (last % WORD_BITS);
        for lane in 0..LANES {
            plane[lane] |= if owners[lane] == 0 { 0 } else { last_bit };
        }
    }
}

#[inline(always)]
fn sorted(plane: &[Lanes<u64>], shifts: &[Shift]) -> Lanes<u64> {
    let mut sorted = [0; LANES];
    for &shift in shifts {
        let shift = one_at_a_time(shift);
        let word = &plane[shift.word];
        for lane in 0..LANES {
            sorted[lane] |= (word[lane] & shift.cards).rotate_left(shift.distance);
        }
    }
    sorted
}
