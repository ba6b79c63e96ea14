//! What is on the table, and the command that brings it back.

use std::path::PathBuf;

use crate::render::{DisplayOptions, GameSource};
use crate::text::Text;

pub struct LastDeal {
    /// `None` once indices have been chosen.
    pub command: Option<String>,
    /// As they were chosen by then.
    pub display: DisplayOptions,
}

/// What the command must name that a `Setup` does not hold.
#[derive(Clone, Default)]
pub struct Sources {
    pub game: GameSource,
    pub condition: Option<String>,
    pub script: Option<PathBuf>,
}

impl LastDeal {
    /// What is printed when the table closes.
    pub fn closing_words(&self) -> String {
        let language = self.display.language;
        match &self.command {
            Some(command) => format!("{}\n{command}\n", language.text(Text::Replay)),
            None => format!("{}\n", language.text(Text::ReplayAltered)),
        }
    }
}
