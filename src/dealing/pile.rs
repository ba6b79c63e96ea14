use super::chacha::take_pick;
use super::{DealNumber, Method, Picks, shuffle};
use crate::game::MAX_CARDS;

/// A deck to shuffle again and again, with each card as a word.
///
/// Words, not bytes: a swap often reads what the one before it wrote, and processors hand a
/// stored word on much faster than a stored byte.
#[derive(Clone)]
pub(super) struct Pile<T> {
    fresh: Vec<T>,
    /// Full size, so that a one-byte index needs no bounds check.
    pool: Box<[T; MAX_CARDS]>,
}

impl<T: Copy + Default> Pile<T> {
    pub fn new(fresh: Vec<T>) -> Self {
        Self { fresh, pool: Box::new([T::default(); MAX_CARDS]) }
    }

    /// The card dealt first ends up last, as `swap-to-end` leaves it. `drawn` is told each card
    /// with its place there.
    #[inline]
    pub fn shuffle(
        &mut self,
        method: Method,
        picks: &mut Picks,
        number: DealNumber,
        mut drawn: impl FnMut(u8, T),
    ) -> &[T; MAX_CARDS] {
        let (pool, size) = (&mut *self.pool, self.fresh.len());
        pool[..size].copy_from_slice(&self.fresh);
        picks.start(number);
        match (method, picks) {
            // The default gets a loop of its own, with the word in a register.
            (Method::SwapToEnd, Picks::Batched { words, runs, .. }) => {
                for run in &*runs {
                    let mut word = words.for_run(run);
                    let (top, end) = (run.top.min(MAX_CARDS), run.top - run.len);
                    for last in (end..top).rev() {
                        let picked = take_pick(&mut word, last + 1) % MAX_CARDS;
                        let card = pool[picked];
                        (pool[picked], pool[last]) = (pool[last], card);
                        drawn(last as u8, card);
                    }
                }
            }
            (method, picks) => {
                shuffle_backwards(method, &mut pool[..size], picks);
                (0..=u8::MAX).zip(&pool[..size]).for_each(|(place, &card)| drawn(place, card));
            }
        }
        pool
    }
}

#[inline(never)]
fn shuffle_backwards<T: Copy>(method: Method, pool: &mut [T], picks: &mut Picks) {
    shuffle(method, pool, |range| picks.pick(range));
    pool.reverse();
}
