//! The server's log.

use std::fmt;
use std::io::Write;

/// One line on standard error. Nothing that holds a key may be given to it.
pub fn log(message: fmt::Arguments<'_>) {
    // The log may be on the disk that is full, and `eprintln!` would then panic.
    let _ = writeln!(std::io::stderr(), "kortbord: {message}");
}
