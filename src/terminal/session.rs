//! Taking the terminal over, and always giving it back.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::layout::Size;

use super::system;
use super::wakeup::Wakeup;
use crate::i18n::environment;
use crate::render::Encoding;
use crate::tui::view::USUAL_SIZE;

/// The row in which a ♠ is drawn to learn its width.
pub const PROBE_ROW: u16 = 1;
/// Larger than any screen; it keeps a false report from using up the memory.
const LARGEST_SIZE: Size = Size::new(1000, 500);
/// Enough for nearly every frame to go out in one write, so that none is seen half drawn.
const FRAME_BYTES: usize = 1 << 16;

/// Whether the terminal is in our hands. A lock, since a panic on any thread gives it back.
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

/// Holds the terminal. Dropping this gives it back as it was, and so does a panic.
pub struct Session(());

impl Session {
    /// Input and signals go to `wakeups` from now on.
    pub fn open(wakeups: &Sender<Wakeup>, encoding: Encoding) -> io::Result<Self> {
        let report = std::panic::take_hook();
        // Before the message is printed, or it would vanish with the alternate screen.
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        system::watch_signals(wakeups.clone())?;
        let session = Self(());
        session.take()?;
        system::watch_input(wakeups.clone(), encoding)?;
        Ok(session)
    }

    /// Also mends the modes after someone else has had the terminal.
    pub fn take(&self) -> io::Result<()> {
        let mut is_taken = is_taken();
        if *is_taken {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        if !*is_taken {
            *is_taken = true;
            queue!(io::stdout(), EnterAlternateScreen)?;
        }
        system::start_mouse_and_paste()?;
        execute!(io::stdout(), Hide, DisableLineWrap)
    }

    /// Asks how wide a ♠ is drawn. The answer, if one comes, is a wakeup.
    pub fn ask_symbol_width(&self, wakeups: &Sender<Wakeup>) -> io::Result<()> {
        queue!(io::stdout(), MoveTo(0, PROBE_ROW), Print('♠'))?;
        system::ask_cursor_position(wakeups)
    }

    /// Asks the terminal to put this on the clipboard. It may refuse, and does not say so.
    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Ctrl-Z, which raw mode keeps from the system.
    pub fn ask_to_suspend(&self) {
        system::ask_to_suspend(give_back);
    }

    /// Returns once the program is resumed. `prompt` is shown where no shell could do that.
    pub fn suspend(&self, prompt: &[u8]) -> io::Result<()> {
        give_back();
        system::stop(prompt)?;
        self.take()
    }

    pub fn writer(&self) -> impl Write + use<> {
        BufWriter::with_capacity(FRAME_BYTES, WhileTaken)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        give_back();
    }
}

/// Standard output, but silent once the terminal has been given back.
struct WhileTaken;

impl Write for WhileTaken {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_taken = is_taken();
        if *is_taken {
            io::stdout().write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// A serial line, and some containers, report 0×0.
pub fn window_size() -> Size {
    let (columns, rows) = terminal::size().unwrap_or_default();
    let known = |reported: u16, variable: &str, usual: u16| {
        let stated = environment(variable).trim().parse().unwrap_or(0);
        let mut told = [reported, stated].into_iter();
        told.find(|&cells| cells > 0).unwrap_or(usual)
    };
    let width = known(columns, "COLUMNS", USUAL_SIZE.width).min(LARGEST_SIZE.width);
    let height = known(rows, "LINES", USUAL_SIZE.height).min(LARGEST_SIZE.height);
    Size::new(width, height)
}

fn is_taken() -> MutexGuard<'static, bool> {
    IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Every step is tried whatever the one before did: the terminal may be half gone.
fn give_back() {
    if std::mem::take(&mut *is_taken()) {
        let _ = system::stop_mouse_and_paste();
        let _ = queue!(io::stdout(), SetAttribute(Attribute::Reset), EnableLineWrap);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
