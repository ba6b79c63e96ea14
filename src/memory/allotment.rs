//! Who holds which frames, whichever allocator gave them out.

use itertools::Itertools;

pub const PAGE_BYTES: u64 = 4096;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Process {
    pub name: String,
    /// The page table: each page's frame.
    pub frames: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Allotment {
    frames: usize,
    pub(super) processes: Vec<Process>,
}

impl Allotment {
    pub(super) fn new(frames: usize) -> Self {
        Self {
            frames,
            processes: Vec::new(),
        }
    }

    /// The oldest first.
    pub fn processes(&self) -> &[Process] {
        &self.processes
    }

    /// The map of physical memory: each frame's owner.
    pub fn owners(&self) -> Vec<Option<&str>> {
        let mut owners = vec![None; self.frames];
        for process in &self.processes {
            for &frame in &process.frames {
                owners[frame] = Some(process.name.as_str());
            }
        }
        owners
    }

    pub fn free(&self) -> usize {
        let held = self.processes.iter().map(|process| process.frames.len());
        self.frames - held.sum::<usize>()
    }

    pub fn largest_free_run(&self) -> usize {
        self.free_runs().iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Gives a new process the first free run that is long enough, if there is one.
    pub(super) fn allocate_first_fit(&mut self, name: &str, pages: usize) -> Option<Vec<usize>> {
        let mut runs = self.free_runs().into_iter();
        let mut frames = runs.find(|run| run.len() >= pages)?;
        frames.truncate(pages);
        self.processes.push(Process {
            name: name.to_owned(),
            frames: frames.clone(),
        });
        Some(frames)
    }

    /// Returns the frames that the process held.
    pub(super) fn remove(&mut self, name: &str) -> Vec<usize> {
        self.processes
            .extract_if(.., |process| process.name == name)
            .flat_map(|process| process.frames)
            .collect()
    }

    fn free_runs(&self) -> Vec<Vec<usize>> {
        let owners = self.owners();
        let free = owners.iter().positions(Option::is_none).collect_vec();
        let runs = free.chunk_by(|&frame, &next| next == frame + 1);
        runs.map(<[usize]>::to_vec).collect()
    }
}
