//! The journal: every commit, appended to one file. An entry is acknowledged on its sync.

mod frames;
mod group_commit;
mod head;
mod survey;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use frames::{Commits, Frame, Frames, HEADER_BYTES, PADDING};
pub use frames::{MAX_PAYLOAD, Mark};
pub use group_commit::{GroupCommit, Syncing};
pub use head::Head;
pub use survey::{Survey, Waste};

use super::Stored;
use super::bad_sectors::PastBadSectors;
use super::changes::Changes;

/// The file grows by zeros, to a multiple of this. A sync within them has no new length to record,
/// which makes it much quicker.
const GROWTH: u64 = 128 << 10;

/// The end of a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub mark: Mark,
    pub offset: u64,
    /// Where that frame starts.
    start: u64,
}

impl Position {
    pub fn start_of(generation: u32) -> Position {
        Position { mark: Mark::start_of(generation), ..Position::default() }
    }

    fn after(self, frame: &Frame<'_>) -> Position {
        Position { mark: frame.mark, offset: self.offset + frame.bytes(), start: self.offset }
    }

    /// Whether `journal` has this frame's header in its place.
    pub fn is_in(self, mut journal: &File) -> io::Result<bool> {
        let mut header = [0; HEADER_BYTES];
        journal.seek(SeekFrom::Start(self.start))?;
        Ok(journal.read(&mut header)? == HEADER_BYTES && Mark::in_header(&header) == self.mark)
    }
}

/// Measured changes, on their way into the journal.
pub struct Commit {
    pub changes: Changes,
    /// What they add to the sum of checksums.
    delta: u32,
    /// How many of their bytes are in frames.
    written: usize,
    /// The number of the first of those.
    first: u64,
}

impl Commit {
    /// See [`Changes::measure`].
    pub fn measure(
        mut changes: Changes,
        stored: impl Fn(&[u8]) -> Stored<Option<u32>>,
    ) -> Stored<Commit> {
        Ok(Commit { delta: changes.measure(stored)?, changes, written: 0, first: 0 })
    }

    fn is_written(&self) -> bool {
        self.written == self.changes.bytes()
    }
}

/// A journal that is open for writing.
pub struct Journal {
    file: File,
    /// With what is not written yet.
    end: Position,
    unwritten: Vec<u8>,
    file_length: u64,
}

impl Journal {
    /// Drops whatever follows `end`, so that no frame of an interrupted write can come back.
    pub fn open(path: &Path, end: Position) -> io::Result<Journal> {
        let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
        let file_length = end.offset + PADDING as u64;
        file.seek(SeekFrom::Start(end.offset))?;
        file.write_all(&[0; PADDING])?;
        file.set_len(file_length)?;
        // After a kill, the last frames may be in the system's memory alone.
        file.sync_all()?;
        Ok(Journal { file, end, unwritten: Vec::new(), file_length })
    }

    pub fn end(&self) -> Position {
        self.end
    }

    /// Of the commit's next [`MAX_PAYLOAD`] bytes.
    fn add_frame(&mut self, commit: &mut Commit) {
        let (Mark { number, sum }, offset) = (self.end.mark, commit.written);
        if offset == 0 {
            commit.first = number + 1;
        }
        commit.written = commit.changes.bytes().min(offset + MAX_PAYLOAD);
        let delta = if commit.is_written() { commit.delta } else { 0 };
        let frame = Frame {
            mark: Mark { number: number + 1, sum: sum.wrapping_add(delta) },
            first: commit.first,
            offset: offset as u32,
            ends_commit: commit.is_written(),
            payload: &commit.changes.0[offset..commit.written],
        };
        frame.write_to(&mut self.unwritten);
        self.end = self.end.after(&frame);
    }

    /// Writes all of it, with no sync.
    pub fn append(&mut self, commit: &mut Commit) -> io::Result<()> {
        while !commit.is_written() {
            self.add_frame(commit);
        }
        self.write()
    }

    fn write(&mut self) -> io::Result<()> {
        let start = self.end.offset - self.unwritten.len() as u64;
        if self.end.offset + PADDING as u64 > self.file_length {
            self.file_length = (self.end.offset + PADDING as u64).next_multiple_of(GROWTH);
            // In one step, so that whoever copies the file sees no length in between.
            self.file.set_len(self.file_length)?;
            self.unwritten.resize((self.file_length - start) as usize, 0);
        }
        self.file.seek(SeekFrom::Start(start))?;
        self.file.write_all(&self.unwritten)?;
        self.unwritten.clear();
        Ok(())
    }

    /// Returns once all frames would survive a power cut.
    pub fn sync(&mut self) -> io::Result<Position> {
        self.write().and_then(|()| self.file.sync_data()).map(|()| self.end)
    }
}

/// Whether the file has an intact frame near its start.
pub fn begins(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| Frames::new(file.take(4 * GROWTH)).next().is_some())
}

/// Hands over each intact commit from `offset` on that ends by frame `last`, with that frame's
/// number. A journal that cannot be opened has none.
pub fn replay(
    path: &Path,
    offset: u64,
    last: u64,
    mut apply: impl FnMut(u64, Changes) -> Stored<()>,
) -> Stored<()> {
    let Ok(file) = PastBadSectors::open(path, offset) else { return Ok(()) };
    let (mut frames, mut commits) = (Frames::new(file), Commits::default());
    while let Some((frame, _)) = frames.next().filter(|(frame, _)| frame.mark.number <= last) {
        if let Some(changes) = commits.add(&frame) {
            apply(frame.mark.number, changes)?;
        }
    }
    Ok(())
}
