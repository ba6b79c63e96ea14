//! Follows an arrangement through a file's lines, and gives one record for each deal.

use std::mem;

use super::arrangement::{Arrangement, Joining};
use crate::dealing::BoardName;
use crate::game::{Game, Layout, MAX_CARDS, MAX_HANDS};

use crate::records::raw::{CardToken, RawRecord, Source};

#[derive(Default)]
pub struct Gatherer {
    pub arrangement: Arrangement,
    /// The deal whose lines are being joined, and how many it has.
    pub open: Option<Box<RawRecord>>,
    lines: usize,
    /// What a heading such as `Deal 7` calls the next deal.
    heading: Option<BoardName>,
    /// Whether an empty line, or one of text, has come since the last cards.
    is_after_break: bool,
}

impl Gatherer {
    pub fn new(arrangement: Arrangement) -> Self {
        Self {
            arrangement,
            ..Self::default()
        }
    }

    /// Takes a line that has only the selected groups, and returns a deal if one has ended.
    pub fn take(&mut self, mut line: Box<RawRecord>) -> Option<Box<RawRecord>> {
        self.is_after_break |= line.follows_empty_line;
        if line.groups.is_empty() && line.source != Source::Ready {
            self.is_after_break |= line.source != Source::Title;
            if line.source == Source::Heading {
                self.heading = line.name;
            }
            return None;
        }
        line.name = line.name.or(self.heading.take());
        for group in &mut line.groups {
            let word = mem::take(&mut group.words_after);
            let is_one_word = word.contains(char::is_alphanumeric) && !word.contains(' ');
            if is_one_word && self.arrangement.ends_with_cards {
                group.tokens.push(CardToken::Unknown(word));
            }
        }
        if line.source != Source::Text || self.arrangement.joining == Joining::Single {
            self.arrangement.cut_margins(&mut line);
            return Some(line);
        }
        let has_ended = self.ends_before(&line);
        let ended = self.open.take_if(|_| has_ended);
        self.join(line);
        ended
    }

    fn ends_before(&self, line: &RawRecord) -> bool {
        let Some(open) = &self.open else { return true };
        let title = line.labels().next().filter(|title| !title.is_empty());
        let is_full = match self.arrangement.joining {
            Joining::Single => true,
            Joining::Titles => open.labels().any(|label| Some(label) == title),
            Joining::Blocks => self.is_after_break,
            Joining::Counted(lines) => self.lines == lines,
        };
        // A table with a row for each hand has the board's name in every row.
        let is_other_board = line.name.is_some() && line.name != open.name;
        is_full || is_other_board || open.groups.len() > MAX_HANDS || open.size() > MAX_CARDS
    }

    fn join(&mut self, mut line: Box<RawRecord>) {
        let joins_rows = self.arrangement.joins_rows;
        let groups = mem::take(&mut line.groups);
        if joins_rows {
            line.stated_game = game_of_columns(groups[0].tokens.len());
        }
        self.lines = self.open.as_ref().map_or(1, |_| self.lines + 1);
        self.is_after_break = false;
        let mut may_go_on = self.arrangement.joining == Joining::Titles;
        let open = self.open.get_or_insert(line);
        for mut group in groups {
            let goes_on = joins_rows || (mem::take(&mut may_go_on) && group.label.is_empty());
            match open.groups.last_mut().filter(|_| goes_on) {
                Some(last) => {
                    last.tokens.append(&mut group.tokens);
                    last.bytes += group.bytes;
                }
                None => open.groups.push(group),
            }
        }
    }
}

/// The game whose columns, side by side, make rows of this width.
fn game_of_columns(width: usize) -> Option<String> {
    let fits = |game: &&Game| game.layout() == Layout::Columns && game.players().count() == width;
    let game = Game::all_built_in().iter().find(fits)?;
    Some(game.name().to_owned())
}
