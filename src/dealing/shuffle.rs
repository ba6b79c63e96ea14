//! Each method as a plain loop over a deck.

use super::Method;
use crate::game::MAX_CARDS;

/// Runs a method in one go: `pool` ends in the order of dealing. `pick(r)` is below `r`.
pub(crate) fn shuffle<T: Copy>(
    method: Method,
    pool: &mut [T],
    mut pick: impl FnMut(usize) -> usize,
) {
    let size = pool.len();
    match method {
        Method::SwapToEnd => {
            for live in (1..=size).rev() {
                pool.swap(pick(live), live - 1);
            }
            pool.reverse();
        }
        Method::OffByOne => {
            for live in (2..=size).rev() {
                pool.swap(pick(live - 1), live - 1);
            }
            pool.reverse();
        }
        Method::SwapToFront => {
            for front in 0..size {
                pool.swap(front + pick(size - front), front);
            }
        }
        Method::NaiveSwap => {
            for place in 0..size {
                pool.swap(place, pick(size));
            }
        }
        Method::Retry => {
            let mut waiting = [None; MAX_CARDS];
            for (slot, &item) in waiting.iter_mut().zip(&*pool) {
                *slot = Some(item);
            }
            for slot in pool {
                *slot = loop {
                    if let Some(item) = waiting[pick(size)].take() {
                        break item;
                    }
                };
            }
        }
    }
}
