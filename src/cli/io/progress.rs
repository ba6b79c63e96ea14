//! Progress on a terminal's standard error, once a run turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::i18n::say;
use crate::render::DisplayOptions;
use crate::text::Text;

const QUIET_START: Duration = Duration::from_millis(500);

/// How many deals are handled between two readings of the clock.
const PROGRESS_STEP: u64 = 4096;

pub struct Progress {
    pub started: Instant,
    total: Option<u64>,
    display: DisplayOptions,
    /// It takes itself off the screen when it is dropped.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: Option<u64>, display: DisplayOptions) -> Self {
        Self {
            started: Instant::now(),
            total,
            display,
            bar: None,
        }
    }

    /// Reads the clock, so call it per batch of deals.
    pub fn set(&mut self, deals: u64) {
        if self.bar.is_none() && self.started.elapsed() >= QUIET_START {
            self.bar = Some(self.new_bar(deals));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(deals);
        }
    }

    /// As `set`, but cheap enough to call for every deal.
    pub fn count(&mut self, deals: u64) {
        if deals.is_multiple_of(PROGRESS_STEP) {
            self.set(deals);
        }
    }

    /// For a search, which also shows its rate of success.
    pub fn set_found(&mut self, tried: u64, kept: u64) {
        self.set(tried);
        let language = self.display.language;
        if let Some(bar) = &self.bar {
            bar.set_message(match tried.checked_div(kept) {
                Some(one_in) => say!(language, ProgressFound, kept, one_in),
                None => say!(language, ProgressNone),
            });
        }
    }

    /// Takes the bar off the screen, until the next [`Progress::set`].
    pub fn clear(&mut self) {
        self.bar = None;
    }

    fn new_bar(&self, deals: u64) -> ProgressBar {
        let template = match self.total {
            Some(_) => "[{wide_bar}] {percent}% {human_pos} {msg} ({eta})",
            None => "{human_pos} {msg}",
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let unit = self.display.language.text(Text::ProgressDeals);
        let bar = ProgressBar::with_draw_target(self.total, ProgressDrawTarget::stderr())
            .with_style(style.progress_chars("=> "))
            .with_message(unit)
            .with_position(deals);
        bar.reset_eta();
        bar
    }
}
