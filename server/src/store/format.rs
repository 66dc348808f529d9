//! The file `format`. It is plain text, so that an older release can read it whatever a newer one
//! stores in.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::bail;

use super::files::{self, FORMAT, HEAD, JOURNAL, SLED};

pub const NUMBER: u32 = 3;
/// The spaces repeat the number, so that a flipped bit cannot pass for another format.
const TEXT: &str = "3   \n";
const TEXT_OF_2: &str = "2  \n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Nothing has been stored here.
    None,
    /// sled alone.
    One,
    /// sled and a journal: formats 2 and 3, which differ only in the records that they may hold.
    Journalled,
}

/// A damaged or missing mark is made up for by the other files.
pub fn read(folder: &Path) -> anyhow::Result<Format> {
    let bytes = fs::read(folder.join(FORMAT)).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let has = |name| folder.join(name).exists();
    let is_nearly = |ours: &str| {
        let differences = bytes.iter().zip(ours.bytes()).filter(|(found, ours)| *found != ours);
        bytes.len() == ours.len() && differences.count() <= 1
    };
    if is_nearly(TEXT) || is_nearly(TEXT_OF_2) {
        return Ok(Format::Journalled);
    }
    Ok(match text.trim().parse::<u32>().ok() {
        Some(newer) if newer > NUMBER => bail!(
            "{} was written by a newer Kortbord (format {newer}, and this one reads {NUMBER}); upgrade to open it.",
            folder.display()
        ),
        Some(1) if has(SLED) => Format::One,
        _ if has(JOURNAL) || has(HEAD) => Format::Journalled,
        // Format 1's mark may be damaged into any digit, and its sled tells if it is not alone.
        _ if has(SLED) => Format::One,
        Some(2..) => Format::Journalled,
        _ => Format::None,
    })
}

fn says(folder: &Path, text: &str) -> bool {
    fs::read(folder.join(FORMAT)).is_ok_and(|found| found == text.as_bytes())
}

pub fn is_current(folder: &Path) -> bool {
    says(folder, TEXT)
}

/// Whether it is an undamaged mark of a format with a journal.
pub fn is_sound(folder: &Path) -> bool {
    is_current(folder) || says(folder, TEXT_OF_2)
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
        for text in [TEXT, TEXT_OF_2] {
            for (at, byte) in (0..text.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut bytes = Vec::from(text);
                bytes[at] = byte;
                assert_eq!(read_as(&bytes), Some(Format::Journalled), "{bytes:?}");
            }
        }
        let others = ["1\n", "3\n", "4\n", "4    \n"].map(|text| read_as(text.as_bytes()));
        assert_eq!(others, [Some(Format::One), Some(Format::One), None, None]);
    }
}
