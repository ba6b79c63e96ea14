//! Random requests, for the two allocators to serve.

use std::num::NonZeroUsize;

use super::{Machine, Request, Side};
use crate::dealing::Picks;

const MOST_PAGES: usize = 6;

/// Random requests that `machine` can be given in turn. They keep it about three quarters full.
pub fn workload(mut machine: Machine, count: usize, picks: &mut Picks) -> Vec<Request> {
    let frames = machine.paged.pool.items().len();
    let mut names = ('A'..='Z').cycle().map(String::from);
    let mut requests = Vec::new();
    for _ in 0..count {
        let known: Vec<String> = ('A'..='Z')
            .map(String::from)
            .filter(|name| machine.knows(name))
            .collect();
        let is_crowded = machine.allotment(Side::Paged).free() * 4 <= frames;
        let unused = names.by_ref().take(26).find(|name| !known.contains(name));
        let request =
            match unused.filter(|_| known.is_empty() || !(is_crowded || picks.pick(4) == 0)) {
                Some(name) => Request::Allocate {
                    name,
                    pages: NonZeroUsize::MIN.saturating_add(picks.pick(MOST_PAGES)),
                },
                None => Request::Free {
                    name: known[picks.pick(known.len())].clone(),
                },
            };
        if machine.apply(&request, |_, _| {}).is_ok() {
            requests.push(request);
        }
    }
    requests
}
