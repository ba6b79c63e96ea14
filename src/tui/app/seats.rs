//! One seat's view, in which the other hands and the pool lie face down.

use super::App;
use crate::game::{Layout, Seat};
use crate::render::ShownHands;
use crate::tui::action::{Action, Tab, Topic};

impl App {
    pub(super) fn shown(&self) -> ShownHands {
        match &self.boards {
            Some(boards) => boards.shown,
            None => self.table.shown,
        }
    }

    pub fn hides_seats(&self) -> bool {
        self.shown().hides_any()
    }

    /// What is left in sight when the other hands are hidden, if the game has such.
    pub(super) fn own_seats(&self) -> Option<ShownHands> {
        let game = self.game();
        let usual = match game.layout() {
            Layout::Compass => Some(Seat::South as usize),
            Layout::Seats | Layout::Oval => game.players().next(),
            // One player has all the columns.
            Layout::Columns => None,
        };
        let usual = usual.map(|hand| ShownHands::only(&[hand]).on_table(game));
        self.asked_seats()
            .or(usual)
            .filter(|seats| seats.hides_any())
    }

    pub(super) fn toggle_seats(&mut self) {
        let own = self.own_seats().filter(|_| !self.hides_seats());
        self.show_seats(own.unwrap_or(ShownHands::ALL));
    }

    /// Whoever asked for some seats sees only those of each new deal, though they revealed the last.
    pub(super) fn hide_new_deal(&mut self) {
        if let Some(seats) = self.asked_seats() {
            self.show_seats(seats);
        }
    }

    /// The other screens and the code show the deal's own picks, and a condition tells of the hands.
    /// Another game, method or deck would deal those same picks to a seat that is in sight.
    pub(super) fn would_give_away(&self, action: Action) -> bool {
        use Topic::{Condition, Game, Index, Method};
        let tells = match action {
            Action::Show(tab) => tab != Tab::Table,
            Action::NextTab(_) | Action::ToggleCode | Action::Choose(_) | Action::NextDeckSize => {
                true
            }
            Action::Open(topic) => matches!(topic, Index | Condition | Game | Method),
            _ => false,
        };
        tells && self.hides_seats()
    }

    fn asked_seats(&self) -> Option<ShownHands> {
        let (game, seats) = self.first_seats.as_ref()?;
        (game == self.game()).then_some(*seats)
    }

    fn show_seats(&mut self, shown: ShownHands) {
        match &mut self.boards {
            Some(boards) => boards.shown = shown,
            None if self.tab == Tab::Table => self.table.shown = shown,
            None => {}
        }
    }
}
