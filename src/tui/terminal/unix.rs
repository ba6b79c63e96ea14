//! Input and signals on Unix.
//!
//! This reads the terminal itself. crossterm's reader spins once the terminal is gone, and holds
//! keys back for two seconds while it waits for a cursor report that may never come.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::process::Command;
use std::sync::mpsc::Sender;
use std::thread;

use ratatui::layout::Position;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;
use termina::escape::csi::{Csi, Cursor};
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, Parser};

use crate::tui::input::{Direction, Input, Key};
use crate::tui::message::Message;

/// How long the rest of an escape sequence may lag before its start counts as the Esc key.
const ESCAPE_PATIENCE: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 25_000_000,
};

/// Clicks and the wheel only: reports of mere movement would wake a paused program.
pub fn report_mouse_and_paste(wanted: bool) -> io::Result<()> {
    let switch = if wanted { 'h' } else { 'l' };
    write!(
        io::stdout(),
        "\x1b[?1000{switch}\x1b[?1006{switch}\x1b[?2004{switch}"
    )
}

pub fn ask_symbol_width(_: &Sender<Message>) -> io::Result<()> {
    let mut out = io::stdout();
    write!(out, "\x1b[H♠\x1b[6n\r\x1b[K")?;
    out.flush()
}

pub fn ask_to_suspend(give_back: fn()) {
    give_back();
    // The whole job must stop, or a script that started us would keep the shell waiting.
    let is_foreground_job =
        rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group == getpgrp());
    if !is_foreground_job || kill_current_process_group(Signal::TSTP).is_err() {
        let _ = raise(SIGTSTP);
    }
}

/// Returns once the program is resumed.
pub fn stop(prompt: &str) -> io::Result<()> {
    if getsid(None).is_ok_and(|session| session != getpgrp()) {
        return raise(SIGSTOP);
    }
    // As under `ssh -t`, no shell is there to take `fg`, so something must listen for Enter.
    writeln!(io::stdout(), "{prompt}")?;
    let mut waker = Command::new("sh")
        .args(["-c", "read -r line </dev/tty; kill -CONT $PPID"])
        .spawn()?;
    let resumed = raise(SIGSTOP);
    let _ = waker.kill();
    waker.wait().and(resumed)
}

pub fn watch_signals(messages: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGWINCH, SIGTSTP, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || {
        signals.forever().try_for_each(|signal| {
            messages.send(match signal {
                SIGWINCH => Message::Resized,
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Resumed,
                _ => Message::Terminate(signal),
            })
        })
    };
    thread::Builder::new().spawn(watch).map(drop)
}

pub fn watch_input(messages: Sender<Message>) -> io::Result<()> {
    // Standard input may be a file of deals.
    let terminal = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    let watch = move || {
        let _ = read_until_gone(&terminal, &messages);
        messages.send(Message::Gone)
    };
    thread::Builder::new().spawn(watch).map(drop)
}

fn read_until_gone(mut terminal: &File, messages: &Sender<Message>) -> io::Result<()> {
    let mut parser = Parser::default();
    let mut bytes = [0; 4096];
    loop {
        let count = match terminal.read(&mut bytes) {
            Ok(0) => return Ok(()),
            Ok(count) => count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                is_readable(terminal, None);
                continue;
            }
            Err(error) => return Err(error),
        };
        for (index, &byte) in bytes[..count].iter().enumerate() {
            // Esc twice is two keys, and must not swallow the start of the second's sequence.
            let continues = byte != 0x1b
                || match bytes[..count].get(index + 1) {
                    Some(next) => matches!(next, b'[' | b'O'),
                    None => is_readable(terminal, Some(&ESCAPE_PATIENCE)),
                };
            parser.parse(&[byte], continues);
        }
        for message in std::iter::from_fn(|| parser.pop()).filter_map(translate) {
            messages
                .send(message)
                .map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
    }
}

fn is_readable(terminal: &File, patience: Option<&Timespec>) -> bool {
    poll(&mut [PollFd::new(terminal, PollFlags::IN)], patience).is_ok_and(|ready| ready > 0)
}

fn translate(event: Event) -> Option<Message> {
    Some(Message::Input(match event {
        Event::Key(event) => Input::Key(key(event)?),
        Event::Paste(text) => Input::Paste(text),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Input::Wheel(Direction::Back),
            MouseEventKind::ScrollDown => Input::Wheel(Direction::On),
            _ => return None,
        },
        Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { col, .. })) => {
            return Some(Message::SymbolWidth(col.get_zero_based()));
        }
        _ => return None,
    }))
}

fn key(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        // A key typed before raw mode began arrives with its CR turned into LF.
        KeyCode::Char('j') if event.modifiers == Modifiers::CONTROL => Key::Enter,
        KeyCode::Char('h') if event.modifiers == Modifiers::CONTROL => Key::Backspace,
        KeyCode::Char(c) if event.modifiers.contains(Modifiers::CONTROL) => Key::Ctrl(c),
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
        KeyCode::Escape => Key::Esc,
        _ => return None,
    })
}
