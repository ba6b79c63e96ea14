//! One seat's view, in which the other hands and the pool lie face down.

use super::{App, Screen};
use crate::game::{Game, Layout, Seat};
use crate::render::ShownHands;
use crate::tui::action::{Action, Tab, Topic};

impl App {
    pub(super) fn shown(&self) -> ShownHands {
        match &self.screen {
            Screen::Tab(_) => self.table.shown,
            Screen::Boards(boards) => boards.shown,
        }
    }

    pub fn hides_seats(&self) -> bool {
        self.shown() != ShownHands::ALL
    }

    pub(super) fn toggle_seats(&mut self) {
        let shown = match self.hides_seats() {
            true => ShownHands::ALL,
            false => self.own_seats.unwrap_or_else(|| usual_seat(self.game())),
        };
        match &mut self.screen {
            Screen::Tab(_) => self.table.shown = shown,
            Screen::Boards(boards) => boards.shown = shown,
        }
    }

    /// What is shown of the next deal or file, which is of this game. Hidden hands stay hidden.
    pub(super) fn seats_shown_in(&mut self, game: &Game) -> ShownHands {
        if game != self.game() {
            self.own_seats = None;
        }
        match self.hides_seats() {
            true => self.own_seats.unwrap_or_else(|| usual_seat(game)),
            false => ShownHands::ALL,
        }
    }

    /// The other screens and the code show the deal's own picks, and a condition tells of the hands.
    pub(super) fn would_give_away(&self, action: Action) -> bool {
        let tells = match action {
            Action::Show(tab) => tab != Tab::Table,
            Action::NextTab(_) | Action::ToggleCode | Action::Choose(_) => true,
            Action::Open(topic) => matches!(topic, Topic::Index | Topic::Condition),
            _ => false,
        };
        tells && self.hides_seats()
    }
}

/// Bridge is told from South's chair, and other games from the first player's.
fn usual_seat(game: &Game) -> ShownHands {
    let hand = match game.layout() {
        Layout::Compass => Seat::South as usize,
        _ => game.players().next().unwrap_or(0),
    };
    ShownHands::only(&[hand])
}
