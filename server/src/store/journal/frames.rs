//! The journal's bytes: numbered frames, each with a checksum. docs/developing/storage.md has the layout.

use std::collections::HashMap;
use std::io::Read;

use super::super::changes::Changes;

/// No JSON holds the first byte, so a user's text cannot pass for a frame.
const MAGIC: [u8; 4] = *b"\xffKJ2";
pub const HEADER_BYTES: usize = 37;
/// A larger commit takes several frames, between which other tables get their syncs.
pub const MAX_PAYLOAD: usize = 256 << 10;
/// A journal always ends in at least this many zeros, so that a cut shows.
pub const PADDING: usize = 16;

/// How far the journal has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    /// Of the latest frame. The first is 1 more than its [generation](Mark::generation)'s start.
    pub number: u64,
    /// The sum of all records' checksums, once the commits up to it are applied.
    pub sum: u32,
}

impl Mark {
    /// Goes up each time the journal is written anew, so the newer of two files has the higher number.
    pub fn generation(self) -> u32 {
        (self.number >> 32) as u32
    }

    /// Of an empty journal.
    pub fn start_of(generation: u32) -> Mark {
        Mark { number: u64::from(generation) << 32, sum: 0 }
    }

    /// The one in the frame header that `bytes` start with.
    pub(super) fn in_header(bytes: &[u8]) -> Mark {
        Mark {
            number: u64::from_le_bytes(field(bytes, 12)),
            sum: u32::from_le_bytes(field(bytes, 20)),
        }
    }
}

/// All of a commit, or a part of it.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub mark: Mark,
    /// The number of its commit's first frame.
    pub first: u64,
    /// Of the payload, within its commit.
    pub offset: u32,
    pub ends_commit: bool,
    pub payload: &'a [u8],
}

impl Frame<'_> {
    pub fn write_to(&self, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.extend(MAGIC);
        bytes.extend([0; 4]);
        bytes.extend((self.payload.len() as u32).to_le_bytes());
        bytes.extend(self.mark.number.to_le_bytes());
        bytes.extend(self.mark.sum.to_le_bytes());
        bytes.extend(self.first.to_le_bytes());
        bytes.extend(self.offset.to_le_bytes());
        bytes.push(self.ends_commit.into());
        bytes.extend_from_slice(self.payload);
        let crc = crc32fast::hash(&bytes[start + 8..]);
        bytes[start + 4..start + 8].copy_from_slice(&crc.to_le_bytes());
    }

    pub fn bytes(&self) -> u64 {
        (HEADER_BYTES + self.payload.len()) as u64
    }
}

/// The `N` bytes at `at`, which the caller knows are there.
pub fn field<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    std::array::from_fn(|index| bytes[at + index])
}

/// The length of the intact frame that `bytes` start with.
fn intact_length(bytes: &[u8]) -> Option<usize> {
    let header = bytes.get(..HEADER_BYTES).filter(|header| header.starts_with(&MAGIC))?;
    let payload = u32::from_le_bytes(field(header, 8)) as usize;
    let length = (payload <= MAX_PAYLOAD).then(|| HEADER_BYTES + payload)?;
    (crc32fast::hash(bytes.get(8..length)?).to_le_bytes() == field(header, 4)).then_some(length)
}

/// Reads every intact frame, and passes over whatever lies between them. An error ends the source.
pub struct Frames<R> {
    source: Option<R>,
    buffer: Vec<u8>,
    at: usize,
    /// Since the latest frame.
    skipped: usize,
    skipped_only_zeros: bool,
}

impl<R: Read> Frames<R> {
    pub fn new(source: R) -> Frames<R> {
        let source = Some(source);
        Frames { source, buffer: Vec::new(), at: 0, skipped: 0, skipped_only_zeros: true }
    }

    /// With whether it follows straight on the one before.
    pub fn next(&mut self) -> Option<(Frame<'_>, bool)> {
        let length = loop {
            self.fill();
            let rest = Some(&self.buffer[self.at..]).filter(|rest| !rest.is_empty())?;
            if let Some(length) = intact_length(rest) {
                break length;
            }
            let junk = memchr::memchr(MAGIC[0], &rest[1..]).map_or(rest.len(), |next| next + 1);
            self.skipped_only_zeros &= rest[..junk].iter().all(|&byte| byte == 0);
            (self.at, self.skipped) = (self.at + junk, self.skipped + junk);
        };
        let (bytes, follows) = (&self.buffer[self.at..self.at + length], self.skipped == 0);
        (self.at, self.skipped, self.skipped_only_zeros) = (self.at + length, 0, true);
        let frame = Frame {
            mark: Mark::in_header(bytes),
            first: u64::from_le_bytes(field(bytes, 24)),
            offset: u32::from_le_bytes(field(bytes, 32)),
            ends_commit: bytes[36] != 0,
            payload: &bytes[HEADER_BYTES..],
        };
        Some((frame, follows))
    }

    /// Once all frames are read: whether padding, and nothing else, came after the last.
    pub fn ended_in_padding(&self) -> bool {
        self.skipped >= PADDING && self.skipped_only_zeros
    }

    /// Keeps the longest frame's worth in the buffer.
    fn fill(&mut self) {
        let short = self.buffer.len() - self.at < HEADER_BYTES + MAX_PAYLOAD;
        let Some(source) = self.source.as_mut().filter(|_| short) else { return };
        self.buffer.drain(..std::mem::take(&mut self.at));
        let wanted = 2 * MAX_PAYLOAD;
        self.buffer.reserve(wanted);
        if source.take(wanted as u64).read_to_end(&mut self.buffer).ok() != Some(wanted) {
            self.source = None;
        }
    }
}

/// Joins frames into commits. One that lacks a part never comes out.
#[derive(Default)]
pub struct Commits(HashMap<u64, Vec<u8>>);

impl Commits {
    pub fn add(&mut self, frame: &Frame<'_>) -> Option<Changes> {
        let mut bytes = if frame.offset == 0 { Vec::new() } else { self.0.remove(&frame.first)? };
        if bytes.len() != frame.offset as usize {
            return None;
        }
        bytes.extend_from_slice(frame.payload);
        if frame.ends_commit {
            return Some(Changes(bytes));
        }
        self.0.insert(frame.first, bytes);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two commits of two frames each, interleaved, and then one of a single frame.
    fn journal() -> Vec<u8> {
        let parts =
            [(1, 0, false), (2, 0, false), (2, 2, true), (1, 2, true), (5, 0, true)].into_iter();
        let mut bytes = Vec::new();
        for (number, (first, offset, ends_commit)) in (1..).zip(parts) {
            let (mark, payload) = (Mark { number, sum: 7 }, &[number as u8, MAGIC[0]]);
            Frame { mark, first, offset, ends_commit, payload }.write_to(&mut bytes);
        }
        [bytes, vec![0; PADDING]].concat()
    }

    /// The frames of each commit, and whether the end was sound.
    fn read(bytes: &[u8]) -> (Vec<Vec<u8>>, bool) {
        let (mut frames, mut commits, mut found) = (Frames::new(bytes), Commits::default(), vec![]);
        while let Some((frame, _)) = frames.next() {
            found.extend(commits.add(&frame).map(|it| it.0.into_iter().step_by(2).collect()));
        }
        (found, frames.ended_in_padding())
    }

    #[test]
    fn a_flip_anywhere_costs_its_own_commit_and_no_other() {
        let commits = [vec![2, 3], vec![1, 4], vec![5]];
        assert_eq!(read(&journal()), (commits.to_vec(), true));
        for at in 0..journal().len() {
            let (mut bytes, frame) = (journal(), (at / (HEADER_BYTES + 2) + 1) as u8);
            bytes[at] ^= 1 << (at % 8);
            let spared = commits.iter().filter(|commit| !commit.contains(&frame));
            assert_eq!(read(&bytes), (spared.cloned().collect(), frame < 5), "{at}");
        }
    }

    #[test]
    fn a_cut_anywhere_shows() {
        assert!((0..journal().len()).all(|length| !read(&journal()[..length]).1));
    }
}
