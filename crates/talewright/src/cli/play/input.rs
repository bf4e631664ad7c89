//! Reads commands from a pipe.

use std::io::{BufRead, Read};

use talewright_core::limits;

/// The next line, or `None` at the end. Of a line that is too long it keeps just enough to be refused.
pub fn next_line() -> Option<String> {
    const KEPT: u64 = 4 * limits::COMMAND_BYTES as u64;
    let (mut input, mut line) = (std::io::stdin().lock(), Vec::new());
    input.by_ref().take(KEPT).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
    if line.len() as u64 == KEPT && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned())
}
