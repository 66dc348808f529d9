//! Building a store aside, to be put in place once it is whole.

use std::fs::File;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::changes::Changes;
use super::files::{self, HEAD, JOURNAL, SLED, SLED_DB};
use super::journal::{Commit, GroupCommit, Head, Journal, MAX_PAYLOAD, Mark, Position, Waste};
use super::records::ServerRecord;
use super::tree::Tree;
use super::{Folder, Sled, Store, StoreError, Stored, slots};
use crate::keys::random;

/// A tree in a folder that goes with it.
pub struct Scratch {
    // It must close before its folder is removed.
    pub tree: Tree,
    folder: TempDir,
}

impl Scratch {
    /// It has no bytes to be wrong, so a failure is the disk's.
    pub fn new(place: &Path) -> Stored<Scratch> {
        Scratch::open(files::scratch(place)?).map_err(StoreError::of_disk)
    }

    /// So that sled can write over what it likes.
    pub fn copy_of(sled: &Path, place: &Path) -> Stored<Scratch> {
        Scratch::open(files::copy_sled(sled, place)?)
    }

    /// Without sled's settings and snapshot, which it can do without.
    pub fn copy_of_db(sled: &Path, place: &Path) -> Stored<Scratch> {
        let folder = files::scratch(place)?;
        std::fs::create_dir(folder.path().join(SLED))?;
        files::copy_file(&sled.join("db"), &folder.path().join(SLED).join("db"))?;
        Scratch::open(folder)
    }

    fn open(folder: TempDir) -> Stored<Scratch> {
        Ok(Scratch { tree: Tree::open(&folder.path().join(SLED))?, folder })
    }

    /// The tree holds everything up to `mark`.
    fn sync(&self, mark: Mark) -> Stored<()> {
        self.tree.settle(mark)?;
        Ok(files::sync_sled(self.folder.path())?)
    }

    /// Syncs and closes the tree.
    pub fn finish(self, mark: Mark) -> Stored<TempDir> {
        self.sync(mark)?;
        Ok(self.folder)
    }
}

/// A new tree with its journal.
pub struct Draft {
    journal: Journal,
    head: File,
    scratch: Scratch,
    waste: Waste,
    /// Records that wait to share a frame.
    waiting: Changes,
    last_key: Vec<u8>,
    /// All keys have risen so far, so none has to be looked up.
    is_sorted: bool,
}

impl Draft {
    /// It is of a later generation than the store that has come to `replaces`.
    pub fn new(place: &Path, replaces: Option<Mark>) -> Stored<Draft> {
        let generation = replaces.map_or(0, |old| old.generation() + 1);
        let scratch = Scratch::new(place)?;
        let path = scratch.folder.path();
        let journal = Journal::open(&path.join(JOURNAL), Position::start_of(generation))?;
        let (head, waste) = (File::create(path.join(HEAD))?, Waste::default());
        let (waiting, last_key) = Default::default();
        Ok(Draft { journal, head, scratch, waste, waiting, last_key, is_sorted: true })
    }

    /// It has the records alone, and no trace of what was deleted.
    pub fn copy_of(tree: &Tree, place: &Path, replaces: Option<Mark>) -> Stored<Draft> {
        let mut draft = Draft::new(place, replaces)?;
        tree.all().try_for_each(|item| item.and_then(|(key, value)| draft.put(&key, &value)))?;
        Ok(draft)
    }

    pub fn put(&mut self, key: &[u8], value: &[u8]) -> Stored<()> {
        // Rising keys cannot come twice.
        let is_rising = key > &self.last_key[..];
        if self.waiting.bytes() > MAX_PAYLOAD / 2 || !is_rising {
            self.flush()?;
        }
        self.is_sorted &= is_rising;
        self.waiting.put_raw(key, value);
        key.clone_into(&mut self.last_key);
        Ok(())
    }

    /// Writes over records that it has been given.
    pub fn change(&mut self, changes: Changes) -> Stored<()> {
        self.flush()?;
        (self.waiting, self.is_sorted) = (changes, false);
        self.flush()
    }

    fn flush(&mut self) -> Stored<()> {
        let changes = std::mem::take(&mut self.waiting);
        let mut commit = match self.is_sorted {
            true => Commit::measure(changes, |_| Ok(None))?,
            false => self.scratch.tree.measure(changes)?,
        };
        self.journal.append(&mut commit)?;
        commit.changes.iter().for_each(|change| self.waste.add(change));
        self.scratch.tree.apply(&commit.changes)
    }

    pub fn tree(&mut self) -> Stored<&Tree> {
        self.flush().map(|()| &self.scratch.tree)
    }

    /// Puts all that it holds on disk, and tells how far its journal has come.
    pub fn sync(&mut self) -> Stored<Mark> {
        self.flush()?;
        let synced = self.journal.sync()?.mark;
        self.scratch.sync(synced)?;
        Head { synced, settled: synced.number }.write(&self.head)?;
        self.head.sync_all()?;
        Ok(synced)
    }

    /// Gives the folder to install.
    pub fn finish(mut self) -> Stored<TempDir> {
        if self.tree()?.get(&slots::server())?.is_none() {
            self.waiting.put(slots::server(), &ServerRecord { id: random() });
        }
        self.sync()?;
        Ok(self.scratch.folder)
    }

    /// Puts a draft that has just been synced in the place of `old`, which must not be used again, and
    /// tells where the files named in `keep` went. Closing a store is slow, so that is left to the
    /// caller where it can be.
    pub fn succeed(
        self,
        old: &mut Option<Store>,
        folder: &Folder,
        keep: &[&str],
    ) -> Stored<(Store, Option<PathBuf>)> {
        let has_deleted = old.as_ref().is_some_and(|old| old.waste.lock().deleted);
        if cfg!(not(unix)) {
            *old = None;
            let kept = folder.replace(self.finish()?, keep, has_deleted)?;
            return Ok((folder.reopen(Sled::Unknown)?, kept));
        }
        // Unix moves open files. sled would use its old path only for blobs, which no record needs.
        let Draft { journal, head, scratch, waste, .. } = self;
        let settled = journal.end().mark.number;
        let db = File::open(scratch.folder.path().join(SLED_DB))?;
        let commits = GroupCommit::start(folder.path(), journal, head, settled)?;
        let kept = folder.replace(scratch.folder, keep, has_deleted)?;
        Ok((Store::new(folder.path(), (scratch.tree, db), commits, waste)?, kept))
    }
}
