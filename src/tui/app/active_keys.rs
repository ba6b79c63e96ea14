//! Which keys count at this moment, and which of them would do anything.

use super::App;
use crate::tui::IS_PAGE;
use crate::tui::action::{Action, Control, Direction, Edit, Tab, Topic};
use crate::tui::dialogs::Dialog;
use crate::tui::keys::Scope;

impl App {
    /// Which keys the screen takes.
    pub fn screen_scope(&self) -> Scope {
        match (self.tab, &self.boards) {
            (Tab::Table, None) => Scope::Table,
            (Tab::Table, Some(_)) => Scope::Boards,
            (Tab::Race, _) => Scope::Race,
            (Tab::Fairness, None) => Scope::Fairness,
            (Tab::Fairness, Some(_)) => Scope::FileFairness,
            (Tab::Memory, _) => Scope::Memory,
        }
    }

    /// Which keys count while no dialog is open. The first scope that knows a key has it.
    pub(super) fn scopes_under_dialog(&self) -> Vec<Scope> {
        let lecture = self.slide.map(|_| Scope::Lecture);
        lecture.into_iter().chain([self.screen_scope()]).collect()
    }

    /// Which keys count now. There is at least one scope, and the footer shows the first.
    pub fn scopes(&self) -> Vec<Scope> {
        match self.dialog {
            None => self.scopes_under_dialog(),
            // The help is for reading a key and pressing it.
            Some(Dialog::Help(_)) => [vec![Scope::Help], self.scopes_under_dialog()].concat(),
            Some(Dialog::Picker(_)) => vec![Scope::Picker],
            Some(Dialog::Form(_)) => vec![Scope::Form],
        }
    }

    /// Whether an action means anything in this game, and on this screen.
    pub fn offers(&self, action: Action) -> bool {
        let counts_paths = self.screen_scope() == Scope::Fairness && self.fairness.counts_paths();
        match action {
            Action::Control(_) | Action::Deal(_) | Action::Speed(_) => !counts_paths,
            Action::Landlord(player) => {
                self.table.has_bottom() && player <= self.game().players().count()
            }
            Action::Follow(_) => self
                .table
                .odds
                .watch()
                .is_some_and(|watch| watch.rows.len() > 1),
            Action::NextTab(_) => self.tabs().len() > 1,
            Action::AnotherCard => self.game().lone_hand().is_some(),
            Action::ToggleSort => match &self.boards {
                Some(boards) => boards.sorted().is_some(),
                None => self.table.sorted.is_some(),
            },
            Action::Edit(Edit::Move(_)) => {
                self.can_move_in_dialog(Direction::Back)
                    || self.can_move_in_dialog(Direction::Forward)
            }
            Action::Copy if IS_PAGE => true,
            // No other command knows the lecture's own game, and a slide is there to be seen.
            Action::Copy | Action::Open(Topic::Save) => self.slide.is_none(),
            Action::ToggleSeats => self.slide.is_none() && self.own_seats().is_some(),
            Action::Quit => !IS_PAGE,
            _ => true,
        }
    }

    /// Whether the screen has shown all that it has.
    pub fn is_at_end(&self) -> bool {
        !self.playback().can_go(Direction::Forward)
    }

    /// Whether playing on from the end starts the next deal. On the Memory screen that would throw
    /// the user's own requests away.
    pub(super) fn plays_on_to_next_deal(&self) -> bool {
        let deals = self.boards.is_none() && self.tab != Tab::Memory;
        deals && self.is_at_end() && self.number().checked_add(1).is_some()
    }

    /// Whether an action would change anything just now.
    pub fn has_effect(&self, action: Action) -> bool {
        match action {
            _ if !self.offers(action) || self.would_give_away(action) => false,
            Action::Control(Control::PlayOrPause) => {
                !self.is_at_end() || self.plays_on_to_next_deal()
            }
            Action::Control(
                Control::Step(direction) | Control::Phase(direction) | Control::Jump(direction),
            ) => self.playback().can_go(direction),
            Action::Speed(direction) => self.speed_after(direction) != self.speed_in_sight(),
            Action::AnotherCard => self.table.table().setup().has_another_card(),
            Action::Slide(_) | Action::Chapter(_) => self.slide_after(action).is_some(),
            Action::Open(Topic::Index) => self.table.table().choices().is_some(),
            Action::Open(Topic::Free | Topic::Address) => self.memory.has_processes(),
            Action::Edit(Edit::Move(direction)) => self.can_move_in_dialog(direction),
            _ => true,
        }
    }

    /// Whether there is another line to move to.
    fn can_move_in_dialog(&self, direction: Direction) -> bool {
        match &self.dialog {
            Some(Dialog::Help(help)) => help.can_scroll(direction, self.body(), self.display),
            Some(Dialog::Picker(picker)) => picker.choices.len() > 1,
            Some(Dialog::Form(form)) => form.fields.len().max(form.offers.len()) > 1,
            None => false,
        }
    }
}
