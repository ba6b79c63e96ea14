//! `card-table show`, when it prints a file's deals in another format.

use crate::cli::args::OutputArgs;
use crate::cli::io::{DealFile, ExitStatus, Failure, refuse, tell};
use crate::condition::Evaluator;
use crate::records::{
    Changes, Conversion, FileContents, Format, Losses, Provenance, Purpose, Record, RecordFormat,
    Status, TEXT, as_dealt,
};
use crate::render::{DisplayOptions, format_encoder};
use crate::text::{Message, message};

/// Keeps the deals that meet the condition, or all if there is none.
pub struct RecordFilter(pub Option<Evaluator>);

impl RecordFilter {
    pub fn keeps(&mut self, record: &Record) -> Result<bool, Message> {
        match &mut self.0 {
            None => Ok(true),
            Some(_) if record.status != Status::Complete => Ok(false),
            Some(evaluator) => {
                let holds = evaluator.holds(&as_dealt(&record.deal, record.landlord));
                holds.map_err(|error| error.at_deal(&record.board.name))
            }
        }
    }
}

pub fn run(
    mut file: DealFile,
    mut filter: RecordFilter,
    changes: Changes,
    out: &OutputArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let format = format_for(&file, out)?;
    let game = file.shape().game.clone();
    let contents = FileContents {
        game: &game,
        cards: file.shape().deck().len(),
        provenance: &Provenance::default(),
    };
    let mut writer = out.open(format, &contents, display)?;
    file.progress.take_if(|_| writer.output.is_terminal());
    let spelling = out.to.spelling(display);
    let encoder_for = |provenance: &Provenance| {
        let contents = FileContents {
            provenance,
            ..contents
        };
        format_encoder(format, &contents, spelling)
    };

    let mut conversion = Conversion::new(&game, changes, &encoder_for);
    let mut copy = || -> Result<(), Failure> {
        while let Some(record) = file.read()? {
            if record.status == Status::Complete && filter.keeps(&record)? {
                conversion.add(record, &mut writer.file)?;
                writer.flush_if_full()?;
            }
        }
        Ok(())
    };
    if let Err(failure) = copy() {
        // A stream gets what was read before the failure. A file is left as it was.
        writer.flush()?;
        return Err(failure);
    }
    file.tell_passed_over();
    let tags = &file.reader.skipped().tags;
    if !tags.is_empty() {
        file.tell(&message!(LostTags, tags = display.language.list(tags)));
    }
    let path = out.to.file();
    if let Some(path) = path.filter(|_| writer.file.written == 0) {
        return Err(refuse!(NoDealToWrite, path = path.display()));
    }
    writer.finish()?;
    // Whoever asks for just the cards on standard output knows what is left out.
    if format.purpose != Purpose::JustCards || path.is_some() {
        tell_losses(conversion.losses, format.name, display);
    }
    Ok(file.counts.exit_status())
}

fn format_for(file: &DealFile, out: &OutputArgs) -> Result<&'static Format, Failure> {
    let named = out.named_format();
    if file.shape().numbering.has_suits() {
        return Ok(named.unwrap_or(&TEXT));
    }
    let format = named.unwrap_or(RecordFormat::Ranks.row());
    if format.needs_suits() {
        let format = format.name;
        return Err(refuse!(FileHasNoSuits, file = file.name, format));
    }
    Ok(format)
}

fn tell_losses(losses: Losses, format: &str, display: DisplayOptions) {
    if losses.other_rooms > 0 {
        tell!(display, OtherRooms, count = losses.other_rooms);
    }
    if losses.occasions > 0 {
        tell!(display, DropsOccasion, format);
    }
    if losses.marks > 0 {
        tell!(display, LostBoard, count = losses.marks, format);
    }
    if losses.names > 0 {
        tell!(display, LostNames, count = losses.names, format);
    }
    if losses.unspellable_occasions > 0 {
        tell!(display, LostOccasion, count = losses.unspellable_occasions);
    }
}
