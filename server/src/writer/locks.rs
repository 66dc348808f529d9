//! A lock for each table that is in use. Those who wait get it in the order in which they came.

use std::collections::HashMap;
use std::sync::Arc;

use kortbord_core::id::Id;
use tokio::sync::{Mutex, OwnedMutexGuard};

pub type TableLock = OwnedMutexGuard<()>;

#[derive(Default)]
pub struct TableLocks(parking_lot::Mutex<HashMap<Id, Arc<Mutex<()>>>>);

impl TableLocks {
    pub fn of(&self, table: Id) -> Arc<Mutex<()>> {
        self.0.lock().entry(table).or_default().clone()
    }

    pub fn forget_unused(&self) {
        self.0.lock().retain(|_, lock| Arc::strong_count(lock) > 1);
    }
}
