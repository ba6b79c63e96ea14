//! The screen's work, which is handed out as a job, so that keys never wait for it.

use crate::audit::{Alpha, Audit, Heat, Report};
use crate::dealing::{DealNumber, Setup, Shuffler, Shuffling};

/// An audit of this many deals in each way of shuffling.
pub struct AuditJob {
    pub(super) series: u64,
    pub(super) setup: Setup,
    pub(super) shufflings: [Shuffling; 2],
    pub first: DealNumber,
    pub(super) deals: u64,
}

pub struct Findings {
    pub(super) series: u64,
    pub(super) asked: u64,
    /// One for each of the job's ways of shuffling.
    pub(super) samples: Vec<Evidence>,
}

pub(super) struct Evidence {
    pub report: Report,
    pub heat: Heat,
}

/// Keeps the last job's audits, so that the next only adds to them.
#[derive(Default)]
pub struct Sampler {
    series: Option<u64>,
    audits: Vec<Audit>,
}

impl Sampler {
    pub fn run(&mut self, job: &AuditJob) -> Findings {
        let has_too_many = self.audits.iter().any(|audit| audit.deals() > job.deals);
        if self.series != Some(job.series) || has_too_many {
            self.series = Some(job.series);
            self.audits = vec![Audit::of_setup(&job.setup); job.shufflings.len()];
        }
        let mut samples = Vec::new();
        for (audit, &shuffling) in self.audits.iter_mut().zip(&job.shufflings) {
            let mut shuffler = Shuffler::new(&job.setup, shuffling);
            for number in (audit.deals()..job.deals).map_while(|later| job.first.checked_add(later))
            {
                // The setup's own deck is never refused.
                let _ = audit.add_deck(shuffler.shuffle(number));
            }
            samples.push(Evidence {
                report: audit.report(Alpha::default()),
                heat: audit.heat(),
            });
        }
        Findings {
            series: job.series,
            asked: job.deals,
            samples,
        }
    }
}
