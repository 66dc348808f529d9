//! Writing to the store, and refusing to once a write has failed.

use std::fmt::Display;
use std::sync::Arc;

use kortbord_core::failure::Failure;

use crate::log::log;
use crate::store::{Changes, Folder, Store, StoreHandle, Stored};

pub struct Disk {
    folder: Folder,
    store: Arc<StoreHandle>,
    needs_sync: bool,
    /// Counts the times that the store was opened again after a failure.
    pub generation: u64,
}

impl Disk {
    pub fn new(folder: Folder, store: Arc<StoreHandle>) -> Disk {
        Disk { folder, store, needs_sync: false, generation: 0 }
    }

    pub fn for_reading(&self) -> Result<Arc<Store>, Failure> {
        self.store.get()
    }

    /// After a failure, what is remembered may include a write that never reached the disk.
    pub fn for_writing(&self) -> Result<Arc<Store>, Failure> {
        if self.has_failed() { Err(Failure::Storage) } else { self.store.get() }
    }

    pub fn write(&mut self, changes: Changes) -> Result<(), Failure> {
        let store = self.for_writing()?;
        self.needs_sync = true;
        store.write(changes).map_err(|why| self.fail(why))
    }

    /// Does nothing if nothing was written since the last time.
    pub fn sync(&mut self) -> Result<(), Failure> {
        if !std::mem::take(&mut self.needs_sync) {
            return Ok(());
        }
        self.for_writing()?.sync().map_err(|why| self.fail(why))
    }

    pub fn has_failed(&self) -> bool {
        self.store.has_failed()
    }

    pub fn fail(&self, why: impl Display) -> Failure {
        if self.store.mark_failed() {
            log(format_args!("storage failed ({why}); refusing entries until the disk has room"));
        }
        Failure::Storage
    }

    pub fn can_recover(&self) -> bool {
        self.has_failed() && self.folder.has_room()
    }

    /// sled stays failed until it is opened again. `prepare` runs before any reader gets the new store.
    pub fn reopen(&mut self, prepare: impl FnOnce(&Store) -> Stored<()>) -> Stored<()> {
        self.store.close();
        let store = self.folder.reopen()?;
        prepare(&store)?;
        self.generation += 1;
        self.store.replace(store);
        log(format_args!("storage works again"));
        Ok(())
    }
}
