//! Reading PBN's import form: gathers tags into games.

use std::collections::VecDeque;

use strum::{EnumCount, EnumString};

use super::scan::{PbnToken, Scanner, is_in_name};
use crate::dealing::BoardName;
use crate::game::{Seat, Vulnerability};
use crate::records::formats::lin::starts_lin;
use crate::records::input::{Lines, Skipped};
use crate::records::lexicon::holds_deal;
use crate::records::provenance::{Date, Occasion};
use crate::records::raw::{NextRecord, Problem, RawRecord, Source, TextReader, by_suit, excerpt};

/// Every later game may inherit a value, so a longer one is cut. The standard allows 255.
const LONGEST_VALUE_CHARS: usize = 1000;

/// The tags that matter here.
#[derive(Clone, Copy, PartialEq, EnumCount, EnumString)]
#[strum(ascii_case_insensitive)]
enum Tag {
    Event,
    Site,
    Date,
    Board,
    Dealer,
    Vulnerable,
    Deal,
}

type Values = [Option<String>; Tag::COUNT];

#[derive(Default)]
struct PbnReader {
    scanner: Scanner,
    open: OpenGame,
    /// Tags after a repeated one. They start the next game if a Deal follows without an empty
    /// line, and otherwise they only repeat.
    later: Option<OpenGame>,
    finished: VecDeque<OpenGame>,
    /// What `#` repeats: each tag's value in the nearest game that had it.
    latest: Values,
    /// Which of those values `##` has handed on to the games that lack the tag.
    is_standing: [bool; Tag::COUNT],
}

#[derive(Default)]
struct OpenGame {
    values: Values,
    line: u64,
    problem: Option<Problem>,
    /// Whether its Board tag came before its Deal tag.
    is_headed_by_board: bool,
}

impl OpenGame {
    fn has(&self, tag: Tag) -> bool {
        self.values[tag as usize].is_some() || (tag == Tag::Deal && self.problem.is_some())
    }

    /// The first of two values counts.
    fn set(&mut self, tag: Tag, value: Result<String, Problem>, line: u64) {
        if self.has(tag) {
            return;
        }
        if tag == Tag::Deal || (tag == Tag::Board && !self.has(Tag::Deal)) {
            self.line = line;
            self.is_headed_by_board |= tag == Tag::Board;
        }
        match value {
            Ok(value) => self.values[tag as usize] = Some(value),
            Err(problem) => self.problem = Some(problem),
        }
    }
}

pub fn new_reader(line: &str) -> Option<Box<dyn TextReader>> {
    // A LIN file may quote a tag in its commentary.
    let is_pbn = is_tag_start(line) || (line.contains("[Deal ") && !starts_lin(line));
    is_pbn.then(|| Box::<PbnReader>::default() as _)
}

/// A tag's name, with its value after it or on the next line.
fn is_tag_start(text: &str) -> bool {
    const FIRST_TAGS: [&str; 4] = ["Event", "Site", "Board", "Deal"];
    let Some(rest) = text.strip_prefix('[').map(str::trim_start) else {
        return false;
    };
    let after_name = rest.trim_start_matches(is_in_name).trim_start();
    let is_named = rest.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_named && after_name.starts_with(['"', '“'])) || FIRST_TAGS.contains(&rest)
}

impl TextReader for PbnReader {
    fn read(&mut self, lines: &mut Lines, skipped: &mut Skipped) -> NextRecord {
        let mut has_ended = false;
        while self.finished.is_empty() && !has_ended {
            let token = self.scanner.next(lines)?;
            skipped.has_remarks |= self.scanner.has_passed_comments;
            has_ended = matches!(token, PbnToken::End);
            self.take(token, skipped);
        }
        let game = self.finished.pop_front();
        Ok(game.map(|game| record_of(game, skipped)))
    }
}

impl PbnReader {
    fn take(&mut self, token: PbnToken, skipped: &mut Skipped) {
        let line = self.scanner.line;
        match token {
            PbnToken::Tag(name, value) => {
                let value: String = value.trim().chars().take(LONGEST_VALUE_CHARS).collect();
                match name.parse().ok() {
                    Some(Tag::Deal) if self.is_second_deal() => skipped.second_deals.add(line),
                    Some(tag) => self.add(tag, Ok(value), line),
                    None if value.is_empty() || value == "?" => {}
                    None => skipped.add_tag(&excerpt(&name)),
                }
            }
            PbnToken::BrokenTag(name) => match name.parse().ok() {
                Some(Tag::Deal) => {
                    self.add(Tag::Deal, Err(Problem::Unreadable("[Deal".into())), line)
                }
                Some(_) => skipped.values.add(line),
                None => {}
            },
            // These would hide deals in silence. Between games, any cards are a deal's.
            PbnToken::Text(text) => {
                skipped.has_remarks |= !text.trim().is_empty();
                let is_between_games = !self.open.has(Tag::Board) && !self.open.has(Tag::Deal);
                if by_suit::find_pbn(&text).is_some() || holds_deal(&text, is_between_games) {
                    self.add(Tag::Deal, Err(Problem::Unreadable(excerpt(&text))), line);
                }
            }
            PbnToken::OpenComment => self.add(Tag::Deal, Err(Problem::OpenComment), line),
            PbnToken::CommentWithDeal => skipped.hiding_comments.add(line),
            PbnToken::BlankLine | PbnToken::End => self.end_game(),
        }
    }

    /// Whether a Deal tag would be a board's second. With no Board before it, each is a game.
    fn is_second_deal(&self) -> bool {
        self.open.has(Tag::Deal) && self.open.is_headed_by_board && self.later.is_none()
    }

    fn add(&mut self, tag: Tag, value: Result<String, Problem>, line: u64) {
        let is_repeated = self.open.has(Tag::Deal) && (self.open.has(tag) || self.later.is_some());
        if !is_repeated {
            self.open.set(tag, value, line);
            return;
        }
        let mut later = self.later.take().unwrap_or_default();
        let board = later.values[Tag::Board as usize].as_ref();
        // A board with no deal, in a file without empty lines.
        if tag == Tag::Board && board.is_some_and(|board| Ok(board) != value.as_ref()) {
            self.move_on_to(later);
            self.move_on_to(OpenGame::default());
            self.open.set(tag, value, line);
            return;
        }
        later.set(tag, value, line);
        if tag == Tag::Deal {
            self.move_on_to(later);
        } else {
            self.later = Some(later);
        }
    }

    fn end_game(&mut self) {
        let later = self.later.take().unwrap_or_default();
        for (value, repeated) in self.open.values.iter_mut().zip(later.values) {
            *value = value.take().or(repeated);
        }
        self.move_on_to(OpenGame::default());
    }

    /// Finishes the open game, with the values that it inherits.
    fn move_on_to(&mut self, next: OpenGame) {
        let mut game = std::mem::replace(&mut self.open, next);
        // Tags with neither a deal nor a board are only a heading.
        let is_game = game.has(Tag::Deal) || game.has(Tag::Board);
        for (index, value) in game.values.iter_mut().enumerate() {
            match value.as_deref() {
                None if !self.is_standing[index] || !is_game => continue,
                None | Some("#") => {}
                Some(text) => {
                    self.is_standing[index] = text.starts_with("##");
                    self.latest[index] = Some(text.strip_prefix("##").unwrap_or(text).to_owned());
                }
            }
            value.clone_from(&self.latest[index]);
        }
        self.finished.extend(is_game.then_some(game));
    }
}

fn record_of(game: OpenGame, skipped: &mut Skipped) -> Box<RawRecord> {
    let line = game.line;
    let mut record = RawRecord::new(Source::Ready, line);
    let value = |tag: Tag| game.values[tag as usize].as_deref().unwrap_or_default();
    let known = |tag: Tag| Some(value(tag)).filter(|text| !matches!(*text, "" | "?"));
    record.name = known(Tag::Board).map(BoardName::from_text);
    record.marks.dealer = skipped.value(value(Tag::Dealer), line, Seat::from_text);
    record.marks.vulnerable = skipped.value(value(Tag::Vulnerable), line, Vulnerability::from_text);
    let date = known(Tag::Date).filter(|date| date.contains(char::is_alphanumeric));
    if let Some(date) = date.filter(|date| date.parse::<Date>().is_err()) {
        skipped.dates.add(line);
        skipped.first_date.get_or_insert_with(|| excerpt(date));
    }
    record.day = date.map(String::from);
    record.provenance.occasion = Occasion {
        event: known(Tag::Event).map(String::from),
        site: known(Tag::Site).map(String::from),
        date: known(Tag::Date).and_then(|date| date.parse().ok()),
    };
    match game.problem {
        Some(problem) => record.give_up(problem),
        None => by_suit::read_pbn(value(Tag::Deal), &mut record),
    }
    record
}
