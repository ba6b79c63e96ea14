//! The arguments that say in which format, and to where, a command writes.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::help::help;
use super::seats::parse_seats;
use super::values::choice;
use crate::cli::io::{DealWriter, Failure, Output, console, refuse};
use crate::game::Game;
use crate::records::{
    ByteForm, FORMATS, FileContents, FileEncoder, Format, Writing, asks_for_text, format_of_file,
};
use crate::render::{DisplayOptions, Encoding, ShownHands, Spelling, SuitStyle, format_encoder};
use crate::text::{Message, Text, ToValue, is_among, message};
use crate::tui::host::Existing;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

/// Beside those of deals, these promise a format. A file of any other name may hold anything.
const OTHER_EXTENSIONS: &str = "png jpg jpeg gif webp bmp tif tiff avif heic ico eps ps pdf epub mp4 \
    doc docx odt rtf pages xls xlsx xlsm ods numbers ppt pptx odp tex md markdown xhtml \
    xml yaml yml toml tsv parquet npy npz db sqlite sql zip gz bz2 xz zst 7z rar tar \
    rbn bws sgf cod dek dck ydk";

#[derive(Debug, Clone, Default, clap::Args)]
pub struct OutputArgs {
    #[arg(long, value_parser = choice(FORMATS, |format| format.name), help = help(Text::OptionFormat))]
    pub format: Option<&'static Format>,
    #[arg(long, value_name = "HANDS", help = help(Text::OptionSeats))]
    pub seats: Option<String>,
    #[command(flatten)]
    pub to: FileArgs,
    #[arg(long, default_value_t, value_parser = choice(SuitStyle::ALL, SuitStyle::name), help = help(Text::OptionSuits))]
    pub suits: SuitStyle,
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct FileArgs {
    #[arg(long, short, value_name = "FILE", help = help(Text::OptionOutput))]
    pub output: Option<PathBuf>,
    #[arg(long, help = help(Text::OptionForce))]
    force: bool,
}

impl FileArgs {
    pub fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|&path| path != Path::new("-"))
    }

    /// Text for people follows the locale on standard output. A file, and all else, is in UTF-8.
    pub fn open(&self, is_for_people: bool, display: DisplayOptions) -> Result<Output, Failure> {
        let existing = if self.force {
            Existing::Replace
        } else {
            Existing::Keep
        };
        match self.file() {
            Some(path) => Output::file(path, existing),
            None if is_for_people => Ok(Output::standard(display.encoding)),
            None => Ok(Output::standard(Encoding::Utf8)),
        }
    }

    pub fn spelling(&self, display: DisplayOptions, suits: SuitStyle) -> Spelling {
        match self.file() {
            Some(_) => Spelling::plain(display, suits),
            None => console::spelling(display, suits),
        }
    }

    /// In lower case, and empty if there is none.
    pub fn extension(&self) -> String {
        let extension = self.file().and_then(Path::extension).unwrap_or_default();
        extension.to_string_lossy().to_lowercase()
    }

    /// The one that `--format` names, or else the file's extension. `extensions` tells of the others.
    pub fn format<Format: ValueEnum>(
        &self,
        named: Option<Format>,
        extensions: Text,
    ) -> Result<Option<Format>, Failure> {
        let of_file = Format::from_str(&self.extension(), true).ok();
        self.check_extension(of_file.is_some(), extensions)?;
        Ok(named.or(of_file))
    }

    /// Refuses a name that promises a format, unless the command writes that. `others` are its own.
    pub fn check_extension(&self, is_written: bool, others: impl ToValue) -> Result<(), Failure> {
        let Some(path) = self.file().filter(|_| !is_written) else {
            return Ok(());
        };
        let extension = self.extension();
        let is_of_deals = format_of_file(path).is_some() && !asks_for_text(path);
        if is_of_deals || is_among(&extension, OTHER_EXTENSIONS) {
            return Err(refuse!(
                UnknownExtension,
                extension,
                path = path.display(),
                others
            ));
        }
        Ok(())
    }
}

impl OutputArgs {
    /// The format that `--format` or the file's name asks for.
    pub fn named_format(&self) -> Option<&'static Format> {
        self.format.or_else(|| format_of_file(self.to.file()?))
    }

    pub fn shown_hands(&self, format: &Format, game: &Game) -> Result<ShownHands, Message> {
        match (&self.seats, format.writing) {
            (None, _) => Ok(ShownHands::ALL),
            (Some(_), Writing::Record(_)) => Err(message!(SeatsNeedPrint, format = format.name)),
            (Some(seats), _) => parse_seats(seats, game),
        }
    }

    pub fn open(
        &self,
        format: &'static Format,
        contents: &FileContents,
        display: DisplayOptions,
    ) -> Result<DealWriter, Failure> {
        let is_written = self.to.file().and_then(format_of_file).is_some();
        self.to.check_extension(is_written, Text::DealExtensions)?;
        let shown = self.shown_hands(format, contents.game)?;
        let encoder = format_encoder(
            format,
            contents,
            self.to.spelling(display, self.suits),
            shown,
        )?;
        let output = self.to.open(format.bytes == ByteForm::Locale, display)?;
        if format.bytes == ByteForm::Binary && output.is_terminal() {
            return Err(refuse!(BinaryToTerminal, format = format.name));
        }

        let file = FileEncoder::new(format, encoder);
        Ok(DealWriter { file, output })
    }
}
