//! `card-table` with no command.

use std::io::{self, IsTerminal};

use super::deal::{self, DealArgs};
use crate::cli::args::{PlanArgs, choice, help, tell_warnings};
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::condition::Script;
use crate::i18n::environment;
use crate::render::{DisplayOptions, direct_options, replay_command};
use crate::run::{Plan, SeedSource};
use crate::terminal::{self, Ending, seed_from_clock};
use crate::text::Text;
use crate::tui::{DealOrigin, LastDeal, Launch, Motion, StepSize, TableFilter, WhenCounted};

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
    #[arg(long, help_heading = help(Text::HeadingFilter), help = help(Text::OptionDirect))]
    direct: bool,
}

impl TableArgs {
    pub fn launch(&self, display: DisplayOptions) -> Result<Launch, Failure> {
        let request = self.plan.request()?;
        let plan = Plan::new(&request)?;
        let is_from_clock =
            plan.seed_source == SeedSource::Fresh && request.options.generator.replays_c();
        if self.direct {
            deal::direct_dealer(&plan, display)?;
        }
        let warnings = plan.warnings();
        tell_warnings(&warnings, display);
        let asked = request.filter;
        let script = plan.script.filter(Script::has_condition);
        let filter = script.map(|script| TableFilter {
            condition: script.condition(),
            text: asked.condition.filter(|_| asked.script.is_none()),
            tries: plan.tries,
            when_counted: if self.direct {
                WhenCounted::AtOnce
            } else {
                WhenCounted::IfRare
            },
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
        return deal::run(&DealArgs::one(args.plan, args.direct), display);
    }
    if let Some(last) = open(args.launch(display)?)? {
        console::print(last.display, &closing_words(&last, &args))?;
    }
    Ok(ExitStatus::Done)
}

pub fn can_open_terminal() -> bool {
    io::stdout().is_terminal() && environment("TERM") != "dumb"
}

/// Returns the deal that the user quit on, unless the terminal went away.
pub fn open(launch: Launch) -> Result<Option<LastDeal>, Failure> {
    match terminal::run(launch) {
        Ok(Ending::Quit(last)) => Ok(Some(*last)),
        Ok(Ending::TerminalGone) => Ok(None),
        Ok(Ending::Signal(signal)) => Err(Failure::Signal(signal)),
        Err(error) => Err(refuse!(CannotUseTerminal, error)),
    }
}

/// How to bring the deal back.
pub fn closing_words(last: &LastDeal, args: &TableArgs) -> String {
    let LastDeal { table, display, .. } = last;
    if table.is_altered() {
        return format!("{}\n", display.language.text(Text::ReplayAltered));
    }
    let game_file = args.plan.dealing.deck.game.as_deref();
    let mut command = replay_command(table.setup(), table.number(), game_file, *display);
    if let DealOrigin::Count(typed) = &last.origin {
        let asked = &args.plan.filter;
        command += &match typed {
            Some(text) => direct_options(Some(text), None, *display),
            None => direct_options(
                asked.condition.as_deref(),
                asked.script.as_deref(),
                *display,
            ),
        };
    }
    format!("{}\n{command}\n", display.language.text(Text::Replay))
}
