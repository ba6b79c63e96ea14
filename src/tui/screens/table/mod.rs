//! The Table screen: one deal, card by card.

mod code;
mod hands;
mod layout;
mod listing;
mod pool;
mod sentence;
mod summary;
mod view;

pub use layout::{CodePane, TableLayout};
pub use view::render;

use crate::dealing::{Outcome, Sort, Step, Table};
use crate::game::{FaceUp, Role};
use crate::tui::Motion;
use crate::tui::playhead::{Moment, Phase, Playhead, Timeline};
use crate::tui::widgets::card::Tile;

impl Timeline for Table {
    fn advance(&mut self) -> bool {
        self.step().is_some()
    }

    fn retreat(&mut self) -> bool {
        self.undo().is_some()
    }

    fn is_at_end(&self) -> bool {
        self.is_finished()
    }

    fn phases(&self) -> &'static [Phase] {
        let Some(step) = self.steps().last() else {
            return &[];
        };
        match (step.outcome, &step.choices, step.swap) {
            (Outcome::Wasted, ..) => &[Phase::Pick, Phase::Miss],
            (Outcome::Shuffled, ..) => &[Phase::Pick, Phase::Swap],
            (Outcome::Dealt(_), None, _) => &[Phase::Shrink, Phase::HandOver],
            (Outcome::Dealt(_), _, None) => &[Phase::Pick, Phase::Shrink, Phase::HandOver],
            (Outcome::Dealt(_), ..) => Phase::DRAW,
        }
    }

    fn length(&self) -> usize {
        self.setup().route().len()
    }
}

pub struct TableScreen {
    pub playhead: Playhead<Table>,
    /// The sort that `s` goes to from dealt order.
    sorted: Sort,
}

impl TableScreen {
    pub fn new(table: Table, motion: Motion) -> Self {
        let setup = table.setup();
        let sorted = match setup.order() {
            Some(_) => setup.options().sort,
            None if setup.game().own_sort().is_some() => Sort::Game,
            None => Sort::Suit,
        };
        Self {
            playhead: Playhead::new(table, motion),
            sorted,
        }
    }

    pub fn table(&self) -> &Table {
        &self.playhead.timeline
    }

    /// Whether the last card has been dealt, and has landed.
    pub fn is_over(&self) -> bool {
        self.table().is_finished() && self.playhead.moment().is_none_or(|moment| moment.is_over())
    }

    /// The step that is being shown, and how far. `None` before the deal and after it.
    pub fn now(&self) -> Option<(&Step, Moment)> {
        let step = self.table().steps().last().filter(|_| !self.is_over());
        step.zip(self.playhead.moment())
    }

    /// `turn` counts the hand's cards from 0.
    fn is_face_down(&self, hand: usize, turn: usize) -> bool {
        let setup = self.table().setup();
        let rules = &setup.game().hands()[hand];
        let waits = matches!(rules.role, Role::Bottom | Role::Hidden) && !self.is_over();
        match rules.face_up {
            FaceUp::All => waits,
            FaceUp::Last => waits || turn + 1 < setup.hand_size(hand),
            FaceUp::None => true,
        }
    }

    /// A step's card, unless it must not be given away yet.
    fn tile_of(&self, step: &Step) -> Tile {
        let turn = |hand: usize| {
            let mut cards = self.table().received()[hand].iter();
            cards.rposition(|&card| card == step.card).unwrap_or(0)
        };
        match step.hand() {
            Some(hand) if self.is_face_down(hand, turn(hand)) => Tile::Back,
            _ => Tile::Card(step.card),
        }
    }

    pub fn toggle_sort(&mut self) {
        let setup = self.table().setup();
        let sort = match (setup.order(), setup.game().own_sort()) {
            (None, _) => self.sorted,
            (Some(_), Some(_)) => Sort::Dealt,
            (Some(_), None) => Sort::Game,
        };
        self.arrange(sort, setup.options().landlord);
    }

    pub fn set_landlord(&mut self, player: usize) {
        self.arrange(self.table().setup().options().sort, Some(player));
    }

    /// Makes the next pick this index.
    /// Returns whether it can be: a click may be on a card that has just been dealt.
    pub fn choose(&mut self, index: usize) -> bool {
        self.playhead.land();
        self.playhead.timeline.choose(index)
    }

    fn arrange(&mut self, sort: Sort, landlord: Option<usize>) {
        // A key for a player that this game lacks does nothing.
        let _ = self.playhead.timeline.arrange(sort, landlord);
    }
}
