//! `card-table show`

use std::path::PathBuf;

use super::convert;
use super::open::boards_of;
use super::table::{self, MotionArgs, TableArgs, can_open_terminal};
use crate::cli::args::{
    BoardArgs, DeckArgs, FilterArgs, LogArgs, OccasionArgs, OutputArgs, choice, examples, help,
    parsed, seats_on_table, tell_warnings,
};
use crate::cli::io::{ExitStatus, Failure, JoinedFiles, console, refuse};
use crate::condition::{Evaluator, Script};
use crate::dealing::{Sort, card_order};
use crate::records::{BoardList, BoardSet, Purpose};
use crate::render::DisplayOptions;
use crate::text::Text;
use crate::tui::Launch;

const EXAMPLES: &[&str] = &[
    "card-table show club.pbn",
    "card-table show club.pbn --format csv",
    "card-table show stayman.pbn transfers.pbn --renumber --output lesson.pbn",
    "card-table show lesson.pbn --boards 1-8 --seats S --output south.html",
];

#[derive(Debug, Default, clap::Args)]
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
    motion: MotionArgs,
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
    /// For `card-table FILE`, which opens even a file without suits.
    #[arg(skip)]
    is_for_table: bool,
}

impl ShowArgs {
    /// For a file that is given to the table, with those of its options that `show` has too.
    pub fn browsing(file: PathBuf, table: TableArgs) -> Self {
        Self {
            files: vec![file],
            out: OutputArgs {
                seats: table.seats,
                ..OutputArgs::default()
            },
            sort: table.plan.dealing.sort,
            motion: table.motion,
            deck: table.plan.dealing.deck,
            filter: table.plan.filter,
            is_for_table: true,
            ..Self::default()
        }
    }
}

pub fn run(args: &ShowArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let hints = args.log.hints(&args.deck, display)?;
    let set = BoardSet::new(args.board_list.clone(), args.renumber, args.boards.marks());
    let mut notes = Vec::new();
    let open = || JoinedFiles::open(&args.files, &hints, set, display);
    let mut files = console::keeping_notes(display, &mut notes, open)?;
    // Before anything is written or drawn.
    let is_just_cards = args
        .out
        .named_format()
        .is_some_and(|format| format.purpose == Purpose::JustCards);
    if let Some(rival) = files.shape.rival_note.as_ref().filter(|_| !is_just_cards) {
        return Err(refuse!(ErrorIn, name = files.file.name, error = rival));
    }
    card_order(&files.shape.game, args.sort.unwrap_or_default())?;
    let filter = args.filter.read()?;
    if filter.has_text() {
        let mut empty = Script::empty(&files.shape.game);
        empty.hand_sizes = files.shape.sizes.clone();
        let mut script = filter.compile(empty)?;
        if script.needs_suits() && !files.shape.numbering.has_suits() {
            return Err(refuse!(ConditionNeedsSuits, file = files.file.name));
        }
        tell_warnings(&script.warnings, display);
        script.statistics.clear();
        let evaluator = Evaluator::new(&script.condition());
        if evaluator.needs_dice() {
            return Err(refuse!(RndNeedsSeed));
        }
        files.condition = Some(evaluator);
    }
    let out = &args.out;
    let is_printed = out.format.is_some() || out.to.output.is_some();
    let can_browse = files.shape.numbering.has_suits() || args.is_for_table;
    if is_printed || !can_browse || !can_open_terminal() {
        return convert::run(files, args.sort, args.occasion.occasion(), out, display);
    }
    let seats = seats_on_table(out.seats.as_deref(), &files.shape.game)?;
    let read = || boards_of(files, args.sort.unwrap_or_default());
    let boards = console::keeping_notes(display, &mut notes, read)?;
    table::open(Launch {
        boards: Some(boards),
        seats,
        notes,
        motion: args.motion.motion(),
        ..TableArgs::default().launch(display)?
    })?;
    Ok(ExitStatus::Done)
}
