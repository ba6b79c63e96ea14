//! The standard streams, written without the panic of `println!` when they are closed.

use std::io::{self, Write};

use crate::i18n::say;
use crate::render::DisplayOptions;
use crate::text::{Message, printable};

/// A line for people, on standard error.
pub fn note(display: DisplayOptions, line: &str) {
    // There is nowhere left to report that standard error is gone.
    let _ = io::stderr().write_all(&display.bytes(&format!("{line}\n")));
}

pub fn warn(display: DisplayOptions, warning: &Message) {
    let warning = printable(&display.language.message(warning));
    note(display, &say!(display.language, Warning, warning));
}

/// Text for people, on standard output.
pub fn print(display: DisplayOptions, text: &str) -> io::Result<()> {
    write(&display.bytes(text))
}

/// Text for programs, which is UTF-8 in every locale.
pub fn print_data(text: &str) -> io::Result<()> {
    write(text.as_bytes())
}

fn write(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

/// Whether another program, or a file, is feeding standard input.
#[cfg(unix)]
pub fn has_piped_input() -> bool {
    use rustix::fs::{FileType, fstat};

    let kind = fstat(io::stdin()).map(|input| FileType::from_raw_mode(input.st_mode));
    matches!(kind, Ok(FileType::Fifo | FileType::RegularFile))
}

#[cfg(not(unix))]
pub fn has_piped_input() -> bool {
    !io::IsTerminal::is_terminal(&io::stdin())
}
