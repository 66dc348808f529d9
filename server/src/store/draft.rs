//! Building a store aside, to be put in place once it is whole.

use std::fs::File;
use std::path::Path;

use tempfile::TempDir;

use super::changes::Changes;
use super::files::{self, HEAD, JOURNAL, SLED};
use super::journal::{Head, Journal, MAX_PAYLOAD, Mark, Position};
use super::records::ServerRecord;
use super::tree::Tree;
use super::{Stored, slots};
use crate::keys::random;

/// A tree in a folder that goes with it.
pub struct Scratch {
    // It must close before its folder is removed.
    pub tree: Tree,
    pub folder: TempDir,
}

impl Scratch {
    pub fn new(place: &Path) -> Stored<Scratch> {
        Scratch::open(files::scratch(place)?)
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

    /// Syncs and closes the tree, which holds everything up to frame `number`.
    pub fn finish(self, number: u64) -> Stored<TempDir> {
        let Scratch { tree, folder } = self;
        let synced = tree.settle(number).and_then(|()| tree.sync_files());
        drop(tree);
        synced.map(|()| folder)
    }
}

/// A new tree with its journal.
pub struct Draft {
    journal: Journal,
    scratch: Scratch,
    /// Records that wait to share a frame, and the last of their keys.
    waiting: (Changes, Vec<u8>),
}

impl Draft {
    pub fn new(place: &Path) -> Stored<Draft> {
        let scratch = Scratch::new(place)?;
        let journal = Journal::open(&scratch.folder.path().join(JOURNAL), Position::default())?;
        Ok(Draft { journal, scratch, waiting: Default::default() })
    }

    /// It has the records alone, and no trace of what was deleted.
    pub fn copy_of(tree: &Tree, place: &Path) -> Stored<Draft> {
        let mut draft = Draft::new(place)?;
        tree.all().try_for_each(|item| item.and_then(|(key, value)| draft.put(&key, &value)))?;
        Ok(draft)
    }

    pub fn put(&mut self, key: &[u8], value: &[u8]) -> Stored<()> {
        // Rising keys cannot come twice.
        if self.waiting.0.bytes() > MAX_PAYLOAD / 2 || key <= &self.waiting.1[..] {
            self.flush()?;
        }
        self.waiting.0.put_raw(key, value);
        key.clone_into(&mut self.waiting.1);
        Ok(())
    }

    pub fn write(&mut self, changes: Changes) -> Stored<()> {
        self.flush()?;
        self.waiting.0 = changes;
        self.flush()
    }

    fn flush(&mut self) -> Stored<()> {
        let mut changes = std::mem::take(&mut self.waiting.0);
        if changes.bytes() > 0 {
            let delta = self.scratch.tree.measure(&mut changes)?;
            self.journal.append(&changes, delta)?;
        }
        self.scratch.tree.apply(&changes)
    }

    pub fn tree(&mut self) -> Stored<&Tree> {
        self.flush().map(|()| &self.scratch.tree)
    }

    /// Has sled make its snapshot, so that the next opening is quick.
    pub fn reopened(mut self) -> Stored<Draft> {
        self.flush()?;
        let number = self.journal.sync()?.mark.number;
        let Draft { journal, scratch, waiting } = self;
        Ok(Draft { journal, scratch: Scratch::open(scratch.finish(number)?)?, waiting })
    }

    /// Gives the folder to install, and how far its journal has come.
    pub fn finish(mut self) -> Stored<(TempDir, Mark)> {
        if self.tree()?.get(&slots::server())?.is_none() {
            let mut changes = Changes::default();
            changes.put(slots::server(), &ServerRecord { id: random() });
            self.write(changes)?;
        }
        let synced = self.journal.sync()?.mark;
        let Draft { journal, scratch, .. } = self;
        drop(journal);
        let folder = scratch.finish(synced.number)?;
        let head = File::create(folder.path().join(HEAD))?;
        Head { synced, settled: synced.number }.write(&head)?;
        head.sync_all()?;
        Ok((folder, synced))
    }
}
