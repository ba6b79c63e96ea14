//! The Fairness screen: an audit that runs before your eyes.

mod bars;
mod heat_map;
mod sampler;
mod verdicts;
mod view;

pub use sampler::{Findings, Job, Sampler};
pub use view::render;

use crate::audit::{LEAST_DEALS, PathCounts, Report};
use crate::dealing::{DealNumber, Setup};
use crate::tui::Motion;
use crate::tui::playhead::{Phase, Playhead, Timeline};

/// The decks that `d` goes through. Their orders are few enough for a bar each.
const TINY_DECKS: [usize; 2] = [3, 4];
const STEPS_A_DECADE: f64 = 20.0;
/// Up to the whole sample.
const STEPS: usize = 67;
const SAMPLE_DEALS: u64 = 200_000;

/// Each step is an eighth more deals, so that noise fades at an even pace.
pub struct SampleSize {
    step: usize,
}

impl SampleSize {
    fn deals(&self) -> u64 {
        let Some(above_first) = self.step.checked_sub(1) else {
            return 0;
        };
        let decades = above_first as f64 / STEPS_A_DECADE;
        // Two significant digits.
        (10f64.powf(1.0 + decades.fract()).round() * 10f64.powf(decades.floor())) as u64
            * LEAST_DEALS
            / 10
    }
}

impl Timeline for SampleSize {
    fn advance(&mut self) -> bool {
        let has_more = self.step < STEPS;
        self.step += usize::from(has_more);
        has_more
    }

    fn retreat(&mut self) -> bool {
        let has_begun = self.step > 0;
        self.step -= usize::from(has_begun);
        has_begun
    }

    fn phases(&self) -> &'static [Phase] {
        if self.step == 0 { &[] } else { &[Phase::Pick] }
    }

    fn length(&self) -> usize {
        1
    }
}

pub struct FairnessScreen {
    pub playhead: Playhead<SampleSize>,
    /// The size of deck that `d` has chosen in place of the table's.
    tiny_deck: Option<usize>,
    setup: Setup,
    number: DealNumber,
    /// Tells this series of deals from those before it.
    series: u64,
    exact: Option<PathCounts>,
    findings: Option<Findings>,
    motion: Motion,
}

impl FairnessScreen {
    pub fn new(setup: &Setup, number: DealNumber, motion: Motion) -> Self {
        let playhead = Playhead::new(SampleSize { step: 0 }, motion);
        let mut screen = Self {
            playhead,
            tiny_deck: None,
            setup: setup.clone(),
            number,
            series: 0,
            exact: None,
            findings: None,
            motion,
        };
        screen.restart(setup, number);
        screen
    }

    pub fn restart(&mut self, setup: &Setup, number: DealNumber) {
        let setup = &setup.of_pool();
        let tiny = setup.with(|options| options.cards = self.tiny_deck.or(options.cards));
        self.setup = tiny.unwrap_or_else(|_| setup.clone());
        let cards = self.setup.deck().len();
        let is_tiny = TINY_DECKS.iter().any(|&tiny| cards <= tiny);
        self.exact = is_tiny
            .then(|| PathCounts::of(self.setup.options().method, cards).ok())
            .flatten();
        self.number = number;
        self.series += 1;
        self.findings = None;
        self.playhead = Playhead::new(SampleSize { step: 0 }, self.motion);
    }

    /// `setup` is the table's.
    pub fn next_deck_size(&mut self, setup: &Setup) {
        self.tiny_deck = TINY_DECKS
            .into_iter()
            .find(|&size| Some(size) > self.tiny_deck && size <= setup.game().deck().len());
        self.restart(setup, self.number);
    }

    /// `None` until there is a deal to report on.
    fn report(&self) -> Option<&Report> {
        let findings = self.findings.as_ref()?;
        Some(&findings.report).filter(|report| report.deals() > 0)
    }

    /// Whether the whole sample is in. Until then, no bias found is no pass.
    fn is_complete(&self) -> bool {
        self.findings
            .as_ref()
            .is_some_and(|findings| findings.asked == SAMPLE_DEALS)
    }

    /// Each deal number has a sample of its own, which shares no deal with its neighbours'.
    fn first_of_sample(&self) -> DealNumber {
        let sample = (self.number.get() - 1) % (u64::MAX / SAMPLE_DEALS);
        let first = DealNumber::FIRST.checked_add(sample * SAMPLE_DEALS);
        first.unwrap_or(DealNumber::FIRST)
    }

    /// The work that would bring the picture up to date.
    pub fn job(&self) -> Option<Job> {
        let deals = self.playhead.timeline.deals();
        let is_due = self.exact.is_none()
            && self
                .findings
                .as_ref()
                .is_none_or(|findings| findings.asked != deals);
        is_due.then(|| Job {
            series: self.series,
            setup: self.setup.clone(),
            first: self.first_of_sample(),
            deals,
        })
    }

    pub fn receive(&mut self, findings: Findings) {
        if findings.series == self.series {
            self.findings = Some(findings);
        }
    }
}
