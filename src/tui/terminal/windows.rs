//! Input and signals on Windows, whose console sends events in place of bytes.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::{cursor, execute};
use ratatui::layout::Position;

use crate::tui::input::{Direction, Input, Key};
use crate::tui::message::Message;

/// A signal can only set a flag here, so a thread looks at it this often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(250);

/// The console has no bracketed paste: pasted text arrives as keys.
pub fn report_mouse_and_paste(wanted: bool) -> io::Result<()> {
    if wanted {
        execute!(io::stdout(), event::EnableMouseCapture)
    } else {
        execute!(io::stdout(), event::DisableMouseCapture)
    }
}

/// The console answers at once.
pub fn ask_symbol_width(messages: &Sender<Message>) -> io::Result<()> {
    let mut out = io::stdout();
    execute!(out, cursor::MoveTo(0, 0))?;
    write!(out, "♠")?;
    out.flush()?;
    let _ = messages.send(Message::SymbolWidth(cursor::position()?.0));
    Ok(())
}

/// Windows has no job control.
pub fn ask_to_suspend(_: fn()) {}

pub fn stop(_: &str) -> io::Result<()> {
    Ok(())
}

pub fn watch_signals(messages: Sender<Message>) -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for &signal in signal_hook::consts::TERM_SIGNALS {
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

pub fn watch_input(messages: Sender<Message>) -> io::Result<()> {
    let watch = move || {
        let events = std::iter::from_fn(|| event::read().ok());
        events
            .filter_map(translate)
            .chain([Message::Gone])
            .try_for_each(|message| messages.send(message))
    };
    thread::Builder::new().spawn(watch).map(drop)
}

fn translate(event: Event) -> Option<Message> {
    Some(Message::Input(match event {
        Event::Key(event) => Input::Key(key(event)?),
        Event::Resize(..) => return Some(Message::Resized),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Input::Wheel(Direction::Back),
            MouseEventKind::ScrollDown => Input::Wheel(Direction::On),
            _ => return None,
        },
        _ => return None,
    }))
}

fn key(event: KeyEvent) -> Option<Key> {
    // AltGr, which many keyboards need for [ and ], arrives as Ctrl with Alt.
    let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        _ if event.is_release() => return None,
        KeyCode::Char(c) if is_ctrl => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Esc,
        _ => return None,
    })
}
