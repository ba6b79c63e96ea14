//! The draw itself: pick an index, swap it to the edge, shrink the range.

use std::ops::Range;

use super::RandomSource;
use super::chacha::{Run, take_pick};

/// Items to draw at random, each in constant time and without bias.
///
/// A draw swaps the picked item to the end of the live range, and shrinks the range. There is no
/// need to shuffle, at the start or after putting items back.
///
/// ```
/// use card_table::{DealNumber, Pool, Seed, SeededSource};
///
/// let mut random = SeededSource::new(&Seed::new("7")?, DealNumber::FIRST);
/// let mut tiles = Pool::new(vec!["east", "south", "west", "north"]);
/// let tile = *tiles.draw(&mut random).ok_or("no tile is left")?;
/// assert_eq!(tiles.left(), 3);
/// assert!(tiles.put_back(&tile));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pool<T> {
    items: Vec<T>,
    live: Range<usize>,
}

impl<T> Pool<T> {
    /// A pool in which every item is yet to be drawn.
    pub fn new(items: Vec<T>) -> Self {
        Self {
            live: 0..items.len(),
            items,
        }
    }

    /// How many items are yet to be drawn.
    pub fn left(&self) -> usize {
        self.live.len()
    }

    /// The items that are out, the latest first until one is put back.
    pub fn drawn(&self) -> &[T] {
        &self.items[self.live.end..]
    }

    /// Draws one item, unless none is left.
    pub fn draw(&mut self, random: &mut impl RandomSource) -> Option<&T> {
        self.draw_several(1, random)?.first()
    }

    /// Draws so many items, and returns them with the latest first. If fewer are left, draws none.
    pub fn draw_several(&mut self, count: usize, random: &mut impl RandomSource) -> Option<&[T]> {
        if count > self.left() {
            return None;
        }
        for _ in 0..count {
            let run = Run::single(self.left());
            let mut word =
                std::iter::repeat_with(|| random.next_word()).find(|&word| run.accepts(word))?;
            self.draw_to_end(self.live.start + take_pick(&mut word, self.left()));
        }
        Some(&self.drawn()[..count])
    }

    /// Puts back a drawn item that equals this one, and returns whether there was one. It is looked
    /// for among all that are out.
    pub fn put_back(&mut self, item: &T) -> bool
    where
        T: PartialEq,
    {
        let place = self.drawn().iter().position(|drawn| drawn == item);
        if let Some(place) = place {
            self.grow_at_end(self.live.end + place);
        }
        place.is_some()
    }

    /// Puts back all that were drawn.
    pub fn put_all_back(&mut self) {
        self.live = 0..self.items.len();
    }
}

/// The steps that the table and the page frames take one by one.
impl<T> Pool<T> {
    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    pub(crate) fn live(&self) -> Range<usize> {
        self.live.clone()
    }

    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        self.items.swap(a, b);
    }

    /// Swaps a live item to the end of the live range, and shrinks the range past it.
    pub(crate) fn draw_to_end(&mut self, index: usize) -> &T {
        self.live.end -= 1;
        self.swap(index, self.live.end);
        &self.items[self.live.end]
    }

    /// Swaps a live item to the front of the live range, and shrinks the range past it.
    pub(crate) fn draw_to_front(&mut self, index: usize) -> &T {
        self.swap(index, self.live.start);
        self.live.start += 1;
        &self.items[self.live.start - 1]
    }

    /// Grows the live range at its end, and swaps the item it gained with the one at `index`.
    ///
    /// With a live index this undoes [`Pool::draw_to_end`]; with a drawn one it returns that item.
    pub(crate) fn grow_at_end(&mut self, index: usize) {
        self.swap(index, self.live.end);
        self.live.end += 1;
    }

    /// Undoes [`Pool::draw_to_front`].
    pub(crate) fn grow_at_front(&mut self, index: usize) {
        self.live.start -= 1;
        self.swap(index, self.live.start);
    }
}
