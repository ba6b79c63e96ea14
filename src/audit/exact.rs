//! Every path of a method through a tiny deck, counted.

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use itertools::Itertools;

use crate::dealing::{Method, shuffle};
use crate::text::{Message, message};

/// Beyond either of these, the count takes more than seconds.
const MOST_PATHS: u64 = 20_000_000;
const MOST_CARDS: usize = 9;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PathCounts {
    pub method: Method,
    pub paths: u64,
    /// Every order of the deck's indices, lexically, with the number of paths that end in it.
    pub orders: Vec<(Vec<u8>, u64)>,
}

impl PathCounts {
    pub fn of(method: Method, cards: usize) -> Result<Self, Message> {
        if method == Method::Retry {
            return Err(message!(EndlessPaths));
        }
        let paths = |cards| ranges(method, cards).into_iter().map(|range| range as u64);
        let is_quick = |&cards: &usize| paths(cards).product::<u64>() <= MOST_PATHS;
        let most = (1..=MOST_CARDS).take_while(is_quick).count();
        if cards > most {
            return Err(message!(TooManyPaths, cards, method, most));
        }

        let ranges = ranges(method, cards);
        let fresh: [u8; MOST_CARDS] = std::array::from_fn(|card| card as u8);
        let mut picks = vec![0; ranges.len()];
        let orders = (0..cards as u8).permutations(cards);
        let mut counts: IndexMap<_, u64, RandomState> = orders.map(|order| (order, 0)).collect();
        loop {
            let mut order = fresh;
            let mut next = picks.iter();
            shuffle(method, &mut order[..cards], |_| {
                next.next().copied().unwrap_or(0)
            });
            counts[&order[..cards]] += 1;
            // The next sequence of picks, as an odometer turns.
            let Some(wheel) = (0..picks.len()).rfind(|&wheel| picks[wheel] + 1 < ranges[wheel])
            else {
                break;
            };
            picks[wheel] += 1;
            picks[wheel + 1..].fill(0);
        }
        Ok(Self {
            method,
            paths: counts.values().sum(),
            orders: counts.into_iter().collect(),
        })
    }

    /// The fewest and the most paths that any order has.
    pub fn spread(&self) -> (u64, u64) {
        let counts = self.orders.iter().map(|&(_, count)| count);
        (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0))
    }

    pub fn is_even(&self) -> bool {
        self.orders.iter().map(|(_, count)| count).all_equal()
    }
}

/// The range of each pick, as the method itself asks for them.
fn ranges(method: Method, cards: usize) -> Vec<usize> {
    let mut ranges = Vec::new();
    shuffle(method, &mut vec![(); cards], |range| {
        ranges.push(range);
        0
    });
    ranges
}
