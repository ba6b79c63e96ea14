//! `card-table deal`

use crate::cli::choice::number_in;
use crate::cli::dealing_args::{DealingArgs, deal_count};
use crate::cli::outlet::{BoardArgs, OutputArgs};
use crate::cli::plan::Plan;
use crate::cli::printer::{DealFormat, Printer};
use crate::cli::wish_args::{TriesArgs, WishArgs};
use crate::cli::{ExitStatus, Failure, console};
use crate::i18n::Text;
use crate::look::Look;
use crate::records::{Date, Occasion, Origin, Source};

const EXAMPLES: &str = "\
Examples:
  card-table deal --seed 7
  card-table deal --game bridge --count 32 --event 'Club night' --output club.pbn
  card-table deal --game bridge --where 'hcp(south) >= 20' --count 8
  card-table deal --game doudizhu --count 1000000 --format ranks";

#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct DealArgs {
    /// How many deals [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count())]
    count: Option<u64>,
    #[command(flatten)]
    out: OutputArgs,
    #[command(flatten)]
    dealing: DealingArgs,
    #[command(flatten)]
    wish: WishArgs,
    #[command(flatten)]
    search: TriesArgs,
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    occasion: OccasionArgs,
    /// Leave out the csv or pbn header, to append to another run
    #[arg(long, help_heading = "Large runs")]
    no_header: bool,
    /// How many threads work [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, u16::MAX), help_heading = "Large runs")]
    threads: Option<u16>,
}

#[derive(Debug, Default, clap::Args)]
pub struct OccasionArgs {
    /// The event's name, for pbn and html
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    event: Option<String>,
    /// The event's place, for pbn and html
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    site: Option<String>,
    /// The event's day, for pbn and html
    #[arg(long, value_name = "YYYY.MM.DD")]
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
    pub fn one(dealing: DealingArgs, wish: WishArgs, search: TriesArgs) -> Self {
        Self {
            count: Some(1),
            dealing,
            wish,
            search,
            ..Self::default()
        }
    }
}

pub fn run(args: &DealArgs, look: Look) -> Result<ExitStatus, Failure> {
    let mut plan = Plan::new(&args.dealing, &args.wish.read()?, args.count, args.boards)?;
    plan.tries = args.search.tries;
    plan.threads = args.threads;
    let setup = &plan.setup;
    let format = args.out.named_format().unwrap_or(DealFormat::Text);
    let source = Source {
        origin: Some(Origin::of(setup)),
        occasion: args.occasion.applied_to(Occasion::default()),
    };
    let printer = Printer::new(
        format,
        setup.game(),
        setup.deck(),
        &source,
        args.out.spelling(look),
    )?;
    let mut outlet = args.out.open(format, printer, setup.game(), look)?;

    args.dealing.announce(setup, look);
    if source.occasion != Occasion::default() && !format.holds_occasion() {
        console::note(look, look.language.text(Text::WarnOnlyPbn));
    }
    if args.no_header {
        outlet.leave_out_header();
    }
    plan.deal(outlet, look)
}
