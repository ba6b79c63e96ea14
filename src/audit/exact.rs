//! Every path of a method through a tiny deck, counted.

use std::collections::HashMap;

use crate::dealing::{Method, shuffle};
use crate::text::{Message, message};

/// Beyond either of these, the count takes more than seconds.
const MOST_PATHS: u64 = 20_000_000;
const MOST_CARDS: usize = 9;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PathCounts {
    pub paths: u64,
    /// Every order of the deck's indices, lexically, with the number of paths that end in it.
    pub orders: Vec<(Vec<u8>, u64)>,
}

impl PathCounts {
    pub fn of(method: Method, cards: usize) -> Result<Self, Message> {
        if method == Method::Retry {
            return Err(message!(EndlessPaths));
        }
        let is_quick = |&cards: &usize| {
            ranges(method, cards)
                .iter()
                .map(|&range| range as u64)
                .product::<u64>()
                <= MOST_PATHS
        };
        let most = (1..=MOST_CARDS).take_while(is_quick).count();
        if cards > most {
            return Err(message!(TooManyPaths, cards, method, most));
        }

        let (ranges, fresh) = (
            ranges(method, cards),
            std::array::from_fn::<u8, MOST_CARDS, _>(|card| card as u8),
        );
        let mut picks = vec![0; ranges.len()];
        let mut counts: HashMap<[u8; MOST_CARDS], u64> = HashMap::new();
        loop {
            let mut order = fresh;
            let mut next = picks.iter();
            shuffle(method, &mut order[..cards], |_| {
                next.next().copied().unwrap_or(0)
            });
            *counts.entry(order).or_default() += 1;
            // The next sequence of picks, as an odometer turns.
            let Some(wheel) = (0..picks.len()).rfind(|&wheel| picks[wheel] + 1 < ranges[wheel])
            else {
                break;
            };
            picks[wheel] += 1;
            picks[wheel + 1..].fill(0);
        }
        let all = std::iter::successors(Some(fresh), |&order| next_order(order, cards));
        let orders = all.map(|order| {
            (
                order[..cards].to_vec(),
                counts.get(&order).copied().unwrap_or(0),
            )
        });
        Ok(Self {
            paths: counts.values().sum(),
            orders: orders.collect(),
        })
    }

    /// The fewest and the most paths that any order has.
    pub fn spread(&self) -> (u64, u64) {
        let counts = self.orders.iter().map(|&(_, count)| count);
        (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0))
    }

    pub fn is_even(&self) -> bool {
        let (fewest, most) = self.spread();
        fewest == most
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

fn next_order(mut order: [u8; MOST_CARDS], cards: usize) -> Option<[u8; MOST_CARDS]> {
    let rise = (0..cards - 1).rfind(|&place| order[place] < order[place + 1])?;
    let larger = (rise..cards).rfind(|&place| order[place] > order[rise])?;
    order.swap(rise, larger);
    order[rise + 1..cards].reverse();
    Some(order)
}
