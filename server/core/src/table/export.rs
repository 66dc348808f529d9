//! A whole table as one file. It is written a piece at a time, since it may take 64 MiB.

use super::TableState;
use super::settlement_files::renumbered;
use crate::api::Export;
use crate::failure::Failure;
use crate::records::{EntryRecord, GameRecord, Papers, TableInfo};
use crate::state::export_game;

/// The `format` of an export, in every release.
pub const FORMAT: &str = "kortbord-table";
pub(super) const VERSION: u32 = 3;

const PIECE_BYTES: usize = 128 << 10;
const ENTRIES_PER_READ: u32 = 128;
/// Both a table and a game end with their list.
const END: &[u8] = b"]}";

/// The JSON of an [`Export`], as the table was at one moment. Logs only grow, so their lengths are
/// all that it needs of them.
pub struct ExportFile {
    heading: Vec<u8>,
    /// Oldest first, each with its `seq`.
    games: Vec<(GameRecord, u32)>,
    next: Option<Cursor>,
}

/// Where a piece begins. The default is the first.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cursor {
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
    pub fn of(table: &dyn TableState) -> Result<ExportFile, Failure> {
        let (TableInfo { name, guests, .. }, mut games) = (table.info()?, Vec::new());
        for game in table.games() {
            let record = game?.record;
            let seq = table.seq(record.number)?;
            games.push((record, seq));
        }
        games.reverse();
        let Papers { settlements, households, .. } = table.papers()?;
        let place = |number| {
            games.binary_search_by_key(&number, |it| it.0.number).ok().map(|at| at as u32 + 1)
        };
        let empty = Export {
            format: FORMAT.to_owned(),
            version: VERSION,
            name,
            guests,
            households,
            settlements: settlements.into_iter().map(|it| renumbered(it, &place)).collect(),
            games: Vec::new(),
        };
        Ok(ExportFile { heading: opened(&empty), games, next: Some(Cursor::default()) })
    }

    /// All of its pieces.
    pub fn whole(table: &dyn TableState) -> Result<Vec<u8>, Failure> {
        let (mut file, mut bytes) = (ExportFile::of(table)?, Vec::new());
        while let Some(piece) = file.next_piece(table)? {
            bytes.extend(piece);
        }
        Ok(bytes)
    }

    /// `table` may have moved on meanwhile. It fails if a game that is still to come has been deleted.
    pub fn next_piece(&mut self, table: &dyn TableState) -> Result<Option<Vec<u8>>, Failure> {
        let Some(mut at) = self.next else { return Ok(None) };
        let mut piece = if at == Cursor::default() { self.heading.clone() } else { Vec::new() };
        while let Some((game, last)) = self.games.get(at.game) {
            piece.extend((at != Cursor::default()).then_some(b','));
            if at.seq == 0 {
                piece.extend(opened(&export_game(game, &[])));
            }
            let log = next_requests(table, game.number, at.seq, *last)?;
            at.seq += log.len() as u32;
            let requests = json(&export_game(game, &log).requests);
            piece.extend(&requests[1..requests.len() - 1]);
            if at.seq == *last {
                piece.extend(END);
                at = Cursor { game: at.game + 1, seq: 0 };
            }
            if piece.len() >= PIECE_BYTES {
                self.next = Some(at);
                return Ok(Some(piece));
            }
        }
        piece.extend(END);
        self.next = None;
        Ok(Some(piece))
    }
}

/// Some of the entries from `after` up to `last`, ending where a request does.
fn next_requests(
    table: &dyn TableState,
    number: u32,
    mut after: u32,
    last: u32,
) -> Result<Vec<EntryRecord>, Failure> {
    let mut log: Vec<EntryRecord> = Vec::new();
    while after < last && log.last().is_none_or(|entry| entry.more) {
        // Past the first read, only the rest of its last request is wanted.
        let end = (after + if log.is_empty() { ENTRIES_PER_READ } else { 1 }).min(last);
        let entries = table.entries(number, after + 1..end + 1)?;
        if entries.len() as u32 != end - after {
            return Err(Failure::NotFound);
        }
        log.extend(entries);
        after = end;
    }
    Ok(log)
}
