//! A run of deals: all that fixes which they are, and their boards.

use std::ops::ControlFlow;

use super::search::Outcome;
use super::statistics::Tallies;
use super::threads::{Needs, Pieces};
use super::{SearchRun, Stretch};
use crate::cli::deal_format::DealFormat;
use crate::cli::io::{BoardArgs, ExitStatus, Failure, Outlet, Progress, console};
use crate::cli::printer::Printer;
use crate::cli::{DealingArgs, Wish, tell_warnings};
use crate::condition::{DEFAULT_TRIES, Script};
use crate::dealing::{Board, DealNumber, Dealer, Setup};
use crate::i18n::{Text, say};
use crate::render::Look;
use crate::terminal::Interrupt;
use crate::text::message;

/// How many deals `dealer` gives for a script that does not say.
const SCRIPT_COUNT: u64 = 40;

/// Whether deals that are kept count as boards 1, 2, 3, …, or go by their own numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Counting {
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
        wish: &Wish,
        count: Option<u64>,
        boards: BoardArgs,
    ) -> Result<Self, Failure> {
        let (setup, script) = dealing.setup_for(wish)?;
        let usual = if wish.script.is_some() {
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
    pub fn board(&self, number: DealNumber, before: u64, counting: Counting) -> Board {
        let place = DealNumber::FIRST.checked_add(before);
        let board = match place.filter(|_| self.script.is_some() && counting == Counting::Boards) {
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
        kind.check(&self.board(last, before, Counting::Boards), before)
    }

    /// Tells of what the format will lose of the boards.
    pub fn warn_of_losses(&self, format: DealFormat, look: Look) {
        let name = format.name();
        if self.boards != BoardArgs::default() && !format.holds_seats() {
            console::warn(
                look,
                &message!(
                    "{name} holds no dealer or vulnerability: whoever reads it takes them from the board's number",
                    name
                ),
            );
        }
        let first = self.board(self.first, 0, Counting::Boards);
        if format.is_for_machines() && format.renamed(&first, 0, &first.name).name != first.name {
            console::note(
                look,
                &say!(look.language, LostNames, count = self.count, format = name),
            );
        }
    }

    /// The numbers of all its deals.
    pub fn numbers(&self, look: Look) -> Result<Vec<DealNumber>, Failure> {
        let Some(script) = &self.script else {
            return Ok(Stretch {
                first: self.first,
                count: self.count,
            }
            .numbers()
            .collect());
        };
        let mut all = Vec::new();
        let outcome = self
            .search(script)
            .run(look, &Interrupt::catch()?, |numbers, _, _| {
                all.extend(numbers);
                Ok(())
            })?;
        outcome.stopped_by.map_or(Ok(all), Err)
    }

    pub fn deal(&self, outlet: Outlet, look: Look) -> Result<ExitStatus, Failure> {
        match &self.script {
            Some(script) => self.deal_to_order(script, outlet, look),
            None => self.deal_all(outlet, look).map(|()| ExitStatus::Done),
        }
    }

    fn deal_all(&self, mut outlet: Outlet, look: Look) -> Result<(), Failure> {
        let whole = Stretch {
            first: self.first,
            count: self.count,
        };

        let printer = outlet.printer.clone();
        let mut dealer = printer.dealer(&self.setup);
        if matches!(printer, Printer::Document(_)) {
            for (before, number) in (0..).zip(whole.numbers()) {
                outlet.add(
                    &self.board(number, before, outlet.counting),
                    dealer.deal(number),
                )?;
            }
            return outlet.finish();
        }
        let mut one = Vec::new();
        printer.write_dealt(
            Stretch { count: 1, ..whole },
            self.boards,
            &mut dealer,
            &mut one,
        );
        let printer = &printer;
        let fill = move |stretch: Stretch, bytes: &mut Vec<u8>| {
            bytes.clear();
            printer.write_dealt(stretch, self.boards, &mut dealer, bytes);
        };
        // Deals scrolling by are progress enough, and a bar would garble them.
        let mut progress = (!outlet.is_terminal()).then(|| Progress::new(Some(self.count), look));
        let mut done = 0;
        let needs = Needs {
            deal_bytes: one.len(),
            thread_bytes: 0,
        };
        let pieces = Pieces::new(whole, needs, self.threads);
        pieces.run(fill, |stretch, bytes| {
            done += stretch.count;
            if let Some(progress) = &mut progress {
                progress.set(done);
            }
            outlet.write(bytes).map(ControlFlow::Continue)
        })?;
        outlet.finish()
    }

    fn deal_to_order(
        &self,
        script: &Script,
        mut outlet: Outlet,
        look: Look,
    ) -> Result<ExitStatus, Failure> {
        tell_warnings(script, look);
        let interrupt = Interrupt::catch()?;
        outlet.keep_when_interrupted();
        let counting = outlet.counting;
        let mut dealer = Dealer::new(&self.setup);
        let mut tallies = Tallies::new(script);
        let mut kept = 0;
        let outcome = self
            .search(script)
            .run(look, &interrupt, |numbers, figures, progress| {
                for &number in numbers {
                    outlet.add(&self.board(number, kept, counting), dealer.deal(number))?;
                    kept += 1;
                }
                tallies.add(figures);
                if outlet.is_terminal() {
                    progress.clear();
                }
                outlet.flush()
            })?;
        // A file is not replaced by one with no deals.
        if outcome.kept > 0 {
            outlet.finish()?;
        } else {
            drop(outlet);
        }
        if outcome.kept > 0 && !script.statistics.is_empty() {
            console::note(look, look.glyphs(&tallies.text(look)).trim_end());
        }
        self.conclude(script, outcome, look)
    }

    /// Says why a search ended short, if it did.
    fn conclude(
        &self,
        script: &Script,
        outcome: Outcome,
        look: Look,
    ) -> Result<ExitStatus, Failure> {
        if outcome.kept == self.count {
            return Ok(ExitStatus::Done);
        }
        let language = look.language;
        console::note(
            look,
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
            console::note(look, language.text(Text::TryGive));
        } else if !is_scripts_end {
            console::note(look, language.text(Text::TryMore));
        }
        Ok(if is_scripts_end {
            ExitStatus::Done
        } else {
            ExitStatus::CouldNot
        })
    }
}
