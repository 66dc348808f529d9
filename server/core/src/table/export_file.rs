//! The JSON of an [`export`], written a few requests at a time, since it may take 64 MiB.

use super::export::{export, export_game};
use crate::records::{EntryRecord, GameRecord};

/// A piece is about this many entries, which is at most a few megabytes.
const ENTRIES_PER_PIECE: usize = 256;
/// Both a table and a game end with their list.
const END: &[u8] = b"]}";

pub struct ExportFile {
    pieces: Vec<Vec<u8>>,
}

fn json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("it is plain data")
}

impl ExportFile {
    pub fn new(name: Option<String>, guests: Vec<String>) -> ExportFile {
        let mut file = ExportFile { pieces: Vec::new() };
        file.begin(&json(&export(name, guests, Vec::new())));
        file
    }

    /// Games come oldest first.
    pub fn add(&mut self, game: &GameRecord, mut log: &[EntryRecord]) {
        self.begin(&json(&export_game(game, &[])));
        while !log.is_empty() {
            let ends_request = |at: &usize| !log[at - 1].more;
            let length = (ENTRIES_PER_PIECE..log.len()).find(ends_request).unwrap_or(log.len());
            let requests = json(&export_game(game, &log[..length]).requests);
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
        self.pieces.push(END.into());
        self.pieces
    }
}
