//! The jobs that are done at a table: one at a time for each table, and side by side for different ones.
//!
//! A job has the core decide what changes, commits that, and only then updates the cache and tells
//! the watchers.

mod games;
mod import;
mod locks;
mod tables;

use std::sync::Arc;

pub use games::Recording;
use kortbord_core::id::{Digest, Id};
pub use locks::{TableLock, TableLocks};
use parking_lot::Mutex;
use tokio::sync::{OwnedRwLockReadGuard, RwLock};

use crate::cache::Caches;
use crate::store::{Store, slots};
use crate::watchers::{Notice, Watchers};

/// The store stays open for as long as this is held.
pub type OpenStore = OwnedRwLockReadGuard<Option<Store>, Store>;

/// What all tables share.
pub struct Shared {
    /// Locked for writing while it is opened again, and empty if that failed.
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

    /// Whoever holds one must not wait for another, or for a table's lock.
    pub async fn open_store(&self) -> Option<OpenStore> {
        OwnedRwLockReadGuard::try_map(self.store.clone().read_owned().await, Option::as_ref).ok()
    }
}

/// Has one table to itself.
pub struct Writer {
    pub table: Id,
    pub store: OpenStore,
    shared: Arc<Shared>,
    _lock: TableLock,
}

impl Writer {
    /// The table's contents must have been checked.
    pub fn new(table: Id, lock: TableLock, store: OpenStore, shared: Arc<Shared>) -> Writer {
        Writer { table, store, shared, _lock: lock }
    }

    // These tell whether a job would find what it needs in memory, and so be short.

    pub fn has_usage(&self) -> bool {
        self.shared.caches.usages.contains_key(&self.table)
    }

    pub fn has_game(&self, game: Id) -> bool {
        self.shared.caches.games.contains_key(&(self.table, game))
    }

    pub fn has_game_or_newest(&self, game: Option<Id>) -> bool {
        self.store
            .game_or_newest(self.table, game)
            .is_ok_and(|it| it.is_none_or(|id| self.has_game(id)))
    }

    /// The game that this key started may have to be read.
    pub fn has_started(&self, key: Digest) -> bool {
        !matches!(self.store.get(&slots::start(self.table, key)), Ok(None))
    }

    fn notify(&self, notice: Notice) {
        self.shared.watchers.lock().deliver(self.table, notice);
    }
}
