//! Reading PBN's import form: gathers tags into games.

use std::collections::VecDeque;

use super::scan::{PbnToken, Scanner};
use crate::dealing::BoardName;
use crate::game::{Seat, Vulnerability};
use crate::records::input::{Lines, ReadError, Skipped};
use crate::records::provenance::Occasion;
use crate::records::raw::{Problem, Record, by_suit, excerpt};
use crate::records::sniff;

/// Every later game may inherit a value, so a longer one is cut. The standard allows 255.
const LONGEST_VALUE_CHARS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Event,
    Site,
    Date,
    Board,
    Dealer,
    Vulnerable,
    Deal,
}

const TAGS: [(&str, Tag); 7] = [
    ("Event", Tag::Event),
    ("Site", Tag::Site),
    ("Date", Tag::Date),
    ("Board", Tag::Board),
    ("Dealer", Tag::Dealer),
    ("Vulnerable", Tag::Vulnerable),
    ("Deal", Tag::Deal),
];

/// A value for each of the tags that matter here.
type Values = [Option<String>; TAGS.len()];

#[derive(Default)]
pub struct PbnReader {
    scanner: Scanner,
    open: OpenGame,
    /// Tags after a repeated one. They start the next game if a Deal follows without an empty
    /// line, and otherwise they only repeat.
    later: Option<OpenGame>,
    finished: VecDeque<OpenGame>,
    /// What `#` repeats: each tag's value in the nearest game that had it.
    latest: Values,
    /// Which of those values `##` has handed on to the games that lack the tag.
    is_standing: [bool; TAGS.len()],
}

#[derive(Default)]
struct OpenGame {
    values: Values,
    line: u64,
    problem: Option<Problem>,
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
        }
        match value {
            Ok(value) => self.values[tag as usize] = Some(value),
            Err(problem) => self.problem = Some(problem),
        }
    }
}

fn tag_named(name: &str) -> Option<Tag> {
    let found = TAGS
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, tag)| tag)
}

impl PbnReader {
    pub fn read(
        &mut self,
        lines: &mut Lines,
        record: &mut Record,
        skipped: &mut Skipped,
    ) -> Result<bool, ReadError> {
        loop {
            while let Some(game) = self.finished.pop_front() {
                // Tags with neither a deal nor a board are only a heading.
                let is_game = game.has(Tag::Deal) || game.has(Tag::Board);
                let values = self.inherit(game.values);
                if is_game {
                    record.reset(game.line);
                    fill(&values, record, skipped);
                    game.problem
                        .into_iter()
                        .for_each(|problem| record.give_up(problem));
                    return Ok(true);
                }
            }
            match self.scanner.next(lines)? {
                PbnToken::End if !self.end_game() => return Ok(false),
                PbnToken::BlankLine => _ = self.end_game(),
                PbnToken::End => {}
                token => self.take(token, skipped),
            }
        }
    }

    fn take(&mut self, token: PbnToken, skipped: &mut Skipped) {
        match token {
            PbnToken::Tag { name, value, line } => match tag_named(&name) {
                Some(tag) => self.add(
                    tag,
                    Ok(value.trim().chars().take(LONGEST_VALUE_CHARS).collect()),
                    line,
                ),
                None if !matches!(value.trim(), "" | "?") => skipped.add_tag(&excerpt(&name)),
                None => {}
            },
            PbnToken::BrokenTag { name, line } => match tag_named(&name) {
                Some(Tag::Deal) => self.add(
                    Tag::Deal,
                    Err(Problem::Unreadable("[Deal".to_owned())),
                    line,
                ),
                Some(_) => skipped.values.add(line),
                None => {}
            },
            // These would hide deals in silence. Between games, any cards are a deal's.
            PbnToken::Text { text, line } => {
                let is_between_games = !self.open.has(Tag::Board) && !self.open.has(Tag::Deal);
                if by_suit::find_pbn(&text).is_some() || sniff::holds_deal(&text, is_between_games)
                {
                    self.add(Tag::Deal, Err(Problem::Unreadable(excerpt(&text))), line);
                }
            }
            PbnToken::OpenComment { line } => self.add(Tag::Deal, Err(Problem::OpenComment), line),
            PbnToken::CommentWithDeal { line } => skipped.hiding_comments.add(line),
            PbnToken::BlankLine | PbnToken::End => {}
        }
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
            self.finished.push_back(std::mem::take(&mut self.open));
            self.finished.push_back(later);
            self.open.set(tag, value, line);
            return;
        }
        later.set(tag, value, line);
        if tag == Tag::Deal {
            self.finished
                .push_back(std::mem::replace(&mut self.open, later));
        } else {
            self.later = Some(later);
        }
    }

    /// Returns whether there was a game to end.
    fn end_game(&mut self) -> bool {
        let mut game = std::mem::take(&mut self.open);
        let later = self.later.take().unwrap_or_default();
        for (value, repeated) in game.values.iter_mut().zip(later.values) {
            *value = value.take().or(repeated);
        }
        let has_any = game.problem.is_some() || game.values.iter().any(Option::is_some);
        self.finished.extend(has_any.then_some(game));
        has_any
    }

    fn inherit(&mut self, mut values: Values) -> Values {
        for (index, value) in values.iter_mut().enumerate() {
            match value.as_deref() {
                None if !self.is_standing[index] => continue,
                None | Some("#") => {}
                Some(text) => {
                    self.is_standing[index] = text.starts_with("##");
                    self.latest[index] = Some(text.strip_prefix("##").unwrap_or(text).to_owned());
                }
            }
            value.clone_from(&self.latest[index]);
        }
        values
    }
}

fn fill(values: &Values, record: &mut Record, skipped: &mut Skipped) {
    let value = |tag: Tag| values[tag as usize].as_deref().unwrap_or_default();
    let known = |tag: Tag| Some(value(tag)).filter(|text| !matches!(*text, "" | "?"));
    record.name = known(Tag::Board).map(BoardName::from_text);
    record.dealer = skipped.value(value(Tag::Dealer), record.line, Seat::from_text);
    record.vulnerable = skipped.value(
        value(Tag::Vulnerable),
        record.line,
        Vulnerability::from_text,
    );
    record.source.occasion = Occasion {
        event: known(Tag::Event).map(String::from),
        site: known(Tag::Site).map(String::from),
        date: known(Tag::Date).and_then(|date| date.parse().ok()),
    };
    by_suit::read_pbn(value(Tag::Deal), record);
}
