//! Cuts text into records: each line goes to the strict formats, and else to the tokenizer.

use super::error::RecordError;
use super::formats;
use super::hints::ReadHints;
use super::input::{Lines, Skipped};
use super::raw::{NextRecord, RawRecord, Source, TextReader, by_suit};
use super::tokenizer::{Contents, Cutting, ListItems, RecordText, bracketed_lines, phrases_of};
use crate::cards::Faces;
use crate::dealing::BoardName;
use crate::game::Game;
use crate::text::{message, splitter_for};

/// How poker sites head the cards in a hand history.
const HAND_HISTORY_MARKS: [&str; 2] = ["*** HOLE CARDS", "** Dealing down cards"];

#[derive(Default)]
pub struct Cutter {
    /// Set once the file is known to be in our `line` format.
    pub line_faces: Option<Faces>,
    phrases: Vec<String>,
    cutting: Cutting,
    /// Only a table needs the first, and only a list the second.
    splitter: csv_core::Reader,
    items: ListItems,
    /// Our text starts a line with each, and that may look like a comment.
    hand_names: Vec<String>,
}

impl TextReader for Cutter {
    fn read(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        if let Cutting::Items(depth) = self.cutting {
            let item = self.items.next(lines, depth)?;
            return Ok(item.map(|item| self.record_of_span(&item, skipped)));
        }
        let mut follows_empty_line = false;
        while lines.advance()? {
            if let Some(mut record) = self.read_from_line(lines, skipped)? {
                record.follows_empty_line = follows_empty_line;
                return Ok(Some(record));
            }
            follows_empty_line = true;
        }
        Ok(None)
    }
}

impl Cutter {
    pub fn new(cutting: &Cutting, hints: &ReadHints) -> Box<Self> {
        let hands = hints.game.iter().flat_map(Game::hands);
        let mut cutter = Box::<Self>::default();
        cutter.phrases = phrases_of(hints.game.as_ref());
        cutter.hand_names = hands.map(|hand| hand.name().to_owned()).collect();
        cutter.cutting = cutting.clone();
        if let Cutting::Table(header) = cutting {
            cutter.splitter = splitter_for(header.delimiter);
        }
        cutter
    }

    /// The record that starts on the present line. `None` for a line that says nothing.
    fn read_from_line(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        let line = lines.number();
        let own_line = |faces| formats::line::read(lines.line(), faces);
        let strict = self.line_faces.as_ref().and_then(own_line);
        if let Some(mut record) = strict.or_else(|| formats::read_line(lines.line())) {
            record.line = line;
            return Ok(Some(record));
        }
        lines.part_xml_tags();
        let text = lines.line().trim();
        if is_empty_row(text) {
            return Ok(None);
        }
        let mut record = RawRecord::new(Source::Text, line);
        if let Cutting::Table(header) = &self.cutting
            && let Some(cells) = header.row(&mut self.splitter, text, line)
        {
            // Joined files have the header more than once.
            if cells == header.titles {
                return Ok(None);
            }
            let contents = header.contents(&cells, &self.phrases);
            fill(&mut record, contents, text, skipped);
            return Ok(Some(record));
        }
        if HAND_HISTORY_MARKS.iter().any(|mark| text.starts_with(mark)) {
            return Err(RecordError::unreadable(message!(HandHistory, line)).at(line));
        }
        record.name = heading(text);
        let title = text.split([':', '：']).next();
        if record.name.is_some() {
            record.source = Source::Heading;
        } else if !is_comment(text) || self.hand_names.iter().any(|name| Some(&**name) == title) {
            record = match formats::read_diagram(lines)? {
                Some(diagram) => diagram,
                None => self.record_of_span(&bracketed_lines(lines)?, skipped),
            };
        }
        Ok(Some(record))
    }

    fn record_of_span(&self, span: &RecordText, skipped: &mut Skipped) -> Box<RawRecord> {
        let mut record = RawRecord::new(Source::Text, span.line);
        let contents = Contents::of(&span.text, &self.phrases);
        let contents = contents.filter(|_| !span.is_broken);
        let has_facts = contents.as_ref().is_some_and(|all| all.facts.has_text());
        let is_one_field = contents.as_ref().is_some_and(|all| all.fields.len() == 1);
        fill(&mut record, contents, &span.text, skipped);
        record.has_text |= has_facts;
        // By itself, `Board: K♥` is hold'em's, and names no deal.
        record.name.take_if(|_| is_one_field);
        record
    }
}

/// `contents` is `None` if the text is broken. A PBN deal may stand among its other values.
fn fill(record: &mut RawRecord, contents: Option<Contents>, text: &str, skipped: &mut Skipped) {
    let Some(contents) = contents else {
        return record.give_up_on(text);
    };
    contents.facts.fill(record, skipped);
    if let Some(deal) = by_suit::find_pbn(text) {
        record.source = Source::Ready;
        record.has_text = deal != text.trim() && record.name.is_none();
        by_suit::read_pbn(deal, record);
        // A list of several is read item by item, or not at all.
        let (_, after) = text.split_once(deal).unwrap_or_default();
        if by_suit::find_pbn(after).is_some() {
            record.give_up_on(text);
        }
    } else {
        record.fields = contents.fields;
    }
}

/// A spreadsheet writes an empty row as its delimiters, and Markdown rules a line under a header.
pub fn is_empty_row(text: &str) -> bool {
    let is_made_of = |marks: &str| text.chars().all(|c| marks.contains(c));
    is_made_of(" \t,;|\"\x0c") || (is_made_of(" |-:") && text.contains("--") && text.contains('|'))
}

/// `#7` may be a deal's number.
pub fn is_comment(text: &str) -> bool {
    let after = text.strip_prefix(['#', '%']);
    after.is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_digit()))
}

/// The number in a heading such as `Deal 7` or `第 7 局`.
fn heading(text: &str) -> Option<BoardName> {
    let english = text.strip_prefix("Deal ").or(text.strip_prefix("Board "));
    if let Some(number) = formats::ordinal(text).filter(|_| !text.contains('牌')) {
        return Some(BoardName::Number(number));
    }
    let name = english.or_else(|| text.strip_prefix('第')?.strip_suffix(['局', '副']))?;
    let name = name.trim().trim_end_matches(':');
    let is_name = name.starts_with(|c: char| c.is_ascii_digit()) && !name.contains([' ', ',']);
    is_name.then(|| BoardName::from_text(name))
}
