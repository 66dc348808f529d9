//! Reading a table's past straight from the store, with no game replayed.

use std::collections::HashSet;

use kortbord_rules::Entry;

use super::KeptGame;
use crate::api::{Export, ExportedGame, ExportedRequest, LogEntry};
use crate::failure::Failure;
use crate::keys::Id;
use crate::limits::game_weight;
use crate::store::records::{GameRecord, SummaryRecord};
use crate::store::{Store, Stored, slots};

pub const EXPORT_FORMAT: &str = "kortbord-table";
pub const EXPORT_VERSION: u32 = 1;

pub struct ListedGame {
    pub table: Id,
    pub summary: SummaryRecord,
    pub record: GameRecord,
}

/// How far a game's log goes.
pub struct Extent {
    pub seq: u32,
    pub weight: usize,
}

impl ListedGame {
    pub fn extent(&self, store: &Store) -> Stored<Extent> {
        let log = slots::entries(self.table, self.record.number, 0..u32::MAX);
        Ok(match store.scan(&log).next_back().transpose()? {
            Some(last) => Extent { seq: last.seq, weight: last.weight },
            None => Extent { seq: 0, weight: game_weight(self.record.setup.players.len()) },
        })
    }
}

/// The games before number `end`, newest first.
pub fn list_games(store: &Store, table: Id, end: u32) -> impl Iterator<Item = Stored<ListedGame>> {
    let with_record = move |summary: Stored<SummaryRecord>| {
        let summary = summary?;
        // It is missing only if the game was deleted just now.
        let record = store.get(&slots::game(table, summary.game))?;
        Ok(record.map(|record| ListedGame { table, summary, record }))
    };
    store.scan(&slots::summaries(table, end)).rev().map(with_record).filter_map(Result::transpose)
}

/// Up to `limit` entries after `after`, as they stand in `kept`.
pub fn read_log(store: &Store, kept: &KeptGame, after: u32, limit: u32) -> Stored<Vec<LogEntry>> {
    let after = after.min(kept.game.seq());
    let seqs = after + 1..(after + limit).min(kept.game.seq()) + 1;
    let recent = kept.game.standing_seqs().take_while(|request| request.end > seqs.start);
    let standing: HashSet<u32> = recent.flatten().filter(|seq| seqs.contains(seq)).collect();
    let records = store.scan(&slots::entries(kept.table, kept.number, seqs));
    let entries = records.map(|record| {
        record.map(|record| LogEntry {
            seq: record.seq,
            at: record.at.to_string(),
            event: record.entry.declared(kept.game.roster()),
            undone: record.entry != Entry::Undo && !standing.contains(&record.seq),
        })
    });
    entries.collect()
}

pub fn export(store: &Store, table: Id) -> Result<Export, Failure> {
    let mut games = Vec::new();
    for summary in store.scan(&slots::summaries(table, u32::MAX)) {
        games.extend(export_game(store, table, summary?.game)?);
    }
    // Read last, so that a table which was deleted meanwhile gives no export with holes.
    let name = store.get(&slots::table(table))?.ok_or(Failure::NotFound)?.name;
    Ok(Export { format: EXPORT_FORMAT.to_owned(), version: EXPORT_VERSION, name, games })
}

fn export_game(store: &Store, table: Id, id: Id) -> Stored<Option<ExportedGame>> {
    let Some(GameRecord { number, .. }) = store.get(&slots::game(table, id))? else {
        return Ok(None);
    };
    let log: Vec<_> =
        store.scan(&slots::entries(table, number, 0..u32::MAX)).collect::<Stored<_>>()?;
    // Play may go on meanwhile, and a roster read after the log names everyone in it.
    let Some(game) = store.get(&slots::game(table, id))? else { return Ok(None) };
    let requests = log.split_inclusive(|record| !record.more).filter_map(|request| {
        let last = request.last().filter(|last| !last.more)?;
        let events = request.iter().map(|record| record.entry.declared(&game.roster)).collect();
        Some(ExportedRequest { at: last.at.to_string(), events })
    });
    Ok(Some(game.exported(requests.collect())))
}

impl GameRecord {
    pub fn exported(&self, requests: Vec<ExportedRequest>) -> ExportedGame {
        ExportedGame {
            created_at: self.created_at.to_string(),
            kind: self.setup.rules.kind(),
            players: self.roster.names(&self.setup.players),
            rules: self.setup.rules.declared(self.setup.laps),
            requests,
        }
    }
}
