//! The files that `show` reads, as one set of boards.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::slice;

use super::deal_file::{DealFile, StatusCounts};
use super::failure::Failure;
use super::{console, refuse};
use crate::cards::Card;
use crate::condition::Evaluator;
use crate::dealing::Deal;
use crate::game::Layout;
use crate::records::{BoardSet, DealShape, ReadHints, Record, Status, as_dealt};
use crate::render::DisplayOptions;
use crate::text::{Message, message};

/// What the records are read for.
#[derive(Clone, Copy, PartialEq)]
pub enum ReadFor {
    /// The table shows faulty deals too.
    Browsing,
    /// Only complete deals are written, so the user is told of all that is left out.
    Writing,
}

pub struct JoinedFiles<'a> {
    /// The first file's, which the others must match.
    pub shape: DealShape,
    /// The one that is being read.
    pub file: DealFile,
    /// Only deals that meet it are taken.
    pub condition: Option<Evaluator>,
    /// Of the files that have ended.
    pub counts: StatusCounts,
    /// Whether a record, a tag or anything else of a file has been left out.
    pub has_left_out: bool,
    pub paths: &'a [PathBuf],
    later_paths: slice::Iter<'a, PathBuf>,
    hints: &'a ReadHints,
    set: BoardSet,
}

impl<'a> JoinedFiles<'a> {
    pub fn open(
        paths: &'a [PathBuf],
        hints: &'a ReadHints,
        set: BoardSet,
        display: DisplayOptions,
    ) -> Result<Self, Failure> {
        let mut later_paths = paths.iter();
        let first = later_paths.next().ok_or_else(|| refuse!(NoDeals))?;
        let file = DealFile::open(first, hints, display)?;
        file.tell_assumptions();
        Ok(Self {
            shape: file.shape().clone(),
            file,
            condition: None,
            counts: StatusCounts::default(),
            has_left_out: false,
            paths,
            later_paths,
            hints,
            set,
        })
    }

    /// `None` once, after the last file.
    pub fn read(&mut self, purpose: ReadFor) -> Result<Option<Record>, Failure> {
        loop {
            while let Some(mut record) = self.file.read()? {
                let is_usable = purpose == ReadFor::Browsing || record.status == Status::Complete;
                if self.set.wants(&mut record) && is_usable && self.meets_condition(&record)? {
                    let had_seed = record.provenance.origin.is_some();
                    self.set.add(&mut record, &self.file.shape().game);
                    self.has_left_out |= had_seed && record.provenance.origin.is_none();
                    return Ok(Some(record));
                }
                self.has_left_out = true;
            }
            self.end_file(purpose);
            match self.later_paths.next() {
                Some(path) => self.start_file(path)?,
                None if self.set.misses_all() => return Err(refuse!(NoBoardChosen)),
                None => break,
            }
        }
        self.warn_of_numbers();
        Ok(None)
    }

    fn start_file(&mut self, path: &Path) -> Result<(), Failure> {
        self.file = DealFile::open(path, self.hints, self.file.display)?;
        let file = &self.file.name;
        let shape = self.file.shape();
        if !shape.deals_like(&self.shape) {
            return Err(shape.unlike(file, &self.shape).into());
        }
        let is_at_compass = |shape: &DealShape| shape.game.layout() == Layout::Compass;
        if is_at_compass(shape) && !is_at_compass(&self.shape) {
            let [this, game] = [shape, &self.shape].map(|shape| shape.game.name());
            console::warn(self.file.display, &message!(JoinedAs, file, this, game));
        }
        self.file.tell_assumptions();
        Ok(())
    }

    fn meets_condition(&mut self, record: &Record) -> Result<bool, Message> {
        match &mut self.condition {
            None => Ok(true),
            Some(_) if record.status != Status::Complete => Ok(false),
            Some(evaluator) => {
                let mut deal = as_dealt(&record.deal, record.landlord);
                if !self.shape.numbering.has_suits() {
                    deal = Cow::Owned(with_any_suits(&deal, self.shape.deck()));
                }
                let holds = evaluator.holds(&deal);
                holds.map_err(|error| error.at_deal(&record.board.name))
            }
        }
    }

    fn end_file(&mut self, purpose: ReadFor) {
        let skipped = &self.file.reader.skipped;
        self.has_left_out |= !skipped.is_empty();
        self.counts += self.file.counts;
        self.set.end_file();
        if purpose == ReadFor::Browsing {
            return self.file.tell_skipped();
        }
        self.file.tell_passed_over(0);
        if self.file.counts.doubtful.count > 0 {
            console::note(self.file.display, &self.file.first_record);
        }
        if !skipped.tags.is_empty() {
            let tags = self.file.display.language.list(&skipped.tags);
            self.file.tell(&message!(LostTags, tags));
        }
    }

    fn warn_of_numbers(&self) {
        if let Some(board) = self.set.repeated.first() {
            let count = self.set.repeated.len();
            console::warn(self.file.display, &message!(RepeatedBoards, count, board));
        }
        if let Some(board) = self.set.first_missing() {
            console::warn(self.file.display, &message!(MissingBoard, board));
        }
    }
}

/// A deal of ranks has a spade for every card, and a condition would count four of those as one.
/// This gives each a card of its own from the deck.
fn with_any_suits(deal: &Deal, deck: &[Card]) -> Deal {
    let mut left = deck.to_vec();
    let mut take = |&rank: &Card| {
        let place = left.iter().position(|card| card.without_suit() == rank);
        place.map_or(rank, |place| left.swap_remove(place))
    };
    Deal::from_hands(
        deal.hands()
            .map(|hand| hand.iter().map(&mut take).collect::<Vec<_>>()),
    )
}
