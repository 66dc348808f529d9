//! What all tables' jobs and the upkeep share.

use std::time::Duration;

use kortbord_core::failure::Failure;
use parking_lot::{MappedRwLockReadGuard, Mutex, RwLock, RwLockReadGuard};

use super::cache::Caches;
use super::locks::TableLocks;
use super::watchers::Watchers;
use crate::keys::Hash;
use crate::store::records::KeyRecord;
use crate::store::{Store, StoreError, slots};

/// How often a job looks whether the store has been mended.
const MEND_POLL: Duration = Duration::from_millis(20);

/// The store stays open for as long as this is held. Whoever holds one must not wait for another.
pub type OpenStore<'a> = MappedRwLockReadGuard<'a, Store>;

pub struct Shared {
    /// Locked for writing while it is paused, and empty if it could not be opened again.
    pub store: RwLock<Option<Store>>,
    pub caches: Caches,
    pub watchers: Mutex<Watchers>,
    pub locks: TableLocks,
}

impl Shared {
    pub fn new(store: Store) -> Shared {
        Shared {
            store: RwLock::new(Some(store)),
            caches: Caches::new(),
            watchers: Mutex::new(Watchers::new()),
            locks: TableLocks::default(),
        }
    }

    pub fn open_store(&self) -> Option<OpenStore<'_>> {
        RwLockReadGuard::try_map(self.store.read(), Option::as_ref).ok()
    }

    /// Waits while damage is mended.
    pub fn sound_store(&self) -> Result<OpenStore<'_>, Failure> {
        loop {
            let store = self.open_store().ok_or(Failure::Storage)?;
            if !matches!(store.fresh_fault(), Some(StoreError::Damage(_) | StoreError::Replaced(_)))
            {
                return Ok(store);
            }
            drop(store);
            std::thread::sleep(MEND_POLL);
        }
    }

    pub fn key(&self, store: &Store, hash: Hash) -> Result<KeyRecord, Failure> {
        let keys = self.caches.keys.read();
        if let Some(key) = keys.get(&hash) {
            return Ok(key);
        }
        let key = store.get(&slots::key(hash))?.ok_or(Failure::Unauthorized)?;
        keys.insert(hash, key);
        Ok(key)
    }
}
