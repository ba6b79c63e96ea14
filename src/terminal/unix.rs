//! Input and signals on Unix.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::process::Command;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use filedescriptor::{POLLIN, pollfd};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

use super::decoder::Decoder;
use super::wakeup::Wakeup;
use crate::render::Encoding;

const READ_BYTES: usize = 4096;

/// Clicks and the wheel only. crossterm would also ask for reports of mere movement, which would
/// wake a paused program.
pub fn start_mouse_and_paste() -> io::Result<()> {
    write!(io::stdout(), "\x1b[?1000h\x1b[?1006h\x1b[?2004h")
}

pub fn stop_mouse_and_paste() -> io::Result<()> {
    write!(io::stdout(), "\x1b[?1000l\x1b[?1006l\x1b[?2004l")
}

/// The answer arrives among the keys, if at all.
pub fn ask_cursor_position(_: &Sender<Wakeup>) -> io::Result<()> {
    write!(io::stdout(), "\x1b[6n\r\x1b[K")?;
    io::stdout().flush()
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
pub fn stop(prompt: &[u8]) -> io::Result<()> {
    if getsid(None).is_ok_and(|session| session != getpgrp()) {
        return raise(SIGSTOP);
    }
    // As under `ssh -t`, no shell is there to take `fg`, so something must listen for Enter.
    io::stdout().write_all(prompt)?;
    writeln!(io::stdout())?;
    let mut waker = Command::new("sh")
        .args(["-c", "read -r line </dev/tty; kill -CONT $PPID"])
        .spawn()?;
    let resumed = raise(SIGSTOP);
    let _ = waker.kill();
    waker.wait().and(resumed)
}

pub fn watch_signals(wakeups: Sender<Wakeup>) -> io::Result<()> {
    let mut signals = Signals::new([SIGWINCH, SIGTSTP, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || {
        signals.forever().try_for_each(|signal| {
            wakeups.send(match signal {
                SIGWINCH => Wakeup::Resized,
                SIGTSTP => Wakeup::Suspend,
                SIGCONT => Wakeup::Resumed,
                _ => Wakeup::Terminate(signal),
            })
        })
    };
    thread::Builder::new().spawn(watch).map(drop)
}

pub fn watch_input(wakeups: Sender<Wakeup>, encoding: Encoding) -> io::Result<()> {
    // Standard input may be a file of deals.
    let terminal = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    let watch = move || {
        let _ = read_until_gone(&terminal, Decoder::new(encoding), &wakeups);
        wakeups.send(Wakeup::Gone)
    };
    thread::Builder::new().spawn(watch).map(drop)
}

fn read_until_gone(
    mut terminal: &File,
    mut decoder: Decoder,
    wakeups: &Sender<Wakeup>,
) -> io::Result<()> {
    let mut bytes = [0; READ_BYTES];
    loop {
        let mut count = 0;
        if is_readable_by(terminal, decoder.deadline()) {
            count = match terminal.read(&mut bytes) {
                Ok(0) => return Ok(()),
                Ok(count) => count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => continue,
                Err(error) => return Err(error),
            };
        }
        for wakeup in decoder.feed(&bytes[..count], Instant::now()) {
            wakeups
                .send(wakeup)
                .map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
    }
}

/// On macOS, which cannot `poll` /dev/tty, this crate uses `select`.
fn is_readable_by(terminal: &File, deadline: Option<Instant>) -> bool {
    let patience = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let mut watched = [pollfd {
        fd: terminal.as_raw_fd(),
        events: POLLIN,
        revents: 0,
    }];
    match filedescriptor::poll(&mut watched, patience) {
        Ok(ready) => ready > 0,
        // With no deadline to keep, the read itself can do the waiting.
        Err(_) => deadline.is_none(),
    }
}
