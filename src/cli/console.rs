//! Writing to the standard streams without the panic of `println!` when they are closed.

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
