//! What all tables' jobs and the upkeep share.

use std::sync::Arc;
use std::time::Duration;

use kortbord_core::failure::Failure;
use kortbord_core::table::goes_at;
use parking_lot::Mutex;
use tokio::sync::{OwnedRwLockReadGuard, RwLock};

use super::cache::Caches;
use super::locks::TableLocks;
use super::watchers::Watchers;
use crate::keys::Hash;
use crate::store::records::KeyRecord;
use crate::store::{Store, StoreError, slots};

/// How often a job looks whether the store has been mended.
const MEND_POLL: Duration = Duration::from_millis(20);

/// The store stays open for as long as this is held. Whoever holds one must not wait for another.
pub type OpenStore = OwnedRwLockReadGuard<Option<Store>, Store>;

pub struct Shared {
    /// Locked for writing while it is paused, and empty if it could not be opened again.
    pub store: Arc<RwLock<Option<Store>>>,
    pub caches: Caches,
    pub watchers: Mutex<Watchers>,
    pub locks: TableLocks,
}

impl Shared {
    pub fn new(store: Store) -> Shared {
        Shared {
            store: Arc::new(RwLock::new(Some(store))),
            caches: Caches::new(),
            watchers: Mutex::new(Watchers::new()),
            locks: TableLocks::default(),
        }
    }

    /// Waits while damage is mended.
    pub async fn sound_store(&self) -> Result<OpenStore, Failure> {
        loop {
            let slot = self.store.clone().read_owned().await;
            let store =
                OwnedRwLockReadGuard::try_map(slot, Option::as_ref).or(Err(Failure::Storage))?;
            if !matches!(store.fresh_fault(), Some(StoreError::Damage(_) | StoreError::Replaced(_)))
            {
                return Ok(store);
            }
            drop(store);
            tokio::time::sleep(MEND_POLL).await;
        }
    }

    /// No key opens a table that lies in the bin.
    pub fn key(&self, store: &Store, hash: Hash) -> Result<KeyRecord, Failure> {
        let keys = self.caches.keys.read();
        if let Some(key) = keys.get(&hash) {
            return Ok(key);
        }
        let key = store.get(&slots::key(hash))?.ok_or(Failure::Unauthorized)?;
        if let Some(at) = store.get(&slots::table(key.table))?.and_then(|it| it.deleted_at) {
            return Err(match key.may_write && key.game.is_none() {
                true => Failure::TableInBin(key.table, goes_at(at)),
                false => Failure::Unauthorized,
            });
        }
        keys.insert(hash, key);
        Ok(key)
    }
}
