//! `card-table` with no command.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::deal::{self, DealArgs};
use crate::cli::args::{PlanArgs, choice, help, tell_warnings};
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::condition::Script;
use crate::dealing::Table;
use crate::i18n::environment;
use crate::render::{DisplayOptions, replay_command};
use crate::run::Plan;
use crate::terminal::{self, Ending, seed_from_clock};
use crate::text::Text;
use crate::tui::{Launch, Motion, StepSize, TableFilter};

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct MotionArgs {
    #[arg(long, help = help(Text::OptionNoMotion))]
    no_motion: bool,
}

impl MotionArgs {
    pub fn motion(&self) -> Motion {
        if self.no_motion {
            Motion::Still
        } else {
            Motion::Flying
        }
    }
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct TableArgs {
    #[command(flatten)]
    motion: MotionArgs,
    #[arg(long, value_parser = choice(StepSize::ALL, StepSize::name), help = help(Text::OptionStep))]
    step: Option<StepSize>,
    #[command(flatten)]
    plan: PlanArgs,
}

impl TableArgs {
    pub fn launch(&self, display: DisplayOptions) -> Result<Launch, Failure> {
        let picks = &self.plan.dealing.picks;
        let is_from_clock = picks.seed.is_none() && picks.generator().replays_c();
        let request = self.plan.request()?;
        let plan = Plan::new(&request)?;
        let warnings = plan.warnings();
        tell_warnings(&warnings, display);
        let asked = request.filter;
        let script = plan.script.filter(Script::has_condition);
        let filter = script.map(|script| TableFilter {
            condition: script.condition(),
            text: asked.condition.filter(|_| asked.script.is_none()),
            tries: plan.tries,
        });
        Ok(Launch {
            display,
            motion: self.motion.motion(),
            step_size: self.step.unwrap_or_default(),
            setup: plan.setup,
            filter,
            filter_warning: warnings.into_iter().next(),
            marks: plan.marks,
            number: plan.first,
            notice: is_from_clock.then_some(Text::SeedFromClock),
            seed_for_c: seed_from_clock,
            boards: None,
            slide: None,
        })
    }
}

pub fn run(args: TableArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    if !can_open_terminal() {
        return deal::run(&DealArgs::one(args.plan), display);
    }
    if let Some((table, display)) = open(args.launch(display)?)? {
        let game_file = args.plan.dealing.deck.game.as_deref();
        console::print(display, &closing_words(&table, game_file, display))?;
    }
    Ok(ExitStatus::Done)
}

pub fn can_open_terminal() -> bool {
    io::stdout().is_terminal() && environment("TERM") != "dumb"
}

/// Returns the deal and the display options that the user quit on, unless the terminal went away.
pub fn open(launch: Launch) -> Result<Option<(Table, DisplayOptions)>, Failure> {
    match terminal::run(launch) {
        Ok(Ending::Quit(table, display)) => Ok(Some((*table, display))),
        Ok(Ending::TerminalGone) => Ok(None),
        Ok(Ending::Signal(signal)) => Err(Failure::Signal(signal)),
        Err(error) => Err(refuse!(CannotUseTerminal, error)),
    }
}

/// How to bring the deal back.
pub fn closing_words(table: &Table, game_file: Option<&Path>, display: DisplayOptions) -> String {
    if table.is_altered() {
        return format!("{}\n", display.language.text(Text::ReplayAltered));
    }
    let command = replay_command(table.setup(), table.number(), game_file, display);
    format!("{}\n{command}\n", display.language.text(Text::Replay))
}
