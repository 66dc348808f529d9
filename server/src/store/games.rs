//! Reading the records of games.

use kortbord_core::id::Id;
use kortbord_core::records::{GameRecord, ListedGame, SummaryRecord};

use super::{Stored, Tree, slots};

impl Tree {
    pub fn game_record(&self, table: Id, id: Id) -> Stored<Option<GameRecord>> {
        let Some(record) = self.get(&slots::game(table, id))? else { return Ok(None) };
        let details = self.get(&slots::details(table, record.number))?.unwrap_or_default();
        Ok(Some(GameRecord { details, ..record }))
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
}
