//! Printing that is safe for text from files and for a reader that has gone away.

use std::io::{self, Write};

use crate::terminal::printable;

/// Prints a line. A closed pipe is no error: the reader has had all that it wanted.
pub fn print_line(line: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// Prints a line on the standard error, if there is one.
pub fn print_error(message: &str) {
    let _ = writeln!(io::stderr(), "blipcade: {}", printable(message));
}
