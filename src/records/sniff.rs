//! Tells a file's syntax from its first lines.

use super::formats::{dlm, is_lin};
use super::infer::{Finder, ReadHints, TableReader, tree};
use super::input::{Lines, ReadError, Skipped};
use super::raw::{CardToken, Record, by_suit};
use crate::game::Game;

/// Titles are looked through for this long. Beyond that, the file is taken as plain text.
const MOST_TITLE_LINES: usize = 1000;
const MOST_TITLE_BYTES: u64 = 1 << 20;

pub enum Syntax {
    Pbn,
    Lin,
    Dlm,
    Csv(Box<TableReader>),
    /// Anything else: JSON, a log, or what some program prints.
    Text,
}

/// Leaves `lines` at the first line that the syntax's reader needs.
pub fn sniff(
    lines: &mut Lines,
    hints: &ReadHints,
    skipped: &mut Skipped,
) -> Result<Syntax, ReadError> {
    lines.mark();
    // The last line of text, which is a header if a CSV row follows.
    let mut above: Option<(u64, String)> = None;
    let mut titles = Skipped::default();
    for _ in 0..MOST_TITLE_LINES {
        if lines.bytes_read() > MOST_TITLE_BYTES || !lines.advance()? {
            break;
        }
        let text = lines.line().trim();
        if is_empty_row(text) {
            continue;
        }
        // A CSV header may start with `#`, and a row with an empty cell.
        let has_cells = text.contains(',') || text.matches(';').count() > 2;
        if text.starts_with('%') || (text.starts_with(['#', ';']) && !has_cells) {
            titles.text.add(lines.number());
            continue;
        }
        if text.eq_ignore_ascii_case(dlm::FIRST_LINE) {
            lines.rewind();
            return Ok(Syntax::Dlm);
        }
        if !text.starts_with(['[', '{']) && is_lin(text) {
            lines.rewind();
            return Ok(Syntax::Lin);
        }
        if is_tag_start(text) || text.contains("[Deal ") {
            lines.rewind();
            return Ok(Syntax::Pbn);
        }
        if by_suit::read_row(lines.line(), &mut Record::default()) {
            break;
        }
        let header = above.as_ref().map_or("", |(_, text)| text);
        if let Some(reader) = TableReader::of(text, header, hints, &mut titles) {
            if let Some((line, _)) = above.filter(|_| !reader.has_header()) {
                titles.text.add(line);
            }
            *skipped = titles;
            lines.forget_mark();
            lines.hold();
            return Ok(Syntax::Csv(Box::new(reader)));
        }
        if holds_cards(text) && !text.starts_with("{ ") {
            break;
        }
        if let Some((line, _)) = above.replace((lines.number(), text.to_owned())) {
            titles.text.add(line);
        }
    }
    lines.rewind();
    Ok(Syntax::Text)
}

/// A spreadsheet writes an empty row as its delimiters.
pub fn is_empty_row(text: &str) -> bool {
    text.chars()
        .all(|c| matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\x0c'))
}

/// Whether a line has more cards than a title could have by chance.
fn holds_cards(text: &str) -> bool {
    const FEWEST_CARDS: usize = 12;
    tokens_in(text).len() >= FEWEST_CARDS || by_suit::find_pbn(text).is_some()
}

/// Whether free text in a PBN file is a deal in another format. Inside a game, the play and
/// the score tables have cards and numbers of their own.
pub fn holds_deal(text: &str, is_between_games: bool) -> bool {
    let deck = Game::default().deck().len();
    if text.len() < deck {
        return false;
    }
    let tokens = tokens_in(text);
    let named = tokens
        .iter()
        .filter(|token| matches!(token, CardToken::Card(_)))
        .count();
    let is_bridge_row = by_suit::read_row(text, &mut Record::default()) || text.contains("md|");
    is_bridge_row || 2 * named > deck || (is_between_games && tokens.len() >= deck)
}

fn tokens_in(text: &str) -> Vec<CardToken> {
    let groups = tree::parse(text).map(|nodes| Finder::find(&nodes, None).groups);
    groups
        .into_iter()
        .flatten()
        .flat_map(|group| group.tokens)
        .collect()
}

/// A PBN tag's name, with its value after it or on the next line.
fn is_tag_start(text: &str) -> bool {
    const FIRST_TAGS: [&str; 4] = ["Event", "Site", "Board", "Deal"];
    let Some(rest) = text.strip_prefix('[').map(str::trim_start) else {
        return false;
    };
    let after_name = rest
        .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_')
        .trim_start();
    let is_named = rest.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_named && after_name.starts_with(['"', '“'])) || FIRST_TAGS.contains(&rest)
}
