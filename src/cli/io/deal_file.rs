//! A file of deals that a command reads, and what it tells of the reading.

use std::io::{self, Read};
use std::ops::AddAssign;
use std::path::Path;

use super::failure::{ExitStatus, Failure};
use super::progress::Progress;
use super::small_file::unreadable;
use super::{console, small_file};
use crate::cards::CardCounts;
use crate::game::Layout;
use crate::records::{
    DealReader, DealShape, FileAudit, Grounds, Lack, Numbering, Occurrences, ReadHints, Record,
    Status, is_link,
};
use crate::render::DisplayOptions;
use crate::text::{Explain, Message, message, printable, shortened};

const LINK_CELLS: usize = 48;
/// So short a hand in an unknown notation passes for text, and those that are read are no fair sample.
const MOST_CARDS_LIKE_A_WORD: usize = 4;
const MOST_TEXT_LINES_A_HAND: u64 = 3;

#[derive(Debug, Clone, Copy, Default)]
pub struct StatusCounts {
    pub complete: u64,
    pub partial: u64,
    pub wrong: Occurrences,
    pub doubtful: Occurrences,
    pub unread: Occurrences,
    pub is_deck_in_doubt: bool,
}

impl StatusCounts {
    /// Of those that could be judged.
    pub fn deals(self) -> u64 {
        self.complete + self.partial + self.wrong.count
    }

    /// A wrong deal is a finding, however much else could not be read.
    pub fn exit_status(self) -> ExitStatus {
        match (self.wrong.count, self.doubtful.count + self.unread.count) {
            (0, 0) if !self.is_deck_in_doubt => ExitStatus::Done,
            (0, _) => ExitStatus::CouldNot,
            _ => ExitStatus::Finding,
        }
    }
}

impl AddAssign for StatusCounts {
    fn add_assign(&mut self, other: Self) {
        self.complete += other.complete;
        self.partial += other.partial;
        self.wrong.count += other.wrong.count;
        self.doubtful.count += other.doubtful.count;
        self.unread.count += other.unread.count;
        self.is_deck_in_doubt |= other.is_deck_in_doubt;
    }
}

pub struct DealFile {
    /// Safe to print.
    pub name: String,
    /// A line that shows how its first record was understood.
    pub first_record: String,
    pub counts: StatusCounts,
    /// All the cards so far, if the deals list only part of a deck that nobody named.
    drawn: Option<CardCounts>,
    pub progress: Option<Progress>,
    is_game_named: bool,
    pub reader: DealReader,
    pub(super) display: DisplayOptions,
}

impl DealFile {
    pub fn open(path: &Path, hints: &ReadHints, display: DisplayOptions) -> Result<Self, Failure> {
        let (name, input) = Self::input_of(path)?;
        Self::of_input(name, input, hints, display)
    }

    /// With a name that is safe to print.
    pub fn input_of(path: &Path) -> Result<(String, Box<dyn Read>), Failure> {
        let text = path.to_string_lossy();
        let mut name = printable(&text);
        // A link holds its deal, so nothing is fetched.
        let input = if is_link(&text) && !path.exists() {
            name = shortened(&name, LINK_CELLS);
            Box::new(io::Cursor::new(text.into_owned()))
        } else {
            small_file::open(path).map_err(|error| unreadable(&name, Message::of_io(&error)))?
        };
        Ok((name, input))
    }

    pub fn of_input(
        name: String,
        input: Box<dyn Read>,
        hints: &ReadHints,
        display: DisplayOptions,
    ) -> Result<Self, Failure> {
        let reader = DealReader::new(input, hints);
        let reader = reader.map_err(|error| unreadable(&name, error.message()))?;
        let understood = |first: Record| display.language.understood(&first, &reader.shape);
        let shape = &reader.shape;
        let lists_part = shape.seen.is_some() || (!shape.deals_all_cards() && !reader.is_of_decks);
        // Other games have compass points too, but not with hands of bridge's size.
        let is_bridge = shape.game.layout() == Layout::Compass && !shape.shows_first_cards();
        let is_stated = shape.grounds == Grounds::Format || is_bridge;
        let is_deck_a_guess = lists_part && hints.game.is_none() && !is_stated;
        Ok(Self {
            first_record: format!(
                "{name}: {}",
                reader.first().map(understood).unwrap_or_default()
            ),
            drawn: is_deck_a_guess.then(|| CardCounts::of(&[])),
            is_game_named: hints.game.is_some(),
            reader,
            name,
            counts: StatusCounts::default(),
            progress: Some(Progress::new(None, display)),
            display,
        })
    }

    pub fn shape(&self) -> &DealShape {
        &self.reader.shape
    }

    pub fn read(&mut self) -> Result<Option<Record>, Failure> {
        if let Some(progress) = &mut self.progress {
            progress.count(self.counts.deals());
        }
        let read = self.reader.read();
        let Some(record) = read.map_err(|error| unreadable(&self.name, error.message()))? else {
            self.progress = None;
            return Ok(None);
        };
        if let Some(drawn) = &mut self.drawn {
            for &card in record.deal.cards() {
                drawn.add(card);
            }
        }
        match record.status {
            Status::Complete => self.counts.complete += 1,
            Status::Partial => self.counts.partial += 1,
            Status::Wrong => self.counts.wrong.add(record.line),
            Status::Doubtful => self.counts.doubtful.add(record.line),
            Status::Unread => self.counts.unread.add(record.line),
        }
        Ok(Some(record))
    }

    /// What was taken for granted about this file in particular, a line each.
    pub fn assumptions(&self) -> Vec<String> {
        let assumptions = self.reader.assumptions.iter();
        assumptions.map(|message| self.line_of(message)).collect()
    }

    /// Tells all that was taken for granted, for a command whose output has no place for it.
    pub fn tell_assumptions(&self) {
        if self.shape().numbering != Numbering::Names && !self.shape().has_numbers_for_names() {
            let numbering = self.display.language.numbering(self.shape());
            self.tell(&message!(Verbatim, text = numbering));
        }
        if self.reader.is_of_decks && self.shape().pattern.is_none() {
            self.tell(&message!(AssumedPattern));
        }
        for line in self.assumptions() {
            console::note(self.display, &line);
        }
    }

    pub fn tell(&self, message: &Message) {
        console::note(self.display, &self.line_of(message));
    }

    fn line_of(&self, message: &Message) -> String {
        let text = printable(&self.display.language.message(message));
        format!("{}: {text}", self.name)
    }

    /// Tells of these, if there are any. `message` gets their count and the first one's line.
    fn tell_of(&self, seen: Occurrences, message: impl Fn(u64, u64) -> Message) {
        if seen.count > 0 {
            self.tell(&message(seen.count, seen.first_line));
        }
    }

    /// Tells of whatever in the file was not read as a deal.
    pub fn tell_skipped(&self) {
        let skipped = &self.reader.skipped;
        self.tell_of(skipped.text, |count, line| {
            message!(SkippedLines, count, line)
        });
        self.tell_of(skipped.values, |count, line| {
            message!(SkippedValues, count, line)
        });
        self.tell_of(skipped.hiding_comments, |count, line| {
            message!(SkippedComments, count, line)
        });
        self.tell_of(self.counts.unread, |count, line| {
            message!(SkippedUnread, count, line)
        });
        self.tell_of(skipped.second_deals, |count, line| {
            message!(SkippedSecondDeals, count, line)
        });
        if let Some(date) = &skipped.first_date {
            let Occurrences { count, first_line } = skipped.dates;
            self.tell(&message!(SkippedDates, count, line = first_line, date));
        }
        self.tell_doubtful();
        if !skipped.columns.is_empty() {
            let columns = self.display.language.list(&skipped.columns);
            self.tell(&message!(SkippedColumns, columns));
        }
    }

    /// The cards that have not come, if the deck is a guess and they are too many for chance.
    pub fn unseen_cards(&self) -> Option<Lack> {
        self.shape().never_drawn(self.drawn.as_ref()?)
    }

    /// Call it once the deals are read.
    pub fn pass_doubts_to(&self, audit: &mut FileAudit) {
        let Occurrences { count, first_line } = self.reader.skipped.text;
        let is_short = self.shape().cards_shown() <= MOST_CARDS_LIKE_A_WORD;
        if self.is_game_named && self.reader.may_hold_values() {
            audit.misreading = Some(message!(MaybeValues));
        } else if is_short && count > MOST_TEXT_LINES_A_HAND * self.counts.deals() {
            audit.misreading = Some(message!(LinesMayBeHands, count, line = first_line));
        }
        audit.is_deck_a_guess |= self.drawn.is_some();
        audit.unseen = audit.unseen.take().or(self.unseen_cards());
    }

    fn tell_doubtful(&self) {
        let game = self.shape().game.name();
        let message = |count: u64, line: u64| match self.shape().grounds {
            Grounds::NamedAndSound => message!(UnlikeTheOthers, count, line, game),
            _ if self.is_game_named => message!(MostlyFaulty, count, line, game),
            _ if self.shape().is_learned => message!(DoubtfulOfOwnDeck, count, line),
            _ => message!(DoubtfulDeals, count, line, game),
        };
        self.tell_of(self.counts.doubtful, message);
    }

    /// For a command that uses the complete deals and so many partial ones: tells of all else.
    pub fn tell_passed_over(&self, partial_used: u64) {
        self.tell_skipped();
        let StatusCounts { partial, wrong, .. } = self.counts;
        let partial = partial - partial_used;
        let count = partial + wrong.count;
        if count > 0 {
            self.tell(&message!(PassedOver, count, partial, wrong = wrong.count));
        }
        if wrong.count > 0 {
            self.tell(&message!(FirstWrong, line = wrong.first_line));
        }
    }
}
