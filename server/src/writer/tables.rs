//! The jobs on a table: making it, its name, its keys, its players, its streams, deleting it.

use kortbord_core::api::{GuestChange, GuestList, Keys, Rename, Renamed, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::state::{Accepted, Usage};
use kortbord_core::table::{ExportCursor, ExportFile, Imported, Renaming, with_guest};
use kortbord_core::view::News;
use kortbord_rules::name;

use super::Writer;
use crate::clock::now;
use crate::keys::{Hash, hash, new_keys};
use crate::panics::contained;
use crate::store::records::TableRecord;
use crate::store::{Changes, Stored, slots};
use crate::watchers::{Notice, Watch};

impl Writer {
    /// Makes the table along with `changes`, which hold the last of an import's games.
    pub async fn create_table(
        &self,
        Imported { name, guests, usage }: Imported,
        mut changes: Changes,
    ) -> Result<TableWithKeys, Failure> {
        let none = hash(self.table.to_string());
        let table = TableRecord {
            id: self.table,
            name,
            created_at: now(),
            play_key: none,
            watch_key: none,
            games_started: usage.games,
            guests,
        };
        let created = changes.put_with_keys(table, new_keys());
        self.store.commit(changes).await?;
        self.shared.caches.usages.insert(self.table, usage);
        Ok(created)
    }

    pub async fn name_table(&self, name: Option<String>) -> Result<(), Failure> {
        let mut changes = Changes::default();
        changes.put(slots::table(self.table), &TableRecord { name, ..self.record_of_table()? });
        Ok(self.store.commit(changes).await?)
    }

    /// Of two such requests at once, the second finds its key gone, unless both ask for the same keys.
    pub async fn replace_keys(&self, play_key: Hash, keys: Keys) -> Result<TableWithKeys, Failure> {
        let record = self.record_of_table()?;
        if record.play_key == hash(&keys.play) {
            return Ok(TableWithKeys { id: self.table.to_string(), name: record.name, keys });
        }
        if record.play_key != play_key {
            return Err(Failure::Unauthorized);
        }
        let mut changes = Changes::default();
        let replaced = changes.put_with_keys(record.clone(), keys);
        self.store.commit(changes).await?;
        self.revoke(&record);
        Ok(replaced)
    }

    pub async fn delete_table(&self) -> Result<(), Failure> {
        let (record, mut changes) = (self.record_of_table()?, Changes::default());
        changes.remove_keys(&record);
        changes.remove(slots::table(self.table));
        changes.put_sweep(&slots::contents_of(self.table));
        self.store.commit(changes).await?;
        self.shared.caches.usages.remove(&self.table);
        self.revoke(&record);
        Ok(())
    }

    pub async fn rename_player(&self, rename: Rename) -> Result<Renamed, Failure> {
        let (table, caches) = (self.table, &self.shared.caches);
        let (mut usage, mut changes) = (self.usage()?, Changes::default());
        let games: Vec<_> = self.store.list_games(table, u32::MAX).collect::<Stored<_>>()?;
        let renaming = contained(|| Renaming::of(games, rename))?;
        let (at, mut changed) = (now(), Vec::new());
        // One at a time and past the cache, since they may be all of a full table's games.
        for &id in &renaming.with_both {
            let before = self.load_game(id)?;
            contained(|| {
                if let Some(Accepted { game, entries, usage: after, .. }) =
                    renaming.join(&before, at, usage)?
                {
                    changes.put_game_with(&game, &entries);
                    changed.push(id);
                    usage = after;
                }
                Ok(())
            })?;
        }
        let renamed = renaming.reply(changed.len())?;
        let record = self.record_of_table()?;
        let guests = renaming.guests(&record.guests)?;
        if guests != record.guests {
            changes.put(slots::table(table), &TableRecord { guests, ..record });
        }
        for (id, record) in renaming.respelled {
            changes.put(slots::game(table, id), &record);
            changed.push(id);
        }
        self.store.commit(changes).await?;
        changed.into_iter().for_each(|id| drop(caches.games.remove(&(table, id))));
        caches.usages.insert(table, usage);
        let (from, to) = (renamed.from.clone(), renamed.to.clone());
        self.show_newest(News::Renamed { from, to }).map(|()| renamed)
    }

    pub async fn set_guest(&self, change: GuestChange) -> Result<GuestList, Failure> {
        let (record, mut changes) = (self.record_of_table()?, Changes::default());
        let mut games = self.store.list_games(self.table, u32::MAX);
        let knows =
            games.find(|it| it.as_ref().map_or(true, |it| it.record.roster.has(&change.player)));
        let (guests, is_known) = (&record.guests, knows.transpose()?.is_some());
        // One whose games are all deleted can still be taken off the list.
        if !is_known && (change.guest || !guests.iter().any(|it| name::same(it, &change.player))) {
            return Err(Failure::Stranger(change.player));
        }
        let guests = with_guest(guests, &change)?;
        changes.put(slots::table(self.table), &TableRecord { guests: guests.clone(), ..record });
        self.store.commit(changes).await?;
        self.show_newest(News::Nothing).map(|()| GuestList { guests })
    }

    /// Keys are replaced only in the table's turn, so one that passes here holds for the whole job.
    pub fn check_key(&self, key: Hash) -> Result<(), Failure> {
        if !self.shared.caches.keys.read().contains_key(&key) {
            self.store.get(&slots::key(key))?.ok_or(Failure::Unauthorized)?;
        }
        Ok(())
    }

    /// Opens a stream that starts with `game`, or else the newest.
    pub fn watch(&self, game: Option<Id>) -> Result<Watch, Failure> {
        let first = self.notice_of(game, News::Nothing)?;
        self.shared.watchers.lock().add(self.table, first)
    }

    pub fn export_piece(
        &self,
        key: Hash,
        file: &ExportFile,
        cursor: ExportCursor,
    ) -> Result<(Vec<u8>, Option<ExportCursor>), Failure> {
        self.check_key(key)?;
        file.piece(cursor, |number, seqs| Ok(self.store.entries(self.table, number, seqs)?))
    }

    pub(super) fn record_of_table(&self) -> Result<TableRecord, Failure> {
        self.store.table(self.table)
    }

    pub fn usage(&self) -> Result<Usage, Failure> {
        if let Some(usage) = self.shared.caches.usages.get(&self.table) {
            return Ok(usage);
        }
        self.record_of_table()?;
        let usage = self.store.usage(self.table)?;
        self.shared.caches.usages.insert(self.table, usage);
        Ok(usage)
    }

    /// Shuts out the keys that were just removed from the store, and ends their streams.
    fn revoke(&self, table: &TableRecord) {
        let keys = self.shared.caches.keys.write();
        keys.remove(&table.play_key);
        keys.remove(&table.watch_key);
        self.notify(Notice::End);
    }
}
