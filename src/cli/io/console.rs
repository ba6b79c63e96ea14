//! The standard streams, written without the panic of `println!` when they are closed.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use crate::i18n::environment;
use crate::records::json_text;
use crate::render::{ColourDepth, DisplayOptions, Spelling, SuitStyle};
use crate::text::{Message, printable};

/// `tell!(display, FreshSeed, seed)` is that text on standard error.
macro_rules! tell {
    ($display:expr, $($message:tt)*) => {
        $crate::cli::io::console::note($display, &$crate::i18n::say!($display.language, $($message)*))
    };
}
pub(crate) use tell;

thread_local! {
    static GATHERED_NOTES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Returns the notes of this work in place of printing them, as while the table has the screen.
pub fn gathering_notes<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    GATHERED_NOTES.set(Some(Vec::new()));
    let result = work();
    (result, GATHERED_NOTES.take().unwrap_or_default())
}

/// Prints the notes of this work, and adds them to those that the table is to show.
pub fn keeping_notes<T>(
    display: DisplayOptions,
    kept: &mut Vec<String>,
    work: impl FnOnce() -> T,
) -> T {
    let (result, notes) = gathering_notes(work);
    notes.iter().for_each(|line| note(display, line));
    kept.extend(notes);
    result
}

/// A line for people, on standard error.
pub fn note(display: DisplayOptions, line: &str) {
    let gather =
        |notes: &mut Option<Vec<String>>| notes.as_mut().map(|notes| notes.push(line.to_owned()));
    if GATHERED_NOTES.with_borrow_mut(gather).is_some() {
        return;
    }
    // There is nowhere left to report that standard error is gone.
    let _ = io::stderr().write_all(&display.bytes(&format!("{line}\n")));
}

pub fn warn(display: DisplayOptions, warning: &Message) {
    let warning = printable(&display.language.message(warning));
    tell!(display, Warning, warning);
}

/// Text for people, on standard output.
pub fn print(display: DisplayOptions, text: &str) -> io::Result<()> {
    write(&display.bytes(text))
}

/// One line of JSON, on standard output. It is UTF-8 in every locale.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    write((json_text(value) + "\n").as_bytes())
}

/// Prints them, and returns whether the pipe is still open.
pub fn report_lines(display: DisplayOptions, lines: &[String]) -> io::Result<bool> {
    is_pipe_open(print(display, &(lines.join("\n") + "\n")))
}

/// For a command whose status is a verdict, which stands though the pipe's reader has left.
pub fn is_pipe_open(printed: io::Result<()>) -> io::Result<bool> {
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        other => other.map(|()| true),
    }
}

/// Standard output gets colour only if it is a terminal, or if the environment insists.
pub fn spelling(display: DisplayOptions, suits: SuitStyle) -> Spelling {
    if io::stdout().is_terminal() || ColourDepth::is_forced(environment) {
        Spelling::for_terminal(display, suits)
    } else {
        Spelling::plain(display, suits)
    }
}

/// Text that is already in its encoding, on standard output.
pub fn write(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}
