//! Printing. `anstream` drops the colours where they are not wanted.

use std::io::{self, Write};

/// Prints a line on stdout.
pub fn say(text: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{text}")
}

/// Prints a file's text on stdout, byte for byte.
pub fn emit(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())
}

/// Prints a line on stderr. If that is closed, there is nowhere left to complain.
pub fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
