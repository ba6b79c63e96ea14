//! The screen's work, which is done off the drawing thread.

use crate::audit::{Alpha, Audit, Heat, Report};
use crate::dealing::{DealNumber, Dealer, Setup};

/// An audit of this many deals.
pub struct Job {
    pub(super) series: u64,
    pub(super) setup: Setup,
    pub first: DealNumber,
    pub(super) deals: u64,
}

pub struct Findings {
    pub(super) series: u64,
    pub(super) asked: u64,
    pub(super) report: Report,
    pub(super) heat: Heat,
}

/// Keeps the last job's audit, so that the next only adds to it.
#[derive(Default)]
pub struct Sampler {
    last: Option<(u64, Audit)>,
}

impl Sampler {
    pub fn run(&mut self, job: &Job) -> Findings {
        let goes_on =
            |(series, audit): &(u64, Audit)| *series == job.series && audit.deals() <= job.deals;
        let mut audit = self
            .last
            .take()
            .filter(goes_on)
            .map_or_else(|| Audit::of_setup(&job.setup), |(_, audit)| audit);
        let mut dealer = Dealer::new(&job.setup);
        for number in (audit.deals()..job.deals).map_while(|later| job.first.checked_add(later)) {
            // The dealer's own deck is never refused.
            let _ = audit.add_deck(dealer.shuffle(number));
        }
        let findings = Findings {
            series: job.series,
            asked: job.deals,
            report: audit.report(Alpha::default()),
            heat: audit.heat(),
        };
        self.last = Some((job.series, audit));
        findings
    }
}
