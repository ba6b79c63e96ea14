//! Work that would hold up the keys: audits, searches, odds and reading a file. Whoever runs the
//! table does it elsewhere. A job must give the same result each time, since the page does it twice.

use super::host::{Host, Opened};
use super::screens::fairness::{AuditJob, Evidence, Sampler};
use super::screens::table::{Answer, CountJob};
use super::search::{PendingSearch, SearchResult};
use super::typed_odds::TypedOdds;
use crate::dealing::Setup;
use crate::render::DisplayOptions;
use crate::text::Message;

pub enum Job {
    Audit(AuditJob),
    Search(PendingSearch),
    /// Of the condition with this text.
    TypedOdds(Setup, String),
    /// For the odds on the table.
    Count(CountJob),
    /// The file of this name.
    Open(Host, String, DisplayOptions),
}

/// Each result comes with what was asked, which tells whether it is still wanted.
pub enum JobResult {
    Audit(Vec<Evidence>, AuditJob),
    Search(SearchResult, PendingSearch),
    TypedOdds(TypedOdds),
    Counted(Result<Answer, Message>, CountJob),
    Opened(Result<Opened, Message>, String),
}

impl Job {
    pub fn run(self, sampler: &mut Sampler) -> JobResult {
        match self {
            Self::Audit(job) => JobResult::Audit(sampler.run(&job), job),
            Self::Search(mut search) => JobResult::Search(search.try_batch(), search),
            Self::TypedOdds(setup, text) => JobResult::TypedOdds(TypedOdds::of(&setup, text)),
            Self::Count(job) => JobResult::Counted(job.run(), job),
            Self::Open(host, name, display) => JobResult::Opened((host.open)(&name, display), name),
        }
    }
}
