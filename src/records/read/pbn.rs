//! Reading PBN's import form: gathers tags into games.

use super::lines::Lines;
use super::pbn_scan::{Scanner, Token};
use super::record::{Problem, Record, Skipped};
use super::{BoardName, Occasion, ReadError, Seat, Vulnerability, holding, sniff};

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
    /// The token that ended the last game, and starts the next.
    held: Option<Token>,
    /// What `#` repeats.
    previous: Values,
    /// What `##` has set for all later games.
    standing: Values,
}

#[derive(Default)]
struct OpenGame {
    values: Values,
    line: u64,
    problem: Option<Problem>,
}

impl OpenGame {
    fn has_deal(&self) -> bool {
        self.values[Tag::Deal as usize].is_some() || self.problem.is_some()
    }

    /// Tags with neither are only a heading.
    fn has_deal_or_board(&self) -> bool {
        self.has_deal() || self.values[Tag::Board as usize].is_some()
    }
}

fn tag_named(name: &str) -> Option<Tag> {
    TAGS.iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|&(_, tag)| tag)
}

impl PbnReader {
    pub fn read(
        &mut self,
        lines: &mut Lines,
        record: &mut Record,
        skipped: &mut Skipped,
    ) -> Result<bool, ReadError> {
        let mut game = OpenGame::default();
        loop {
            let token = match self.held.take() {
                Some(token) => token,
                None => self.scanner.next(lines)?,
            };
            let (tag, line) = match &token {
                Token::BlankLine | Token::End if game.has_deal_or_board() => break,
                Token::End => return Ok(false),
                Token::BlankLine => {
                    self.close(std::mem::take(&mut game));
                    continue;
                }
                Token::Tag { name, line, .. } | Token::BrokenTag { name, line } => {
                    (tag_named(name), *line)
                }
                // Either would hide deals in silence, so each counts as one that is wrong.
                Token::Text { text, line } => {
                    (sniff::is_pbn_line(text).then_some(Tag::Deal), *line)
                }
                Token::OpenComment { line } => (Some(Tag::Deal), *line),
            };
            let Some(tag) = tag else { continue };
            // Some files have no blank lines, so a tag that comes again starts the next game.
            let is_repeated = if tag == Tag::Deal {
                game.has_deal()
            } else {
                game.values[tag as usize].is_some()
            };
            if is_repeated && game.has_deal() {
                self.held = Some(token);
                break;
            }
            if tag == Tag::Deal || (tag == Tag::Board && !game.has_deal()) {
                game.line = line;
            }
            match token {
                _ if is_repeated => {}
                Token::Tag { value, .. } => game.values[tag as usize] = Some(value),
                Token::OpenComment { .. } => game.problem = Some(Problem::OpenComment),
                Token::Text { text, .. } => {
                    game.problem = Some(Problem::Unreadable(super::record::excerpt(&text)))
                }
                _ if tag == Tag::Deal => {
                    game.problem = Some(Problem::Unreadable("[Deal".to_owned()))
                }
                _ => skipped.values.add(line),
            }
        }
        record.reset(game.line);
        let problem = game.problem.take();
        self.close(game);
        self.fill(record, skipped);
        problem
            .into_iter()
            .for_each(|problem| record.give_up(problem));
        Ok(true)
    }

    /// Settles what the game inherits, and makes it the previous one.
    fn close(&mut self, game: OpenGame) {
        if game.values.iter().all(Option::is_none) && game.problem.is_none() {
            return;
        }
        for ((value, previous), standing) in game
            .values
            .into_iter()
            .zip(&mut self.previous)
            .zip(&mut self.standing)
        {
            match value.as_deref().map(str::trim) {
                Some("#") => {}
                Some(text) => {
                    if let Some(text) = text.strip_prefix("##") {
                        *standing = Some(text.to_owned());
                    }
                    *previous = Some(text.strip_prefix("##").unwrap_or(text).to_owned());
                }
                None => previous.clone_from(standing),
            }
        }
    }

    fn fill(&self, record: &mut Record, skipped: &mut Skipped) {
        let value = |tag: Tag| self.previous[tag as usize].as_deref().unwrap_or_default();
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
        holding::read_pbn(value(Tag::Deal), record);
    }
}
