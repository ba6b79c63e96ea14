//! The screen's work, which is handed out as a job, so that keys never wait for it.

use crate::audit::{Alpha, Audit, Heat, Report};
use crate::dealing::{DealNumber, Dealer, Setup};

/// An audit of this many deals of each setup.
pub struct AuditJob {
    pub(super) series: u64,
    pub(super) setups: Vec<Setup>,
    pub first: DealNumber,
    pub(super) deals: u64,
}

pub struct Findings {
    pub(super) series: u64,
    pub(super) asked: u64,
    /// One for each of the job's setups.
    pub(super) samples: Vec<Sample>,
}

pub(super) struct Sample {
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
            self.audits = job.setups.iter().map(Audit::of_setup).collect();
        }
        let mut samples = Vec::new();
        for (audit, setup) in self.audits.iter_mut().zip(&job.setups) {
            let mut dealer = Dealer::new(setup);
            for number in (audit.deals()..job.deals).map_while(|later| job.first.checked_add(later))
            {
                // The dealer's own deck is never refused.
                let _ = audit.add_deck(dealer.shuffle(number));
            }
            samples.push(Sample {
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
