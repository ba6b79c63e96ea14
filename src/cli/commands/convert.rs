//! `card-table show`, when it prints a file's deals in another format.

use std::collections::VecDeque;

use super::show::{RecordFilter, ShowArgs};
use crate::cards::CardOrder;
use crate::cli::deal_format::DealFormat;
use crate::cli::io::{DealFile, DealWriter, ExitStatus, Failure, console, refuse};
use crate::cli::printer::Printer;
use crate::dealing::{Board, BoardName, Deal, card_order};
use crate::i18n::say;
use crate::records::{DealShape, Format, Notation, Occasion, Provenance, Record, Status};
use crate::render::DisplayOptions;
use crate::text::printable;

/// How far apart the two rooms of a board may stand.
const RECENT_BOARDS: usize = 128;

struct Converter<'a> {
    args: &'a ShowArgs,
    display: DisplayOptions,
    format: DealFormat,
    shape: DealShape,
    order: Option<CardOrder>,
    writer: DealWriter,
    /// What the printer was made for, and whether it holds all of that.
    source: Option<Provenance>,
    holds_occasion: bool,
    /// How many deals lose their dealer or vulnerability, their number, and their event or site.
    lost_boards: u64,
    lost_names: u64,
    lost_occasions: u64,
    written: u64,
    drops_occasion: bool,
    first: Option<BoardName>,
    recent: VecDeque<(BoardName, Deal)>,
    other_rooms: u64,
}

pub fn run(
    mut file: DealFile,
    mut filter: RecordFilter,
    args: &ShowArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let shape = file.shape().clone();
    let format = format_for(&file, args)?;
    let printer = Printer::new(
        format,
        &shape.game,
        shape.deck(),
        &Provenance::default(),
        args.out.to.spelling(display),
    )?;
    let writer = args.out.open(format, printer, &shape.game, display)?;
    file.progress.take_if(|_| writer.is_terminal());
    let mut converter = Converter {
        args,
        display,
        format,
        order: card_order(&shape.game, args.sort.unwrap_or_default()),
        shape,
        writer,
        source: None,
        holds_occasion: true,
        lost_boards: 0,
        lost_names: 0,
        lost_occasions: 0,
        written: 0,
        drops_occasion: false,
        first: None,
        recent: VecDeque::new(),
        other_rooms: 0,
    };
    let mut copy = || -> Result<(), Failure> {
        while let Some(record) = file.read()? {
            if record.status == Status::Complete && filter.keeps(record)? {
                converter.add(record)?;
            }
        }
        Ok(())
    };
    if let Err(failure) = copy() {
        // A stream gets what was read before the failure. A file is left as it was.
        converter.writer.flush()?;
        return Err(failure);
    }
    file.tell_passed_over();
    if !file.skipped().tags.is_empty() {
        let tags = printable(&display.language.list(&file.skipped().tags));
        file.tell(&say!(display.language, LostTags, tags));
    }
    converter.finish()?;
    Ok(file.counts.exit_status())
}

fn format_for(file: &DealFile, args: &ShowArgs) -> Result<DealFormat, Failure> {
    let named = args.out.named_format();
    if file.shape().numbering.has_suits() {
        return Ok(named.unwrap_or(DealFormat::Text));
    }
    match named.unwrap_or(DealFormat::Record(Format::Ranks)) {
        format @ DealFormat::Record(Format::Ranks | Format::DouZero) => Ok(format),
        format => Err(refuse!(
            FileHasNoSuits,
            file = file.name,
            format = format.name()
        )),
    }
}

impl Converter<'_> {
    fn add(&mut self, record: &mut Record) -> Result<(), Failure> {
        if self.source.as_ref() != Some(&record.source) {
            self.take_source(&record.source)?;
        }
        // Suit by suit, the order of a hand's cards means nothing.
        let is_sorted = self.args.sort.is_some() || record.notation == Notation::Unordered;
        if let Some(order) = self.order.as_ref().filter(|_| is_sorted) {
            record.deal.sort(order);
        }
        let board = self.args.boards.applied_to(record.board());
        if self.is_other_room(&board, &record.deal) {
            return Ok(());
        }
        let first = self.first.get_or_insert_with(|| board.name.clone());
        let renamed = self.format.renamed(&board, self.written, first);
        // A bare format on standard output is asked for as just the cards.
        if !self.format.is_bare() || self.args.out.to.file().is_some() {
            self.lost_names += u64::from(renamed.name != board.name);
            self.lost_boards += u64::from(!self.format.holds_seats() && !renamed.follows_cycle());
            self.drops_occasion |=
                !self.format.holds_occasion() && record.source.occasion != Occasion::default();
        }
        let board = renamed;
        self.lost_occasions += u64::from(!self.holds_occasion);
        self.written += 1;
        self.writer.add(&board, &record.deal)
    }

    /// A match lists each board twice, but it is dealt, and printed, once.
    fn is_other_room(&mut self, board: &Board, deal: &Deal) -> bool {
        if !self.format.is_for_machines() && !matches!(self.format, DealFormat::Document(_)) {
            return false;
        }
        let this = (board.name.clone(), deal.clone());
        let is_again = self.recent.contains(&this);
        if is_again {
            self.other_rooms += 1;
        } else {
            self.recent.truncate(RECENT_BOARDS);
            self.recent.push_front(this);
        }
        is_again
    }

    fn take_source(&mut self, own: &Provenance) -> Result<(), Failure> {
        self.source = Some(own.clone());
        let printer_for = |occasion: Occasion| {
            let source = Provenance {
                origin: own.origin.clone(),
                occasion: self.args.occasion.applied_to(occasion),
            };
            Printer::new(
                self.format,
                &self.shape.game,
                self.shape.deck(),
                &source,
                self.args.out.to.spelling(self.display),
            )
        };
        let whole = printer_for(own.occasion.clone());
        self.holds_occasion = whole.is_ok();
        let only_date = Occasion {
            date: own.occasion.date.clone(),
            ..Occasion::default()
        };
        let printer = whole.or_else(|_| printer_for(only_date))?;
        self.writer.printer.go_on_as(printer);
        Ok(())
    }

    fn finish(self) -> Result<(), Failure> {
        if let Some(path) = self.args.out.to.file().filter(|_| self.written == 0) {
            return Err(refuse!(NoDealToWrite, path = path.display()));
        }
        self.writer.finish()?;
        let language = self.display.language;
        let format = self.format.name();
        let losses = [
            (
                self.other_rooms,
                say!(language, OtherRooms, count = self.other_rooms),
            ),
            (
                u64::from(self.drops_occasion),
                say!(language, DropsOccasion, format),
            ),
            (
                self.lost_boards,
                say!(language, LostBoard, count = self.lost_boards, format),
            ),
            (
                self.lost_names,
                say!(language, LostNames, count = self.lost_names, format),
            ),
            (
                self.lost_occasions,
                say!(language, LostOccasion, count = self.lost_occasions),
            ),
        ];
        for (_, loss) in losses.iter().filter(|(count, _)| *count > 0) {
            console::note(self.display, loss);
        }
        Ok(())
    }
}
