//! The JSON of an [`export`], written a piece at a time, since it may take 64 MiB.

use std::ops::Range;

use super::export::export;
use crate::failure::Failure;
use crate::records::{EntryRecord, GameRecord};
use crate::state::export_game;

const PIECE_BYTES: usize = 128 << 10;
const ENTRIES_PER_READ: u32 = 128;
/// Both a table and a game end with their list.
const END: &[u8] = b"]}";

/// A table at one moment. Logs only grow, so their lengths are all that it needs of them.
pub struct ExportFile {
    heading: Vec<u8>,
    games: Vec<(GameRecord, u32)>,
}

/// Where a piece begins. The default is the first.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ExportCursor {
    game: usize,
    /// The entries of it that have been written.
    seq: u32,
}

fn json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("it is plain data")
}

/// Without the end of the empty list that it ends with.
fn opened(value: &impl serde::Serialize) -> Vec<u8> {
    let mut bytes = json(value);
    bytes.truncate(bytes.len() - END.len());
    bytes
}

impl ExportFile {
    /// Games come oldest first, each with its `seq`.
    pub fn new(name: Option<String>, guests: Vec<String>, games: Vec<(GameRecord, u32)>) -> Self {
        ExportFile { heading: opened(&export(name, guests, Vec::new())), games }
    }

    /// With where the next one begins. `read` gives entries of the game with a number. It fails if
    /// that game has been deleted meanwhile.
    pub fn piece(
        &self,
        mut at: ExportCursor,
        read: impl Fn(u32, Range<u32>) -> Result<Vec<EntryRecord>, Failure>,
    ) -> Result<(Vec<u8>, Option<ExportCursor>), Failure> {
        let mut piece =
            if at == ExportCursor::default() { self.heading.clone() } else { Vec::new() };
        while let Some((game, last)) = self.games.get(at.game) {
            piece.extend((at != ExportCursor::default()).then_some(b','));
            if at.seq == 0 {
                piece.extend(opened(&export_game(game, &[])));
            }
            let mut log: Vec<EntryRecord> = Vec::new();
            while at.seq < *last && log.last().is_none_or(|entry| entry.more) {
                // Past the first read, only the rest of its last request is wanted.
                let end = (at.seq + if log.is_empty() { ENTRIES_PER_READ } else { 1 }).min(*last);
                let entries = read(game.number, at.seq + 1..end + 1)?;
                if entries.len() as u32 != end - at.seq {
                    return Err(Failure::NotFound);
                }
                log.extend(entries);
                at.seq = end;
            }
            let requests = json(&export_game(game, &log).requests);
            piece.extend(&requests[1..requests.len() - 1]);
            if at.seq == *last {
                piece.extend(END);
                at = ExportCursor { game: at.game + 1, seq: 0 };
            }
            if piece.len() >= PIECE_BYTES {
                return Ok((piece, Some(at)));
            }
        }
        piece.extend(END);
        Ok((piece, None))
    }
}
