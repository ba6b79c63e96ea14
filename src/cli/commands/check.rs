//! `card-table check`

use std::path::{Path, PathBuf};

use crate::cli::args::{DeckArgs, LogArgs, examples, help};
use crate::cli::io::{DealFile, ExitStatus, Failure, StatusCounts, console};
use crate::i18n::say;
use crate::records::{Lack, ReadHints};
use crate::render::DisplayOptions;
use crate::text::{Text, message, printable};

#[derive(Debug, clap::Args)]
#[command(after_help = examples(&["card-table check club.pbn"]))]
pub struct CheckArgs {
    #[arg(required = true, value_name = "FILE", help = help(Text::OptionFiles))]
    files: Vec<PathBuf>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    log: LogArgs,
}

pub fn run(args: &CheckArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let hints = args.log.hints(&args.deck, display)?;
    let mut total = StatusCounts::default();
    let mut has_read_all = true;
    for path in &args.files {
        match check(path, &hints, display) {
            Ok(counts) => total += counts,
            Err(failure @ Failure::Output(_)) => return Err(failure),
            // One unreadable file is no reason to leave the others unchecked.
            Err(failure) => {
                failure.tell(display);
                has_read_all = false;
            }
        }
    }
    if args.files.len() > 1 {
        let complete = total.complete;
        let partial = total.partial;
        let wrong = total.wrong.count;
        let line = say!(display.language, CheckTotal, complete, partial, wrong);
        console::report_lines(display, &[line])?;
    }
    Ok(if has_read_all {
        total.exit_status()
    } else {
        ExitStatus::CouldNot
    })
}

fn check(path: &Path, hints: &ReadHints, display: DisplayOptions) -> Result<StatusCounts, Failure> {
    let language = display.language;
    let mut file = DealFile::open(path, hints, display)?;
    console::note(display, &file.first_record);
    file.tell_assumptions();
    if let Some(rival) = &file.shape().rival_note {
        file.tell(rival);
    }
    while let Some(record) = file.read()? {
        for problem in &record.problems {
            let board = printable(&record.board.name.to_string());
            let problem = language.problem(problem, &file.shape().game);
            let line = record.line;
            let finding = say!(language, ProblemAt, file = file.name, line, board, problem);
            // The findings show that it is at work, and a bar would garble them.
            file.progress = None;
            let is_pipe_open = console::report_lines(display, &[finding])?;
            // The status is settled, and the input may be endless.
            if !is_pipe_open && file.counts.wrong.count > 0 {
                return Ok(file.counts);
            }
        }
    }
    file.tell_skipped();
    if let Some(Lack { game, count }) = file.unseen_cards() {
        file.tell(&message!(AssumedWholeDeck, game, count));
    }
    let mut counts = file.counts;
    // Our own records of a cut deck are hands, but a bare list may as well have lost those cards.
    counts.is_deck_in_doubt = file.shape().lack.is_some() && file.reader.is_of_decks;
    let summary = say!(
        language,
        CheckSummary,
        file = file.name,
        deals = counts.deals(),
        game = language.name(file.shape().game.name()),
        cards = file.shape().deck().len(),
        complete = counts.complete,
        partial = counts.partial,
        wrong = counts.wrong.count
    );
    console::report_lines(display, &[summary])?;
    Ok(counts)
}
