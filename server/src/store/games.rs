//! Reading and writing the records of games. Only `load_game` replays one.

use std::ops::Range;

use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::records::{
    Details, EntryRecord, GameRecord, Idempotency, ListedGame, SummaryRecord,
};
use kortbord_core::state::{Origin, TableGame, Usage};
use kortbord_core::table::ExportFile;

use super::{Changes, Stored, Tree, slots};
use crate::panics::contained;

const WHOLE_LOG: Range<u32> = 0..u32::MAX;

impl Changes {
    /// The game's start and its names.
    pub fn put_game(&mut self, game: &TableGame) {
        self.put(slots::game(game.origin.table, game.origin.id), &game.to_record());
    }

    /// All of a game but its log.
    pub fn put_listed(&mut self, ListedGame { table, summary, record }: &ListedGame) {
        self.put(slots::game(*table, summary.game), record);
        self.put(slots::summary(*table, record.number), summary);
        self.put_details(*table, record.number, &record.details);
    }

    pub fn put_summary(&mut self, game: Origin, summary: &SummaryRecord) {
        self.put(slots::summary(game.table, game.number), summary);
    }

    pub fn put_details(&mut self, table: Id, number: u32, details: &Details) {
        let slot = slots::details(table, number);
        if details.is_default() { self.remove(slot) } else { self.put(slot, details) }
    }

    /// The game's start, these entries of its log, its summary and its details.
    pub fn put_game_with(&mut self, game: &TableGame, entries: &[EntryRecord]) {
        self.put_listed(&game.listed());
        self.put_entries(game.origin.table, game.origin.number, entries);
    }

    pub fn put_entries(&mut self, table: Id, number: u32, entries: &[EntryRecord]) {
        for entry in entries {
            self.put(slots::entry(table, number, entry.seq), entry);
        }
    }
}

impl Tree {
    fn game_record(&self, table: Id, id: Id) -> Stored<Option<GameRecord>> {
        let Some(record) = self.get(&slots::game(table, id))? else { return Ok(None) };
        let details = self.get(&slots::details(table, record.number))?.unwrap_or_default();
        Ok(Some(GameRecord { details, ..record }))
    }

    /// The game, and the idempotency keys that it has used.
    pub fn load_game(&self, table: Id, id: Id) -> Result<(TableGame, Vec<Idempotency>), Failure> {
        let record = self.game_record(table, id)?.ok_or(Failure::NotFound)?;
        let log = self.log(table, record.number)?;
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

    /// `game` if the table has it, else its newest.
    pub fn game_or_newest(&self, table: Id, game: Option<Id>) -> Stored<Option<Id>> {
        if let Some(game) = game
            && self.get(&slots::game(table, game))?.is_some()
        {
            return Ok(Some(game));
        }
        let newest = self.scan(&slots::summaries(table, u32::MAX)).next_back().transpose()?;
        Ok(newest.map(|summary| summary.game))
    }

    pub fn listed_game(&self, table: Id, id: Id) -> Stored<Option<ListedGame>> {
        let Some(record) = self.game_record(table, id)? else { return Ok(None) };
        let summary = self.get(&slots::summary(table, record.number))?;
        Ok(summary.map(|summary| ListedGame { table, summary, record }))
    }

    /// The games before number `end`, newest first.
    pub fn list_games(&self, table: Id, end: u32) -> impl Iterator<Item = Stored<ListedGame>> {
        let with_record = move |summary: Stored<SummaryRecord>| {
            let summary = summary?;
            let record = self.game_record(table, summary.game)?;
            Ok(record.map(|record| ListedGame { table, summary, record }))
        };
        let summaries = self.scan(&slots::summaries(table, end)).rev();
        summaries.map(with_record).filter_map(Result::transpose)
    }

    /// All of them, newest first, each with all that a settlement needs. Only a game that format 1
    /// left in the middle of a deal is replayed for that.
    pub fn games_to_add_up(&self, table: Id) -> impl Iterator<Item = Result<ListedGame, Failure>> {
        self.list_games(table, u32::MAX).map(move |game| {
            let game = game?;
            if !game.summary.lacks_open_deal() {
                return Ok(game);
            }
            let loaded = self.load_game(table, game.summary.game)?.0;
            contained(|| Ok(loaded.listed()))
        })
    }

    pub fn log(&self, table: Id, number: u32) -> Stored<Vec<EntryRecord>> {
        self.entries(table, number, WHOLE_LOG)
    }

    pub fn usage(&self, table: Id) -> Stored<Usage> {
        self.list_games(table, u32::MAX).try_fold(Usage::EMPTY, |usage, game| {
            let game = game?;
            Ok(usage.counting(&game.record, self.last_entry(&game)?.as_ref()))
        })
    }

    /// The table's export as of now, whenever its logs are read.
    pub fn export(&self, table: Id) -> Result<ExportFile, Failure> {
        let (record, mut games) = (self.table(table)?, Vec::new());
        for game in self.list_games(table, u32::MAX) {
            let game = game?;
            let seq = self.last_entry(&game)?.map_or(0, |last| last.seq);
            games.push((game.record, seq));
        }
        games.reverse();
        Ok(ExportFile::new(record.name, record.guests, games))
    }
}
