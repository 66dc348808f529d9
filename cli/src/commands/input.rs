//! Reading a file that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result};
use crate::text::Message;

/// The bytes of a file, or of standard input for `-`.
pub fn read(path: &Path, largest_mib: u64) -> Result<Vec<u8>> {
    let largest = largest_mib << 20;
    let mut bytes = Vec::new();
    let read = if path == "-" {
        io::stdin().take(largest + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(largest + 1).read_to_end(&mut bytes))
    };
    if read.map_err(|why| Error::reading(path, why))? as u64 > largest {
        let message = Message::new("file-too-large").with("path", path.display());
        return Err(Error::other(message.with("most", largest_mib)));
    }
    Ok(bytes)
}
