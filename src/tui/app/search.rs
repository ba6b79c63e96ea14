//! Deals to order on the table: starting a search, and taking its result.

use super::App;
use crate::condition::{Condition, DEFAULT_TRIES};
use crate::dealing::DealNumber;
use crate::i18n::{Text, say};
use crate::text::printable;
use crate::tui::action::Direction;
use crate::tui::search::{Seeking, Sought, Wish};

impl App {
    /// Looks for the nearest deal that meets the wish, from `start` on. Without one, does nothing.
    pub(super) fn seek(&mut self, start: DealNumber, direction: Direction) {
        self.searches += 1;
        self.seeking = self.wish.clone().map(|wish| Seeking {
            serial: self.searches,
            setup: self.setup().clone(),
            wish,
            direction,
            next: start,
            tried: 0,
        });
        self.tell_progress();
    }

    pub(super) fn stop_seeking(&mut self) {
        if let Some(seeking) = self.seeking.take() {
            self.notice = Some(say!(
                self.look.language,
                SearchStopped,
                tried = seeking.tried
            ));
        }
    }

    pub(super) fn take_sought(&mut self, serial: u64, sought: Sought) {
        if self
            .seeking
            .take_if(|seeking| seeking.serial == serial)
            .is_none()
        {
            return;
        }
        let language = self.look.language;
        self.notice = Some(match sought {
            Sought::NotYet(seeking) => {
                self.seeking = Some(seeking);
                return self.tell_progress();
            }
            Sought::Found(number) => {
                self.redeal(&self.setup().clone(), number);
                say!(language, SearchFound, number = number)
            }
            Sought::Nothing { tried } => say!(language, SearchFailed, tried = tried),
            Sought::Fault(number, error) => say!(
                language,
                SearchFault,
                number = number,
                fault = language.message(&error.message())
            ),
        });
    }

    fn tell_progress(&mut self) {
        if let Some(seeking) = &self.seeking {
            self.notice = Some(say!(self.look.language, Searching, tried = seeking.tried));
        }
    }

    /// An empty text ends the wish.
    pub(super) fn take_condition(&mut self, text: &str) -> Result<(), String> {
        if text.trim().is_empty() {
            self.wish = None;
            self.seeking = None;
            self.tell(Text::NoCondition);
            return Ok(());
        }
        let language = self.look.language;
        let condition = Condition::new(text, self.setup().game())
            .map_err(|error| printable(&language.message(&error.message)))?;
        self.wish = Some(Wish {
            condition,
            text: Some(text.to_owned()),
            tries: DEFAULT_TRIES,
        });
        self.seek(self.number(), Direction::Forward);
        Ok(())
    }
}
