//! Who holds which frames, whichever allocator gave them out.

use indexmap::IndexMap;
use itertools::Itertools;

pub const PAGE_BYTES: u64 = 4096;

/// Each process's name and each of its pages' frames, from the oldest process.
pub type PageTables = IndexMap<String, Vec<usize>>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Allotment {
    frames: usize,
    pub processes: PageTables,
}

impl Allotment {
    pub(super) fn new(frames: usize) -> Self {
        Self {
            frames,
            processes: PageTables::new(),
        }
    }

    /// The map of physical memory: each frame's owner.
    pub fn owners(&self) -> Vec<Option<&str>> {
        let mut owners = vec![None; self.frames];
        for (name, frames) in &self.processes {
            for &frame in frames {
                owners[frame] = Some(name.as_str());
            }
        }
        owners
    }

    pub fn free(&self) -> usize {
        self.frames - self.processes.values().map(Vec::len).sum::<usize>()
    }

    pub fn largest_free_run(&self) -> usize {
        self.free_runs().iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Gives a new process the first free run that is long enough, if there is one.
    pub(super) fn allocate_first_fit(&mut self, name: &str, pages: usize) -> Option<Vec<usize>> {
        let mut runs = self.free_runs().into_iter();
        let mut frames = runs.find(|run| run.len() >= pages)?;
        frames.truncate(pages);
        self.processes.insert(name.to_owned(), frames.clone());
        Some(frames)
    }

    /// Returns the frames that the process held.
    pub(super) fn remove(&mut self, name: &str) -> Vec<usize> {
        self.processes.shift_remove(name).unwrap_or_default()
    }

    fn free_runs(&self) -> Vec<Vec<usize>> {
        let owners = self.owners();
        let free = owners.iter().positions(Option::is_none).collect_vec();
        let runs = free.chunk_by(|&frame, &next| next == frame + 1);
        runs.map(<[usize]>::to_vec).collect()
    }
}
