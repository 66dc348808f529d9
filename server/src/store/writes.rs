//! The changes that keep the core's writes, a table's keys, or a deletion.

use kortbord_core::api::Keys;
use kortbord_core::id::Id;
use kortbord_core::table::Write;

use super::records::{GameKeyRecord, KeyRecord, SequelRecord, TableRecord};
use super::{Changes, StoreError, Stored, Tree, slots};
use crate::keys::Hash;

impl Tree {
    /// `new` is the table's record, if it is not stored yet.
    pub fn changes(
        &self,
        table: Id,
        writes: impl IntoIterator<Item = Write>,
        new: Option<&TableRecord>,
    ) -> Stored<Changes> {
        let mut changes = Changes::default();
        for write in writes {
            match write {
                Write::Info(info) => {
                    let record = self.get(&slots::table(table))?.or_else(|| new.cloned());
                    let gone = || StoreError::Unreadable(format!("table {table} has no record"));
                    changes.put(slots::table(table), &record.ok_or_else(gone)?.with_info(info));
                }
                Write::Game { id, record } => changes.put(slots::game(table, id), &record),
                Write::Summary { number, summary } => {
                    changes.put(slots::summary(table, number), &summary)
                }
                Write::Details { number, details, .. } if details.is_default() => {
                    changes.remove(slots::details(table, number))
                }
                Write::Details { number, details, .. } => {
                    changes.put(slots::details(table, number), &details)
                }
                Write::Entries { number, entries, .. } => {
                    for entry in entries {
                        changes.put(slots::entry(table, number, entry.seq), &entry);
                    }
                }
                Write::Start(key, start) => changes.put(slots::start(table, key), &start),
                Write::Sequel { game, of } => {
                    changes.put(slots::sequel(table, game), &SequelRecord { game, of })
                }
                Write::Settlement(number, kept) => {
                    self.put_pieced(&slots::settlement_of(table, number), &[kept], &mut changes)?
                }
                Write::Households(all) => {
                    self.put_pieced(&slots::households_of(table), &all, &mut changes)?
                }
                Write::Joins(all) => {
                    self.put_pieced(&slots::joins_of(table), &all, &mut changes)?
                }
                Write::Deletion { id, number } => {
                    changes.remove(slots::game(table, id));
                    changes.remove(slots::summary(table, number));
                    changes.remove(slots::details(table, number));
                    self.remove_under(&slots::log_of(table, number), &mut changes)?;
                }
            }
        }
        Ok(changes)
    }

    /// The removal of a table with its keys and all that it holds.
    pub fn deleting(&self, table: &TableRecord) -> Stored<Changes> {
        let mut changes = Changes::default();
        self.remove_keys(table, &mut changes)?;
        changes.remove(slots::table(table.id));
        self.remove_under(&slots::contents_of(table.id), &mut changes)?;
        Ok(changes)
    }

    /// The keys of its games end too.
    pub fn replacing_keys(&self, old: &TableRecord, keys: &Keys) -> Stored<Changes> {
        let TableRecord { play_key, watch_key, .. } =
            TableRecord::new(old.id, old.created_at, keys);
        let (new, mut changes) =
            (TableRecord { play_key, watch_key, ..old.clone() }, Changes::default());
        for hash in self.remove_keys(old, &mut changes)? {
            changes.remove(slots::game_key(old.id, hash));
        }
        changes.put_keys(&new);
        changes.put(slots::table(new.id), &new);
        Ok(changes)
    }

    /// Gives those of its games.
    fn remove_keys(&self, table: &TableRecord, changes: &mut Changes) -> Stored<Vec<Hash>> {
        let of_games = self.scan(&slots::game_keys(table.id)).map(|it| Ok(it?.hash));
        let of_games = of_games.collect::<Stored<Vec<_>>>()?;
        for &hash in [table.play_key, table.watch_key].iter().chain(&of_games) {
            changes.remove(slots::key(hash));
        }
        Ok(of_games)
    }

    pub(super) fn remove_under(&self, prefix: &[u8], changes: &mut Changes) -> Stored<()> {
        self.under(prefix).try_for_each(|item| item.map(|(key, _)| changes.remove_raw(&key)))
    }
}

impl Changes {
    pub fn put_keys(&mut self, table: &TableRecord) {
        for (hash, may_write) in [(table.play_key, true), (table.watch_key, false)] {
            self.put(slots::key(hash), &KeyRecord { table: table.id, may_write, game: None });
        }
    }

    pub fn put_game_key(&mut self, record: GameKeyRecord) {
        self.put(slots::key(record.hash), &record.key);
        self.put(slots::game_key(record.key.table, record.hash), &record);
    }
}
