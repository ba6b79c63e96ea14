//! Work that would hold up the keys: audits, searches and odds. Whoever runs the table does it elsewhere.

use super::screens::fairness::{AuditJob, Findings, Sampler};
use super::search::{PendingSearch, SearchResult};
use super::typed_odds::{OddsJob, TypedOdds};

pub enum Job {
    Audit(AuditJob),
    Search(PendingSearch),
    Odds(OddsJob),
}

pub enum JobResult {
    Audit(Findings),
    Search { serial: u64, result: SearchResult },
    Odds(TypedOdds),
}

impl Job {
    pub fn run(self, sampler: &mut Sampler) -> JobResult {
        match self {
            Self::Audit(job) => JobResult::Audit(sampler.run(&job)),
            Self::Search(search) => JobResult::Search {
                serial: search.serial,
                result: search.try_batch(),
            },
            Self::Odds(job) => JobResult::Odds(job.run()),
        }
    }
}
