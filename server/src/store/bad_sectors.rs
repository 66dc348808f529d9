//! Reading a file on a disk that fails to read parts of it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

const SECTOR: u64 = 4096;

/// Gives zeros for a sector that cannot be read, and goes on after it. Checksums then show the loss.
pub struct PastBadSectors<F> {
    file: F,
    at: u64,
    length: u64,
}

impl PastBadSectors<File> {
    pub fn open(path: &Path, at: u64) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(PastBadSectors { length: file.metadata()?.len(), file, at })
    }
}

impl<F: Read + Seek> Read for PastBadSectors<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut read = |buffer: &mut [u8]| {
            self.file.seek(SeekFrom::Start(self.at)).and_then(|_| self.file.read(buffer))
        };
        let in_sector = (SECTOR - self.at % SECTOR).min(self.length.saturating_sub(self.at));
        let in_sector = buffer.len().min(in_sector as usize);
        let bytes = read(buffer).or_else(|_| read(&mut buffer[..in_sector])).unwrap_or_else(|_| {
            buffer[..in_sector].fill(0);
            in_sector
        });
        self.at += bytes as u64;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its second sector is bad.
    struct Worn(io::Cursor<Vec<u8>>);

    impl Read for Worn {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let at = self.0.position();
            let is_bad = at < 2 * SECTOR && at + buffer.len() as u64 > SECTOR;
            if is_bad { Err(io::Error::other("I/O error")) } else { self.0.read(buffer) }
        }
    }

    impl Seek for Worn {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }

    #[test]
    fn only_the_bad_sector_is_lost() {
        let (file, mut read) = (Worn(io::Cursor::new(vec![7; 10_000])), Vec::new());
        PastBadSectors { file, at: 96, length: 10_000 }.read_to_end(&mut read).unwrap();
        assert!(read == [vec![7; 4000], vec![0; 4096], vec![7; 1808]].concat());
    }
}
