//! Who wins on each hold'em board, for known hands.
//!
//! Most boards differ only in suits that make no flush. So this goes through the sets of ranks, and
//! spells out a suit only where someone can have five of it. No board does that in two suits.

use std::iter::zip;
use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::Itertools;

use crate::cards::{Rank, Suit};
use crate::condition::measure::{Cards, rank_bits, suit_bits};
use crate::condition::{POKER_CARDS, Strength, strengths};

pub const BOARD_CARDS: usize = 5;
const RANKS: usize = Rank::ALL.len();
const SUITS: usize = Suit::ALL.len();
const BITS_A_RANK: usize = 4;

/// In how many ways so many cards of a rank can be taken, by how many of it are left.
const WAYS_TO_TAKE: [[u64; BOARD_CARDS + 1]; SUITS + 1] = [
    [1, 0, 0, 0, 0, 0],
    [1, 1, 0, 0, 0, 0],
    [1, 2, 1, 0, 0, 0],
    [1, 3, 3, 1, 0, 0],
    [1, 4, 6, 4, 1, 0],
];

/// The strength of each set of cards of one suit, by its bits as spades.
static FLUSH_STRENGTHS: LazyLock<Vec<Strength>> =
    LazyLock::new(|| strengths(&(0..1 << RANKS).collect_vec(), 0));

/// How many cards of each rank there are, in four bits each, so that sets are joined by adding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ranks(u64);

impl Ranks {
    fn of(cards: Cards) -> Self {
        let count = |rank| u64::from((cards & rank_bits(rank)).count_ones());
        let counts = Rank::ALL.map(|rank| count(rank) << (BITS_A_RANK * rank as usize));
        Self(counts.iter().sum())
    }

    fn count(self, rank: usize) -> usize {
        (self.0 >> (BITS_A_RANK * rank)) as usize % (1 << BITS_A_RANK)
    }

    /// Each rank that it has, from the lowest bits.
    fn held(self) -> impl Iterator<Item = usize> {
        let next_from = move |rank: usize| {
            let skipped = (self.0 >> (BITS_A_RANK * rank)).trailing_zeros() as usize / BITS_A_RANK;
            Some(rank + skipped).filter(|&rank| rank < RANKS)
        };
        std::iter::successors(next_from(0), move |rank| next_from(rank + 1))
    }

    fn ways_among(self, left: Self) -> u64 {
        let ways = |rank| WAYS_TO_TAKE[left.count(rank)][self.count(rank)];
        self.held().map(ways).product()
    }

    /// Cards of these ranks, with the suits in turn, so that a board of them makes no flush.
    fn as_cards(self) -> Cards {
        let ranks = self
            .held()
            .flat_map(|rank| std::iter::repeat_n(rank, self.count(rank)));
        let cards = zip(ranks, (0..SUITS).cycle());
        cards.fold(0, |cards, (rank, suit)| cards | 1 << (suit * RANKS + rank))
    }
}

/// The cards of one suit, in the lowest bits.
pub(super) fn as_spades(cards: Cards, suit: Suit) -> usize {
    ((cards & suit_bits(suit)) >> (suit as usize * RANKS)) as usize
}

/// A bit for each player who has the best hand.
pub(super) fn winners(strengths: impl Iterator<Item = Strength> + Clone) -> usize {
    let best = strengths.clone().fold(0, Strength::max);
    let players = strengths.enumerate();
    players
        .map(|(player, strength)| usize::from(strength == best) << player)
        .sum()
}

/// The boards that start with some known cards.
pub struct Boards {
    known: Cards,
    to_come: usize,
    /// All sets of each size up to `to_come`.
    sets: Vec<Vec<Ranks>>,
    /// Those of each size that one suit can have, with their bits as spades.
    suited: Vec<Vec<(Ranks, usize)>>,
    /// Where each of the largest sets stands among them.
    places: HashMap<Ranks, usize>,
    /// For each of the largest sets, a whole board that makes no flush.
    plain_boards: Vec<Cards>,
    /// By a holding's ranks: its strength on each of those boards.
    plain_strengths: HashMap<Ranks, Vec<Strength>>,
}

impl Boards {
    pub fn new(known: Cards) -> Self {
        let to_come = BOARD_CARDS - known.count_ones() as usize;
        let mut sets = vec![vec![Ranks(0)]];
        for size in 0..to_come {
            // A set grows only at its lowest rank or below, so that each is made once.
            let grown = sets[size].iter().flat_map(|&set| {
                let lowest = set.held().next().unwrap_or(RANKS - 1);
                (0..=lowest).map(move |rank| Ranks(set.0 + (1 << (BITS_A_RANK * rank))))
            });
            sets.push(grown.collect());
        }
        let with_bits = |&set: &Ranks| {
            let is_possible = set.held().all(|rank| set.count(rank) == 1);
            is_possible.then(|| (set, set.held().map(|rank| 1 << rank).sum()))
        };
        let known_ranks = Ranks::of(known);
        let board = |set: &Ranks| Ranks(known_ranks.0 + set.0).as_cards();
        Self {
            known,
            to_come,
            suited: sets
                .iter()
                .map(|sets| sets.iter().filter_map(with_bits).collect())
                .collect(),
            places: zip(sets[to_come].iter().copied(), 0..).collect(),
            plain_boards: sets[to_come].iter().map(board).collect(),
            plain_strengths: HashMap::default(),
            sets,
        }
    }

    /// How many sets of ranks there are, which is what a count's time grows with.
    pub fn size(&self) -> usize {
        self.plain_boards.len()
    }

    /// Adds each board of the cards that are `left` so many times to `pots`, at its [`winners`].
    pub fn count(&mut self, holdings: &[Cards], left: Cards, times: u64, pots: &mut [u64]) {
        for &holding in holdings {
            let entry = self.plain_strengths.entry(Ranks::of(holding));
            entry.or_insert_with(|| strengths(&self.plain_boards, holding));
        }
        let plain = holdings
            .iter()
            .map(|&holding| &self.plain_strengths[&Ranks::of(holding)][..]);
        let plain = plain.collect_vec();
        let ways_of = |size: usize, left: Cards| {
            let left = Ranks::of(left);
            self.sets[size]
                .iter()
                .map(|set| set.ways_among(left))
                .collect_vec()
        };

        // Every board starts out as a plain one. Those that allow a flush are counted suit by suit, and
        // taken off.
        let mut plain_ways = ways_of(self.to_come, left);
        let mut flushes = Vec::new();
        for suit in Suit::ALL {
            let held = holdings
                .iter()
                .map(|holding| as_spades(holding | self.known, suit))
                .collect_vec();
            let longest = held
                .iter()
                .map(|cards| cards.count_ones())
                .fold(0, u32::max);
            for size in POKER_CARDS.saturating_sub(longest as usize)..=self.to_come {
                let others = &self.sets[self.to_come - size];
                let other_ways = ways_of(self.to_come - size, left & !suit_bits(suit));
                let is_left = |(_, cards): &&(Ranks, usize)| cards & !as_spades(left, suit) == 0;
                for (ranks, cards) in self.suited[size].iter().filter(is_left) {
                    flushes.clear();
                    flushes.extend(held.iter().map(|held| FLUSH_STRENGTHS[held | cards]));
                    for (other, ways) in zip(others, &other_ways) {
                        let place = self.places[&Ranks(ranks.0 + other.0)];
                        let best =
                            zip(&plain, &flushes).map(|(plain, &flush)| plain[place].max(flush));
                        pots[winners(best)] += ways * times;
                        plain_ways[place] -= ways;
                    }
                }
            }
        }
        for (place, ways) in plain_ways.into_iter().enumerate() {
            pots[winners(plain.iter().map(|plain| plain[place]))] += ways * times;
        }
    }
}
