//! The Fairness screen: an audit that runs before your eyes.

mod bars;
mod heat_map;
mod sampler;
mod verdicts;
mod view;

pub use sampler::{Findings, Job, Sampler};
pub use view::draw;

use crate::audit::{LEAST_DEALS, PathCounts};
use crate::cli::Motion;
use crate::dealing::{DealNumber, Setup};
use crate::tui::action::Transport;
use crate::tui::playhead::{Phase, Player, Playhead, Timeline};

/// The decks that `d` goes through. Their orders are few enough for a bar each.
const TINY_DECKS: [usize; 2] = [3, 4];
const RUNGS_A_DECADE: f64 = 20.0;
/// Up to 200,000 deals.
const RUNGS: usize = 67;

/// Each step is an eighth more deals, so that noise fades at an even pace.
pub struct Ladder {
    rung: usize,
}

impl Ladder {
    fn deals(&self) -> u64 {
        let Some(above_first) = self.rung.checked_sub(1) else {
            return 0;
        };
        let decades = above_first as f64 / RUNGS_A_DECADE;
        // Two significant digits.
        (10f64.powf(1.0 + decades.fract()).round() * 10f64.powf(decades.floor())) as u64
            * LEAST_DEALS
            / 10
    }
}

impl Timeline for Ladder {
    fn advance(&mut self) -> bool {
        let has_more = self.rung < RUNGS;
        self.rung += usize::from(has_more);
        has_more
    }

    fn retreat(&mut self) -> bool {
        self.rung
            .checked_sub(1)
            .map(|rung| self.rung = rung)
            .is_some()
    }

    fn phases(&self) -> &'static [Phase] {
        if self.rung == 0 { &[] } else { &[Phase::Pick] }
    }

    fn length(&self) -> usize {
        1
    }
}

pub struct Fairness {
    pub playhead: Playhead<Ladder>,
    /// The size of deck that `d` has chosen in place of the table's.
    tiny_deck: Option<usize>,
    setup: Setup,
    first: DealNumber,
    /// Tells this series of deals from those before it.
    series: u64,
    exact: Option<PathCounts>,
    findings: Option<Findings>,
    motion: Motion,
}

impl Fairness {
    pub fn new(setup: &Setup, first: DealNumber, motion: Motion) -> Self {
        let playhead = Playhead::new(Ladder { rung: 0 }, motion);
        let mut screen = Self {
            playhead,
            tiny_deck: None,
            setup: setup.clone(),
            first,
            series: 0,
            exact: None,
            findings: None,
            motion,
        };
        screen.restart(setup, first);
        screen
    }

    pub fn restart(&mut self, setup: &Setup, first: DealNumber) {
        let tiny = setup.with(|options| options.cards = self.tiny_deck.or(options.cards));
        self.setup = tiny.unwrap_or_else(|_| setup.clone());
        let cards = self.setup.deck().len();
        let is_tiny = TINY_DECKS.iter().any(|&tiny| cards <= tiny);
        self.exact = is_tiny
            .then(|| PathCounts::of(self.setup.options().method, cards).ok())
            .flatten();
        (self.first, self.series, self.findings) = (first, self.series + 1, None);
        self.playhead = Playhead::new(Ladder { rung: 0 }, self.motion);
    }

    /// `setup` is the table's.
    pub fn next_deck_size(&mut self, setup: &Setup) {
        self.tiny_deck = TINY_DECKS
            .into_iter()
            .find(|&size| Some(size) > self.tiny_deck && size <= setup.game().deck().len());
        self.restart(setup, self.first);
        self.start_if_fresh();
    }

    pub fn start_if_fresh(&mut self) {
        if self.exact.is_none() && self.playhead.timeline.rung == 0 {
            self.playhead.control(Transport::PlayOrPause);
        }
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
            first: self.first,
            deals,
        })
    }

    pub fn receive(&mut self, findings: Findings) {
        if findings.series == self.series {
            self.findings = Some(findings);
        }
    }
}
