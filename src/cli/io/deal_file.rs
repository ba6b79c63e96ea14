//! A file of deals that a command reads, and what it tells of the reading.

use std::io;
use std::ops::AddAssign;
use std::path::Path;

use super::progress::Progress;
use super::{ExitStatus, Failure, console, refuse, small_file};
use crate::i18n::say;
use crate::records::formats::is_link;
use crate::records::{
    DealReader, DealShape, Numbering, Occurrences, ReadError, ReadHints, Record, Skipped, Status,
};
use crate::render::DisplayOptions;
use crate::text::{Explain, Text, fill, printable, shortened};

const LINK_CELLS: usize = 48;

/// How many deals are read between two looks at the clock.
const PROGRESS_STEP: u64 = 4096;

#[derive(Debug, Clone, Copy, Default)]
pub struct StatusCounts {
    pub complete: u64,
    pub partial: u64,
    pub wrong: Occurrences,
    pub unread: Occurrences,
}

impl StatusCounts {
    /// Of those that could be read.
    pub fn deals(self) -> u64 {
        self.complete + self.partial + self.wrong.count
    }

    /// A wrong deal is a finding, however much else could not be read.
    pub fn exit_status(self) -> ExitStatus {
        match (self.wrong.count, self.unread.count) {
            (0, 0) => ExitStatus::Done,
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
        self.unread.count += other.unread.count;
    }
}

pub struct DealFile {
    /// Safe to print.
    pub name: String,
    pub counts: StatusCounts,
    pub progress: Option<Progress>,
    reader: DealReader,
    display: DisplayOptions,
}

impl DealFile {
    pub fn open(path: &Path, given: &ReadHints, display: DisplayOptions) -> Result<Self, Failure> {
        let text = path.to_string_lossy();
        let mut name = printable(&text);
        // A link holds its deal, so nothing is fetched.
        let input = if is_link(&text) && !path.exists() {
            name = shortened(&name, LINK_CELLS);
            Ok(Box::new(io::Cursor::new(text.into_owned())) as Box<dyn io::Read>)
        } else {
            small_file::open(path).map_err(ReadError::from)
        };
        let reader = input.and_then(|input| DealReader::new(input, given));
        Ok(Self {
            reader: reader.map_err(|error| unreadable(&name, &error))?,
            name,
            counts: StatusCounts::default(),
            progress: Some(Progress::new(None, display)),
            display,
        })
    }

    pub fn shape(&self) -> &DealShape {
        self.reader.shape()
    }

    pub fn skipped(&self) -> &Skipped {
        self.reader.skipped()
    }

    pub fn is_of_decks(&self) -> bool {
        self.reader.is_of_decks()
    }

    pub fn read(&mut self) -> Result<Option<&mut Record>, Failure> {
        if let Some(progress) = &mut self.progress
            && self.counts.deals().is_multiple_of(PROGRESS_STEP)
        {
            progress.set(self.counts.deals());
        }
        let record = self
            .reader
            .read()
            .map_err(|error| unreadable(&self.name, &error))?;
        match record.as_ref().map(|record| (record.status, record.line)) {
            Some((Status::Complete, _)) => self.counts.complete += 1,
            Some((Status::Partial, _)) => self.counts.partial += 1,
            Some((Status::Wrong, line)) => self.counts.wrong.add(line),
            Some((Status::Unread, line)) => self.counts.unread.add(line),
            None => self.progress = None,
        }
        Ok(record)
    }

    /// What was taken for granted about this file in particular, a line each.
    pub fn assumptions(&self) -> Vec<String> {
        let told = self.reader.assumptions().iter();
        told.map(|assumption| {
            format!(
                "{}: {}",
                self.name,
                self.display.language.assumption(assumption)
            )
        })
        .collect()
    }

    /// Tells all that was taken for granted, for a command whose output has no place for it.
    pub fn tell_assumptions(&self) {
        let language = self.display.language;
        if self.shape().numbering != Numbering::Names {
            self.tell(&language.numbering(self.shape()));
        }
        if self.is_of_decks() && self.shape().pattern.is_none() {
            self.tell(&say!(language, AssumedPattern));
        }
        for line in self.assumptions() {
            console::note(self.display, &line);
        }
    }

    pub fn tell(&self, text: &str) {
        console::note(self.display, &format!("{}: {text}", self.name));
    }

    /// Tells of whatever in the file was not read as a deal.
    pub fn tell_skipped(&self) {
        let language = self.display.language;
        let skipped = self.skipped();
        let kinds = [
            (Text::SkippedLines, skipped.text),
            (Text::SkippedValues, skipped.values),
            (Text::SkippedComments, skipped.hiding_comments),
            (Text::SkippedUnread, self.counts.unread),
        ];
        for (text, Occurrences { count, first_line }) in kinds {
            if count > 0 {
                self.tell(&fill(language.text(text), |slot| {
                    if slot == "count" { count } else { first_line }.to_string()
                }));
            }
        }
        if !skipped.columns.is_empty() {
            let columns = printable(&language.list(&skipped.columns));
            self.tell(&say!(language, SkippedColumns, columns));
        }
    }

    /// For a command that uses complete deals only: tells of all else.
    pub fn tell_passed_over(&self) {
        self.tell_skipped();
        let language = self.display.language;
        let StatusCounts { partial, wrong, .. } = self.counts;
        let count = partial + wrong.count;
        if count > 0 {
            self.tell(&say!(
                language,
                PassedOver,
                count,
                partial,
                wrong = wrong.count
            ));
        }
        if wrong.count > 0 {
            self.tell(&say!(language, FirstWrong, line = wrong.first_line));
        }
    }
}

fn unreadable(name: &str, error: &ReadError) -> Failure {
    refuse!(CannotRead, path = name, error = Explain::message(error))
}
