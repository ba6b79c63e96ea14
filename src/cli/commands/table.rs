//! `card-table` with no command.

use std::io::{self, IsTerminal};

use super::deal::{self, DealArgs};
use super::host::HOST;
use crate::cli::args::{PlanArgs, choice, help, seats_on_table, tell_warnings};
use crate::cli::io::{ExitStatus, Failure, console, refuse};
use crate::i18n::{environment, say};
use crate::render::DisplayOptions;
use crate::run::{Plan, Question};
use crate::text::Text;
use crate::tui::app::watch_of;
use crate::tui::{IS_PAGE, Launch, Motion, Sources, StepSize, TableFilter, WhenCounted};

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
    pub motion: MotionArgs,
    #[arg(long, value_parser = choice(StepSize::ALL, StepSize::name), help = help(Text::OptionStep))]
    pub step: Option<StepSize>,
    #[arg(long, value_name = "HANDS", help = help(Text::OptionTableSeats))]
    pub seats: Option<String>,
    #[arg(long, value_name = "EXPR", help = help(Text::OptionWatch))]
    pub watch: Option<String>,
    #[command(flatten)]
    pub plan: PlanArgs,
    #[arg(long, help_heading = help(Text::HeadingFilter), help = help(Text::OptionDirect))]
    pub direct: bool,
}

impl TableArgs {
    pub fn launch(&self, display: DisplayOptions) -> Result<Launch, Failure> {
        let mut notes = Vec::new();
        let request = console::keeping_notes(display, &mut notes, || self.plan.request(display))?;
        let plan = Plan::new(&request)?;
        let seats = seats_on_table(self.seats.as_deref(), plan.setup.game())?;
        let is_from_clock = plan.is_seed_fresh && request.options.generator.replays_c();
        notes.extend(is_from_clock.then(|| say!(display.language, SeedFromClock)));
        // The page must not wait for a count before its first frame.
        if self.direct && !IS_PAGE {
            deal::direct_dealer(&plan, display)?;
        }
        tell_warnings(&plan.script.warnings, display);
        let watch = self
            .watch
            .as_ref()
            .map(|text| watch_of(text, &plan.setup))
            .transpose();
        let watch = watch.map_err(|error| refuse!(ErrorIn, name = "--watch", error))?;
        let warning = watch.as_ref().and_then(|watch| watch.warning.as_ref());
        notes.extend(warning.map(|warning| display.language.message(warning)));
        let asked = request.filter;
        let filter = plan.script.has_condition().then(|| TableFilter {
            condition: plan.script.condition(),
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
            question: watch
                .map(|watch| watch.question)
                .or(Question::usual(&plan.setup)),
            setup: plan.setup,
            filter,
            filter_warning: plan.script.warnings.first().cloned(),
            marks: plan.marks,
            number: plan.first,
            notes,
            seats,
            sources: Sources {
                game: self.plan.dealing.deck.source(),
                condition: self.plan.filter.condition.clone(),
                script: self.plan.filter.script.clone(),
            },
            host: HOST,
            boards: None,
            slide: None,
        })
    }
}

pub fn run(args: TableArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    if !can_open_terminal() {
        return deal::run(&DealArgs::one(args.plan, args.direct, args.seats), display);
    }
    open(args.launch(display)?)?;
    Ok(ExitStatus::Done)
}

pub fn can_open_terminal() -> bool {
    io::stdout().is_terminal() && environment("TERM") != "dumb"
}

/// Afterwards it says how to bring back the deal that the user quit on.
#[cfg(not(target_os = "wasi"))]
pub fn open(launch: Launch) -> Result<(), Failure> {
    use crate::terminal::{self, Exit};

    match terminal::run(launch) {
        Ok(Exit::Quit(closing_words)) => Ok(console::write(&closing_words)?),
        Ok(Exit::TerminalGone) => Ok(()),
        Ok(Exit::Signal(signal)) => Err(Failure::Signal(signal)),
        Err(error) => Err(refuse!(CannotUseTerminal, error)),
    }
}

/// The page has no terminal. It runs the table itself, on what `launch_of` gives.
#[cfg(target_os = "wasi")]
pub fn open(_: Launch) -> Result<(), Failure> {
    Err(io::Error::from(io::ErrorKind::Unsupported).into())
}
