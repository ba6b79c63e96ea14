//! Everything that a key or a click can ask for, and where a click asks for it.

use ratatui::layout::{Position, Rect};
use tui_input::InputRequest;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// The neighbour of `index` among `count`, going round at the ends.
    pub fn turn(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }

    pub fn beside<T: Copy + PartialEq>(self, item: T, all: &[T]) -> T {
        let index = all.iter().position(|&other| other == item).unwrap_or(0);
        all[self.turn(index, all.len())]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Tab {
    Table,
    Race,
    Fairness,
    Memory,
}

/// Moving through whatever the screen shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    PlayOrPause,
    Step(Direction),
    Phase(Direction),
    /// To the start, or to the end.
    Jump(Direction),
}

/// What a key does inside the open dialog.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Move(Direction),
    MoveToEnd(Direction),
    /// In a text box.
    Text(InputRequest),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Control(Control),
    Speed(Direction),
    /// The next deal number, or the one before.
    Deal(Direction),
    /// The next slide of the lecture, or the one before.
    Slide(Direction),
    Chapter(Direction),
    ToggleSort,
    /// Between one seat's view and all the hands.
    ToggleSeats,
    /// The command that brings the deal back.
    Copy,
    ToggleCode,
    /// The odds of the next player, or of the one before.
    Follow(Direction),
    ToggleStepSize,
    /// A player, from 1.
    Landlord(usize),
    /// For a game of one hand.
    AnotherCard,
    /// The index for the next pick.
    Choose(usize),
    ForgetChoices,
    NextDeckSize,
    Workload,
    Example,
    NextLanguage,
    NextTheme,
    NextTab(Direction),
    Show(Tab),
    Open(Topic),
    Edit(Edit),
    /// A row of the open dialog.
    Row(usize),
    Confirm,
    Close,
    /// A click on a dialog's blank space, which must not reach what lies under it.
    Nothing,
    Redraw,
    Suspend,
    Quit,
}

/// What a dialog is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Help,
    Game,
    Method,
    Seed,
    Players,
    /// A file to open.
    File,
    Save,
    Riffles,
    Condition,
    /// What the odds are of.
    Question,
    Index,
    Allocate,
    Free,
    Address,
}

/// What a click does at each place of the last frame.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Action)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    /// The action of whatever was drawn last at this place.
    pub fn action_at(&self, place: Position) -> Option<Action> {
        let found = self.0.iter().rfind(|(area, _)| area.contains(place));
        found.map(|&(_, action)| action)
    }
}
