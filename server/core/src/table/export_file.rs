//! The JSON of an [`export`], written a few requests at a time, since it may take 64 MiB.

use super::export::{NEWEST_VERSION, export, export_game, fits_version_1};
use crate::records::{EntryRecord, GameRecord};

/// A piece is about this many entries, which is at most a few megabytes.
const ENTRIES_PER_PIECE: usize = 256;
/// Both a table and a game end with their list.
const END: &[u8] = b"]}";

pub struct ExportFile {
    pieces: Vec<Vec<u8>>,
    fits_version_1: bool,
}

fn json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("it is plain data")
}

impl ExportFile {
    pub fn new(name: Option<String>, guests: Vec<String>) -> ExportFile {
        let mut file = ExportFile { pieces: Vec::new(), fits_version_1: true };
        file.begin(&json(&export(name, guests, Vec::new())));
        file
    }

    /// Games come oldest first.
    pub fn add(&mut self, game: &GameRecord, mut log: &[EntryRecord]) {
        let start = export_game(game, &[]);
        self.fits_version_1 &= fits_version_1(&start);
        self.begin(&json(&start));
        while !log.is_empty() {
            let ends_request = |at: &usize| !log[at - 1].more;
            let length = (ENTRIES_PER_PIECE..log.len()).find(ends_request).unwrap_or(log.len());
            let part = export_game(game, &log[..length]);
            self.fits_version_1 &= fits_version_1(&part);
            let requests = json(&part.requests);
            self.push_items(&requests[1..requests.len() - 1]);
            log = &log[length..];
        }
        self.pieces.push(END.into());
    }

    /// Opens the list that `empty` ends with.
    fn begin(&mut self, empty: &[u8]) {
        self.push_items(&empty[..empty.len() - END.len()]);
    }

    fn push_items(&mut self, items: &[u8]) {
        let is_first = self.pieces.last().is_none_or(|last| last.ends_with(b"["));
        self.pieces.push([if is_first { &[][..] } else { b"," }, items].concat());
    }

    pub fn finish(mut self) -> Vec<Vec<u8>> {
        // The version comes before all that a user has written, so it is the first digit.
        let version = self.pieces[0].iter_mut().find(|byte| byte.is_ascii_digit());
        if let Some(version) = version.filter(|_| !self.fits_version_1) {
            *version = b'0' + NEWEST_VERSION as u8;
        }
        self.pieces.push(END.into());
        self.pieces
    }
}
