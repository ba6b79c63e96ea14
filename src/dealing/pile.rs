use super::chacha::take_pick;
use super::{DealNumber, Method, Picks, shuffle};
use crate::game::MAX_CARDS;

/// A deck to deal from again and again, with each card as a word, and a goal for each draw.
///
/// A draw often reads what the one before it wrote, and must wait for it. Two things shorten the
/// wait: cards are words, which processors hand from a store to a load faster than bytes; and two
/// deals are made at once, so that one goes on while the other waits.
#[derive(Clone)]
pub(super) struct Pile<Word, Goal> {
    fresh: Vec<[Word; 2]>,
    /// Both are full size, so that a one-byte index needs no bounds check.
    pools: Box<[[Word; 2]; MAX_CARDS]>,
    /// By how many cards are left after the draw.
    goals: Box<[Goal; MAX_CARDS]>,
    /// For each run of picks, both deals' words.
    words: Vec<[u64; 2]>,
    /// The second deal of the last pair, until it is claimed.
    second: Option<DealNumber>,
}

impl<Word: Copy + Default, Goal: Copy + Default> Pile<Word, Goal> {
    /// `goal` is asked for each draw, counted from 0.
    pub fn new(fresh: Vec<Word>, goal: impl Fn(usize) -> Goal) -> Self {
        let goals = std::array::from_fn(|left| {
            fresh
                .len()
                .checked_sub(left + 1)
                .map_or_else(Goal::default, &goal)
        });
        let pools = Box::new([[Word::default(); 2]; MAX_CARDS]);
        Self {
            fresh: fresh.into_iter().map(|card| [card; 2]).collect(),
            pools,
            goals: Box::new(goals),
            words: Vec::new(),
            second: None,
        }
    }

    /// Whether this deal was delivered as the second of the last pair. It is so only once.
    #[inline]
    pub fn claim_second(&mut self, number: DealNumber) -> bool {
        self.second.take() == Some(number)
    }

    /// Deals `first` and the deal after it. `deliver` gets each draw's goal, and both its cards.
    #[inline]
    pub fn deal_pair(
        &mut self,
        method: Method,
        picks: &mut Picks,
        first: DealNumber,
        mut deliver: impl FnMut(Goal, [Word; 2]),
    ) {
        let pools = &mut *self.pools;
        let goals = &*self.goals;
        let size = self.fresh.len();
        pools[..size].copy_from_slice(&self.fresh);
        self.second = first.checked_add(1);
        let numbers = [first, self.second.unwrap_or(first)];
        let (Method::SwapToEnd, Picks::Batched { words, runs, .. }) = (method, &mut *picks) else {
            shuffle_by_any_method(method, &mut pools[..size], picks, numbers);
            return goals[..size]
                .iter()
                .rev()
                .zip(&*pools)
                .for_each(|(&goal, &cards)| deliver(goal, cards));
        };

        self.words.resize(runs.len(), [0; 2]);
        for (lane, number) in numbers.into_iter().enumerate() {
            words.for_deal(number, runs, &mut self.words, lane);
        }
        for (run, &(mut words)) in runs.iter().zip(&self.words) {
            for last in (run.top - run.len..run.top.min(MAX_CARDS)).rev() {
                let draw = |lane: usize| {
                    let picked = take_pick(&mut words[lane], last + 1) % MAX_CARDS;
                    // Half of the swap is enough: nothing looks behind the edge.
                    let card = pools[picked][lane];
                    pools[picked][lane] = pools[last][lane];
                    card
                };
                deliver(goals[last], [0, 1].map(draw));
            }
        }
    }
}

/// Kept out of line, so that it does not crowd the default's loop.
#[inline(never)]
fn shuffle_by_any_method<Word: Copy + Default>(
    method: Method,
    pools: &mut [[Word; 2]],
    picks: &mut Picks,
    numbers: [DealNumber; 2],
) {
    let pool = &mut [Word::default(); MAX_CARDS][..pools.len()];
    for (lane, number) in numbers.into_iter().enumerate() {
        pool.iter_mut()
            .zip(&*pools)
            .for_each(|(card, pair)| *card = pair[lane]);
        picks.start(number);
        shuffle(method, pool, |range| picks.pick(range));
        pools
            .iter_mut()
            .zip(&*pool)
            .for_each(|(pair, &card)| pair[lane] = card);
    }
}
