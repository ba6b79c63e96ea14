//! `card-table deal`

use std::path::{Path, PathBuf};

use crate::cli::args::{
    DealingArgs, FilterArgs, TriesArgs, deal_count, examples, help, number_in, parsed,
};
use crate::cli::deal_format::DealFormat;
use crate::cli::io::{BoardArgs, ExitStatus, Failure, OutputArgs, console, refuse};
use crate::cli::printer::Printer;
use crate::records::{Date, Occasion, Origin, Provenance};
use crate::render::DisplayOptions;
use crate::run::Plan;
use crate::seal::{KeyArgs, Opened, Seal};
use crate::text::Text;

const EXAMPLES: &[&str] = &[
    "card-table deal --seed 7",
    "card-table deal --game bridge --count 32 --event 'Club night' --output club.pbn",
    "card-table deal --game bridge --where 'hcp(south) >= 20' --count 8",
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
    dealing: DealingArgs,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    search: TriesArgs,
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

#[derive(Debug, Default, clap::Args)]
pub struct OccasionArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help(Text::OptionEvent))]
    event: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help(Text::OptionSite))]
    site: Option<String>,
    #[arg(long, value_name = "YYYY.MM.DD", value_parser = parsed::<Date>, help = help(Text::OptionDate))]
    date: Option<Date>,
}

impl OccasionArgs {
    pub fn applied_to(&self, occasion: Occasion) -> Occasion {
        Occasion {
            event: self.event.clone().or(occasion.event),
            site: self.site.clone().or(occasion.site),
            date: self.date.clone().or(occasion.date),
        }
    }
}

impl DealArgs {
    /// One deal, as text.
    pub fn one(dealing: DealingArgs, filter: FilterArgs, search: TriesArgs) -> Self {
        Self {
            count: Some(1),
            dealing,
            filter,
            search,
            ..Self::default()
        }
    }
}

pub fn run(args: &DealArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let (mut plan, account) = match &args.seal {
        Some(seal) => {
            sealed_plan(seal, args, display).map(|opened| (opened.plan, Some(opened.account)))?
        }
        None => (own_plan(args)?, None),
    };
    plan.threads = args.threads;
    let setup = &plan.setup;
    let format = args.out.named_format().unwrap_or(DealFormat::Text);
    plan.check_fits(format)?;
    let source = Provenance {
        // A sealed deal's seed is the secret.
        origin: args.seal.is_none().then(|| Origin::of(setup)),
        occasion: args.occasion.applied_to(Occasion::default()),
    };
    let printer = Printer::new(
        format,
        setup.game(),
        setup.deck(),
        &source,
        args.out.to.spelling(display),
    )?;
    let mut writer = args.out.open(format, printer, setup.game(), display)?;

    match account {
        Some(account) => console::note(display, &account),
        None => args.dealing.announce(setup, display),
    }
    plan.warn_of_losses(format, display);
    if source.occasion != Occasion::default() && !format.holds_occasion() {
        console::note(display, display.language.text(Text::WarnOnlyPbn));
    }
    if args.no_header && !format.is_binary() {
        writer.leave_out_header();
    }
    plan.deal(writer, display)
}

fn own_plan(args: &DealArgs) -> Result<Plan, Failure> {
    if args.key.key.is_some() || args.key.value.is_some() {
        return Err(refuse!(KeyWithoutSeal));
    }
    let plan = Plan::new(&args.dealing, &args.filter.read()?, args.count, args.boards)?;
    Ok(Plan {
        tries: args.search.tries,
        ..plan
    })
}

fn sealed_plan(path: &Path, args: &DealArgs, display: DisplayOptions) -> Result<Opened, Failure> {
    let dealing = &args.dealing;
    let options = [
        ("--count", args.count.is_some()),
        ("--game", dealing.deck.game.is_some()),
        ("--players", dealing.deck.players.is_some()),
        ("--cards", dealing.deck.cards.is_some()),
        ("--pattern", dealing.deck.pattern.is_some()),
        ("--seed", dealing.picks.seed.is_some()),
        ("--rng", dealing.picks.rng.is_some()),
        ("--give", !dealing.give.is_empty()),
        ("--number", dealing.number.is_some()),
        ("--method", dealing.method.is_some()),
        ("--landlord", dealing.landlord.is_some()),
        ("--where", args.filter.condition.is_some()),
        ("--script", args.filter.script.is_some()),
        ("--tries", args.search.tries.is_some()),
        ("--dealer", args.boards.dealer.is_some()),
        ("--vulnerable", args.boards.vulnerable.is_some()),
    ];
    if let Some((option, _)) = options.iter().find(|(_, is_given)| *is_given) {
        return Err(refuse!(SealFixesOption, option));
    }
    let opened = Seal::read(path)?.open(&args.key, display)?;
    let mut opened = opened.ok_or_else(|| refuse!(KeyOfOtherSeal, seal = path.display()))?;
    opened.plan.setup = opened
        .plan
        .setup
        .with(|options| options.sort = dealing.sort.unwrap_or(options.sort))?;
    Ok(opened)
}
