//! Reading and writing the records of tables, and of their keys.

use kortbord_core::api::TableWithKeys;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;

use super::records::{KeyRecord, TableRecord};
use super::{Changes, Store, slots};
use crate::keys::{hash, new_keys};

impl Store {
    pub fn table(&self, id: Id) -> Result<TableRecord, Failure> {
        self.get(&slots::table(id))?.ok_or(Failure::NotFound)
    }
}

impl Changes {
    /// The table with new keys, in place of those that it had.
    pub fn put_with_new_keys(&mut self, mut table: TableRecord) -> TableWithKeys {
        self.remove_keys(&table);
        let keys = new_keys();
        (table.play_key, table.watch_key) = (hash(&keys.play), hash(&keys.watch));
        self.put(slots::key(table.play_key), &KeyRecord { table: table.id, may_write: true });
        self.put(slots::key(table.watch_key), &KeyRecord { table: table.id, may_write: false });
        self.put(slots::table(table.id), &table);
        TableWithKeys { id: table.id.to_string(), name: table.name, keys }
    }

    pub fn remove_keys(&mut self, table: &TableRecord) {
        self.remove(slots::key(table.play_key));
        self.remove(slots::key(table.watch_key));
    }
}
