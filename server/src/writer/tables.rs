//! The writer's jobs on tables: making one, its name, its keys, its players' names, its streams,
//! deleting it.

use kortbord_core::api::{Rename, Renamed, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::table::{Accepted, Renaming, Usage};
use kortbord_core::view::News;

use super::Writer;
use crate::keys::{Hash, hash};
use crate::panics::contained;
use crate::store::records::{TableRecord, now};
use crate::store::{Changes, Stored, slots};
use crate::watchers::{Notice, Watch};

impl Writer {
    /// Makes a table. An import has put its `games` under `id` beforehand.
    pub fn create_table(
        &mut self,
        id: Id,
        name: Option<String>,
        games: u32,
    ) -> Result<TableWithKeys, Failure> {
        let none = hash(id.to_string());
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
        let created = changes.put_with_new_keys(table);
        self.disk.write(changes).map(|()| created)
    }

    pub fn name_table(&mut self, table: Id, name: Option<String>) -> Result<(), Failure> {
        let mut changes = Changes::default();
        changes.put(slots::table(table), &TableRecord { name, ..self.table(table)? });
        self.disk.write(changes)
    }

    /// Of two such requests at once, the second finds its key gone.
    pub fn replace_keys(&mut self, table: Id, play_key: Hash) -> Result<TableWithKeys, Failure> {
        let record = self.table(table)?;
        if record.play_key != play_key {
            return Err(Failure::Unauthorized);
        }
        let mut changes = Changes::default();
        let replaced = changes.put_with_new_keys(record.clone());
        self.disk.write(changes)?;
        self.revoke(&record);
        Ok(replaced)
    }

    pub fn delete_table(&mut self, table: Id) -> Result<(), Failure> {
        let (record, mut changes) = (self.table(table)?, Changes::default());
        changes.remove_keys(&record);
        changes.remove(slots::table(table));
        self.sweeper.start(&mut self.disk, changes, slots::contents_of(table))?;
        self.usages.remove(&table);
        self.revoke(&record);
        Ok(())
    }

    pub fn rename_player(&mut self, table: Id, rename: Rename) -> Result<Renamed, Failure> {
        self.table(table)?;
        let store = self.disk.for_reading()?;
        let games =
            store.list_games(table, u32::MAX).map(|it| it.map(|it| (it.summary.game, it.record)));
        let games: Vec<_> = games.collect::<Stored<_>>()?;
        let renaming = contained(|| Renaming::of(games, rename))?;
        let with_both = renaming.with_both.iter().map(|&id| self.game(table, id));
        let with_both = with_both.collect::<Result<Vec<_>, _>>()?;
        let (usage, mut changes) = (self.usage(table)?, Changes::default());
        let (renamed, joined) = contained(|| {
            let (renamed, joined) =
                renaming.join(with_both.iter().map(|it| &***it), now(), usage)?;
            for Accepted { game, entries, .. } in &joined {
                changes.put_game(game);
                changes.put_entries(game.origin, entries);
                changes.put_summary(game.origin, &game.summary());
            }
            Ok((renamed, joined))
        })?;
        let changed = renaming.respelled;
        changed.iter().for_each(|(id, record)| changes.put(slots::game(table, *id), record));
        self.disk.write(changes)?;
        for Accepted { game, usage, .. } in joined {
            let id = game.origin.id;
            let before = with_both.iter().find(|before| before.origin.id == id);
            self.unsynced.games.insert((table, id), before.map(|before| before.moved_to(game)));
            self.usages.insert(table, usage);
        }
        for (id, record) in changed {
            let unsynced = self.unsynced.games.get(&(table, id)).cloned();
            if let Some(game) = unsynced.unwrap_or_else(|| self.caches.games.peek(&(table, id))) {
                let game = game.moved_to(game.with_roster(record.roster));
                self.unsynced.games.insert((table, id), Some(game));
            }
        }
        let (from, to) = (renamed.from.clone(), renamed.to.clone());
        self.show_newest(table, News::Renamed { from, to }).map(|()| renamed)
    }

    /// Opens a stream that starts with the newest game. The key is looked at again here, in case
    /// it was replaced while the job waited.
    pub fn watch(&mut self, key: Hash) -> Result<Watch, Failure> {
        let key = self.disk.for_reading()?.get(&slots::key(key))?.ok_or(Failure::Unauthorized)?;
        let newest = self.newest(key.table, News::Nothing)?;
        self.watchers.add(key.table, newest, self.unsynced.notices_for(key.table))
    }

    pub fn end_streams(&mut self) -> Result<(), Failure> {
        self.watchers.send_all_away();
        Ok(())
    }

    /// For a job that writes.
    pub(super) fn table(&self, table: Id) -> Result<TableRecord, Failure> {
        self.disk.for_writing()?.table(table)
    }

    pub(super) fn usage(&mut self, table: Id) -> Result<Usage, Failure> {
        if let Some(&usage) = self.usages.get(&table) {
            return Ok(usage);
        }
        self.table(table)?;
        let usage = self.disk.for_reading()?.usage(table)?;
        self.usages.insert(table, usage);
        Ok(usage)
    }

    /// Shuts out the keys that were just removed from the store, and ends their streams.
    fn revoke(&mut self, table: &TableRecord) {
        let keys = self.caches.keys.write();
        keys.remove(&table.play_key);
        keys.remove(&table.watch_key);
        self.unsynced.notify(table.id, Notice::End);
    }
}
