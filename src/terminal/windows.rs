//! Input and signals on Windows, where crossterm reads the console's events.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::{cursor, event, execute};
use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

use super::wakeup::Message;
use crate::look::Encoding;

/// A signal can only set a flag here, so a thread looks at it this often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(250);

/// The console has no bracketed paste: pasted text arrives as keys.
pub fn start_mouse_and_paste() -> io::Result<()> {
    execute!(io::stdout(), event::EnableMouseCapture)
}

pub fn stop_mouse_and_paste() -> io::Result<()> {
    execute!(io::stdout(), event::DisableMouseCapture)
}

/// The console answers at once.
pub fn ask_cursor_position(messages: &Sender<Message>) -> io::Result<()> {
    io::stdout().flush()?;
    let _ = messages.send(Message::CursorAt(cursor::position()?.into()));
    Ok(())
}

/// Windows has no job control.
pub fn ask_to_suspend(_: fn()) {}

pub fn stop(_: &[u8]) -> io::Result<()> {
    Ok(())
}

pub fn watch_signals(messages: Sender<Message>) -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM, SIGBREAK] {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let watch = move || {
        while caught.load(Ordering::Relaxed) == 0 {
            thread::sleep(SIGNAL_INTERVAL);
        }
        messages.send(Message::Terminate(caught.load(Ordering::Relaxed) as i32))
    };
    thread::Builder::new().spawn(watch).map(drop)
}

pub fn watch_input(messages: Sender<Message>, _: Encoding) -> io::Result<()> {
    let watch = move || {
        while let Ok(event) = event::read() {
            messages.send(Message::Input(event))?;
        }
        messages.send(Message::Gone)
    };
    thread::Builder::new().spawn(watch).map(drop)
}
