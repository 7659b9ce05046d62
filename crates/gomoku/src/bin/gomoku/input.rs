//! Lines from a person or a match runner, who may send anything.

use std::io::{self, BufRead, Read};

/// No move or command comes near this many bytes.
const LONGEST: usize = 200;

/// The next line of standard input, trimmed, or `None` at its end. A longer line than
/// [`LONGEST`] is cut, and ends in `…` so that it is not mistaken for a good one.
pub fn line() -> io::Result<Option<String>> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    if stdin.by_ref().take(LONGEST as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
        bytes.extend("…".bytes());
    }
    // Windows tools may put a byte-order mark before the first line.
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
}
