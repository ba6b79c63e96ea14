//! Letting a change be seen: starting a glide.

use ratatui::layout::Size;

use super::App;
use crate::tui::Motion;
use crate::tui::action::Tab;
use crate::tui::glide::{Glide, Positions};
use crate::tui::screens::table::{self, TableLayout};
use crate::tui::widgets::pane::Spacing;

impl App {
    /// Makes the change at once, and has the cards glide from where they lay before it.
    pub(super) fn gliding<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.positions();
        let game = self.game().clone();
        let outcome = change(self);
        self.table.catch_up();
        let both = before
            .zip(self.positions())
            .filter(|_| *self.game() == game);
        let spacing = Spacing::for_screen(self.window.into());
        self.glide = both.and_then(|(before, after)| Glide::between(before, &after, spacing));
        outcome
    }

    /// The pool folds away once the last card has landed, and comes back when that card does.
    pub(super) fn fold_if_due(&mut self) {
        if self.table.is_behind() {
            self.gliding(|_| {});
        }
    }

    /// A glide's places are of no use in a window of another size.
    pub fn resize(&mut self, window: Size) {
        if self.window != window {
            self.window = window;
            self.glide = None;
        }
    }

    /// `None` where nothing may glide.
    fn positions(&self) -> Option<Positions> {
        let [_, area, _] = self.bands(self.window.into());
        if self.launch.motion == Motion::Still || area.is_empty() || self.tab != Tab::Table {
            return None;
        }
        let palette = self.palette();
        if let Some(boards) = &self.boards {
            return Some(boards.positions(boards.fit(area, &palette)?, &palette));
        }
        let layout = TableLayout::fit(&self.table, area, &palette)?;
        Some(table::positions(layout, &self.table, &palette))
    }
}
