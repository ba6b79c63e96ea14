//! Players' own figures: bridge's patterns and points, and Dou Dizhu's rockets and bombs.

use itertools::Itertools;

use super::odds::{self, SETS, SuitLengths};
use super::statistic::ChiSquare;
use super::tally::Tally;
use super::{Counted, Figure, FigureRow, Test, TestResult, Worst};
use crate::cards::{Card, CardCounts};
use crate::game::{DeckIndex, Game};

/// Rare kinds of hand are pooled until a cell expects this many.
const LEAST_EXPECTED: f64 = 5.0;

/// Sorts hands into kinds. A hand's key is the sum of its cards' weights.
#[derive(Debug, Clone)]
pub(super) struct Figures {
    test: Test,
    weights: Vec<u64>,
    kind_of: KindOf,
    kinds: Vec<FigureKind>,
    hands: Vec<Vec<usize>>,
    /// The hand of the next deal that the test will use.
    turn: usize,
}

#[derive(Debug, Clone)]
enum KindOf {
    Table(Vec<u8>),
    /// The key holds four bits for each rank, and above them the jokers.
    JokersAndSets,
}

#[derive(Debug, Clone)]
struct FigureKind {
    figures: Vec<Figure>,
    chance: f64,
    /// Among all hands.
    count: u64,
    /// The hands of one deal depend on each other, so the test takes one hand a deal, in turn.
    tested: u64,
}

impl FigureKind {
    fn new(figures: Vec<Figure>, chance: f64) -> Self {
        Self {
            figures,
            chance,
            count: 0,
            tested: 0,
        }
    }
}

impl Figures {
    /// Those that fit this game's deck and hands.
    #[expect(clippy::disallowed_methods, reason = "French cards only")]
    pub fn all_for(game: &Game, tally: &Tally) -> Vec<Self> {
        let deck = game.french_deck();
        let hand_of = |player: usize| tally.hands[player].clone();
        let hands: Vec<Vec<usize>> = game.players().map(hand_of).collect();
        let figures = |test, weight: fn(Card) -> u64, (kind_of, kinds)| Self {
            test,
            weights: deck.iter().copied().map(weight).collect(),
            kind_of,
            kinds,
            hands: hands.clone(),
            turn: 0,
        };
        let has_one_of_each = CardCounts::of(deck) == CardCounts::of(&Card::all().collect_vec());
        if tally.cards != deck.len() {
            Vec::new()
        } else if game.has_bridge_hands() {
            let by_suit = |card: Card| 1 << (4 * (card.id() / 13));
            let by_points = |card| Card::points(&[card]) as u64;
            vec![
                figures(Test::HandPatterns, by_suit, patterns()),
                figures(Test::HighCardPoints, by_points, points(deck)),
            ]
        } else if has_one_of_each && hands.iter().map(Vec::len).all_equal() {
            let by_rank = |card: Card| 1 << (4 * card.rank().map_or(13, |rank| rank as usize));
            let kinds = rockets_and_bombs(hands[0].len());
            vec![figures(Test::RocketsAndBombs, by_rank, kinds)]
        } else {
            Vec::new()
        }
    }

    pub fn needs_no_suits(&self) -> bool {
        self.test != Test::HandPatterns
    }

    pub fn add(&mut self, order: &[DeckIndex]) {
        for (turn, hand) in self.hands.iter().enumerate() {
            let weight = |&position: &usize| self.weights[usize::from(order[position])];
            let key: u64 = hand.iter().map(weight).sum();
            let kind = match &self.kind_of {
                KindOf::Table(table) => usize::from(table[key as usize]),
                KindOf::JokersAndSets => jokers_and_sets(key),
            };
            self.kinds[kind].count += 1;
            self.kinds[kind].tested += u64::from(turn == self.turn);
        }
        self.turn = (self.turn + 1) % self.hands.len();
    }

    pub fn rows(&self) -> Vec<FigureRow> {
        let hands = self.hands_seen();
        let mut rows: Vec<FigureRow> = Vec::new();
        for kind in &self.kinds {
            let seen = kind.count as f64 / hands;
            let exact = kind.chance;
            for &figure in &kind.figures {
                match rows.iter_mut().find(|row| row.figure == figure) {
                    Some(row) => (row.seen, row.exact) = (row.seen + seen, row.exact + exact),
                    None => rows.push(FigureRow {
                        figure,
                        seen,
                        exact,
                    }),
                }
            }
        }
        rows
    }

    pub fn test(&self) -> Option<TestResult> {
        let least_chance =
            LEAST_EXPECTED / self.kinds.iter().map(|kind| kind.tested).sum::<u64>() as f64;
        let mut cells: Vec<(f64, f64)> = Vec::new();
        let mut open = (0.0, 0.0);
        for kind in &self.kinds {
            open = (open.0 + kind.tested as f64, open.1 + kind.chance);
            if open.1 >= least_chance {
                cells.push(std::mem::take(&mut open));
            }
        }
        let last = cells.last_mut()?;
        *last = (last.0 + open.0, last.1 + open.1);

        let distance =
            |row: &FigureRow| (row.seen - row.exact).powi(2) / row.exact.max(least_chance);
        let rows = self.rows().into_iter();
        let row = rows.max_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let worst = Worst::new(Counted::Figure(row.figure), row.seen, row.exact);
        (cells.len() > 1)
            .then(|| TestResult::new(self.test, ChiSquare::of_draws(&cells).p(), worst))
    }

    fn hands_seen(&self) -> f64 {
        self.kinds.iter().map(|kind| kind.count).sum::<u64>().max(1) as f64
    }
}

fn jokers_and_sets(key: u64) -> usize {
    const EACH_RANK: u64 = 0x1_1111_1111_1111;
    let trios = (key & key >> 1 & EACH_RANK).count_ones() as usize;
    let sets = if key >> 2 & EACH_RANK == 0 {
        trios.min(2)
    } else {
        SETS - 1
    };
    (key >> 52) as usize * SETS + sets
}

fn points(deck: &[Card]) -> (KindOf, Vec<FigureKind>) {
    let kind = |(points, chance)| FigureKind::new(vec![Figure::Points(points)], chance);
    let kinds = odds::points(deck).into_iter().enumerate().map(kind);
    let own_number = (0..kinds.len() as u8).collect();
    (KindOf::Table(own_number), kinds.collect())
}

/// Finer kinds than the two figures need, or 100 deals could give only a few p-values.
fn rockets_and_bombs(hand_size: usize) -> (KindOf, Vec<FigureKind>) {
    let kind = |(index, &chance): (usize, &f64)| {
        let rocket = (index / SETS == 2).then_some(Figure::BothJokers);
        let bomb = (index % SETS == SETS - 1).then_some(Figure::FourOfAKind);
        FigureKind::new(rocket.into_iter().chain(bomb).collect(), chance)
    };
    let chances = odds::jokers_and_sets(hand_size);
    let kinds = chances.as_flattened().iter().enumerate().map(kind);
    (KindOf::JokersAndSets, kinds.collect())
}

/// The patterns, the commonest first, and which one each key of four suit lengths is.
fn patterns() -> (KindOf, Vec<FigureKind>) {
    let figure = |mut lengths: SuitLengths| {
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        vec![Figure::Pattern(lengths)]
    };
    let all: Vec<_> = odds::suit_lengths().collect();
    let mut kinds: Vec<FigureKind> = Vec::new();
    for &(lengths, chance) in &all {
        let figures = figure(lengths);
        match kinds.iter_mut().find(|kind| kind.figures == figures) {
            Some(kind) => kind.chance += chance,
            None => kinds.push(FigureKind::new(figures, chance)),
        }
    }
    kinds.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let mut kind_of = vec![0; 1 << 16];
    for (lengths, _) in all {
        let append = |key, &length| key << 4 | usize::from(length);
        let key = lengths.iter().rfold(0, append);
        let figures = figure(lengths);
        let kind = kinds.iter().position(|kind| kind.figures == figures);
        kind_of[key] = kind.unwrap_or(0) as u8;
    }
    (KindOf::Table(kind_of), kinds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::{Alpha, Audit};

    #[test]
    fn the_exact_odds_are_the_known_ones() {
        let known = [
            ("bridge", Figure::Pattern([4, 4, 3, 2]), "21.5512"),
            ("bridge", Figure::Points(10), "9.4051"),
            ("doudizhu", Figure::BothJokers, "9.5038"),
            ("doudizhu", Figure::FourOfAKind, "9.6016"),
        ];
        for (game, figure, percent) in known {
            let rows = Audit::new(&Game::built_in(game).unwrap())
                .report(Alpha::default())
                .figures;
            let row = rows.iter().find(|row| row.figure == figure).unwrap();
            assert_eq!(format!("{:.4}", row.exact * 100.0), percent);
        }
    }
}
