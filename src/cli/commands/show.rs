//! `card-table show`

use std::path::PathBuf;

use super::table::{Launch, can_open_terminal};
use super::{Ending, Status};
use crate::cli::choice::choice;
use crate::cli::deal_file::DealFile;
use crate::cli::dealing_args::DeckArgs;
use crate::cli::output::Output;
use crate::cli::printer::{DealFormat, Printer};
use crate::cli::text::{Ink, SuitStyle};
use crate::cli::{Failure, Look};
use crate::dealing::{Sort, card_order};
use crate::i18n::say;
use crate::records::{self, Notation, Occasion, Record, Shape, Source};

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
}

/// A file's deals, to browse.
pub struct Boards {
    pub file: String,
    pub shape: Shape,
    /// At least one.
    pub records: Vec<Record>,
    pub has_more: bool,
    pub sort: Sort,
}

pub fn run(args: &ShowArgs, look: Look) -> Result<Ending, Failure> {
    let mut file = DealFile::open(&args.file, &args.deck.given()?, look)?;
    if args.format.is_some() || !can_open_terminal() {
        return convert(file, args, look).map(Ending::Exit);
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
    Ok(Ending::Open(Box::new(Launch::browsing(boards, look)?)))
}

fn convert(mut file: DealFile, args: &ShowArgs, look: Look) -> Result<Status, Failure> {
    let (format, shape) = (
        args.format.unwrap_or(DealFormat::Text),
        file.shape().clone(),
    );
    let ink = Ink::for_standard_output(look, args.suits);
    let printer_for =
        |source: &Source| Printer::new(format, &shape.game, shape.deck(), source, ink);
    let order = card_order(&shape.game, args.sort.unwrap_or_default());
    let mut source = Source::default();
    let mut printer = printer_for(&source)?;
    let mut is_occasion_lost = false;
    let (mut lost_boards, mut lost_occasions) = (0, 0);

    let mut output = Output::standard();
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
                .filter(|_| args.sort.is_some() || record.notation == Notation::Suits)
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
        look.note(&say!(
            look.language,
            LostBoard,
            count = lost_boards,
            format = format.name()
        ));
    }
    if lost_occasions > 0 {
        look.note(&say!(look.language, LostOccasion, count = lost_occasions));
    }
    Ok(if file.counts.wrong.count > 0 {
        Status::Finding
    } else {
        Status::Done
    })
}
