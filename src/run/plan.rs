//! A run of deals: all that fixes which they are, and their boards.

use std::ops::ControlFlow;

use super::search::SearchSummary;
use super::statistics::Measurements;
use super::threads::{Batches, Needs};
use super::{DealRange, SearchRun};
use crate::cli::deal_format::DealFormat;
use crate::cli::io::{BoardArgs, DealWriter, ExitStatus, Failure, Progress, console};
use crate::cli::printer::Printer;
use crate::cli::{DealingArgs, Filter, tell_warnings};
use crate::condition::{DEFAULT_TRIES, Script};
use crate::dealing::{Board, DealNumber, Dealer, Setup};
use crate::i18n::say;
use crate::render::DisplayOptions;
use crate::terminal::Interrupt;
use crate::text::{Text, message};

/// How many deals `dealer` gives for a script that does not say.
const SCRIPT_COUNT: u64 = 40;

/// Whether deals that are kept count as boards 1, 2, 3, …, or go by their own numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardNumbers {
    Boards,
    DealNumbers,
}

pub struct Plan {
    pub setup: Setup,
    pub script: Option<Script>,
    pub first: DealNumber,
    pub count: u64,
    /// `--tries`, which wins over the script's `generate`.
    pub tries: Option<u64>,
    pub boards: BoardArgs,
    pub threads: Option<u16>,
}

impl Plan {
    pub fn new(
        dealing: &DealingArgs,
        filter: &Filter,
        count: Option<u64>,
        boards: BoardArgs,
    ) -> Result<Self, Failure> {
        let (setup, script) = dealing.setup_for(filter)?;
        let usual = if filter.script.is_some() {
            SCRIPT_COUNT
        } else {
            1
        };
        let count = count
            .or(script.as_ref().and_then(|script| script.produce))
            .unwrap_or(usual);
        dealing.check_count(count)?;
        let boards = BoardArgs {
            dealer: boards
                .dealer
                .or(script.as_ref().and_then(|script| script.dealer)),
            vulnerable: boards
                .vulnerable
                .or(script.as_ref().and_then(|script| script.vulnerable)),
        };
        Ok(Self {
            setup,
            script,
            first: dealing.first_number(),
            count,
            tries: None,
            boards,
            threads: None,
        })
    }

    /// The board of deal `number`, which is the one kept after `before` others.
    pub fn board(&self, number: DealNumber, before: u64, counting: BoardNumbers) -> Board {
        let place = DealNumber::FIRST.checked_add(before);
        let board =
            match place.filter(|_| self.script.is_some() && counting == BoardNumbers::Boards) {
                Some(place) => Board {
                    number: Some(number),
                    ..Board::numbered(place)
                },
                None => Board::numbered(number),
            };
        self.boards.applied_to(board)
    }

    fn search<'a>(&'a self, script: &'a Script) -> SearchRun<'a> {
        SearchRun {
            setup: &self.setup,
            script,
            first: self.first,
            tries: self.tries.or(script.generate).unwrap_or(DEFAULT_TRIES),
            wanted: self.count,
            threads: self.threads,
        }
    }

    /// Refuses a run that the format has no room for, before any of it is dealt.
    pub fn check_fits(&self, format: DealFormat) -> Result<(), Failure> {
        let DealFormat::Document(kind) = format else {
            return Ok(());
        };
        let before = self.count - 1;
        let last = self.first.checked_add(before).unwrap_or(self.first);
        kind.check(&self.board(last, before, BoardNumbers::Boards), before)
    }

    /// Tells of what the format will lose of the boards.
    pub fn warn_of_losses(&self, format: DealFormat, display: DisplayOptions) {
        let name = format.name();
        if self.boards != BoardArgs::default() && !format.holds_seats() {
            console::warn(display, &message!(WillLoseSeats, name));
        }
        let first = self.board(self.first, 0, BoardNumbers::Boards);
        if format.is_for_machines() && format.renamed(&first, 0, &first.name).name != first.name {
            console::note(
                display,
                &say!(
                    display.language,
                    LostNames,
                    count = self.count,
                    format = name
                ),
            );
        }
    }

    /// The numbers of all its deals.
    pub fn numbers(&self, display: DisplayOptions) -> Result<Vec<DealNumber>, Failure> {
        let Some(script) = &self.script else {
            return Ok(DealRange {
                first: self.first,
                count: self.count,
            }
            .numbers()
            .collect());
        };
        let mut all = Vec::new();
        let outcome = self
            .search(script)
            .run(display, &Interrupt::catch()?, |numbers, _, _| {
                all.extend(numbers);
                Ok(())
            })?;
        outcome.stopped_by.map_or(Ok(all), Err)
    }

    pub fn deal(&self, writer: DealWriter, display: DisplayOptions) -> Result<ExitStatus, Failure> {
        match &self.script {
            Some(script) => self.deal_to_order(script, writer, display),
            None => self.deal_all(writer, display).map(|()| ExitStatus::Done),
        }
    }

    fn deal_all(&self, mut writer: DealWriter, display: DisplayOptions) -> Result<(), Failure> {
        let whole = DealRange {
            first: self.first,
            count: self.count,
        };

        let printer = writer.printer.clone();
        let mut dealer = printer.dealer(&self.setup);
        if matches!(printer, Printer::Document(_)) {
            for (before, number) in (0..).zip(whole.numbers()) {
                writer.add(
                    &self.board(number, before, writer.numbers),
                    dealer.deal(number),
                )?;
            }
            return writer.finish();
        }
        let mut one = Vec::new();
        printer.write_dealt(
            DealRange { count: 1, ..whole },
            self.boards,
            &mut dealer,
            &mut one,
        );
        let printer = &printer;
        let fill = move |range: DealRange, bytes: &mut Vec<u8>| {
            bytes.clear();
            printer.write_dealt(range, self.boards, &mut dealer, bytes);
        };
        // Deals scrolling by are progress enough, and a bar would garble them.
        let mut progress =
            (!writer.is_terminal()).then(|| Progress::new(Some(self.count), display));
        let mut done = 0;
        let needs = Needs {
            deal_bytes: one.len(),
            thread_bytes: 0,
        };
        let batches = Batches::new(whole, needs, self.threads);
        batches.run(fill, |range, bytes| {
            done += range.count;
            if let Some(progress) = &mut progress {
                progress.set(done);
            }
            writer.write(bytes).map(ControlFlow::Continue)
        })?;
        writer.finish()
    }

    fn deal_to_order(
        &self,
        script: &Script,
        mut writer: DealWriter,
        display: DisplayOptions,
    ) -> Result<ExitStatus, Failure> {
        tell_warnings(script, display);
        let interrupt = Interrupt::catch()?;
        writer.keep_when_interrupted();
        let counting = writer.numbers;
        let mut dealer = Dealer::new(&self.setup);
        let mut measurements = Measurements::new(script);
        let mut kept = 0;
        let outcome =
            self.search(script)
                .run(display, &interrupt, |numbers, figures, progress| {
                    for &number in numbers {
                        writer.add(&self.board(number, kept, counting), dealer.deal(number))?;
                        kept += 1;
                    }
                    measurements.add(figures);
                    if writer.is_terminal() {
                        progress.clear();
                    }
                    writer.flush()
                })?;
        // A file is not replaced by one with no deals.
        if outcome.kept > 0 {
            writer.finish()?;
        } else {
            drop(writer);
        }
        if outcome.kept > 0 && !script.statistics.is_empty() {
            console::note(
                display,
                display.glyphs(&measurements.text(display)).trim_end(),
            );
        }
        self.conclude(script, outcome, display)
    }

    /// Says why a search ended short, if it did.
    fn conclude(
        &self,
        script: &Script,
        outcome: SearchSummary,
        display: DisplayOptions,
    ) -> Result<ExitStatus, Failure> {
        if outcome.kept == self.count {
            return Ok(ExitStatus::Done);
        }
        let language = display.language;
        console::note(
            display,
            &say!(
                language,
                FoundFewer,
                kept = outcome.kept,
                count = self.count,
                tried = outcome.tried
            ),
        );
        if let Some(failure) = outcome.stopped_by {
            return Err(failure);
        }
        let is_scripts_end = self.tries.is_none() && script.generate.is_some();
        if outcome.kept == 0 && script.names_cards {
            console::note(display, language.text(Text::TryGive));
        } else if !is_scripts_end {
            console::note(display, language.text(Text::TryMore));
        }
        Ok(if is_scripts_end {
            ExitStatus::Done
        } else {
            ExitStatus::CouldNot
        })
    }
}
