//! Settles from the start of a text how it is to be read.
//!
//! A format with a file of its own kind, such as PBN, is asked first. Any other text is cut into
//! records in each way that it may be, and the readings of those are ranked.

use std::iter;

use itertools::Itertools;

use super::cutter::{Cutter, is_comment, is_empty_row};
use super::error::RecordError;
use super::formats;
use super::hints::ReadHints;
use super::input::{Lines, Skipped};
use super::lexicon::holds_cards;
use super::raw::titles::HandTitles;
use super::raw::{BRIDGE_CARDS, Field, Problem, RawRecord, Source, TextReader};
use super::reading::{Ranking, Reading};
use super::tokenizer::{Cutting, Header};
use crate::text::message;

/// So much text is looked at first. It is doubled while it shows too few deals, up to the limit.
const FIRST_SAMPLE_BYTES: usize = 16 << 10;
const MOST_SAMPLE_BYTES: usize = 2 << 20;

/// Very short records would take much more memory than their text.
const MOST_SAMPLE_RECORDS: usize = 1 << 15;

/// A header is looked for among so many lines.
const MOST_LINES_ABOVE_A_TABLE: usize = 32;

/// The deals of one long list lie no deeper, as in `{"data": {"deals": […]}}`.
const DEEPEST_ITEMS: usize = 3;

/// How a line starts near the top of a sheet for printing, and of a picture.
const PAGE_MARKS: [&str; 2] = ["@page ", "<svg "];

type Opening = Result<(Box<dyn TextReader>, Reading), RecordError>;

/// Leaves `lines` before the first.
pub fn open_text(lines: &mut Lines, hints: &ReadHints) -> Opening {
    let mut bytes = FIRST_SAMPLE_BYTES;
    let mut items = None;
    loop {
        let has_ended = lines.read_ahead(bytes)?;
        let first_line = first_line_of_format(lines)?.filter(|_| hints.may_be_french());
        let reader = || formats::text_reader(first_line?);
        if let Some((mut trial, reader)) = reader().zip(reader()) {
            let records = records_of(&mut *trial, lines)?;
            return Ok((reader, Reading::of_bridge(&records, hints)?));
        }
        let mut ranking = Ranking::new(hints);

        let mut cuttings = items.map_or_else(|| cuttings_of(lines, hints), |items| vec![items]);
        while let Some(cutting) = cuttings.pop() {
            let records = records_of(&mut *Cutter::new(&cutting, hints), lines)?;
            if are_of_bridge(&records) && hints.may_be_french() {
                let reading = Reading::of_bridge(&records, hints)?;
                return Ok((Cutter::new(&cutting, hints), reading));
            }
            if cutting == Cutting::Lines && may_be_one_list(&records) {
                cuttings.extend((1..=DEEPEST_ITEMS).rev().map(Cutting::Items));
            }
            ranking.add(&cutting, records);
        }
        if has_ended || ranking.is_settled() || bytes >= MOST_SAMPLE_BYTES {
            let reading = ranking.conclude()?;
            let mut cutter = Cutter::new(&reading.cutting, hints);
            cutter.line_faces = reading.line_faces();
            return Ok((cutter, reading));
        }
        // More of one long list would be too much for a single record.
        items = ranking.list_cutting();
        bytes *= 2;
    }
}

/// The line by which a format knows its file, if one comes before any cards.
fn first_line_of_format(lines: &Lines) -> Result<Option<&str>, RecordError> {
    let is_content = |text: &&str| !is_comment(text) && !text.starts_with(';');
    for text in lines.waiting().map(|(_, text)| text).filter(is_content) {
        if PAGE_MARKS.iter().any(|mark| text.starts_with(mark)) {
            return Err(RecordError::unreadable(message!(PageNotRead)));
        }
        if formats::text_reader(text).is_some() {
            return Ok(Some(text));
        }
        // A PBN file may open with a comment that names cards.
        if holds_cards(text) && !text.starts_with("{ ") {
            break;
        }
    }
    Ok(None)
}

/// The ways to cut the text that are worth trying, the likeliest last.
fn cuttings_of(lines: &Lines, hints: &ReadHints) -> Vec<Cutting> {
    // A header may start with `#`, but a comment has a space after it.
    let is_row = |text: &str| !is_empty_row(text) && !text.starts_with("# ");
    let rows = lines.waiting().filter(|(_, text)| is_row(text));
    let rows = rows.take_while(|(_, text)| !text.starts_with(['[', '{']));
    let rows = rows.take(MOST_LINES_ABOVE_A_TABLE).collect_vec();
    for (&(line, first), &(_, next)) in rows.iter().tuple_windows() {
        let Some(header) = Header::of(first, line, next) else {
            continue;
        };
        let texts = rows.iter().map(|&(_, text)| text);
        let others = texts.filter(|&text| text != first).collect_vec();
        if header.is_sure(&HandTitles::new(hints.game.as_ref())) {
            return vec![Cutting::Table(header)];
        } else if !header.is_like(&others) {
            return vec![Cutting::Lines, Cutting::Table(header)];
        }
        break;
    }
    vec![Cutting::Lines]
}

fn records_of(reader: &mut dyn TextReader, lines: &Lines) -> Result<Vec<RawRecord>, RecordError> {
    let mut preview = lines.preview();
    let mut skipped = Skipped::default();
    let next = || reader.read(&mut preview, &mut skipped).transpose();
    let records = iter::from_fn(next).take(MOST_SAMPLE_RECORDS);
    records.map_ok(|record| *record).collect()
}

fn is_unread(record: &RawRecord) -> bool {
    matches!(record.cards.problems[..], [Problem::Unreadable(_)])
}

/// Whether they are in bridge's notations, but for lines too short to be deals.
fn are_of_bridge(records: &[RawRecord]) -> bool {
    let is_bridge = |record: &&RawRecord| record.source == Source::Ready && !is_unread(record);
    let words_in = |record: &RawRecord| record.fields.iter().flat_map(Field::words).count();
    let long = records.iter().filter(|line| words_in(line) >= BRIDGE_CARDS);
    records.iter().filter(is_bridge).count() >= long.count().max(1)
}

/// Whether just one record has brackets, which may then hold many deals.
fn may_be_one_list(records: &[RawRecord]) -> bool {
    let has_list = |record: &RawRecord| record.fields.iter().any(|field| field.kind.is_list());
    let is_list =
        |one: &&RawRecord| is_unread(one) || (one.source == Source::Text && has_list(one));
    records.iter().filter(is_list).count() == 1
}
