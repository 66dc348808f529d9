//! Writing the store anew, so that what was deleted leaves both of its copies.

use super::draft::Draft;
use super::error::damage;
use super::{Changes, Folder, Store, StoreError, Stored, slots};

/// Records that have been written over are left in the journal until they are this much, and half of it.
const TOLERATED_WASTE: u64 = 16 << 20;

impl Store {
    /// Whether a [purge](Folder::purge) has something to remove.
    pub fn needs_purge(&self) -> bool {
        let waste = self.waste.lock();
        waste.deleted || waste.replaced > TOLERATED_WASTE.max(self.journal_bytes() / 2)
    }

    /// Carries out the removals that an earlier release had only noted.
    pub(super) fn finish_sweeps(&self) -> Stored<()> {
        for sweep in self.scan(&slots::sweeps()).collect::<Stored<Vec<_>>>()? {
            let mut changes = Changes::default();
            self.remove_under(&sweep.prefix, &mut changes)?;
            changes.remove(slots::sweep(&sweep.prefix));
            self.commit(changes)?;
        }
        Ok(())
    }
}

impl Folder {
    /// Gives a store with the very same records, which [succeeds](Draft::succeed) `old`.
    pub fn purge(&self, old: &mut Option<Store>) -> Stored<Store> {
        let store = old.as_ref().ok_or(StoreError::Disk("it is not open".into()))?;
        let end = store.commits.synced().mark;
        let mut draft = Draft::copy_of(store, self.path(), Some(end))?;
        if draft.sync()?.sum != end.sum {
            return damage("its records do not add up");
        }
        store.check_files()?;
        Ok(draft.succeed(old, self, &[])?.0)
    }
}
