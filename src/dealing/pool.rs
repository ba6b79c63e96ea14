use std::ops::Range;

/// Items in a row, of which one unbroken range is live. Every change is O(1).
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pool<T> {
    items: Vec<T>,
    live: Range<usize>,
}

impl<T: Copy> Pool<T> {
    pub fn new(items: Vec<T>) -> Self {
        Self {
            live: 0..items.len(),
            items,
        }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn live(&self) -> Range<usize> {
        self.live.clone()
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        self.items.swap(a, b);
    }

    /// Swaps a live item to the end of the live range, and shrinks the range past it.
    pub fn draw_to_end(&mut self, index: usize) -> T {
        self.live.end -= 1;
        self.swap(index, self.live.end);
        self.items[self.live.end]
    }

    /// Swaps a live item to the front of the live range, and shrinks the range past it.
    pub fn draw_to_front(&mut self, index: usize) -> T {
        self.swap(index, self.live.start);
        self.live.start += 1;
        self.items[self.live.start - 1]
    }

    /// Grows the live range at its end, and swaps the item it gained with the one at `index`.
    ///
    /// With a live index this undoes [`Pool::draw_to_end`]; with a drawn one it returns that item.
    pub fn grow_at_end(&mut self, index: usize) {
        self.swap(index, self.live.end);
        self.live.end += 1;
    }

    /// Undoes [`Pool::draw_to_front`].
    pub fn grow_at_front(&mut self, index: usize) {
        self.live.start -= 1;
        self.swap(index, self.live.start);
    }
}
