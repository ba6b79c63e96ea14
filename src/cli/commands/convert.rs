//! `card-table show`, when it prints a file's deals in another format.

use crate::cli::args::OutputArgs;
use crate::cli::io::identity::is_same_file;
use crate::cli::io::{DealFile, ExitStatus, Failure, JoinedFiles, ReadFor, refuse, tell};
use crate::dealing::Sort;
use crate::records::{
    Conversion, FileContents, Format, Losses, Occasion, Provenance, Purpose, RecordFormat, TEXT,
};
use crate::render::{DisplayOptions, format_encoder};

pub fn run(
    mut files: JoinedFiles,
    sort: Option<Sort>,
    occasion: Occasion,
    out: &OutputArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let format = format_for(&files.file, out)?;
    let game = files.shape.game.clone();
    let contents = FileContents {
        game: &game,
        cards: files.shape.deck().len(),
        provenance: &Provenance::default(),
    };
    let mut writer = out.open(format, &contents, display)?;
    files.file.progress.take_if(|_| writer.output.is_terminal());
    let spelling = out.to.spelling(display, out.suits);
    let shown = out.shown_hands(format, &game)?;
    let encoder_for = |provenance: &Provenance| {
        let contents = FileContents {
            provenance,
            ..contents
        };
        format_encoder(format, &contents, spelling, shown)
    };

    let mut conversion = Conversion::new(&game, sort, occasion, &encoder_for)?;
    let mut copy = || -> Result<(), Failure> {
        while let Some(record) = files.read(ReadFor::Writing)? {
            conversion.add(record, &mut writer.file)?;
            writer.flush_if_full()?;
        }
        Ok(())
    };
    if let Err(failure) = copy() {
        // A stream gets what was read before the failure. A file is left as it was.
        writer.flush()?;
        return Err(failure);
    }
    let path = out.to.file();
    if let Some(path) = path {
        if writer.file.written == 0 {
            return Err(refuse!(NoDealToWrite, path = path.display()));
        }
        let loses = files.has_left_out
            || out.seats.is_some()
            || !conversion.keeps_all(format, &files.shape);
        if loses && files.paths.iter().any(|own| is_same_file(own, path)) {
            return Err(refuse!(WouldLoseInPlace, path = path.display()));
        }
    }
    let status = files.counts.exit_status();
    // With any other status, faulty deals were left out.
    let is_whole = status == ExitStatus::Done;
    writer.end()?.finish_as(is_whole, display)?;
    // Whoever asks for just the cards on standard output knows what is left out.
    if format.purpose != Purpose::JustCards || path.is_some() {
        tell_losses(&conversion.losses, format.name, display);
    }
    Ok(status)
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

fn tell_losses(losses: &Losses, format: &str, display: DisplayOptions) {
    if losses.other_rooms > 0 {
        tell!(display, OtherRooms, count = losses.other_rooms);
    }
    if !losses.occasion_parts.is_empty() {
        let language = display.language;
        let parts = losses
            .occasion_parts
            .iter()
            .map(|&part| language.text(part));
        tell!(display, DropsOccasion, format, parts = language.list(parts));
    }
    if losses.has_other_occasions {
        tell!(display, OtherOccasions);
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
