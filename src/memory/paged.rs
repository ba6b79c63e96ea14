//! The allocator that deals frames from a pool.

use super::Allotment;
use crate::dealing::{Picks, Pool};

/// A paging allocator. Frames are the cards, and the free frames the live range.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Paged {
    pub pool: Pool<usize>,
    /// Each frame's index in the pool, so that freeing need not search.
    indices: Vec<usize>,
    pub allotment: Allotment,
}

/// One frame drawn or given back: the swap that did it, and the page it is or was.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FrameMove {
    pub frame: usize,
    pub page: usize,
    /// Where the frame lay.
    pub index: usize,
    /// Where it lies now, at the edge of the live range.
    pub partner: usize,
}

impl Paged {
    pub(super) fn new(frames: usize) -> Self {
        let in_order: Vec<usize> = (0..frames).collect();
        Self {
            pool: Pool::new(in_order.clone()),
            indices: in_order,
            allotment: Allotment::new(frames),
        }
    }

    /// `watch` sees the allocator after each frame. With too few free, nothing changes.
    pub(super) fn allocate(
        &mut self,
        name: &str,
        pages: usize,
        picks: &mut Picks,
        mut watch: impl FnMut(&Self, FrameMove),
    ) -> Option<Vec<usize>> {
        if pages > self.pool.live().len() {
            return None;
        }
        self.allotment.processes.insert(name.to_owned(), Vec::new());
        for page in 0..pages {
            let index = picks.pick(self.pool.live().len());
            let frame = *self.pool.draw_to_end(index);
            self.allotment.processes[name].push(frame);
            let moved = self.record(page, index, self.pool.live().end, frame);
            watch(self, moved);
        }
        Some(self.allotment.processes[name].clone())
    }

    /// Gives the frames back from the last page down, and returns them in the order of pages.
    pub(super) fn free(
        &mut self,
        name: &str,
        mut watch: impl FnMut(&Self, FrameMove),
    ) -> Vec<usize> {
        let Some(frames) = self.allotment.processes.get(name).cloned() else {
            return Vec::new();
        };
        for (page, &frame) in frames.iter().enumerate().rev() {
            let index = self.indices[frame];
            let partner = self.pool.live().end;
            self.pool.grow_at_end(index);
            self.allotment.processes[name].pop();
            if page == 0 {
                self.allotment.remove(name);
            }
            let moved = self.record(page, index, partner, frame);
            watch(self, moved);
        }
        frames
    }

    /// Notes where the two frames of a swap lie now.
    fn record(&mut self, page: usize, index: usize, partner: usize, frame: usize) -> FrameMove {
        for index in [index, partner] {
            self.indices[self.pool.items()[index]] = index;
        }
        FrameMove {
            frame,
            page,
            index,
            partner,
        }
    }
}
