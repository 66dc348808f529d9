//! Reading and writing the records of tables, and of their keys.

use kortbord_core::api::{Keys, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;

use super::records::{KeyRecord, TableRecord};
use super::{Changes, Tree, slots};
use crate::keys::hash;

impl Tree {
    pub fn table(&self, id: Id) -> Result<TableRecord, Failure> {
        self.get(&slots::table(id))?.ok_or(Failure::NotFound)
    }
}

impl Changes {
    /// The table with `keys`, in place of those that it had.
    pub fn put_with_keys(&mut self, mut table: TableRecord, keys: Keys) -> TableWithKeys {
        self.remove_keys(&table);
        (table.play_key, table.watch_key) = (hash(&keys.play), hash(&keys.watch));
        self.put_table(&table);
        TableWithKeys { id: table.id.to_string(), name: table.name, keys }
    }

    /// The table's record, and those of its keys.
    pub(super) fn put_table(&mut self, table: &TableRecord) {
        self.put(slots::key(table.play_key), &KeyRecord { table: table.id, may_write: true });
        self.put(slots::key(table.watch_key), &KeyRecord { table: table.id, may_write: false });
        self.put(slots::table(table.id), table);
    }

    pub fn remove_keys(&mut self, table: &TableRecord) {
        self.remove(slots::key(table.play_key));
        self.remove(slots::key(table.watch_key));
    }
}
