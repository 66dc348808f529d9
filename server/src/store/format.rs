//! The file `format`. It is plain text, so that an older release can read it whatever a newer one
//! stores in.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::bail;

use super::files::{self, FORMAT, HEAD, JOURNAL, SLED};

const NUMBER: u32 = 2;
/// The spaces repeat the number, so that a flipped bit cannot pass for another format.
const TEXT: &str = "2  \n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Nothing has been stored here.
    None,
    /// sled alone.
    One,
    /// sled and a journal.
    Two,
}

/// A damaged or missing mark is made up for by the other files.
pub fn read(folder: &Path) -> anyhow::Result<Format> {
    let text = fs::read_to_string(folder.join(FORMAT)).unwrap_or_default();
    let has = |name| folder.join(name).exists();
    let is_ours = text.get(1..) == TEXT.get(1..);
    Ok(match text.trim().parse::<u32>().ok().filter(|_| text == TEXT || !is_ours) {
        Some(newer) if newer > NUMBER => bail!(
            "{} was written by a newer Kortbord (format {newer}, and this one reads {NUMBER}); upgrade to open it.",
            folder.display()
        ),
        Some(NUMBER) => Format::Two,
        Some(1) if has(SLED) => Format::One,
        _ if has(JOURNAL) || has(HEAD) || is_ours => Format::Two,
        _ if has(SLED) => Format::One,
        _ => Format::None,
    })
}

pub fn is_sound(folder: &Path) -> bool {
    fs::read(folder.join(FORMAT)).is_ok_and(|text| text == TEXT.as_bytes())
}

pub fn write(folder: &Path) -> io::Result<()> {
    let mut file = tempfile::Builder::new().prefix(files::SCRATCH_PREFIX).tempfile_in(folder)?;
    file.write_all(TEXT.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(folder.join(FORMAT))?;
    // Any of the folders above may be new too. One that we may not read is not.
    folder.ancestors().skip(1).for_each(|above| drop(files::sync_path(above)));
    files::sync_path(folder)
}
