//! The one thread that writes.
//!
//! Every change is a job for the [`Writer`]. It does all the jobs that wait, syncs once, and only
//! then updates the cache, tells the watchers and answers. The core decides what a job changes.

mod disk;
mod games;
mod group_commit;
mod import;
mod sweeper;
mod tables;
mod unsynced;

use std::sync::Arc;

use disk::Disk;
pub use games::Recording;
pub use group_commit::Job;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::table::Usage;
use sweeper::Sweeper;
use unsynced::Unsynced;

use crate::cache::Caches;
use crate::store::{Folder, StoreHandle};
use crate::watchers::Watchers;

const CACHED_USAGES: usize = 10_000;

pub struct Writer {
    disk: Disk,
    caches: Arc<Caches>,
    unsynced: Unsynced,
    sweeper: Sweeper,
    watchers: Watchers,
    /// By table.
    usages: quick_cache::unsync::Cache<Id, Usage>,
}

impl Writer {
    pub fn new(
        folder: Folder,
        store: Arc<StoreHandle>,
        caches: Arc<Caches>,
    ) -> Result<Writer, Failure> {
        Ok(Writer {
            sweeper: Sweeper::resume(&*store.get()?)?,
            disk: Disk::new(folder, store),
            caches,
            unsynced: Unsynced::default(),
            watchers: Watchers::new(),
            usages: quick_cache::unsync::Cache::new(CACHED_USAGES),
        })
    }
}
