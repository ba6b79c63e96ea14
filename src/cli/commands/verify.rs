//! `card-table verify`

use std::collections::HashSet;
use std::path::PathBuf;

use crate::cli::args::{KeyArgs, examples, help};
use crate::cli::io::{DealFile, ExitStatus, Failure, WatchedSearch, console, refuse};
use crate::dealing::{BoardName, DealNumber};
use crate::i18n::{Language, say};
use crate::records::ReadHints;
use crate::render::DisplayOptions;
use crate::run::Plan;
use crate::seal::{Comparison, MOST_DEALS, Mismatch, PlayedDeal};
use crate::text::{Text, printable};

/// A match lists each board in two rooms.
const MOST_RECORDS: usize = 2 * MOST_DEALS as usize;

#[derive(Debug, clap::Args)]
#[command(
    after_help = examples(&["card-table verify friday.seal friday.pbn --key friday.key --value 030917224148"])
)]
pub struct VerifyArgs {
    #[arg(help = help(Text::OptionPublishedSeal))]
    seal: PathBuf,
    #[arg(help = help(Text::OptionFile))]
    file: PathBuf,
    #[arg(long, help = help(Text::OptionSubset))]
    subset: bool,
    #[command(flatten)]
    key: KeyArgs,
}

pub fn run(args: &VerifyArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let language = display.language;
    let (plan, mut lines) = args.key.open(&args.seal, language)?;
    let Some(plan) = plan else {
        let fingerprint_line = lines.remove(0);
        let lines = [fingerprint_line, say!(language, VerifyWrongKey)];
        console::report_lines(display, &lines)?;
        return Ok(ExitStatus::Finding);
    };
    let hints = ReadHints {
        game: Some(plan.setup.game().clone()),
        cards: plan.setup.options().cards,
        pattern: Some(plan.setup.options().pattern),
        ..language.read_hints()
    };
    let mut file = DealFile::open(&args.file, &hints, display)?;
    let shape = file.shape().clone();
    let mut played = Vec::new();
    while let Some(record) = file.read()? {
        if played.len() == MOST_RECORDS {
            return Err(refuse!(TooManyToVerify, most = MOST_RECORDS));
        }
        played.push(PlayedDeal::of(record, &shape));
    }
    file.tell_skipped();

    let numbers = deal_numbers(&plan, display)?;
    let mut comparison = Comparison::new(&plan, &numbers, &played);
    if args.subset {
        comparison
            .mismatches
            .retain(|&(mismatch, _)| mismatch != Mismatch::Missing);
    }
    if (numbers.len() as u64) < plan.count {
        lines.push(say!(
            language,
            SealShort,
            count = plan.count,
            found = numbers.len(),
            tries = plan.tries
        ));
    }
    if !shape.numbering.has_suits() {
        lines.push(say!(language, VerifyNoSuits));
    }
    if let Some(board) = &comparison.starts_at {
        lines.push(say!(language, VerifyStartsAt, board));
    }
    let skipped = file.reader.skipped;
    let hidden = skipped.second_deals.count + skipped.hiding_comments.count;
    let mut kinds = HashSet::new();
    for (mismatch, board) in &comparison.mismatches {
        kinds.insert(*mismatch);
        lines.push(finding(*mismatch, board, language));
    }
    let has_only = |kind| kinds == HashSet::from([kind]);
    let is_unsure = has_only(Mismatch::Unread) || (kinds.is_empty() && hidden > 0);
    lines.push(if is_unsure {
        say!(language, VerifyUnsure, same = comparison.same)
    } else {
        verdict(&comparison, numbers.len(), plan.count, language)
    });
    let has_no_sealed_deal = comparison.same == 0 && comparison.starts_at.is_none();
    if has_no_sealed_deal && kinds.contains(&Mismatch::OtherCards) && args.key.value.is_some() {
        lines.push(say!(language, VerifyCheckValue));
    } else if has_only(Mismatch::Missing) {
        lines.push(say!(language, VerifyTrySubset));
    }
    console::report_lines(display, &lines)?;
    Ok(if is_unsure {
        ExitStatus::CouldNot
    } else if kinds.is_empty() {
        ExitStatus::Done
    } else {
        ExitStatus::Finding
    })
}

fn deal_numbers(plan: &Plan, display: DisplayOptions) -> Result<Vec<DealNumber>, Failure> {
    if !plan.is_search {
        return Ok(plan.range().numbers().collect());
    }
    let search = WatchedSearch::new(None, display)?;
    let mut all = Vec::new();
    let summary = search.run(plan, None, |numbers, _, _| {
        all.extend(numbers);
        Ok(())
    })?;
    search.check_end(&summary)?;
    Ok(all)
}

fn finding(mismatch: Mismatch, board: &BoardName, language: Language) -> String {
    let board = printable(&board.to_string());
    match mismatch {
        Mismatch::OtherCards => say!(language, VerifyDiffers, board),
        Mismatch::OtherOrder => say!(language, VerifyOtherOrder, board),
        Mismatch::OtherLandlord => say!(language, VerifyOtherLandlord, board),
        Mismatch::OtherMarks => say!(language, VerifyOtherSeats, board),
        Mismatch::Missing => say!(language, VerifyMissing, board),
        Mismatch::Extra => say!(language, VerifyExtra, board),
        Mismatch::Unread => say!(language, VerifyUnread, board),
    }
}

/// The seal asks for `asked` deals, and gives `count`.
fn verdict(comparison: &Comparison, count: usize, asked: u64, language: Language) -> String {
    let same = comparison.same;
    if !comparison.mismatches.is_empty() {
        say!(language, VerifyFailed, same, count)
    } else if same < count {
        say!(language, VerifySome, same, count)
    } else if (count as u64) < asked {
        say!(language, VerifyAllOfShort, count, asked)
    } else {
        say!(language, VerifyAll, count)
    }
}
