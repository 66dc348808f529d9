//! Writing the store anew while it is in use, so that what was deleted leaves both of its copies.

use super::draft::Draft;
use super::files::JOURNAL;
use super::journal::{self, Mark, Position};
use super::{Folder, Store, StoreError, Stored};

const ROUNDS: usize = 3;

/// A new store that follows the one in use.
pub struct Purge {
    draft: Draft,
    /// It has every commit that began by here, and some of the later ones.
    follows_from: Position,
}

impl Purge {
    /// The long part, during which commits go on.
    pub fn prepare(store: &Store) -> Stored<Purge> {
        let follows_from = store.commits.applied();
        let mut purge = Purge {
            draft: Draft::copy_of(store, &store.path, Some(follows_from.mark))?,
            follows_from,
        };
        // Each round has only what came during the one before, which leaves little for the last.
        (0..ROUNDS).try_for_each(|_| purge.catch_up(store).map(drop))?;
        Ok(purge)
    }

    fn catch_up(&mut self, store: &Store) -> Stored<Mark> {
        let (applied, last) = (store.commits.applied(), store.commits.synced().mark.number);
        let (file, offset) = (store.path.join(JOURNAL), self.follows_from.offset);
        journal::replay(&file, offset, last, |_, changes| self.draft.write(changes))?;
        self.follows_from = applied;
        self.draft.sync()
    }

    /// Has the new files [succeed](Draft::succeed) `old`'s, if they hold the very same records.
    pub fn finish(mut self, old: &mut Option<Store>, folder: &Folder) -> Stored<Store> {
        let store = old.as_ref().ok_or(StoreError::Disk("it is not open".into()))?;
        store.check_files()?;
        if self.catch_up(store)?.sum != store.commits.synced().mark.sum {
            return Err(StoreError::Damage("its records do not add up".into()));
        }
        Ok(self.draft.succeed(old, folder, &[])?.0)
    }
}
