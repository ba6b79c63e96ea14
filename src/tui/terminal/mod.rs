//! The terminal: taking it over, hearing from it, painting it, and always giving it back.

mod painter;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
pub use painter::Painter;
use ratatui::layout::Size;

use super::message::Message;

/// Larger than any screen; it keeps a false report from using up the memory.
const LARGEST: Size = Size::new(1000, 500);

/// Whether the terminal is in our hands. A lock, since a panic on any thread gives it back.
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

/// Holds the terminal. Dropping this gives it back as it was, and so does a panic.
pub struct Terminal(());

impl Terminal {
    /// Input and signals go to `messages` from now on.
    pub fn open(messages: &Sender<Message>) -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            // Before the message is printed, or it would vanish with the alternate screen.
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        system::watch_signals(messages.clone())?;
        let terminal = Self(());
        terminal.take()?;
        system::watch_input(messages.clone())?;
        Ok(terminal)
    }

    /// Also mends the modes after someone else has had the terminal.
    pub fn take(&self) -> io::Result<()> {
        let mut is_taken = is_taken();
        if std::mem::replace(&mut *is_taken, true) {
            terminal::disable_raw_mode()?;
        } else {
            terminal::enable_raw_mode().inspect_err(|_| *is_taken = false)?;
            queue!(io::stdout(), EnterAlternateScreen)?;
        }
        terminal::enable_raw_mode()?;
        system::report_mouse_and_paste(true)?;
        execute!(io::stdout(), Hide, DisableLineWrap)
    }

    pub fn size(&self) -> Size {
        let (width, height) = terminal::size().unwrap_or((80, 24));
        Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
    }

    /// Asks how wide a ♠ is drawn. The answer, if one comes, is a message.
    pub fn ask_symbol_width(&self, messages: &Sender<Message>) -> io::Result<()> {
        system::ask_symbol_width(messages)
    }

    /// Ctrl-Z, which raw mode keeps from the system.
    pub fn ask_to_suspend(&self) {
        system::ask_to_suspend(give_back);
    }

    /// Returns once the program is resumed. `prompt` is shown where no shell could do that.
    pub fn suspend(&self, prompt: &str) -> io::Result<()> {
        give_back();
        system::stop(prompt)?;
        self.take()
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let is_taken = is_taken();
        let mut out = io::stdout().lock();
        out.write_all(if *is_taken { bytes } else { &[] })?;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn is_taken() -> MutexGuard<'static, bool> {
    IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Every step is tried whatever the one before did: the terminal may be half gone.
fn give_back() {
    if std::mem::take(&mut *is_taken()) {
        let _ = system::report_mouse_and_paste(false);
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests;
