//! What a table's keys open, and what shuts them out: new keys, the bin, and deletion.

use std::collections::HashSet;

use jiff::Timestamp;
use kortbord_core::api::{Keys, TableWithKeys};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;

use super::OpenTable;
use crate::keys::Hash;
use crate::service::watchers::Notice;
use crate::store::records::{GameKeyRecord, KeyRecord, TableRecord};
use crate::store::{Changes, slots};

impl OpenTable {
    pub fn replace_keys(&self, keys: Keys) -> Result<TableWithKeys, Failure> {
        let changes = self.store.replacing_keys(&self.record()?, &keys)?;
        self.commit(changes, None, OpenTable::shut_out)?;
        self.with_keys(keys)
    }

    pub fn with_keys(&self, keys: Keys) -> Result<TableWithKeys, Failure> {
        Ok(TableWithKeys { id: self.id.to_string(), name: self.record()?.name, keys })
    }

    /// Lets keys open `game`, unless they do. Each comes with whether it may write.
    pub fn admit_to_game(&self, game: Id, keys: &[(Hash, bool)]) -> Result<(), Failure> {
        let mut changes = Changes::default();
        for &(hash, may_write) in keys {
            if self.store.get(&slots::key(hash))?.is_none() {
                let key = KeyRecord { table: self.id, may_write, game: Some(game) };
                changes.put_game_key(GameKeyRecord { hash, key });
            }
        }
        let usage = self.shared.caches.usages.get(&self.id);
        if changes.bytes() == 0 { Ok(()) } else { self.commit(changes, usage, |_| Ok(())) }
    }

    /// Fails as if there were no such game, unless a key to `first` opens it. None is the table's key.
    pub fn check_reach(&self, first: Option<Id>, game: Id) -> Result<(), Failure> {
        match first {
            Some(first) if !self.store.follows_from(self.id, game, first)? => {
                Err(Failure::NotFound)
            }
            _ => Ok(()),
        }
    }

    /// For a request about the table that names a game: all that a key to `first` opens.
    pub fn reach(
        &self,
        first: Option<Id>,
        named: Option<Id>,
    ) -> Result<Option<HashSet<Id>>, Failure> {
        let Some(game) = first else { return Ok(None) };
        self.check_reach(first, named.ok_or(Failure::GameOnly)?)?;
        Ok(Some(self.store.games_from(self.id, game)?))
    }

    /// Into the bin at that time, or with none out of it.
    pub fn set_deleted(&self, deleted_at: Option<Timestamp>) -> Result<(), Failure> {
        let (record, mut changes) = (self.record()?, Changes::default());
        if record.deleted_at == deleted_at {
            return Ok(());
        }
        changes.put(slots::table(self.id), &TableRecord { deleted_at, ..record });
        self.commit(changes, None, OpenTable::shut_out)
    }

    pub fn delete_for_good(&self) -> Result<(), Failure> {
        self.commit(self.store.deleting(&self.record()?)?, None, OpenTable::shut_out)
    }

    /// Has every key looked up again, and ends the streams.
    fn shut_out(&self) -> Result<(), Failure> {
        self.shared.caches.keys.write().retain(|_, key| key.table != self.id);
        self.notify(Notice::End);
        Ok(())
    }
}
