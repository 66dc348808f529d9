//! A lock for each table that is in use. Those who wait get it in the order in which they came.

use std::collections::HashMap;
use std::sync::Arc;

use kortbord_core::id::Id;
use tokio::sync::{Mutex, OwnedMutexGuard};

#[derive(Default)]
pub struct TableLocks(parking_lot::Mutex<HashMap<Id, Arc<Mutex<()>>>>);

impl TableLocks {
    pub async fn wait_for(&self, table: Id) -> OwnedMutexGuard<()> {
        let lock = self.0.lock().entry(table).or_default().clone();
        lock.lock_owned().await
    }

    pub fn forget_unused(&self) {
        self.0.lock().retain(|_, lock| Arc::strong_count(lock) > 1);
    }
}
