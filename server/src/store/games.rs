//! Reading the records of games.

use std::collections::{HashMap, HashSet};

use kortbord_core::id::Id;
use kortbord_core::records::{GameRecord, ListedGame, SummaryRecord};

use super::{Stored, Tree, slots};

impl Tree {
    pub fn game_record(&self, table: Id, id: Id) -> Stored<Option<GameRecord>> {
        let Some(record) = self.get(&slots::game(table, id))? else { return Ok(None) };
        let details = self.get(&slots::details(table, record.number))?.unwrap_or_default();
        Ok(Some(GameRecord { details, ..record }))
    }

    /// Whether `game` is `first`, or comes from it by "Same again" in any number of steps.
    pub fn follows_from(&self, table: Id, mut game: Id, first: Id) -> Stored<bool> {
        while game != first {
            let Some(sequel) = self.get(&slots::sequel(table, game))? else { return Ok(false) };
            game = sequel.of;
        }
        Ok(true)
    }

    /// All the games that [follow from](Tree::follows_from) `first`.
    pub fn games_from(&self, table: Id, first: Id) -> Stored<HashSet<Id>> {
        let mut sequels = HashMap::<Id, Vec<Id>>::new();
        for sequel in self.scan(&slots::sequels(table)) {
            sequel.map(|it| sequels.entry(it.of).or_default().push(it.game))?;
        }
        let (mut found, mut next) = (HashSet::new(), vec![first]);
        while let Some(game) = next.pop() {
            found.insert(game);
            next.extend(sequels.remove(&game).into_iter().flatten());
        }
        Ok(found)
    }

    pub fn listed_game(&self, table: Id, id: Id) -> Stored<Option<ListedGame>> {
        let Some(record) = self.game_record(table, id)? else { return Ok(None) };
        let summary = self.get(&slots::summary(table, record.number))?;
        Ok(summary.map(|summary| ListedGame { table, summary, record }))
    }

    /// The games before number `end`, newest first, with those in the bin.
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
