//! A `Timeline` whose steps only count: a file's deals, or the sizes of a sample.

use super::playhead::{Phase, Timeline};

/// It goes from 0 to `last`.
pub struct Counter {
    pub step: usize,
    last: usize,
}

impl Counter {
    pub fn up_to(last: usize) -> Self {
        Self { step: 0, last }
    }
}

impl Timeline for Counter {
    fn advance(&mut self) -> bool {
        let has_more = !self.is_at_end();
        self.step += usize::from(has_more);
        has_more
    }

    fn retreat(&mut self) -> bool {
        let has_begun = self.step > 0;
        self.step -= usize::from(has_begun);
        has_begun
    }

    fn is_at_end(&self) -> bool {
        self.step == self.last
    }

    fn phases(&self) -> &'static [Phase] {
        if self.step == 0 { &[] } else { &[Phase::Pick] }
    }

    fn length(&self) -> usize {
        1
    }
}
