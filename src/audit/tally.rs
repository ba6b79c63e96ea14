//! The counts that the tests read. A card is its index in the deck.

use std::ops::{Index, IndexMut};

use crate::game::DeckIndex;

#[derive(Debug, Clone, Default)]
pub(super) struct Matrix {
    columns: usize,
    cells: Vec<u64>,
}

impl Matrix {
    pub fn new(rows: usize, columns: usize) -> Self {
        Self {
            columns,
            cells: vec![0; rows * columns],
        }
    }

    /// Counts each card of a hand with every later one.
    pub fn add_pairs(&mut self, hand: &[DeckIndex]) {
        for (turn, &card) in hand.iter().enumerate() {
            let row = &mut self.cells[usize::from(card) * self.columns..][..self.columns];
            for &later in &hand[turn + 1..] {
                row[usize::from(later)] += 1;
            }
        }
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = u64;

    fn index(&self, (row, column): (usize, usize)) -> &u64 {
        &self.cells[row * self.columns + column]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut u64 {
        &mut self.cells[row * self.columns + column]
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Tally {
    pub cards: usize,
    /// How many cards a deal uses. That position, one past the last, stands for "not dealt".
    pub dealt: usize,
    /// Each hand's positions in the order of dealing.
    pub hands: Vec<Vec<usize>>,
    /// The cards that cannot be told apart, face by face.
    pub twins: Vec<Vec<usize>>,
    pub deals: u64,
    /// By card and position. Here and in `moved`, what a row lacks of its total was not dealt.
    pub placed: Matrix,
    /// By a card's position in one deal, and in the next. The rows after "not dealt" stay empty.
    pub moved: Matrix,
    /// By a card, and the card dealt right after it.
    pub followed: Matrix,
    /// By a card, and a later card of the same hand.
    pub together: Matrix,
    /// How often a card came after the one that it follows in the fresh deck, less how often before.
    pub rises_less_falls: i64,
    last_positions: Vec<usize>,
    /// Kept only for its memory.
    held: Vec<DeckIndex>,
}

impl Tally {
    pub fn new(cards: usize, hands: Vec<Vec<usize>>) -> Self {
        let dealt = hands.iter().map(Vec::len).sum();
        Self {
            cards,
            dealt,
            hands,
            twins: each_alone(cards),
            placed: Matrix::new(cards, dealt),
            moved: Matrix::new(cards, dealt),
            followed: Matrix::new(cards, cards),
            together: Matrix::new(cards, cards),
            last_positions: vec![0; cards],
            ..Self::default()
        }
    }

    /// Whether a deal shows one hand, and leaves other cards unseen.
    pub fn is_of_one_hand(&self) -> bool {
        self.dealt < self.cards && self.hands.iter().any(|hand| hand.len() == self.dealt)
    }

    /// `order` is every card of the deck, in the order of dealing.
    pub fn add(&mut self, order: &[DeckIndex]) {
        let has_last = u64::from(self.deals > 0);
        let (dealt, undealt) = order.split_at(self.dealt);
        for &card in undealt {
            self.last_positions[usize::from(card)] = self.dealt;
        }
        for (position, &card) in dealt.iter().enumerate() {
            let card = usize::from(card);
            self.placed[(card, position)] += 1;
            self.moved[(self.last_positions[card], position)] += has_last;
            self.last_positions[card] = position;
        }
        for pair in self.last_positions.windows(2) {
            self.rises_less_falls += pair[1].cmp(&pair[0]) as i64;
        }
        for pair in dealt.windows(2) {
            self.followed[(pair[0].into(), pair[1].into())] += 1;
        }
        for hand in &self.hands {
            let held = &mut self.held;
            held.clear();
            held.extend(hand.iter().map(|&position| order[position]));
            self.together.add_pairs(held);
        }
        self.deals += 1;
    }

    /// A tally of one deal. Every deal is like every other but for the names of its cards.
    pub fn of_one_deal(&self) -> Self {
        let mut tally = Self::new(self.cards, self.hands.clone());
        tally.add(&(0..self.cards as DeckIndex).collect::<Vec<_>>());
        tally
    }
}

/// A group of its own for each of so many cards or positions.
pub(super) fn each_alone(cards: usize) -> Vec<Vec<usize>> {
    (0..cards).map(|card| vec![card]).collect()
}
