//! `card-table deal`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::cli::Failure;
use crate::cli::bulk::Bulk;
use crate::cli::choice::{choice, number_in};
use crate::cli::dealing_args::{DealingArgs, deal_count};
use crate::cli::draft::Existing;
use crate::cli::output::Output;
use crate::cli::printer::{DealFormat, Printer};
use crate::cli::progress::Progress;
use crate::cli::text::{Spelling, SuitStyle};
use crate::cli::{ExitStatus, console};
use crate::i18n::Text;
use crate::look::Look;
use crate::records::{Date, Format, Occasion, Origin, Source};

const EXAMPLES: &str = "\
Examples:
  card-table deal --seed 7
  card-table deal --game bridge --count 32 --event 'Club night' --output club.pbn
  card-table deal --game doudizhu --count 1000000 --format ranks";

#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct DealArgs {
    /// How many deals [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count())]
    count: Option<u64>,
    /// [default: as --output's extension says, else text]
    #[arg(long, value_parser = choice(DealFormat::ALL, DealFormat::name))]
    format: Option<DealFormat>,
    /// Write to a file, which appears only once it is whole
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace a file
    #[arg(long)]
    force: bool,
    /// Leave out the csv or pbn header, to append to another run
    #[arg(long)]
    no_header: bool,
    /// [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, u16::MAX))]
    threads: Option<u16>,
    /// How text writes suits
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    suits: SuitStyle,
    /// The event's name, for pbn
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    event: Option<String>,
    /// The event's place, for pbn
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    site: Option<String>,
    /// The event's day, for pbn
    #[arg(long, value_name = "YYYY.MM.DD")]
    date: Option<Date>,
    #[command(flatten)]
    dealing: DealingArgs,
}

impl DealArgs {
    /// One deal, as text.
    pub fn one(dealing: DealingArgs) -> Self {
        Self {
            dealing,
            ..Self::default()
        }
    }

    fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|&path| path != Path::new("-"))
    }

    fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

pub fn run(args: &DealArgs, look: Look) -> Result<ExitStatus, Failure> {
    let count = args.count.unwrap_or(1);
    args.dealing.check_count(count)?;
    let format = args
        .format
        .or_else(|| DealFormat::of_file(args.file()?))
        .unwrap_or(DealFormat::Text);
    let setup = args.dealing.setup()?;
    let occasion = Occasion {
        event: args.event.clone(),
        site: args.site.clone(),
        date: args.date.clone(),
    };
    let source = Source {
        origin: Some(Origin::of(&setup)),
        occasion,
    };
    let spelling = match args.file() {
        Some(_) => Spelling::plain(look, args.suits),
        None => Spelling::for_standard_output(look, args.suits),
    };
    let printer = Printer::new(format, setup.game(), setup.deck(), &source, spelling)?;
    let mut output = match args.file() {
        Some(path) => Output::file(
            path,
            if args.force {
                Existing::Replace
            } else {
                Existing::Keep
            },
        )?,
        None => Output::standard(format.encoding(look)),
    };

    args.dealing.announce(&setup, look);
    if source.occasion != Occasion::default() && format != DealFormat::Record(Format::Pbn) {
        console::note(look, look.language.text(Text::WarnOnlyPbn));
    }
    if !args.no_header {
        output.write(printer.header().as_bytes())?;
    }
    // Deals scrolling by are progress enough, and a bar would garble them.
    let mut progress = (!output.is_terminal()).then(|| Progress::new(Some(count), look));
    let bulk = Bulk {
        setup: &setup,
        printer: &printer,
        first: args.dealing.first_number(),
        count,
    };
    bulk.deal(args.threads(), |bytes, done| {
        if let Some(progress) = &mut progress {
            progress.set(done);
        }
        output.write(bytes)
    })?;
    output.finish()?;
    Ok(ExitStatus::Done)
}
