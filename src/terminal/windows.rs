//! Input and signals on Windows, where crossterm reads the console's events.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::{cursor, event, execute};
use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

use super::wakeup::Wakeup;
use crate::render::Encoding;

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
pub fn ask_cursor_position(wakeups: &Sender<Wakeup>) -> io::Result<()> {
    io::stdout().flush()?;
    let _ = wakeups.send(Wakeup::CursorAt(cursor::position()?.into()));
    Ok(())
}

/// Windows has no job control.
pub fn ask_to_suspend(_: fn()) {}

pub fn stop(_: &[u8]) -> io::Result<()> {
    Ok(())
}

pub fn watch_signals(wakeups: Sender<Wakeup>) -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM, SIGBREAK] {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let watch = move || {
        while caught.load(Ordering::Relaxed) == 0 {
            thread::sleep(SIGNAL_INTERVAL);
        }
        wakeups.send(Wakeup::Terminate(caught.load(Ordering::Relaxed) as i32))
    };
    thread::Builder::new().spawn(watch).map(drop)
}

pub fn watch_input(wakeups: Sender<Wakeup>, _: Encoding) -> io::Result<()> {
    let watch = move || {
        while let Ok(event) = event::read() {
            if let Ok(event) = terminput_crossterm::to_terminput(event) {
                wakeups.send(Wakeup::Input(event))?;
            }
        }
        wakeups.send(Wakeup::Gone)
    };
    thread::Builder::new().spawn(watch).map(drop)
}
