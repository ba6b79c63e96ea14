//! `card-table check`

use std::path::{Path, PathBuf};

use crate::cli::args::{DeckArgs, LogArgs, examples, help};
use crate::cli::io::{DealFile, ExitStatus, Failure, StatusCounts, console};
use crate::i18n::say;
use crate::records::ReadHints;
use crate::render::DisplayOptions;
use crate::text::{Text, printable};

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
    let given = args.log.given(&args.deck)?;
    let mut total = StatusCounts::default();
    let mut has_read_all = true;
    for path in &args.files {
        match check(path, &given, display) {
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
        let StatusCounts {
            complete,
            partial,
            wrong,
            ..
        } = total;
        let line = say!(
            display.language,
            CheckTotal,
            complete,
            partial,
            wrong = wrong.count
        );
        console::print(display, &(line + "\n"))?;
    }
    Ok(if has_read_all {
        total.exit_status()
    } else {
        ExitStatus::CouldNot
    })
}

fn check(path: &Path, given: &ReadHints, display: DisplayOptions) -> Result<StatusCounts, Failure> {
    let language = display.language;
    let mut file = DealFile::open(path, given, display)?;
    file.tell_assumptions();
    let name = file.name.clone();
    let game = file.shape().game.clone();
    while let Some(record) = file.read()? {
        if record.problems.is_empty() {
            continue;
        }
        let board = printable(&record.board().name.to_string());
        let line = |problem| {
            let problem = language.problem(problem, &game);
            say!(
                language,
                ProblemAt,
                file = name,
                line = record.line,
                board,
                problem
            ) + "\n"
        };
        let lines: String = record.problems.iter().map(line).collect();
        // The findings show that it is at work, and a bar would garble them.
        file.progress = None;
        console::print(display, &lines)?;
    }
    file.tell_skipped();
    let counts = file.counts;
    let summary = say!(
        language,
        CheckSummary,
        file = name,
        deals = counts.deals(),
        game = language.name(game.name()),
        cards = file.shape().deck().len(),
        complete = counts.complete,
        partial = counts.partial,
        wrong = counts.wrong.count
    );
    console::print(display, &(summary + "\n"))?;
    Ok(counts)
}
