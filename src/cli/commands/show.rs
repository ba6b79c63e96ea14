//! `card-table show`

use std::path::PathBuf;

use super::convert;
use super::convert::RecordFilter;
use super::table::{self, TableArgs, can_open_terminal};
use crate::cli::args::{
    BoardArgs, DeckArgs, FilterArgs, LogArgs, OccasionArgs, OutputArgs, choice, examples, help,
    tell_warnings,
};
use crate::cli::io::{DealFile, ExitStatus, Failure, refuse};
use crate::condition::Evaluator;
use crate::dealing::Sort;
use crate::records::Changes;
use crate::render::DisplayOptions;
use crate::text::Text;
use crate::tui::{Boards, Launch};

/// The table keeps its deals in memory, so that it can go back.
const MOST_BROWSED: usize = 100_000;
const EXAMPLES: &[&str] = &[
    "card-table show club.pbn",
    "card-table show club.pbn --format csv",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct ShowArgs {
    #[arg(help = help(Text::OptionFile))]
    file: PathBuf,
    #[command(flatten)]
    out: OutputArgs,
    #[arg(long, value_parser = choice(Sort::ALL, Sort::name), help = help(Text::OptionShowSort))]
    sort: Option<Sort>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    occasion: OccasionArgs,
    #[command(flatten)]
    log: LogArgs,
}

pub fn run(args: &ShowArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let mut file = DealFile::open(&args.file, &args.log.hints(&args.deck)?, display)?;
    file.tell_assumptions();
    let mut script = args.filter.read()?.compile(&file.shape().game)?;
    if let Some(script) = &mut script {
        tell_warnings(script, display);
        script.statistics.clear();
    }
    let mut filter = RecordFilter(script.map(|script| Evaluator::new(&script.condition())));
    let is_printed = args.out.format.is_some() || args.out.to.output.is_some();
    if is_printed || !file.shape().numbering.has_suits() || !can_open_terminal() {
        let changes = Changes {
            sort: args.sort,
            marks: args.boards.marks(),
            occasion: args.occasion.occasion(),
        };
        return convert::run(file, filter, changes, &args.out, display);
    }
    let mut records = Vec::new();
    while records.len() <= MOST_BROWSED
        && let Some(mut record) = file.read()?
    {
        if filter.keeps(&record)? {
            record.board.stated = args.boards.marks().or(record.board.stated);
            records.push(record);
        }
    }
    file.tell_skipped();
    if records.is_empty() {
        return Err(refuse!(NoDealMeets, file = file.name));
    }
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
        ..TableArgs::default().launch(display)?
    })?;
    Ok(ExitStatus::Done)
}
