//! The open store, as the writer and the readers share it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kortbord_core::failure::Failure;
use parking_lot::RwLock;

use super::Store;

pub struct StoreHandle {
    /// Empty only while the store is opened again.
    store: RwLock<Option<Arc<Store>>>,
    /// A write has failed, and the store has not been opened since.
    failed: AtomicBool,
}

impl StoreHandle {
    pub fn new(store: Store) -> StoreHandle {
        StoreHandle { store: RwLock::new(Some(Arc::new(store))), failed: false.into() }
    }

    pub fn get(&self) -> Result<Arc<Store>, Failure> {
        self.store.read().clone().ok_or(Failure::Storage)
    }

    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::SeqCst)
    }

    /// True if this is news.
    pub fn mark_failed(&self) -> bool {
        !self.failed.swap(true, Ordering::SeqCst)
    }

    pub fn close(&self) {
        // Closing can take a while, so the lock is let go first.
        let store = self.store.write().take();
        drop(store);
    }

    pub fn replace(&self, store: Store) {
        *self.store.write() = Some(Arc::new(store));
        self.failed.store(false, Ordering::SeqCst);
    }
}
