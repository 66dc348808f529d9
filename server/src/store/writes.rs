//! The changes that keep the core's writes, a table's keys, or a deletion.

use kortbord_core::api::Keys;
use kortbord_core::id::Id;
use kortbord_core::table::Write;

use super::records::{KeyRecord, TableRecord};
use super::{Changes, StoreError, Stored, Tree, slots};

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
        changes.remove_keys(table);
        changes.remove(slots::table(table.id));
        self.remove_under(&slots::contents_of(table.id), &mut changes)?;
        Ok(changes)
    }

    pub(super) fn remove_under(&self, prefix: &[u8], changes: &mut Changes) -> Stored<()> {
        self.under(prefix).try_for_each(|item| item.map(|(key, _)| changes.remove_raw(&key)))
    }
}

impl Changes {
    pub fn replacing_keys(old: &TableRecord, keys: &Keys) -> Changes {
        let new = TableRecord::new(old.id, old.created_at, keys).with_info(old.clone().info());
        let mut changes = Changes::default();
        changes.remove_keys(old);
        changes.put_keys(&new);
        changes.put(slots::table(new.id), &new);
        changes
    }

    pub fn put_keys(&mut self, table: &TableRecord) {
        self.put(slots::key(table.play_key), &KeyRecord { table: table.id, may_write: true });
        self.put(slots::key(table.watch_key), &KeyRecord { table: table.id, may_write: false });
    }

    fn remove_keys(&mut self, table: &TableRecord) {
        self.remove(slots::key(table.play_key));
        self.remove(slots::key(table.watch_key));
    }
}
