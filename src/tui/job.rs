//! Work that would hold up the keys: audits, searches, odds and reading a file. Whoever runs the
//! table does it elsewhere.

use super::host::{Host, Opened};
use super::screens::fairness::{AuditJob, Findings, Sampler};
use super::search::{PendingSearch, SearchResult};
use super::typed_odds::{OddsJob, TypedOdds};
use crate::render::DisplayOptions;
use crate::text::Message;

pub enum Job {
    Audit(AuditJob),
    Search(PendingSearch),
    Odds(OddsJob),
    /// The file of this name.
    Open(Host, String, DisplayOptions),
}

pub enum JobResult {
    Audit(Findings),
    Search { serial: u64, result: SearchResult },
    Odds(TypedOdds),
    Opened(String, Result<Opened, Message>),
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
            Self::Open(host, name, display) => {
                let opened = (host.open)(&name, display);
                JobResult::Opened(name, opened)
            }
        }
    }
}
