//! The files that `show` reads, as one set of boards.

use std::path::PathBuf;
use std::slice;

use super::deal_file::{DealFile, StatusCounts};
use super::failure::Failure;
use super::{console, refuse};
use crate::condition::Evaluator;
use crate::records::{BoardSet, DealShape, ReadHints, Record, Status, as_dealt};
use crate::render::DisplayOptions;
use crate::text::{Message, message};

/// Which records a command has a use for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// The table shows faulty deals too.
    Any,
    /// They are written out, without the tags that no format of ours holds.
    Complete,
}

pub struct JoinedFiles<'a> {
    /// The first file's, which the others must match.
    pub shape: DealShape,
    /// The one that is being read.
    pub file: DealFile,
    pub later_paths: slice::Iter<'a, PathBuf>,
    pub hints: &'a ReadHints,
    pub set: BoardSet,
    pub condition: Option<Evaluator>,
    pub display: DisplayOptions,
    /// Of the files that have ended.
    pub counts: StatusCounts,
    /// Whether a record, a tag or anything else of a file has been left out.
    pub has_left_out: bool,
}

impl JoinedFiles<'_> {
    /// `None` once, after the last file.
    pub fn read(&mut self, wanted: Wanted) -> Result<Option<Record>, Failure> {
        loop {
            while let Some(mut record) = self.file.read()? {
                let is_usable = wanted == Wanted::Any || record.status == Status::Complete;
                if self.set.wants(&mut record) && is_usable && self.meets_condition(&record)? {
                    self.set.add(&mut record);
                    return Ok(Some(record));
                }
                self.has_left_out = true;
            }
            self.end_file(wanted);
            let Some(path) = self.later_paths.next() else {
                self.warn_of_numbers();
                return Ok(None);
            };
            self.file = DealFile::open(path, self.hints, self.display)?;
            if !self.file.shape().deals_like(&self.shape) {
                let this = self.file.shape().description();
                let others = self.shape.description();
                return Err(refuse!(
                    FileOfOtherGame,
                    file = self.file.name,
                    this,
                    others
                ));
            }
            self.file.tell_assumptions();
        }
    }

    fn meets_condition(&mut self, record: &Record) -> Result<bool, Message> {
        match &mut self.condition {
            None => Ok(true),
            Some(_) if record.status != Status::Complete => Ok(false),
            Some(evaluator) => {
                let holds = evaluator.holds(&as_dealt(&record.deal, record.landlord));
                holds.map_err(|error| error.at_deal(&record.board.name))
            }
        }
    }

    fn end_file(&mut self, wanted: Wanted) {
        let skipped = self.file.reader.skipped();
        self.has_left_out |= !skipped.is_empty();
        self.counts += self.file.counts;
        self.set.end_file();
        if wanted == Wanted::Any {
            return self.file.tell_skipped();
        }
        self.file.tell_passed_over();
        if !skipped.tags.is_empty() {
            let tags = self.display.language.list(&skipped.tags);
            self.file.tell(&message!(LostTags, tags));
        }
    }

    fn warn_of_numbers(&self) {
        if let Some(board) = self.set.repeated.first() {
            let count = self.set.repeated.len();
            console::warn(self.display, &message!(RepeatedBoards, count, board));
        }
        if let Some(board) = self.set.first_missing() {
            console::warn(self.display, &message!(MissingBoard, board));
        }
    }
}
