//! Work that would hold up the keys: audits and searches. Whoever runs the table does it elsewhere.

use super::screens::fairness::{self, Findings, Sampler};
use super::search::{Seeking, Sought};

pub enum Job {
    Audit(fairness::Job),
    Search(Seeking),
}

pub enum Done {
    Audit(Findings),
    Search { serial: u64, sought: Sought },
}

impl Job {
    pub fn run(self, sampler: &mut Sampler) -> Done {
        match self {
            Self::Audit(job) => Done::Audit(sampler.run(&job)),
            Self::Search(seeking) => Done::Search {
                serial: seeking.serial,
                sought: seeking.try_stretch(),
            },
        }
    }
}
