//! The clerk's jobs on tables: making one, its name, its keys, its players' names, deleting it.

use std::sync::Arc;

use kortbord_rules::name;

use super::history::list_games;
use super::{Clerk, KeptGame, Outcome};
use crate::api::{Rename, Renamed, TableWithKeys};
use crate::failure::{Failure, Fault, Limit};
use crate::keys::{Hash, Id, new_keys};
use crate::limits::{EMPTY_TABLE_WEIGHT, MAX_GAMES, MAX_TABLE_BYTES, MAX_TABLE_NAME_LENGTH};
use crate::store::records::{KeyRecord, TableRecord, now};
use crate::store::{Changes, slots};

/// How much a table holds, for its limits.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub games: u32,
    pub weight: usize,
}

impl Load {
    pub const EMPTY: Load = Load { games: 0, weight: EMPTY_TABLE_WEIGHT };

    pub fn with_game(self, kept: &KeptGame) -> Result<Load, Failure> {
        match (Load { games: self.games + 1, weight: self.weight + kept.weight }) {
            load if load.games > MAX_GAMES => Err(Failure::TooLarge(Limit::Games)),
            load if load.weight > MAX_TABLE_BYTES => Err(Failure::TooLarge(Limit::Table)),
            load => Ok(load),
        }
    }
}

/// A table's name as it is kept. An empty one is none.
pub fn table_name(text: Option<String>) -> Result<Option<String>, Failure> {
    let text = text.unwrap_or_default();
    if !name::is_short_line(&text, MAX_TABLE_NAME_LENGTH) {
        return Err(Failure::in_field("name", Fault::TableName));
    }
    Ok(Some(text.trim().to_owned()).filter(|name| !name.is_empty()))
}

/// Adds to `changes` the table with new keys, in place of those that it had.
pub fn replace_keys(mut table: TableRecord, changes: &mut Changes) -> TableWithKeys {
    remove_keys(&table, changes);
    let keys = new_keys();
    (table.play_key, table.watch_key) = (Hash::of(&keys.play), Hash::of(&keys.watch));
    changes.put(slots::key(table.play_key), &KeyRecord { table: table.id, may_write: true });
    changes.put(slots::key(table.watch_key), &KeyRecord { table: table.id, may_write: false });
    changes.put(slots::table(table.id), &table);
    TableWithKeys { id: table.id.to_string(), name: table.name, keys }
}

fn remove_keys(table: &TableRecord, changes: &mut Changes) {
    changes.remove(slots::key(table.play_key));
    changes.remove(slots::key(table.watch_key));
}

impl Clerk {
    /// Makes a table. An import has put its `games` under `id` beforehand.
    pub fn create_table(
        &mut self,
        id: Id,
        name: Option<String>,
        games: u32,
    ) -> Result<TableWithKeys, Failure> {
        let none = Hash::of(id.to_string());
        let table = TableRecord {
            id,
            name,
            created_at: now(),
            play_key: none,
            watch_key: none,
            games_started: games,
        };
        let mut changes = Changes::default();
        changes.remove(slots::sweep(&slots::contents_of(id)));
        let created = replace_keys(table, &mut changes);
        self.write(changes).map(|()| created)
    }

    pub fn name_table(&mut self, table: Id, name: Option<String>) -> Result<(), Failure> {
        let mut changes = Changes::default();
        changes.put(slots::table(table), &TableRecord { name, ..self.table(table)? });
        self.write(changes)
    }

    /// Of two such requests at once, the second finds its key gone.
    pub fn replace_keys(&mut self, table: Id, play_key: Hash) -> Result<TableWithKeys, Failure> {
        let record = self.table(table)?;
        if record.play_key != play_key {
            return Err(Failure::Unauthorized);
        }
        let mut changes = Changes::default();
        let replaced = replace_keys(record.clone(), &mut changes);
        self.write(changes)?;
        self.revoke(&record);
        Ok(replaced)
    }

    pub fn delete_table(&mut self, table: Id) -> Result<(), Failure> {
        let (record, mut changes) = (self.table(table)?, Changes::default());
        remove_keys(&record, &mut changes);
        changes.remove(slots::table(table));
        self.write_and_sweep(changes, slots::contents_of(table))?;
        self.loads.remove(&table);
        self.revoke(&record);
        Ok(())
    }

    pub fn rename_player(
        &mut self,
        table: Id,
        Rename { from, to }: Rename,
    ) -> Result<Renamed, Failure> {
        self.table(table)?;
        let mut changes = Changes::default();
        let mut rosters = Vec::new();
        for listed in list_games(&*self.store()?, table, u32::MAX) {
            let (summary, mut record) = listed.map(|listed| (listed.summary, listed.record))?;
            if record.roster.has(&from) {
                record.roster = record.roster.renamed(&from, &to)?;
                changes.put(slots::game(table, summary.game), &record);
                rosters.push((summary.game, record.roster));
            }
        }
        if rosters.is_empty() {
            return Err(Failure::Stranger(from));
        }
        self.write(changes)?;
        let games = rosters.len() as u32;
        for (id, roster) in rosters {
            if let Some(kept) = self.remembered(table, id) {
                self.remember(table, id, Some(Arc::new(kept.with(kept.game.with_roster(roster)))));
            }
        }
        let (from, to) = (from.trim().to_owned(), to.trim().to_owned());
        self.show_newest(table, Outcome::Renamed { from: from.clone(), to: to.clone() })?;
        Ok(Renamed { from, to, games })
    }

    /// For a job that writes.
    pub(super) fn table(&self, table: Id) -> Result<TableRecord, Failure> {
        self.writable_store()?.get(&slots::table(table))?.ok_or(Failure::NotFound)
    }

    pub(super) fn load(&mut self, table: Id) -> Result<Load, Failure> {
        if let Some(&load) = self.loads.get(&table) {
            return Ok(load);
        }
        self.table(table)?;
        let (store, mut load) = (self.store()?, Load::EMPTY);
        for listed in list_games(&store, table, u32::MAX) {
            load.games += 1;
            load.weight += listed?.extent(&store)?.weight;
        }
        self.loads.insert(table, load);
        Ok(load)
    }
}
