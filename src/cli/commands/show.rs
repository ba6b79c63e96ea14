//! `card-table show`

use std::path::PathBuf;

use super::convert;
use super::table::{self, TableArgs, can_open_terminal};
use crate::cli::args::{
    BoardArgs, DeckArgs, FilterArgs, LogArgs, OccasionArgs, OutputArgs, choice, examples, help,
    parsed, tell_warnings,
};
use crate::cli::io::{ExitStatus, Failure, JoinedFiles, ReadFor, refuse};
use crate::condition::Evaluator;
use crate::dealing::{Sort, card_order};
use crate::records::{BoardList, BoardSet, Changes, SetNumbers};
use crate::render::DisplayOptions;
use crate::text::Text;
use crate::tui::{Boards, Launch};

/// The table keeps its deals in memory, so that it can go back.
const MOST_BROWSED: usize = 100_000;
const EXAMPLES: &[&str] = &[
    "card-table show club.pbn",
    "card-table show club.pbn --format csv",
    "card-table show stayman.pbn transfers.pbn --renumber --output lesson.pbn",
    "card-table show lesson.pbn --boards 1-8 --seats S --output south.html",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct ShowArgs {
    #[arg(required = true, value_name = "FILE", help = help(Text::OptionFiles))]
    files: Vec<PathBuf>,
    #[arg(long = "boards", value_name = "LIST", value_parser = parsed::<BoardList>, help = help(Text::OptionBoards))]
    board_list: Option<BoardList>,
    #[arg(long, help = help(Text::OptionRenumber))]
    renumber: bool,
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
    let hints = args.log.hints(&args.deck)?;
    let numbers = if args.renumber {
        SetNumbers::FromOne
    } else {
        SetNumbers::AsRead
    };
    let set = BoardSet::new(args.board_list.clone(), numbers);
    let mut files = JoinedFiles::open(&args.files, &hints, set, display)?;
    // Before anything is written or drawn.
    card_order(&files.shape.game, args.sort.unwrap_or_default())?;
    if let Some(mut script) = args.filter.read()?.compile(&files.shape.game)? {
        tell_warnings(&script.warnings_for_sizes(&files.shape.sizes), display);
        script.statistics.clear();
        let evaluator = Evaluator::new(&script.condition());
        if evaluator.needs_dice() {
            return Err(refuse!(RndNeedsSeed));
        }
        files.condition = Some(evaluator);
    }
    let out = &args.out;
    let is_printed = out.format.is_some() || out.to.output.is_some() || out.seats.is_some();
    if is_printed || !files.shape.numbering.has_suits() || !can_open_terminal() {
        let changes = Changes {
            sort: args.sort,
            marks: args.boards.marks(),
            occasion: args.occasion.occasion(),
        };
        return convert::run(files, changes, out, display);
    }
    browse(files, args, display)
}

fn browse(
    mut files: JoinedFiles,
    args: &ShowArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let mut name = files.file.name.clone();
    if args.files.len() > 1 {
        name += &format!(" +{}", args.files.len() - 1);
    }
    let mut records = Vec::new();
    while records.len() <= MOST_BROWSED
        && let Some(mut record) = files.read(ReadFor::Browsing)?
    {
        record.board.stated = args.boards.marks().or(record.board.stated);
        records.push(record);
    }
    if records.is_empty() {
        return Err(refuse!(NoDealMeets, file = name));
    }
    let has_more = records.len() > MOST_BROWSED;
    if has_more {
        // A file tells this at its end, which was not reached.
        files.file.tell_skipped();
    }
    records.truncate(MOST_BROWSED);
    let boards = Boards {
        shape: files.shape,
        file: name,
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
