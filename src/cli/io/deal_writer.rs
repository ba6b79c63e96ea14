//! Deals on their way out: in which format, and to where.

use std::path::{Path, PathBuf};

use super::atomic_file::Existing;
use super::failure::refuse;
use super::output::Output;
use super::{Failure, console};
use crate::cli::args::{choice, help};
use crate::cli::deal_format::DealFormat;
use crate::cli::printer::Printer;
use crate::dealing::{Board, Deal};
use crate::game::{Game, Layout, Seat, Vulnerability};
use crate::render::{DisplayOptions, Encoding, Spelling, SuitStyle};
use crate::run::BoardNumbers;
use crate::text::{Message, Text, message};

const BUFFER_BYTES: usize = 1 << 16;
/// Formats that people may hope for, and that we do not write.
const FOREIGN_EXTENSIONS: [&str; 24] = [
    "pdf", "xlsx", "xls", "ods", "doc", "docx", "odt", "rtf", "ppt", "pptx", "png", "jpg", "jpeg",
    "gif", "xml", "yaml", "yml", "tsv", "md", "ber", "bhg", "rbn", "zip", "gz",
];

#[derive(Debug, Clone, Default, clap::Args)]
pub struct OutputArgs {
    #[arg(long, value_parser = choice(DealFormat::ALL, DealFormat::name), help = help(Text::OptionFormat))]
    pub format: Option<DealFormat>,
    #[command(flatten)]
    pub to: FileArgs,
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct FileArgs {
    #[arg(long, short, value_name = "FILE", help = help(Text::OptionOutput))]
    pub output: Option<PathBuf>,
    #[arg(long, help = help(Text::OptionForce))]
    force: bool,
    #[arg(long, default_value_t, value_parser = choice(SuitStyle::ALL, SuitStyle::name), help = help(Text::OptionSuits))]
    suits: SuitStyle,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, clap::Args)]
#[command(next_help_heading = help(Text::HeadingBoards))]
pub struct BoardArgs {
    #[arg(long, value_name = "SEAT", value_parser = choice(&Seat::ALL, Seat::name).or(Seat::from_text), help = help(Text::OptionDealer))]
    pub dealer: Option<Seat>,
    #[arg(long, value_name = "WHO", value_parser = choice(&Vulnerability::ALL, Vulnerability::name).or(Vulnerability::from_text), help = help(Text::OptionVulnerable))]
    pub vulnerable: Option<Vulnerability>,
}

impl BoardArgs {
    #[inline]
    pub fn applied_to(self, mut board: Board) -> Board {
        board.stated_dealer = self.dealer.or(board.stated_dealer);
        board.stated_vulnerable = self.vulnerable.or(board.stated_vulnerable);
        board
    }
}

impl FileArgs {
    pub fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|&path| path != Path::new("-"))
    }

    pub fn spelling(&self, display: DisplayOptions) -> Spelling {
        match self.file() {
            Some(_) => self.plain_spelling(display),
            None => Spelling::for_standard_output(display, self.suits),
        }
    }

    pub fn plain_spelling(&self, display: DisplayOptions) -> Spelling {
        Spelling::plain(display, self.suits)
    }

    /// `encoding` is for standard output. A file is in UTF-8.
    pub fn open(&self, encoding: Encoding) -> Result<Output, Failure> {
        let existing = if self.force {
            Existing::Replace
        } else {
            Existing::Keep
        };
        match self.file() {
            Some(path) => Output::file(path, existing),
            None => Ok(Output::standard(encoding)),
        }
    }

    /// For a file whose name asks for no format of this command's.
    pub fn warn_of_extension(&self, others: Message, display: DisplayOptions) {
        let Some(path) = self.file() else { return };
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let is_of_another_command =
            DealFormat::of_file(path).is_some_and(|format| format != DealFormat::Text);
        if FOREIGN_EXTENSIONS.contains(&extension.as_str()) || is_of_another_command {
            let warning = message!(UnknownExtension, extension, path = path.display(), others);
            console::warn(display, &warning);
        }
    }
}

impl OutputArgs {
    /// The format that `--format` or the file's name asks for.
    pub fn named_format(&self) -> Option<DealFormat> {
        self.format.or_else(|| DealFormat::of_file(self.to.file()?))
    }

    pub fn open(
        &self,
        format: DealFormat,
        printer: Printer,
        game: &Game,
        display: DisplayOptions,
    ) -> Result<DealWriter, Failure> {
        let output = self.to.open(format.encoding(display))?;
        if format.is_binary() && output.is_terminal() {
            return Err(refuse!(BinaryToTerminal, format = format.name()));
        }
        if self.named_format().is_none() {
            self.to.warn_of_extension(message!(DealExtensions), display);
        }
        let has_boards = game.layout() == Layout::Compass || format.is_for_bridge();
        let numbers = if has_boards {
            BoardNumbers::Boards
        } else {
            BoardNumbers::DealNumbers
        };
        Ok(DealWriter {
            buffer: printer.header().to_vec(),
            printer,
            output,
            numbers,
        })
    }
}

pub struct DealWriter {
    pub printer: Printer,
    pub numbers: BoardNumbers,
    output: Output,
    buffer: Vec<u8>,
}

impl DealWriter {
    pub fn is_terminal(&self) -> bool {
        self.output.is_terminal()
    }

    pub fn leave_out_header(&mut self) {
        self.buffer.clear();
    }

    /// The caller watches for a signal itself, and then finishes the file.
    pub fn keep_when_interrupted(&mut self) {
        self.output.ignore_interrupts();
    }

    pub fn add(&mut self, board: &Board, deal: &Deal) -> Result<(), Failure> {
        self.printer.add(board, deal, &mut self.buffer)?;
        if self.buffer.len() >= BUFFER_BYTES {
            self.flush()?;
        }
        Ok(())
    }

    /// Deals that the printer has already put in words.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.flush()?;
        self.output.write(bytes)
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.output.write(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.printer.finish(&mut self.buffer);
        self.flush()?;
        self.output.finish()
    }
}
