//! Puts off the signals that would end the program, so that it can first put its work in order.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, process, thread};

#[cfg(not(target_os = "wasi"))]
use signal_hook::{consts, flag, low_level};

/// A command that has not ended this long after a signal is stuck in a read or a write.
const TIME_TO_TIDY: Duration = Duration::from_millis(600);
const WATCH_INTERVAL: Duration = Duration::from_millis(50);
/// A shell reports an ending by a signal as this plus the signal's number.
const SIGNAL_STATUS: i32 = 128;

static UNFINISHED_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The files to delete if the program must be ended from outside its work. While the list is
/// held, that ending waits.
pub fn unfinished_files() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED_FILES
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
}

/// The number of a signal that has asked the program to end.
#[derive(Debug, Clone, Copy)]
pub struct Signal(pub i32);

impl Signal {
    /// Ending by the signal itself lets a shell script that called us stop too.
    pub fn end_program(self) -> ! {
        #[cfg(not(target_os = "wasi"))]
        let _ = low_level::emulate_default_handler(self.0);
        process::exit(SIGNAL_STATUS + self.0)
    }
}

/// Holds the signal that has asked the program to end, or 0.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));
        #[cfg(not(target_os = "wasi"))]
        for &signal in consts::TERM_SIGNALS {
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        #[cfg(unix)]
        {
            if !ignores_hang_up() {
                flag::register_usize(consts::SIGHUP, Arc::clone(&caught), consts::SIGHUP as usize)?;
            }
            // Once this is caught, passing a limit on file size is an ordinary write error.
            flag::register(consts::SIGXFSZ, Arc::default())?;
        }
        let watched = Self(Arc::clone(&caught));
        thread::Builder::new().spawn(move || watched.end_if_stuck())?;
        Ok(Self(caught))
    }

    pub fn check(&self) -> Result<(), Signal> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Signal(signal as i32)),
        }
    }

    /// signal-hook advises letting a second signal end a program that is stuck. That would leave
    /// its unfinished file behind, and a script sends only one, so this thread ends it instead.
    fn end_if_stuck(&self) {
        let signal = loop {
            match self.check() {
                Ok(()) => thread::sleep(WATCH_INTERVAL),
                Err(signal) => break signal,
            }
        };
        thread::sleep(TIME_TO_TIDY);
        let files = unfinished_files();
        for path in files.iter() {
            let _ = fs::remove_file(path);
        }
        signal.end_program()
    }
}

/// Whether this runs under `nohup`. Where the system does not tell, having no terminal is the sign.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (consts::SIGHUP - 1) & 1 == 1,
        None => !io::IsTerminal::is_terminal(&io::stderr()),
    }
}
