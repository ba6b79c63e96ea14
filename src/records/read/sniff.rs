//! Tells a file's format from its first lines.

use super::csv::{self, CsvReader, DELIMITERS, Splitter};
use super::lines::Lines;
use super::parser::{RowFormat, Syntax};
use super::record::{Notation, Skipped};
use super::{ReadError, Seat, line};
use crate::game::Game;

/// A file with this many lines of text and no deal is taken to have none.
const MOST_TITLE_LINES: u64 = 1000;

/// Leaves `lines` so that the format's reader gets the line that decided.
pub fn sniff(
    lines: &mut Lines,
    games: &[Game],
    skipped: &mut Skipped,
) -> Result<Syntax, ReadError> {
    // The last line of text, which is a header if a CSV row follows.
    let mut above: Option<(u64, String)> = None;
    while skipped.text.count < MOST_TITLE_LINES && lines.advance()? {
        let text = lines.line().trim();
        let number = lines.number();
        if is_empty_row(text) || text == "[" {
            continue;
        }
        // A CSV header may start with `#`, and a row with an empty cell.
        let has_cells = text.contains(',') || text.matches(';').count() > 2;
        if text.starts_with('%') || (text.starts_with(['#', ';']) && !has_cells) {
            skipped.text.add(number);
            continue;
        }
        let header = above.as_ref().map_or("", |(_, text)| text);
        let syntax = match csv_row(text, header, games, skipped) {
            Some((reader, has_header)) => {
                above.take_if(|_| has_header);
                Some(Syntax::Rows(RowFormat::Csv(reader)))
            }
            None if text == "{" => return after_lone_brace(lines),
            None => by_line(text),
        };
        if let Some((number, _)) = above.replace((number, text.to_owned())) {
            skipped.text.add(number);
        }
        if let Some(syntax) = syntax {
            // PBN allows any text between its tags.
            if matches!(syntax, Syntax::Pbn(_)) {
                *skipped = Skipped::default();
            }
            lines.hold();
            return Ok(syntax);
        }
        if is_ranks(text) {
            return Err(ReadError::RanksOnly { line: number });
        }
    }
    Err(ReadError::NoDeals)
}

/// A spreadsheet writes an empty row as its delimiters.
pub fn is_empty_row(text: &str) -> bool {
    text.chars()
        .all(|c| matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\x0c'))
}

pub fn is_pbn_line(text: &str) -> bool {
    let has_seat =
        |(seat, _): (&str, &str)| Seat::from_text(seat.trim_matches([' ', '"'])).is_some();
    text.split_once([':', '：']).is_some_and(has_seat)
        && text.matches(['.', '♠', '♥', '♦', '♣']).count() >= 6
}

/// It opens either a JSON object or a PBN comment, and only the next line tells which.
fn after_lone_brace(lines: &mut Lines) -> Result<Syntax, ReadError> {
    let is_json = lines.advance()?
        && lines.line().trim_start().starts_with('"')
        && lines.line().contains("\":");
    lines.hold_after("{");
    Ok(if is_json {
        Syntax::Json(Default::default())
    } else {
        Syntax::Pbn(Default::default())
    })
}

fn by_line(text: &str) -> Option<Syntax> {
    let after_brace = text.trim_start_matches(['[', ' ']).strip_prefix('{');
    if after_brace.is_some_and(|rest| rest.trim_start().starts_with('"') && rest.contains("\":")) {
        return Some(Syntax::Json(Default::default()));
    }
    let is_pbn = text.starts_with('{') || is_tag_start(text) || text.contains("[Deal ");
    row_format(text)
        .map(Syntax::Rows)
        .or_else(|| is_pbn.then(|| Syntax::Pbn(Default::default())))
}

/// Each test allows for a slip or two, so that a faulty first deal is reported and not passed over.
fn row_format(text: &str) -> Option<RowFormat> {
    let words = line::words(text).flat_map(|word| word.split(['|', '｜']));
    let words: Vec<&str> = words.filter(|word| !matches!(*word, "" | "-")).collect();
    let count = |is_so: fn(&str) -> bool| words.iter().filter(|word| is_so(word)).count();
    let all = words.len();
    let cards = count(line::is_card);
    let dots = text.matches('.').count();
    let numbers = count(|word| line::number(word).is_some());
    let suits = count(|word| {
        word.chars()
            .all(|c| "AKQJT0123456789X".contains(c.to_ascii_uppercase()))
    });
    // The second is four hands with no seat before them, which the reader will point out.
    if is_pbn_line(text) || (all == 4 && dots == 12 && !text.contains('[')) {
        Some(RowFormat::PbnLine)
    } else if text.contains(['|', '｜']) && 2 * cards > all {
        Some(RowFormat::Line)
    } else if text.contains('|') && all >= 8 && 4 * suits > 3 * all {
        Some(RowFormat::Deal)
    } else if all == 8 && dots >= 9 && words[0].eq_ignore_ascii_case("n") {
        Some(RowFormat::Dealer)
    } else if cards > 1 && all - cards <= 1 + all / 20 {
        Some(RowFormat::Deck(Notation::Deck))
    } else {
        (numbers > 1 && all - numbers <= all / 10).then_some(RowFormat::Deck(Notation::Numbers))
    }
}

fn is_tag_start(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('[').map(str::trim_start) else {
        return false;
    };
    let after_name = rest
        .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_')
        .trim_start();
    rest.starts_with(|c: char| c.is_ascii_alphabetic())
        && (after_name.is_empty() || after_name.starts_with(['"', '“']))
}

/// Our `ranks` format, which has lost the suits.
fn is_ranks(text: &str) -> bool {
    text.len() >= 54
        && text.split(' ').count() <= 4
        && text.bytes().all(|byte| b"3456789TJQKA2BR ".contains(&byte))
}

/// A reader, if this is a CSV row, and whether the line above is its header.
fn csv_row(
    text: &str,
    above: &str,
    games: &[Game],
    skipped: &mut Skipped,
) -> Option<(CsvReader, bool)> {
    DELIMITERS
        .into_iter()
        .filter(|&delimiter| text.contains(char::from(delimiter)))
        .find_map(|delimiter| {
            let mut splitter = Splitter::new(delimiter);
            let cells = splitter.cells(text);
            let titles = splitter.cells(above);
            let hands = cells.iter().map(|cell| csv::cards_in(cell));
            let is_titled = csv::is_header(&titles) && hands.clone().any(|cards| cards > 0);
            let is_plain_row =
                !text.contains(['|', '[', '{']) && hands.filter(|&cards| cards > 1).count() > 1;
            let has_header = is_titled
                || titles.iter().filter(|title| !title.is_empty()).count() + 1
                    >= cells.len().max(3);
            let header = if has_header { titles } else { Vec::new() };
            (is_titled || is_plain_row).then(|| {
                (
                    CsvReader::new(splitter, header, text, games, skipped),
                    has_header,
                )
            })
        })
}
