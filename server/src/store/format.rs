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
    let bytes = fs::read(folder.join(FORMAT)).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let has = |name| folder.join(name).exists();
    let differences = bytes.iter().zip(TEXT.bytes()).filter(|(found, ours)| *found != ours);
    let is_ours = bytes.len() == TEXT.len() && differences.count() <= 1;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_damage_to_one_byte_passes_for_another_format() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(SLED)).unwrap();
        let read_as = |bytes: &[u8]| {
            fs::write(folder.path().join(FORMAT), bytes).unwrap();
            read(folder.path()).ok()
        };
        for (at, byte) in (0..TEXT.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut bytes = Vec::from(TEXT);
            bytes[at] = byte;
            assert_eq!(read_as(&bytes), Some(Format::Two), "{bytes:?}");
        }
        let others = ["1\n", "3\n", "3   \n"].map(|text| read_as(text.as_bytes()));
        assert_eq!(others, [Some(Format::One), None, None]);
    }
}
