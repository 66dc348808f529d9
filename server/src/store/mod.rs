//! The store: the records in sled, and a journal of them beside it, so that each can mend the other.
//! docs/storage.md describes the formats.

pub mod backup;
mod bad_sectors;
mod changes;
mod claim;
mod copies;
mod draft;
mod error;
mod files;
mod folder;
mod format;
mod format_1;
mod games;
mod in_place;
mod journal;
mod old_files;
mod opening;
mod purge;
pub mod records;
mod rescue;
pub mod salvage;
pub mod slots;
mod tables;
mod tree;
mod workspace;

use std::collections::HashMap;
use std::fs::File;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use changes::Changes;
pub use error::{StoreError, Stored};
pub use folder::Folder;
use in_place::InPlace;
use journal::{GroupCommit, Survey, Waste};
use kortbord_core::id::Id;
pub use old_files::OldFiles;
pub use opening::{Sled, refusal};
use parking_lot::Mutex;
pub use purge::Purge;
pub use tree::Tree;
pub use workspace::with_workspace;

/// Records that have been written over are left in the journal until they are this much, and half of it.
const TOLERATED_WASTE: u64 = 16 << 20;
/// Under load, the files are looked at no more often than this.
const BETWEEN_LOOKS: Duration = Duration::from_millis(2);

/// An open store. Two commits that touch the same record must not run at once.
pub struct Store {
    path: PathBuf,
    tree: Tree,
    commits: GroupCommit,
    sled_file: InPlace,
    last_look: Mutex<Instant>,
    /// The tables whose contents have not been compared with the journal, and what each must add up to.
    unchecked: Mutex<HashMap<Id, u32>>,
    waste: Mutex<Waste>,
}

impl Deref for Store {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}

impl Store {
    /// `db` is the file of `tree`.
    fn new(
        path: &Path,
        (tree, db): (Tree, File),
        commits: GroupCommit,
        journal: &Survey,
    ) -> Stored<Store> {
        let unchecked = journal.sums.iter().filter_map(|(table, sum)| Some(((*table)?, *sum)));
        Ok(Store {
            path: path.to_owned(),
            tree,
            commits,
            sled_file: InPlace::new(path, files::SLED_DB, &db)?,
            last_look: Mutex::new(Instant::now()),
            unchecked: Mutex::new(unchecked.collect()),
            waste: Mutex::new(journal.waste),
        })
    }

    /// Returns once the changes would survive a power cut, and readers see them.
    pub async fn commit(&self, mut changes: Changes) -> Stored<()> {
        if let Some(fault) = self.fault() {
            return Err(fault.clone());
        }
        let delta = self.measure(&mut changes)?;
        self.noting(self.commits.commit(&changes, delta, || self.apply(&changes)).await)?;
        let mut waste = self.waste.lock();
        changes.iter().for_each(|change| waste.add(change));
        Ok(())
    }

    pub fn is_checked(&self, table: Id) -> bool {
        !self.unchecked.lock().contains_key(&table)
    }

    /// Any table that is still to be checked.
    pub fn unchecked(&self) -> Option<Id> {
        self.unchecked.lock().keys().next().copied()
    }

    /// Reads all of the table's contents, unless that is done. It must come before they are used.
    pub fn check(&self, table: Id) -> Stored<()> {
        let Some(expected) = self.unchecked.lock().get(&table).copied() else { return Ok(()) };
        self.compare(tree::sum(self.under(&slots::contents_of(table).prefix))?, expected)?;
        self.unchecked.lock().remove(&table);
        Ok(())
    }

    fn compare(&self, found: u32, expected: u32) -> Stored<()> {
        let differs = || Err(StoreError::Damage("it differed from the journal".into()));
        if found == expected { Ok(()) } else { self.noting(differs()) }
    }

    /// Puts sled on disk as far as it has come, so that it could stand in for the journal.
    pub fn settle(&self) -> Stored<()> {
        self.noting(self.commits.settle(|mark| self.tree.settle(mark)))
    }

    /// Counts up with every write.
    pub fn frames(&self) -> u64 {
        self.commits.synced().mark.number
    }

    /// Whether the folder's files are still those that are open.
    fn check_files(&self) -> Stored<()> {
        let has_bytes = |db: &File| Ok(db.metadata()?.len() > 0);
        self.noting(self.commits.check_files().and_then(|()| self.sled_file.check(has_bytes)))
    }

    /// Its first failure, after a look at its files.
    pub fn fresh_fault(&self) -> Option<&StoreError> {
        if let Some(mut last) = self.last_look.try_lock().filter(|it| it.elapsed() > BETWEEN_LOOKS)
        {
            drop(self.check_files());
            *last = Instant::now();
        }
        self.fault()
    }

    /// Whether a [`Purge`] has something to remove.
    pub fn needs_purge(&self) -> bool {
        let Waste { deleted, replaced } = *self.waste.lock();
        deleted || replaced > TOLERATED_WASTE.max(self.commits.synced().offset / 2)
    }

    /// The removal of up to `most` records under a sweep, and last of the sweep itself.
    pub fn sweeping(&self, sweep: &records::SweepRecord, most: usize) -> Stored<Changes> {
        let (mut changes, mut found) = (Changes::default(), self.under(&sweep.prefix));
        for item in found.by_ref().take(most) {
            changes.remove_raw(&item?.0);
        }
        if found.next().is_none() {
            changes.remove(slots::sweep(sweep));
        }
        Ok(changes)
    }
}
