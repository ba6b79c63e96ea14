//! `card-table` with no command.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::deal::{self, DealArgs};
use super::{Boards, Ending, Status};
use crate::cli::dealing_args::DealingArgs;
use crate::cli::{Failure, Look};
use crate::dealing::{DealNumber, Setup};

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct TableArgs {
    /// Step without flying cards
    #[arg(long)]
    no_motion: bool,
    #[command(flatten)]
    dealing: DealingArgs,
}

/// What the terminal is to be opened on.
pub struct Launch {
    pub look: Look,
    pub motion: Motion,
    pub setup: Setup,
    pub number: DealNumber,
    pub seed_source: SeedSource,
    pub game_file: Option<PathBuf>,
    /// These take the place of all the screens.
    pub boards: Option<Boards>,
}

impl Launch {
    pub fn browsing(boards: Boards, look: Look) -> Result<Self, Failure> {
        Ok(Self {
            boards: Some(boards),
            ..TableArgs::default().launch(look)?
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Flying,
    Still,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeedSource {
    Clock,
    Other,
}

pub fn can_open_terminal() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn run(args: TableArgs, look: Look) -> Result<Ending, Failure> {
    if can_open_terminal() {
        return Ok(Ending::Open(Box::new(args.launch(look)?)));
    }
    deal::run(&DealArgs::one(args.dealing), look)?;
    Ok(Ending::Exit(Status::Done))
}

impl TableArgs {
    pub fn launch(self, look: Look) -> Result<Launch, Failure> {
        let Self { no_motion, dealing } = self;
        let from_clock = dealing.picks.seed.is_none() && dealing.picks.generator().replays_c();
        Ok(Launch {
            look,
            motion: if no_motion {
                Motion::Still
            } else {
                Motion::Flying
            },
            setup: dealing.setup()?,
            number: dealing.first_number(),
            seed_source: if from_clock {
                SeedSource::Clock
            } else {
                SeedSource::Other
            },
            game_file: dealing.deck.game,
            boards: None,
        })
    }
}
