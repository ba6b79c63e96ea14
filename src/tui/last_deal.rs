//! What is on the table, and the command that brings it back.

use std::path::PathBuf;

use crate::dealing::Table;
use crate::render::{DisplayOptions, GameSource, ShownHands, direct_options, replay_command};
use crate::text::Text;

pub struct LastDeal {
    pub table: Table,
    pub origin: DealOrigin,
    pub sources: Sources,
    pub shown: ShownHands,
    /// As they were chosen by then.
    pub display: DisplayOptions,
}

#[derive(PartialEq)]
pub enum DealOrigin {
    /// One of the seed's numbered deals.
    Seed,
    /// A draw from the count of the condition.
    Count,
}

/// What the command must name that a `Setup` does not hold.
#[derive(Clone, Default)]
pub struct Sources {
    pub game: GameSource,
    pub condition: Option<String>,
    pub script: Option<PathBuf>,
}

impl LastDeal {
    /// `None` once indices have been chosen.
    pub fn command(&self) -> Option<String> {
        let Self {
            table,
            sources,
            display,
            ..
        } = self;

        let mut command = replay_command(table.setup(), table.number(), &sources.game, *display);
        if self.origin == DealOrigin::Count {
            let condition = sources.condition.as_deref();
            command += &direct_options(condition, sources.script.as_deref(), *display);
        }
        if self.shown.hides_any() {
            command += &format!(" --seats {}", self.shown.numbers());
        }
        (!table.is_altered()).then_some(command)
    }

    /// What is printed when the table closes.
    pub fn closing_words(&self) -> String {
        let language = self.display.language;
        match self.command() {
            Some(command) => format!("{}\n{command}\n", language.text(Text::Replay)),
            None => format!("{}\n", language.text(Text::ReplayAltered)),
        }
    }
}
