//! The Fairness screen: an audit that runs before your eyes.

mod bars;
mod figure_bars;
mod heat_map;
mod sampler;
mod sentence;
mod verdicts;
mod view;

pub use sampler::{AuditJob, Evidence, Sampler};
pub use view::render;

use std::sync::Arc;

use crate::audit::{LEAST_DEALS, PathCounts};
use crate::dealing::{DealNumber, Method, Pattern, Setup, Shuffling};
use crate::i18n::{Language, say};
use crate::tui::Motion;
use crate::tui::action::Control;
use crate::tui::counter::Counter;
use crate::tui::playhead::Playhead;
use crate::tui::screens::boards::Boards;

/// The decks that `d` goes through. Their orders are few enough for a bar each.
const TINY_DECKS: [usize; 2] = [3, 4];
/// A wrong method is shown beside this one.
const RIGHT_WAY: Method = Method::SwapToEnd;
/// And a fair method beside this one.
const WRONG_WAY: Method = Method::NaiveSwap;
const STEPS_A_DECADE: f64 = 20.0;

const SAMPLE_DEALS: u64 = 200_000;

/// Each step is an eighth more deals, so that noise fades at an even pace.
fn deals_at(step: usize) -> u64 {
    let decades = step as f64 / STEPS_A_DECADE;
    // Two significant digits.
    let digits = 10f64.powf(1.0 + decades.fract()).round() as u64;
    digits * 10u64.pow(decades as u32) * LEAST_DEALS / 10
}

/// Plays the steps that it takes to reach this many deals.
fn steps_to(deals: u64, motion: Motion) -> Playhead<Counter> {
    let too_small = (0..).take_while(|&step| deals_at(step) < deals);
    Playhead::new(Counter::up_to(too_small.count()), motion)
}

pub struct FairnessScreen {
    pub playhead: Playhead<Counter>,
    /// The size of deck that `d` has chosen in place of the table's.
    tiny_deck: Option<usize>,
    /// How often a fresh deck is riffled, in place of the table's method.
    pub riffles: Option<u8>,
    file: Option<Arc<Boards>>,
    setup: Setup,
    number: DealNumber,
    /// Tells this series of deals from those before it.
    series: u64,
    /// For each of its methods, or empty where the deals are sampled.
    exact: Vec<PathCounts>,
    /// One for each way of shuffling, or none until the first deals are in.
    samples: Vec<Evidence>,
    /// How many deals they were asked for.
    asked: u64,
}

impl FairnessScreen {
    pub fn new(setup: &Setup, number: DealNumber, motion: Motion) -> Self {
        let mut screen = Self {
            playhead: steps_to(SAMPLE_DEALS, motion),
            file: None,
            tiny_deck: None,
            riffles: None,
            setup: setup.clone(),
            number,
            series: 0,
            exact: Vec::new(),
            samples: Vec::new(),
            asked: 0,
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
        let count = |shuffling| match shuffling {
            Shuffling::Method(method) if is_tiny => PathCounts::of(method, cards).ok(),
            _ => None,
        };
        let exact: Option<_> = self.shufflings().into_iter().map(count).collect();
        self.exact = exact.unwrap_or_default();
        self.number = number;
        self.series += 1;
        self.samples.clear();
        self.asked = 0;
        self.file = None;
        self.playhead = steps_to(SAMPLE_DEALS, self.playhead.motion);
    }

    /// Tests a file's deals in place of our own, until the next restart.
    pub fn start_on(&mut self, boards: &Arc<Boards>) {
        let shape = &boards.shape;
        if let Ok(setup) = Setup::without_seed(&shape.game, shape.deck().len(), Pattern::default())
        {
            self.forget_choices();
            self.restart(&setup, self.number);
            self.exact.clear();
            self.file = Some(Arc::clone(boards));
            self.playhead = steps_to(self.all_deals(), self.playhead.motion);
            self.playhead.control(Control::PlayOrPause);
        }
    }

    /// Whether it shows figures in place of maps, which say little of one hand.
    fn shows_figures(&self) -> bool {
        let report = self.samples.first().map(|sample| &sample.report);
        self.file.is_some()
            && report.is_some_and(|report| report.is_of_one_hand && !report.figures.is_empty())
    }

    /// Those of the two samples.
    fn names(&self, language: Language) -> [String; 2] {
        match self.file {
            Some(_) => [
                say!(language, TitleThisFile),
                say!(language, TitleFairDealer),
            ],
            None => self
                .shufflings()
                .map(|shuffling| language.shuffling(shuffling)),
        }
    }

    /// `setup` is the table's.
    pub fn next_deck_size(&mut self, setup: &Setup) {
        // A table that has the smallest deck already goes on from that one.
        let has_smallest = setup.deck().len() == TINY_DECKS[0];
        let present = self.tiny_deck.or(has_smallest.then_some(TINY_DECKS[0]));
        self.tiny_deck = TINY_DECKS
            .into_iter()
            .find(|&size| Some(size) > present && size <= setup.game().deck().len());
        self.restart(setup, self.number);
    }

    /// Takes back the deck and the riffles that were chosen here, from the next restart on.
    pub fn forget_choices(&mut self) {
        self.riffles = None;
        self.tiny_deck = None;
    }

    /// Whether it counts every path, and so has nothing to play.
    pub fn counts_paths(&self) -> bool {
        !self.exact.is_empty()
    }

    /// What is compared: the riffles or a wrong method, and a right one. The chosen one is among them.
    fn shufflings(&self) -> [Shuffling; 2] {
        match (self.riffles, self.setup.options().method) {
            (Some(riffles), _) => [Shuffling::Riffles(riffles), Shuffling::Method(RIGHT_WAY)],
            (None, fair) if fair.is_fair() => [WRONG_WAY, fair].map(Shuffling::Method),
            (None, wrong) => [wrong, RIGHT_WAY].map(Shuffling::Method),
        }
    }

    /// Which of the two shufflings the user chose.
    fn chosen(&self) -> usize {
        usize::from(
            self.file.is_none() && self.riffles.is_none() && self.setup.options().method.is_fair(),
        )
    }

    /// The size of the whole sample.
    fn all_deals(&self) -> u64 {
        let file = self.file.as_ref();
        file.map_or(SAMPLE_DEALS, |boards| boards.records.len() as u64)
    }

    /// Whether the whole sample is in. Until then, no bias found is no pass.
    fn is_complete(&self) -> bool {
        self.asked == self.all_deals()
    }

    /// Each deal number has a sample of its own, which shares no deal with its neighbours'.
    fn first_of_sample(&self) -> DealNumber {
        let sample = (self.number.get() - 1) % (u64::MAX / SAMPLE_DEALS);
        let first = DealNumber::FIRST.checked_add(sample * SAMPLE_DEALS);
        first.unwrap_or(DealNumber::FIRST)
    }

    /// The work that would bring the picture up to date.
    pub fn job(&self) -> Option<AuditJob> {
        let deals = deals_at(self.playhead.timeline.step).min(self.all_deals());
        let is_due = !self.counts_paths() && self.asked != deals;
        is_due.then(|| AuditJob {
            series: self.series,
            setup: self.setup.clone(),
            shufflings: self.shufflings(),
            first: self.first_of_sample(),
            deals,
            file: self.file.clone(),
        })
    }

    pub fn receive(&mut self, samples: Vec<Evidence>, job: &AuditJob) {
        if job.series == self.series {
            self.samples = samples;
            self.asked = job.deals;
        }
    }
}
