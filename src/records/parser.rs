//! Chooses a file's reader by how it starts, and hands on its raw records.
//!
//! A format with a file of its own kind, such as PBN, is asked first. Any other text is a table or
//! a log. In a log, each line goes to the strict readers, and is inferred only if they refuse it.
//! A game of named cards has one reader for all its files.

use std::io::{Cursor, Read};

use super::error::RecordError;
use super::formats::{self, BlockReader, TELLING_BYTES};
use super::infer::{LogReader, NamedReader, ReadHints, TableReader, holds_cards, is_empty_row};
use super::input::{Lines, Skipped, next_bytes};
use super::raw::{NextRecord, TextReader};
use crate::cards::Faces;
use crate::records::raw::by_suit;
use crate::text::message;

/// Titles are looked through for this long. Beyond that, the file is taken as a log.
const MOST_TITLE_LINES: usize = 1000;
const MOST_TITLE_BYTES: u64 = 1 << 20;
/// How a line starts near the top of a sheet for printing, and of a picture.
const PAGE_MARKS: [&str; 2] = ["@page ", "<svg "];

pub struct RecordParser {
    input: ParserInput,
    pub skipped: Skipped,
}

enum ParserInput {
    Blocks(BlockReader),
    Text(Box<Lines>, Box<dyn TextReader>),
}

impl RecordParser {
    pub fn new(mut input: Box<dyn Read>, hints: &ReadHints) -> Result<Self, RecordError> {
        if let Some(game) = &hints.game
            && let Faces::Named(named) = game.faces()
        {
            let reader = NamedReader::new(named.clone(), game.hands());
            return Ok(Self {
                input: ParserInput::Text(Box::new(Lines::new(input)), Box::new(reader)),
                skipped: Skipped::default(),
            });
        }
        let start = next_bytes(&mut input, TELLING_BYTES).map_err(RecordError::of_io)?;
        let layout = formats::block_layout(&start);
        let whole = Box::new(Cursor::new(start).chain(input));
        let mut skipped = Skipped::default();
        let input = match layout {
            Some(layout) => ParserInput::Blocks(BlockReader::new(whole, layout)),
            None => {
                let mut lines = Box::new(Lines::new(whole));
                let reader = choose_reader(&mut lines, hints, &mut skipped)?;
                ParserInput::Text(lines, reader)
            }
        };
        Ok(Self { input, skipped })
    }

    pub fn next(&mut self) -> NextRecord {
        match &mut self.input {
            ParserInput::Blocks(reader) => reader.read(),
            ParserInput::Text(lines, reader) => reader.read(lines, &mut self.skipped),
        }
    }

    /// `None` for a binary file.
    pub fn lines(&self) -> Option<&Lines> {
        match &self.input {
            ParserInput::Blocks(_) => None,
            ParserInput::Text(lines, _) => Some(lines),
        }
    }
}

/// Leaves `lines` before the first line that the reader needs.
fn choose_reader(
    lines: &mut Lines,
    hints: &ReadHints,
    skipped: &mut Skipped,
) -> Result<Box<dyn TextReader>, RecordError> {
    let log_reader = |table| Box::new(LogReader::new(formats::read_line, table, hints));
    lines.mark();
    // The last line of text, which is a header if a table's row follows.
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
        if is_comment(text) {
            titles.text.add(lines.number());
            continue;
        }
        if PAGE_MARKS.iter().any(|mark| text.starts_with(mark)) {
            return Err(RecordError::unreadable(message!(PageNotRead)));
        }
        if let Some(reader) = formats::text_reader(text) {
            lines.rewind();
            return Ok(reader);
        }
        if by_suit::read_row(lines.line()).is_some() {
            break;
        }
        let header = above.as_ref().map_or("", |(_, text)| text);
        if let Some(table) = TableReader::of(text, header, hints, &mut titles) {
            if let Some((line, _)) = above.filter(|_| !table.has_header()) {
                titles.text.add(line);
            }
            *skipped = titles;
            lines.forget_mark();
            lines.hold();
            return Ok(log_reader(Some(table)));
        }
        // A PBN file may open with a comment that names cards.
        if holds_cards(text) && !text.starts_with("{ ") {
            break;
        }
        if let Some((line, _)) = above.replace((lines.number(), text.to_owned())) {
            titles.text.add(line);
        }
    }
    lines.rewind();
    Ok(log_reader(None))
}

fn is_comment(text: &str) -> bool {
    // A table's header may start with `#`, and its row with an empty cell.
    let has_cells = text.contains(',') || text.matches(';').count() > 2;
    text.starts_with('%') || (text.starts_with(['#', ';']) && !has_cells)
}
