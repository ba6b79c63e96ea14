//! `card-table deal`

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::deal_run::DealRun;
use crate::cli::args::{
    BoardArgs, KeyArgs, OccasionArgs, OutputArgs, PICKING_OPTIONS, PlanArgs, deal_count, examples,
    first_given, help, number_in, tell_warnings,
};
use crate::cli::io::{ExitStatus, Failure, console, refuse, tell};
use crate::counting::DirectDealer;
use crate::game::BoardMarks;
use crate::records::{
    ByteForm, Extras, FileContents, FileEncoder, Occasion, Origin, Provenance, Purpose, TEXT,
};
use crate::render::DisplayOptions;
use crate::run::{Plan, PlanRequest};
use crate::text::{Text, message};

/// Direct deals give up after so many draws, unless the count shows that every draw is a hit.
const USUAL_DRAWS: u64 = 10_000_000;
/// However many direct deals are asked for, each may take so many draws.
const DRAWS_A_DEAL: u64 = 1000;
/// A seal fixes what these say, and how its deals are picked.
const SEALED_OPTIONS: &str = "--count --game --deck --hand --tag --players --cards --pattern \
    --where --script --direct --dealer --vulnerable";
const EXAMPLES: &[&str] = &[
    "card-table deal --seed 7",
    "card-table deal --game bridge --count 32 --event 'Club night' --output club.pbn",
    "card-table deal --game bridge --where 'hcp(south) >= 20' --count 8",
    "card-table deal --game bridge --where 'spades(north) >= 12' --direct",
    "card-table deal --game doudizhu --count 1000000 --format ranks",
];

#[derive(Debug, Default, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct DealArgs {
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count(), help = help(Text::OptionDealCount))]
    count: Option<u64>,
    #[command(flatten)]
    out: OutputArgs,
    #[command(flatten)]
    plan: PlanArgs,
    #[arg(long, help_heading = help(Text::HeadingFilter), help = help(Text::OptionDirect))]
    direct: bool,
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    occasion: OccasionArgs,
    #[arg(long, value_name = "FILE", help_heading = help(Text::HeadingSealed), help = help(Text::OptionSeal))]
    seal: Option<PathBuf>,
    #[command(flatten)]
    key: KeyArgs,
    #[arg(long, help_heading = help(Text::HeadingLargeRuns), help = help(Text::OptionNoHeader))]
    no_header: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, u16::MAX), help_heading = help(Text::HeadingLargeRuns), help = help(Text::OptionThreads))]
    threads: Option<u16>,
}

impl DealArgs {
    /// One deal, as text.
    pub fn one(plan: PlanArgs, direct: bool, seats: Option<String>) -> Self {
        Self {
            count: Some(1),
            out: OutputArgs {
                seats,
                ..OutputArgs::default()
            },
            plan,
            direct,
            ..Self::default()
        }
    }

    /// Refuses an option that would change a seal's deals.
    pub fn check(&self, matches: &ArgMatches) -> Result<(), Failure> {
        match first_given(matches, &[SEALED_OPTIONS, PICKING_OPTIONS]) {
            Some(option) if self.seal.is_some() => Err(refuse!(SealFixesOption, option)),
            _ => Ok(()),
        }
    }
}

pub fn run(args: &DealArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let (mut plan, seal_lines) = match &args.seal {
        Some(seal) => sealed_plan(seal, args, display)?,
        None => (own_plan(args, display)?, Vec::new()),
    };
    let format = args.out.named_format().unwrap_or(&TEXT);
    let before_last = plan.count - 1;
    let last = plan.first.checked_add(before_last).unwrap_or(plan.first);
    let last_board = plan.board(last, Some(before_last));
    format.check_room(&last_board, before_last)?;
    let direct = args.direct.then(|| direct_dealer(&plan, display));
    let direct = direct.transpose()?;
    let may_miss = |dealer: &DirectDealer| dealer.odds().is_none();
    if direct.as_ref().is_some_and(may_miss) && args.plan.tries.is_none() {
        let draws = USUAL_DRAWS.max(plan.count.saturating_mul(DRAWS_A_DEAL));
        plan.tries = plan.tries.min(draws);
    }
    let stated = args.occasion.occasion();
    let of_script = Occasion {
        event: plan.script.title.clone(),
        ..Occasion::default()
    };
    // A sealed deal's seed is the secret, and a direct deal is none of its seed's numbered ones.
    let is_seed_open = args.seal.is_none() && !args.direct;
    let provenance = Provenance {
        origin: is_seed_open.then(|| Origin::of(&plan.setup)),
        occasion: stated.clone().or(of_script),
    };
    let contents = FileContents {
        game: plan.setup.game(),
        cards: plan.setup.deck().len(),
        provenance: &provenance,
    };
    let mut writer = args.out.open(format, &contents, display)?;

    match args.seal {
        Some(_) => console::note(display, &seal_lines.join("\n")),
        None => args.plan.dealing.announce(&plan, display),
    }
    warn_of_losses(&plan, &stated, &writer.file, display);
    tell_warnings(&plan.script.warnings, display);
    if let Some(part) = plan.sorted_part() {
        console::warn(display, &message!(PartIsSortedAway, part));
    }
    if args.no_header && format.bytes != ByteForm::Binary {
        writer.file.bytes.clear();
    }
    let run = DealRun {
        plan: &plan,
        direct,
        is_seed_open,
        threads: args.threads,
        display,
    };
    if plan.is_search {
        run.deal_to_order(writer)
    } else {
        run.deal_all(writer).map(|()| ExitStatus::Done)
    }
}

pub fn direct_dealer(plan: &Plan, display: DisplayOptions) -> Result<DirectDealer, Failure> {
    if !plan.is_search {
        return Err(refuse!(DirectNeedsCondition));
    }
    let dealer = DirectDealer::new(&plan.setup, &plan.script.condition())?;
    if dealer.is_impossible() {
        // One of them may be the reason.
        tell_warnings(&plan.script.warnings, display);
        return Err(refuse!(NoDealCan));
    }
    Ok(dealer)
}

fn warn_of_losses(plan: &Plan, occasion: &Occasion, file: &FileEncoder, display: DisplayOptions) {
    let format = file.format;
    // Marks that are fixed for all boards cannot go with every board's number.
    if plan.marks != BoardMarks::default() && format.extras == Extras::Nothing {
        console::warn(display, &message!(WillLoseSeats, name = format.name));
    }
    let first = plan.board(plan.first, Some(0));
    if format.purpose == Purpose::Machine && file.next_name(&first) != first.name {
        tell!(display, LostNames, count = plan.count, format = format.name);
    }
    if occasion.stated_parts().count() > 0 && format.extras != Extras::MarksAndOccasion {
        tell!(display, WarnOnlyPbn);
    }
}

fn own_plan(args: &DealArgs, display: DisplayOptions) -> Result<Plan, Failure> {
    if args.key.key.is_some() || args.key.value.is_some() {
        return Err(refuse!(KeyWithoutSeal));
    }
    Ok(Plan::new(&PlanRequest {
        count: args.count,
        marks: args.boards.marks(),
        ..args.plan.request(display)?
    })?)
}

/// With the lines that say which seal it is.
fn sealed_plan(
    path: &Path,
    args: &DealArgs,
    display: DisplayOptions,
) -> Result<(Plan, Vec<String>), Failure> {
    let (plan, lines) = args.key.open(path, display.language)?;
    let mut plan = plan.ok_or_else(|| refuse!(KeyOfOtherSeal, seal = path.display()))?;
    if let Some(sort) = args.plan.dealing.sort {
        let sorted = plan.setup.with(|options| options.sort = sort)?;
        let game = sorted.game();
        if game.has_order_in_play() && sorted.order() != plan.setup.order() {
            console::warn(display, &message!(SortChangesOrder, game = game.name()));
        }
        plan.setup = sorted;
    }
    Ok((plan, lines))
}
