//! `card-table show`

use std::path::PathBuf;

use super::table::{self, TableArgs, can_open_terminal};
use crate::cli::ExitStatus;
use crate::cli::Failure;
use crate::cli::choice::choice;
use crate::cli::console;
use crate::cli::deal_file::DealFile;
use crate::cli::dealing_args::DeckArgs;
use crate::cli::output::Output;
use crate::cli::printer::{DealFormat, Printer};
use crate::cli::reading_args::LogArgs;
use crate::cli::text::{Spelling, SuitStyle};
use crate::dealing::{Sort, card_order};
use crate::i18n::say;
use crate::look::Look;
use crate::records::{self, Notation, Occasion, Source};
use crate::tui::{Boards, Launch};

/// The table keeps its deals in memory, so that it can go back.
const MOST_BROWSED: usize = 100_000;
const BUFFER_BYTES: usize = 1 << 16;
const EXAMPLES: &str = "\
Examples:
  card-table show club.pbn
  card-table show club.pbn --format csv";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ShowArgs {
    /// A file of deals in any known format; - is standard input
    file: PathBuf,
    /// Print the complete deals in this format
    #[arg(long, value_parser = choice(DealFormat::ALL, DealFormat::name))]
    format: Option<DealFormat>,
    /// How text writes suits
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    suits: SuitStyle,
    /// The order of each hand [default: the file's]
    #[arg(long, value_parser = choice(Sort::ALL, Sort::name))]
    sort: Option<Sort>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    log: LogArgs,
}

pub fn run(args: &ShowArgs, look: Look) -> Result<ExitStatus, Failure> {
    let mut file = DealFile::open(&args.file, &args.log.given(&args.deck)?, look)?;
    file.tell_assumptions();
    if args.format.is_some() || !file.shape().numbering.has_suits() || !can_open_terminal() {
        return convert(file, args, look);
    }
    let mut records = Vec::new();
    while records.len() <= MOST_BROWSED
        && let Some(record) = file.read()?
    {
        records.push(record.clone());
    }
    file.tell_skipped();
    let has_more = records.len() > MOST_BROWSED;
    records.truncate(MOST_BROWSED);
    let boards = Boards {
        shape: file.shape().clone(),
        file: file.name,
        records,
        has_more,
        sort: args.sort.unwrap_or_default(),
    };
    table::open(Launch {
        boards: Some(boards),
        ..TableArgs::default().launch(look)?
    })?;
    Ok(ExitStatus::Done)
}

fn convert(mut file: DealFile, args: &ShowArgs, look: Look) -> Result<ExitStatus, Failure> {
    let ranks = DealFormat::Record(records::Format::Ranks);
    let has_suits = file.shape().numbering.has_suits();
    let format = args
        .format
        .unwrap_or(if has_suits { DealFormat::Text } else { ranks });
    if !has_suits && format != ranks {
        return Err(Failure::Refused(format!(
            "'{}' has no suits, which {} needs: use --format ranks",
            file.name,
            format.name()
        )));
    }
    let shape = file.shape().clone();
    let spelling = Spelling::for_standard_output(look, args.suits);
    let printer_for =
        |source: &Source| Printer::new(format, &shape.game, shape.deck(), source, spelling);
    let order = card_order(&shape.game, args.sort.unwrap_or_default());
    let mut source = Source::default();
    let mut printer = printer_for(&source)?;
    let mut is_occasion_lost = false;
    let mut lost_boards = 0;
    let mut lost_occasions = 0;

    let mut output = Output::standard(format.encoding(look));
    file.progress.take_if(|_| output.is_terminal());
    let mut buffer = printer.header().as_bytes().to_vec();
    let mut copy = || -> Result<(), Failure> {
        while let Some(record) = file.read()? {
            if record.status != records::Status::Complete {
                continue;
            }
            if record.source != source {
                source = record.source.clone();
                let as_given = printer_for(&source);
                is_occasion_lost = as_given.is_err();
                let occasion = Occasion {
                    date: source.occasion.date.clone(),
                    ..Occasion::default()
                };
                printer = as_given.or_else(|_| {
                    printer_for(&Source {
                        occasion,
                        origin: None,
                    })
                })?;
            }
            // Suit by suit, the order of a hand's cards means nothing.
            if let Some(order) = order
                .as_ref()
                .filter(|_| args.sort.is_some() || record.notation == Notation::Unordered)
            {
                record.deal.sort(order);
            }
            let board = record.board();
            if let Printer::Record(writer) = &printer {
                writer.check(&board)?;
                lost_boards += u64::from(!writer.holds(&board));
            }
            lost_occasions += u64::from(is_occasion_lost);
            printer.write(&board, &record.deal, &mut buffer);
            if buffer.len() >= BUFFER_BYTES {
                output.write(&buffer)?;
                buffer.clear();
            }
        }
        Ok(())
    };
    // What was read before a failure is still written.
    let copied = copy();
    output.write(&buffer)?;
    output.finish().and(copied)?;

    file.tell_passed_over();
    if lost_boards > 0 {
        console::note(
            look,
            &say!(
                look.language,
                LostBoard,
                count = lost_boards,
                format = format.name()
            ),
        );
    }
    if lost_occasions > 0 {
        console::note(
            look,
            &say!(look.language, LostOccasion, count = lost_occasions),
        );
    }
    if !file.skipped().tags.is_empty() {
        let tags = crate::i18n::printable(&look.language.list(&file.skipped().tags));
        file.tell(&say!(look.language, LostTags, tags = tags));
    }
    Ok(file.counts.exit_status())
}
