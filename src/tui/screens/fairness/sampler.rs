//! The screen's work, which is handed out as a job, so that keys never wait for it.

use std::sync::Arc;

use crate::audit::{Alpha, Audit, Heat, Report};
use crate::dealing::{DealNumber, Setup, Shuffler, Shuffling};
use crate::records::FileAudit;
use crate::text::{Message, message};
use crate::tui::screens::boards::Boards;

/// An audit of this many deals in each way of shuffling.
pub struct AuditJob {
    pub(super) series: u64,
    pub(super) setup: Setup,
    pub(super) shufflings: [Shuffling; 2],
    pub first: DealNumber,
    pub(super) deals: u64,
    /// Its deals take the place of the first way, and fair ones that of the second.
    pub(super) file: Option<Arc<Boards>>,
}

pub struct Evidence {
    pub report: Report,
    pub heat: Heat,
    /// For a file: why the report is not the whole verdict.
    pub doubt: Option<Message>,
}

impl Evidence {
    fn of(audit: &mut Audit) -> Self {
        Self {
            report: audit.report(Alpha::default()),
            heat: audit.heat(),
            doubt: None,
        }
    }
}

/// Keeps the last job's audits, so that the next only adds to them.
#[derive(Default)]
pub struct Sampler {
    series: Option<u64>,
    audits: Vec<Audit>,
    file: Option<FileAudit>,
    /// How many deals they have been given.
    deals: u64,
}

impl Sampler {
    /// One sample for each of the job's ways of shuffling.
    pub fn run(&mut self, job: &AuditJob) -> Vec<Evidence> {
        if self.series != Some(job.series) || self.deals > job.deals {
            self.series = Some(job.series);
            self.deals = 0;
            self.file = job.file.as_ref().map(|boards| boards.audit.clone());
            self.audits = match &self.file {
                Some(file) => vec![file.audit.clone()],
                None => vec![Audit::of_setup(&job.setup); job.shufflings.len()],
            };
        }
        let samples = self
            .add_records(job)
            .unwrap_or_else(|| self.add_shuffles(job));
        self.deals = job.deals;
        samples
    }

    /// `None` without a file.
    fn add_records(&mut self, job: &AuditJob) -> Option<Vec<Evidence>> {
        let file = self.file.as_mut()?;
        for record in &job.file.as_ref()?.records[self.deals as usize..job.deals as usize] {
            // It passes over a deal that is impossible.
            let _ = file.add(record);
        }
        let (report, heat) = file.report(Alpha::default());
        let fair = &mut self.audits[0];
        while fair.deals() < report.deals() {
            fair.add_fair_deck();
        }
        if !report.knows_order {
            fair.forget_order();
        }
        let count = file.wrong.count;
        let impossible = (count > 0).then(|| message!(FileHasImpossible, count));
        let doubt = file.verdict(&report).err().or(impossible);
        let own = Evidence {
            report,
            heat,
            doubt,
        };
        Some(vec![own, Evidence::of(fair)])
    }

    fn add_shuffles(&mut self, job: &AuditJob) -> Vec<Evidence> {
        let mut samples = Vec::new();
        for (audit, &shuffling) in self.audits.iter_mut().zip(&job.shufflings) {
            let mut shuffler = Shuffler::new(&job.setup, shuffling);
            for number in (audit.deals()..job.deals).map_while(|later| job.first.checked_add(later))
            {
                // The setup's own deck is never refused.
                let _ = audit.add_deck(shuffler.shuffle(number));
            }
            samples.push(Evidence::of(audit));
        }
        samples
    }
}
