//! Deals to order on the table: starting a search, and taking its result.

use super::App;
use crate::condition::{DEFAULT_TRIES, Script, ScriptOrigin};
use crate::dealing::{DealNumber, Table};
use crate::render::odds;
use crate::text::{Message, message, printable};
use crate::tui::action::{Direction, Topic};
use crate::tui::dialogs::{Dialog, Form};
use crate::tui::job::Job;

use crate::tui::search::{Draws, PendingSearch, SearchResult, TableFilter};
use crate::tui::typed_odds::TypedOdds;

impl App {
    /// The filter as it was typed, if it was.
    pub(super) fn condition_text(&self) -> Option<&String> {
        self.filter.as_ref()?.text.as_ref()
    }

    /// Looks for the nearest deal that meets the filter, from `start` on. Without one, does nothing.
    /// After a deal that was drawn from that filter's count comes another.
    pub(super) fn start_search(&mut self, start: DealNumber, direction: Direction) {
        let text = self.condition_text();
        let draws = self.drawn.clone().filter(|last| last.text.as_ref() == text);
        self.searches += 1;
        self.search = self.filter.clone().map(|filter| PendingSearch {
            serial: self.searches,
            setup: self.setup().clone(),
            filter,
            direction,
            draws,
            start,
            tried: 0,
        });
        self.tell_progress();
    }

    pub(super) fn stop_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.tell(message!(SearchStopped, tried = search.tried));
        }
    }

    pub(super) fn take_search_result(&mut self, result: SearchResult, search: PendingSearch) {
        let is_awaited = |awaited: &mut PendingSearch| awaited.serial == search.serial;
        if self.search.take_if(is_awaited).is_none() {
            return;
        }
        let message = match result {
            SearchResult::NotYet => {
                self.search = Some(search);
                self.tell_progress();
                return;
            }
            SearchResult::Found(number) => {
                let message = match search.draws.as_ref().map(|draws| draws.dealer.odds()) {
                    Some(Some(odds)) => message!(SearchDrawn, one_in = odds::exact_one_in(odds)),
                    Some(None) => message!(SearchDrawnFromPart),
                    None => message!(SearchFound, number),
                };
                self.gliding(|app| app.show_deal(number, search.draws));
                message
            }
            SearchResult::Impossible => {
                self.give_up_filter();
                message!(SearchImpossible)
            }
            SearchResult::Nothing => message!(SearchFailed, tried = search.tried),
            SearchResult::Fault(number, error) => {
                message!(SearchFault, number, fault = Message::from(error))
            }
        };
        self.tell(message);
    }

    /// The top row must not claim a condition that the deal fails. Its text goes back into the box.
    fn give_up_filter(&mut self) {
        if self.condition_text().is_some() && self.dialog.is_none() && !self.hides_seats() {
            self.open(Topic::Condition);
        }
        self.filter = None;
    }

    /// The deal of this number among the draws, or else among the seed's own.
    pub(super) fn show_deal(&mut self, number: DealNumber, draws: Option<Draws>) {
        self.redeal(&self.setup().clone(), number);
        if let Some(mut draws) = draws {
            let table = Table::in_order(self.setup(), number, &draws.dealer.order(number));
            self.table.lay(table, self.detail());
            self.drawn = Some(draws);
        }
    }

    /// While the box is open on a text whose odds it does not have.
    pub(super) fn odds_job(&self) -> Option<Job> {
        let Some(Dialog::Form(form)) = &self.dialog else {
            return None;
        };
        let text = form.fields[0].value();
        let is_due = form.topic == Topic::Condition && form.odds.text != text;
        is_due.then(|| Job::TypedOdds(self.next_setup(self.setup()), text.to_owned()))
    }

    pub(super) fn take_typed_odds(&mut self, odds: TypedOdds) {
        if let Some(Dialog::Form(form)) = &mut self.dialog {
            form.odds = odds;
        }
    }

    fn tell_progress(&mut self) {
        if let Some(search) = &self.search {
            self.tell(message!(Searching, tried = search.tried));
        }
    }

    /// Opens the box on the filter's text, if it has one, with a warning about it.
    pub(super) fn open_condition_with(&mut self, warning: &Message) {
        if self.condition_text().is_some() {
            self.open(Topic::Condition);
        }
        let told = self.safe_to_show(&message!(EnterUsesIt, warning = warning.clone()));
        if let Some(Dialog::Form(form)) = &mut self.dialog {
            form.error = Some(self.display.language.message(&told));
        }
    }

    /// For a message that may quote any part of what was typed.
    pub(super) fn safe_to_show(&self, message: &Message) -> Message {
        let told = self.display.language.message(message);
        message!(Verbatim, text = printable(&told))
    }

    /// An empty text ends the filter.
    pub(super) fn take_condition(&mut self, form: &Form) -> Result<(), Message> {
        let text = form.fields[0].value();
        if text.trim().is_empty() {
            self.filter = None;
            self.search = None;
            self.tell(message!(NoCondition));
            return Ok(());
        }
        let mut script = Script::for_setup(&self.next_setup(self.setup()));
        let read = script.read(text, ScriptOrigin::Condition);
        read.map_err(|error| self.safe_to_show(&error.message))?;
        // Any edit clears what the box says, so this Enter is the second.
        let has_been_warned = form.error.is_some();
        if let Some(warning) = script.warnings.first()
            && !has_been_warned
        {
            return Err(self.safe_to_show(&message!(EnterUsesIt, warning = warning.clone())));
        }
        let first = self.launch.filter.as_ref();
        self.filter = Some(TableFilter {
            condition: script.condition(),
            text: Some(text.to_owned()),
            tries: DEFAULT_TRIES,
            when_counted: first.map(|first| first.when_counted).unwrap_or_default(),
        });
        self.start_search(self.number(), Direction::Forward);
        Ok(())
    }
}
