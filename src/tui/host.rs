//! What the table asks of whoever runs it: the clock, and files.

use super::screens::boards::Boards;
use crate::dealing::Seed;
use crate::game::Game;
use crate::render::{DisplayOptions, GameSource};
use crate::text::Message;

/// Files go by their names as they were typed.
#[derive(Clone, Copy)]
pub struct Host {
    /// Gives a seed for a C generator, when the user picks one and the seed in use is no number.
    pub seed_for_c: fn() -> Seed,
    /// It may take long, so it is called from a `Job`.
    pub open: fn(&str, DisplayOptions) -> Result<Opened, Message>,
    pub save: fn(&str, &[u8], Existing) -> Result<(), NotSaved>,
}

pub struct Opened {
    pub contents: Contents,
    /// What was assumed or left out in reading it, a line each.
    pub notes: Vec<String>,
}

pub enum Contents {
    Game(Game, GameSource),
    Deals(Box<Boards>),
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Keep,
    Replace,
}

pub enum NotSaved {
    /// It was to be kept.
    Exists,
    Failed(Message),
}

impl From<Message> for NotSaved {
    fn from(reason: Message) -> Self {
        Self::Failed(reason)
    }
}
