//! The standard streams, written without the panic of `println!` when they are closed.

use std::io::{self, Write};

/// A line on standard error.
pub fn note(line: &str) {
    // There is nowhere left to report that standard error is gone.
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Whether another program, or a file, is feeding standard input.
pub fn has_piped_input() -> bool {
    #[cfg(unix)]
    return rustix::fs::fstat(io::stdin()).is_ok_and(|input| {
        use rustix::fs::FileType;
        matches!(
            FileType::from_raw_mode(input.st_mode),
            FileType::Fifo | FileType::RegularFile
        )
    });
    #[cfg(not(unix))]
    return !io::IsTerminal::is_terminal(&io::stdin());
}
