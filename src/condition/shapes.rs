//! Sets of hand shapes, such as `any 4333 + 54xx - any 0xxx`.

use itertools::{Itertools, iproduct};

use crate::cards::Suit;

/// A pattern's digits stop at 9, so all longer suits are alike.
const LENGTHS: usize = 11;
const SHAPES: usize = LENGTHS.pow(Suit::ALL.len() as u32);

/// The length of each suit from spades to clubs, or `None` for any.
#[derive(Debug, Clone, Copy)]
pub(super) struct ShapePattern([Option<usize>; 4]);

impl ShapePattern {
    pub fn from_text(text: &str) -> Option<Self> {
        let length = |byte: &u8| match byte {
            b'x' | b'X' => Some(None),
            b'0'..=b'9' => Some(Some(usize::from(byte - b'0'))),
            _ => None,
        };
        let lengths: Vec<_> = text.as_bytes().iter().map(length).collect::<Option<_>>()?;
        lengths.try_into().ok().map(Self)
    }

    /// Of the lengths that it states.
    pub fn sum(self) -> usize {
        self.0.iter().flatten().sum()
    }

    /// Whether a hand of so many cards can have it. Jokers belong to no suit.
    pub fn is_possible(self, cards: usize, jokers_in_deck: usize) -> bool {
        let has_open_suit = self.0.contains(&None);
        self.sum() <= cards && (has_open_suit || self.sum() + jokers_in_deck >= cards)
    }

    /// The pattern with its suits in every order.
    pub fn in_any_order(self) -> Vec<Self> {
        let orders = self.0.into_iter().permutations(self.0.len()).unique();
        orders
            .map(|order| Self([order[0], order[1], order[2], order[3]]))
            .collect()
    }
}

/// A bit for each shape.
#[derive(Debug, Clone)]
pub(crate) struct Shapes(Box<[u64; SHAPES.div_ceil(64)]>);

impl Shapes {
    /// This length stands for all greater ones too.
    pub const LONGEST: i64 = LENGTHS as i64 - 1;

    pub fn none() -> Self {
        Self(Box::new([0; SHAPES.div_ceil(64)]))
    }

    /// Adds the shapes of this pattern, or takes them out.
    pub(super) fn set(&mut self, pattern: ShapePattern, is_held: bool) {
        let fitting = |length: Option<usize>| length.map_or(0..LENGTHS, |only| only..only + 1);
        let [spades, hearts, diamonds, clubs] = pattern.0.map(fitting);
        for (spades, hearts, diamonds, clubs) in iproduct!(spades, hearts, diamonds, clubs) {
            let index = ((spades * LENGTHS + hearts) * LENGTHS + diamonds) * LENGTHS + clubs;
            let word = &mut self.0[index / 64];
            *word &= !(1 << (index % 64));
            *word |= u64::from(is_held) << (index % 64);
        }
    }

    /// Extends the index of a shape's first suits by the next suit's length.
    #[inline(always)]
    pub fn extend_index(index: i64, length: i64) -> i64 {
        index * LENGTHS as i64 + length.min(Self::LONGEST)
    }

    #[inline(always)]
    pub fn holds(&self, index: i64) -> bool {
        self.0[index as usize / 64] >> (index as usize % 64) & 1 == 1
    }
}
