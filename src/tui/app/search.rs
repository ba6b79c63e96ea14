//! Deals to order on the table: starting a search, and taking its result.

use super::App;
use crate::condition::{Condition, DEFAULT_TRIES};
use crate::dealing::DealNumber;
use crate::text::{Message, message, printable};
use crate::tui::action::Direction;
use crate::tui::search::{PendingSearch, SearchResult, TableFilter};

impl App {
    /// Looks for the nearest deal that meets the filter, from `start` on. Without one, does nothing.
    pub(super) fn start_search(&mut self, start: DealNumber, direction: Direction) {
        self.searches += 1;
        self.search = self.filter.clone().map(|filter| PendingSearch {
            serial: self.searches,
            setup: self.setup().clone(),
            filter,
            direction,
            next: start,
            tried: 0,
        });
        self.tell_progress();
    }

    pub(super) fn stop_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.tell(message!(SearchStopped, tried = search.tried));
        }
    }

    pub(super) fn take_search_result(&mut self, serial: u64, result: SearchResult) {
        let is_awaited = |search: &mut PendingSearch| search.serial == serial;
        if self.search.take_if(is_awaited).is_none() {
            return;
        }
        let message = match result {
            SearchResult::NotYet(search) => {
                self.search = Some(search);
                self.tell_progress();
                return;
            }
            SearchResult::Found(number) => {
                self.redeal(&self.setup().clone(), number);
                message!(SearchFound, number)
            }
            SearchResult::Nothing { tried } => message!(SearchFailed, tried),
            SearchResult::Fault(number, error) => {
                message!(SearchFault, number, fault = Message::from(error))
            }
        };
        self.tell(message);
    }

    fn tell_progress(&mut self) {
        if let Some(search) = &self.search {
            self.tell(message!(Searching, tried = search.tried));
        }
    }

    /// An empty text ends the filter.
    pub(super) fn take_condition(&mut self, text: &str) -> Result<(), Message> {
        if text.trim().is_empty() {
            self.filter = None;
            self.search = None;
            self.tell(message!(NoCondition));
            return Ok(());
        }
        let condition = Condition::new(text, self.setup().game()).map_err(|error| {
            // It may quote any part of what was typed.
            let told = self.display.language.message(&error.message);
            message!(Verbatim, text = printable(&told))
        })?;
        self.filter = Some(TableFilter {
            condition,
            text: Some(text.to_owned()),
            tries: DEFAULT_TRIES,
        });
        self.start_search(self.number(), Direction::Forward);
        Ok(())
    }
}
