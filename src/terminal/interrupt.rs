//! Puts off the signals that would end the program, so that it can first put its work in order.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::{consts, flag};

/// The number of a signal that has asked the program to end.
pub struct Signal(pub i32);

/// Holds the signal that has asked the program to end, or 0.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));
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
        Ok(Self(caught))
    }

    pub fn check(&self) -> Result<(), Signal> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Signal(signal as i32)),
        }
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
