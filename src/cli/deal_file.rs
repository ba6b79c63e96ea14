//! A file of deals that a command reads, and what it tells of the reading.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Failure;
use super::dealing_args::DeckArgs;
use super::progress::Progress;
use crate::cli::console;
use crate::i18n::{printable, say};
use crate::look::Look;
use crate::records::{Given, Occurrences, ReadError, Reader, Record, Shape, Status};

/// How many deals are read between two looks at the clock.
const PROGRESS_STEP: u64 = 4096;

#[derive(Debug, Clone, Copy, Default)]
pub struct Counts {
    pub complete: u64,
    pub partial: u64,
    pub wrong: Occurrences,
}

impl Counts {
    pub fn all(self) -> u64 {
        self.complete + self.partial + self.wrong.count
    }
}

pub struct DealFile {
    /// Safe to print.
    pub name: String,
    pub counts: Counts,
    pub progress: Option<Progress>,
    reader: Reader,
    look: Look,
}

impl DeckArgs {
    pub fn given(&self) -> Result<Given, Failure> {
        Ok(Given {
            game: self.game()?,
            cards: self.cards,
            pattern: self.pattern,
        })
    }
}

impl DealFile {
    pub fn open(path: &Path, given: &Given, look: Look) -> Result<Self, Failure> {
        let name = printable(&path.to_string_lossy());
        let open = || -> Result<Reader, ReadError> {
            let input: Box<dyn Read> = if path == Path::new("-") {
                Box::new(io::stdin())
            } else {
                Box::new(File::open(path)?)
            };
            Reader::new(input, given)
        };
        let reader = open().map_err(|error| unreadable(&name, &error))?;
        Ok(Self {
            name,
            counts: Counts::default(),
            progress: Some(Progress::new(None, look)),
            reader,
            look,
        })
    }

    pub fn shape(&self) -> &Shape {
        self.reader.shape()
    }

    pub fn read(&mut self) -> Result<Option<&mut Record>, Failure> {
        if let Some(progress) = self
            .progress
            .as_mut()
            .filter(|_| self.counts.all().is_multiple_of(PROGRESS_STEP))
        {
            progress.set(self.counts.all());
        }
        let record = self
            .reader
            .read()
            .map_err(|error| unreadable(&self.name, &error))?;
        match record.as_ref().map(|record| (record.status, record.line)) {
            Some((Status::Complete, _)) => self.counts.complete += 1,
            Some((Status::Partial, _)) => self.counts.partial += 1,
            Some((Status::Wrong, line)) => self.counts.wrong.add(line),
            None => self.progress = None,
        }
        Ok(record)
    }

    /// Tells of whatever in the file was not a deal.
    pub fn tell_skipped(&self) {
        let language = self.look.language;
        let file = &self.name;
        let skipped = self.reader.skipped();
        if let Occurrences {
            count: count @ 1..,
            first_line,
        } = skipped.text
        {
            console::note(
                self.look,
                &say!(
                    language,
                    SkippedLines,
                    file = file,
                    count = count,
                    line = first_line
                ),
            );
        }
        if let Occurrences {
            count: count @ 1..,
            first_line,
        } = skipped.values
        {
            console::note(
                self.look,
                &say!(
                    language,
                    SkippedValues,
                    file = file,
                    count = count,
                    line = first_line
                ),
            );
        }
        if !skipped.columns.is_empty() {
            let columns = printable(&language.list(&skipped.columns));
            console::note(
                self.look,
                &say!(language, SkippedColumns, file = file, columns = columns),
            );
        }
    }

    /// For a command that uses complete deals only: tells of all else.
    pub fn tell_passed_over(&self) {
        self.tell_skipped();
        let language = self.look.language;
        let file = &self.name;
        let Counts { partial, wrong, .. } = self.counts;
        if partial + wrong.count > 0 {
            let count = partial + wrong.count;
            console::note(
                self.look,
                &say!(
                    language,
                    PassedOver,
                    file = file,
                    count = count,
                    partial = partial,
                    wrong = wrong.count
                ),
            );
        }
        if wrong.count > 0 {
            console::note(
                self.look,
                &say!(language, FirstWrong, file = file, line = wrong.first_line),
            );
        }
    }
}

fn unreadable(name: &str, error: &ReadError) -> Failure {
    Failure::Refused(format!("cannot read '{name}': {error}"))
}
