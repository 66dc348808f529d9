//! The file `head`: how far the journal and sled had come. Without it, a file that has lost its end
//! would pass for one whose last write was interrupted.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::frames::{Mark, field};

const BYTES: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Head {
    /// Written after each sync of the journal and synced later, so a power cut may leave it behind.
    pub synced: Mark,
    /// The number of the frame up to which sled is known to hold everything on disk.
    pub settled: u64,
}

impl Head {
    /// `None` if it is missing or damaged.
    pub fn read(path: &Path) -> Option<Head> {
        let mut bytes = Vec::new();
        File::open(path).ok()?.take(BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
        Head::parse(&bytes)
    }

    pub fn parse(bytes: &[u8]) -> Option<Head> {
        let bytes: [u8; BYTES] = bytes.try_into().ok()?;
        let number = |at| u64::from_le_bytes(field(&bytes, at));
        let synced = Mark { number: number(0), sum: u32::from_le_bytes(field(&bytes, 8)) };
        Some(Head { synced, settled: number(12) }).filter(|head| head.to_bytes() == bytes)
    }

    pub fn write(&self, mut file: &File) -> io::Result<()> {
        file.rewind()?;
        file.write_all(&self.to_bytes())
    }

    fn to_bytes(self) -> Vec<u8> {
        let Head { synced: Mark { number, sum }, settled } = self;
        let fields = [&number.to_le_bytes()[..], &sum.to_le_bytes(), &settled.to_le_bytes()];
        let fields = fields.concat();
        [&fields[..], &crc32fast::hash(&fields).to_le_bytes()].concat()
    }
}
