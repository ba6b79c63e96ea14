//! Everything that a key or a click can ask for.

use super::input::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Table,
    Race,
    Fairness,
    Memory,
    /// A file's deals, which `show` opens on their own.
    Boards,
}

impl Screen {
    pub const TABS: &[Self] = &[Self::Table, Self::Race, Self::Fairness, Self::Memory];
}

/// Moving through whatever the screen shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transport {
    PlayOrPause,
    Step(Direction),
    Phase(Direction),
    /// To the start, or to the end.
    Jump(Direction),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Transport(Transport),
    Speed(Direction),
    /// The next deal number, or the one before.
    Deal(Direction),
    ToggleSort,
    ToggleCode,
    /// A player, from 1.
    Landlord(usize),
    /// The index for the next pick.
    Choose(usize),
    ForgetChoices,
    NextDeckSize,
    Workload,
    Example,
    NextLanguage,
    NextTheme,
    Tab(Direction),
    Show(Screen),
    Open(Topic),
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
    Index,
    Allocate,
    Free,
    Address,
}
