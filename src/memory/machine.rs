//! Both allocators, serving the same requests.

use super::{Allotment, FrameMove, Paged, Request};
use crate::dealing::Picks;
use crate::text::{Message, message};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Paged,
    /// First fit.
    Contiguous,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Paged, Self::Contiguous];
}

/// The frames that were given or taken back, or `None` for too little memory.
pub type Answer = Option<Vec<usize>>;
/// In the order of [`Side::BOTH`].
pub type BothAnswers = [Answer; 2];

/// Two allocators that get the same requests.
#[derive(Clone)]
pub struct Machine {
    pub paged: Paged,
    contiguous: Allotment,
    picks: Picks,
}

impl Machine {
    pub fn new(frames: usize, picks: Picks) -> Self {
        Self {
            paged: Paged::new(frames),
            contiguous: Allotment::new(frames),
            picks,
        }
    }

    pub fn allotment(&self, side: Side) -> &Allotment {
        match side {
            Side::Paged => &self.paged.allotment,
            Side::Contiguous => &self.contiguous,
        }
    }

    /// Those of the paged side's processes, and then those of the other's.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let paged = self.paged.allotment.processes.keys();
        paged.chain(self.contiguous.processes.keys())
    }

    /// A process exists while either side holds it; freeing it on the other gives back nothing.
    pub fn knows(&self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }

    /// `watch` sees the paged side after each frame that moves.
    pub fn apply(
        &mut self,
        request: &Request,
        watch: impl FnMut(&Paged, FrameMove),
    ) -> Result<BothAnswers, Message> {
        match (request, self.knows(request.name())) {
            (Request::Allocate { name, .. }, true) => Err(message!(RequestNameInUse, value = name)),
            (Request::Free { name }, false) => Err(message!(RequestUnknownProcess, value = name)),
            (Request::Allocate { name, pages }, false) => Ok([
                self.paged
                    .allocate(name, pages.get(), &mut self.picks, watch),
                self.contiguous.allocate_first_fit(name, pages.get()),
            ]),
            (Request::Free { name }, true) => {
                Ok([self.paged.free(name, watch), self.contiguous.remove(name)].map(Some))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dealing::{Generator, Seed};

    proptest! {
            #![proptest_config(crate::seeded_cases(200))]

            #[test]
            fn no_frame_is_shared_or_lost_and_paging_fails_only_for_too_few(
                frames in 1..40usize,
                seed: u32,
                requests in proptest::collection::vec("alloc:[A-F]:1?[1-9]|free:[A-F]", 0..60),
            ) {
                let mut machine = Machine::new(frames, Picks::unbatched(Generator::ChaCha, &Seed::from(seed)).unwrap());
                for request in requests {
    let request = request.parse().unwrap();
    let before = machine.clone();
                    let answers = machine.apply(&request, |_, _| {});
                    for (index, side) in Side::BOTH.into_iter().enumerate() {
    let old = before.allotment(side);
    let new = machine.allotment(side);
                        if !answers.as_ref().is_ok_and(|answers| answers[index].is_some()) {
                            prop_assert_eq!(old, new);
                            prop_assert_eq!(old.processes.as_slice(), new.processes.as_slice());
                        }
                        if let (Request::Allocate { pages, .. }, Ok(answers)) = (&request, &answers) {
                            let room = if side == Side::Paged { old.free() } else { old.largest_free_run() };
                            let given = answers[index].as_ref().map(Vec::len);
                            prop_assert_eq!(given, (pages.get() <= room).then_some(pages.get()));
                        }
                        prop_assert_eq!(new.owners().iter().flatten().count(), frames - new.free());
                    }
    let pool = &machine.paged.pool;
    let held = &machine.allotment(Side::Paged).processes;
                    let mut all = pool.items()[pool.live()].to_vec();
                    all.extend(held.values().flatten());
                    all.sort_unstable();
                    prop_assert_eq!(all, (0..frames).collect::<Vec<_>>());
                }
            }
        }
}
