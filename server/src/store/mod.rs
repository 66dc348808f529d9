//! The store: the records in sled, and a journal of them beside it, so that each can mend the other.
//! docs/developing/storage.md describes the formats.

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
mod opening;
mod papers;
mod purge;
pub mod records;
mod rescue;
pub mod restore;
pub mod salvage;
pub mod slots;
mod tree;
mod workspace;
mod writes;

use std::fs::File;
use std::ops::Deref;
use std::path::Path;
use std::time::{Duration, Instant};

pub use changes::Changes;
pub use draft::Scratch;
pub use error::{StoreError, Stored};
pub use folder::Folder;
use in_place::InPlace;
pub use journal::Syncing;
use journal::{Commit, GroupCommit, Waste};
pub use opening::{Sled, refusal};
use parking_lot::Mutex;
use tokio::sync::oneshot::error::RecvError;
pub use tree::Tree;
pub use workspace::with_workspace;

/// A job does not look at the files this soon after another did, or after a sync found the journal in place.
const BETWEEN_LOOKS: Duration = Duration::from_millis(2);

/// An open store. Two commits that touch the same record must not run at once.
pub struct Store {
    tree: Tree,
    commits: GroupCommit,
    sled_file: InPlace,
    last_look: Mutex<Instant>,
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
        waste: Waste,
    ) -> Stored<Store> {
        Ok(Store {
            tree,
            commits,
            sled_file: InPlace::new(path, files::SLED_DB, &db)?,
            last_look: Mutex::new(Instant::now()),
            waste: Mutex::new(waste),
        })
    }

    /// Returns once the changes would survive a power cut, and readers see them. The service takes
    /// the same two steps, and holds no thread while it waits.
    pub fn commit(&self, changes: Changes) -> Stored<()> {
        self.apply_synced(self.append(changes)?.blocking_recv())
    }

    /// Hands them to the journal, which answers after the sync.
    pub fn append(&self, changes: Changes) -> Stored<Syncing> {
        if let Some(fault) = self.fault() {
            return Err(fault.clone());
        }
        Ok(self.commits.append(self.measure(changes)?))
    }

    /// Takes the journal's answer, and lets readers see the commit.
    pub fn apply_synced(&self, answer: Result<Stored<Commit>, RecvError>) -> Stored<()> {
        let gone = |_| Err(StoreError::Disk("the journal takes no more writes".into()));
        let commit = self.noting(answer.unwrap_or_else(gone))?;
        self.apply(&commit.changes)?;
        self.commits.note_applied(&commit);
        *self.last_look.lock() = Instant::now();
        let mut waste = self.waste.lock();
        commit.changes.iter().for_each(|change| waste.add(change));
        Ok(())
    }

    /// Puts sled on disk as far as it has come, so that it could stand in for the journal.
    pub fn settle(&self) -> Stored<()> {
        self.noting(self.commits.settle(|mark| self.tree.settle(mark)))
    }

    /// Counts up with every write.
    pub fn frames(&self) -> u64 {
        self.commits.synced().mark.number
    }

    pub fn journal_bytes(&self) -> u64 {
        self.commits.synced().offset
    }

    /// Whether the folder's files are still those that are open.
    pub fn check_files(&self) -> Stored<()> {
        let has_bytes = |db: &File| Ok(db.metadata()?.len() > 0);
        self.noting(self.commits.check_files().and_then(|()| self.sled_file.check(has_bytes)))
    }

    /// Its first failure, after a look at its files.
    pub fn fresh_fault(&self) -> Option<&StoreError> {
        if self.last_look.lock().elapsed() > BETWEEN_LOOKS {
            drop(self.check_files());
            *self.last_look.lock() = Instant::now();
        }
        self.fault()
    }
}
