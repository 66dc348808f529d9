//! Reading and writing the records of games. Only `load_game` replays one.

use std::ops::Range;

use kortbord_core::api::{Export, ExportedGame};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::records::{EntryRecord, GameRecord, Idempotency, ListedGame, SummaryRecord};
use kortbord_core::table::{self, Origin, TableGame, Usage};

use super::{Changes, Store, Stored, slots};
use crate::panics::contained;

const WHOLE_LOG: Range<u32> = 0..u32::MAX;

impl Changes {
    /// The game's start and its names.
    pub fn put_game(&mut self, game: &TableGame) {
        self.put(slots::game(game.origin.table, game.origin.id), &game.to_record());
    }

    pub fn put_summary(&mut self, game: Origin, summary: &SummaryRecord) {
        self.put(slots::summary(game.table, game.number), summary);
    }

    pub fn put_entries(&mut self, game: Origin, entries: &[EntryRecord]) {
        for entry in entries {
            self.put(slots::entry(game.table, game.number, entry.seq), entry);
        }
    }
}

impl Store {
    /// The game, and the idempotency keys that it has used.
    pub fn load_game(&self, table: Id, id: Id) -> Result<(TableGame, Vec<Idempotency>), Failure> {
        let record = self.get(&slots::game(table, id))?.ok_or(Failure::NotFound)?;
        let log = self.entries(table, record.number, WHOLE_LOG)?;
        let game = contained(|| Ok(TableGame::restore(table, id, record, &log)))?;
        Ok((game, log.iter().filter_map(|entry| entry.idempotency).collect()))
    }

    pub fn entries(&self, table: Id, number: u32, seqs: Range<u32>) -> Stored<Vec<EntryRecord>> {
        self.scan(&slots::entries(table, number, seqs)).collect()
    }

    pub fn last_entry(&self, game: &ListedGame) -> Stored<Option<EntryRecord>> {
        self.scan(&slots::entries(game.table, game.record.number, WHOLE_LOG))
            .next_back()
            .transpose()
    }

    /// The games before number `end`, newest first.
    pub fn list_games(&self, table: Id, end: u32) -> impl Iterator<Item = Stored<ListedGame>> {
        let with_record = move |summary: Stored<SummaryRecord>| {
            let summary = summary?;
            // It is missing only if the game was deleted just now.
            let record = self.get(&slots::game(table, summary.game))?;
            Ok(record.map(|record| ListedGame { table, summary, record }))
        };
        let summaries = self.scan(&slots::summaries(table, end)).rev();
        summaries.map(with_record).filter_map(Result::transpose)
    }

    pub fn usage(&self, table: Id) -> Stored<Usage> {
        self.list_games(table, u32::MAX).try_fold(Usage::EMPTY, |usage, game| {
            let game = game?;
            Ok(usage.counting(&game.record, self.last_entry(&game)?.as_ref()))
        })
    }

    pub fn export(&self, table: Id) -> Result<Export, Failure> {
        let mut games = Vec::new();
        for summary in self.scan(&slots::summaries(table, u32::MAX)) {
            games.extend(self.export_game(table, summary?.game)?);
        }
        // Read last, so that a table which was deleted meanwhile gives no export with holes.
        Ok(table::export(self.table(table)?.name, games))
    }

    fn export_game(&self, table: Id, id: Id) -> Stored<Option<ExportedGame>> {
        let Some(GameRecord { number, .. }) = self.get(&slots::game(table, id))? else {
            return Ok(None);
        };
        let log = self.entries(table, number, WHOLE_LOG)?;
        // Play may go on meanwhile, and a roster read after the log names everyone in it.
        Ok(self.get(&slots::game(table, id))?.map(|game| table::export_game(&game, &log)))
    }
}
