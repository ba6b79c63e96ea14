//! Work that would hold up the keys: audits and searches. Whoever runs the table does it elsewhere.

use super::screens::fairness::{AuditJob, Findings, Sampler};
use super::search::{PendingSearch, SearchResult};

pub enum Job {
    Audit(AuditJob),
    Search(PendingSearch),
}

pub enum JobResult {
    Audit(Findings),
    Search { serial: u64, result: SearchResult },
}

impl Job {
    pub fn run(self, sampler: &mut Sampler) -> JobResult {
        match self {
            Self::Audit(job) => JobResult::Audit(sampler.run(&job)),
            Self::Search(search) => JobResult::Search {
                serial: search.serial,
                result: search.try_batch(),
            },
        }
    }
}
