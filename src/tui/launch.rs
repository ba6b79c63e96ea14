//! What the table is opened on.

use std::path::PathBuf;

use strum::{Display, VariantArray, VariantNames};

use super::host::Host;
use super::lecture::Slide;
use super::search::TableFilter;
use super::{Boards, Motion};
use crate::dealing::{DealNumber, Setup};
use crate::game::BoardMarks;
use crate::render::{DisplayOptions, GameSource, ShownHands};
use crate::run::Question;
use crate::text::{Message, named_enums};

pub struct Launch {
    pub display: DisplayOptions,
    pub motion: Motion,
    pub step_size: StepSize,
    pub setup: Setup,
    pub number: DealNumber,
    /// The table then opens on the first deal from `number` on that meets it.
    pub filter: Option<TableFilter>,
    /// Shown in the box of the condition, if the filter has a text.
    pub filter_warning: Option<Message>,
    /// What the odds are of, if they are shown.
    pub question: Option<Question>,
    /// For every bridge board, in place of those that go with its number.
    pub marks: BoardMarks,
    /// The lecture then starts there, and sets the table up itself.
    pub slide: Option<Slide>,
    /// Shown until the first key.
    pub notes: Vec<String>,
    /// Only these are shown at first.
    pub seats: Option<ShownHands>,
    pub sources: Sources,
    pub host: Host,
    /// These take the place of all the tabs.
    pub boards: Option<Boards>,
}

/// How far one step goes. A slide clicker has no other keys, so this lets it stop on a phase.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum StepSize {
    #[default]
    Card,
    Phase,
}

named_enums!(StepSize);

/// What the command must name that a `Setup` does not hold.
#[derive(Clone, Default)]
pub struct Sources {
    pub game: GameSource,
    pub condition: Option<String>,
    pub script: Option<PathBuf>,
}
