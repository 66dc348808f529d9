//! Writing the store anew while it is in use, so that what was deleted leaves both of its copies.

use super::draft::Draft;
use super::files::JOURNAL;
use super::journal::{self, Position};
use super::{Folder, Store, StoreError, Stored};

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
        let draft = Draft::copy_of(store, &store.path)?;
        let Purge { draft, follows_from } = Purge { draft, follows_from }.caught_up(store)?;
        Purge { draft: draft.reopened()?, follows_from }.caught_up(store)
    }

    fn caught_up(mut self, store: &Store) -> Stored<Purge> {
        let (applied, last) = (store.commits.applied(), store.commits.synced().mark.number);
        let (file, offset) = (store.path.join(JOURNAL), self.follows_from.offset);
        journal::replay(&file, offset, last, |_, changes| self.draft.write(changes))?;
        Ok(Purge { follows_from: applied, ..self })
    }

    /// Closes `store`, and puts the new files in its place if they hold the very same records.
    pub fn finish(self, store: Store, folder: &Folder) -> Stored<()> {
        let (draft, mark) = self.caught_up(&store)?.draft.finish()?;
        if mark.sum != store.commits.synced().mark.sum {
            return Err(StoreError::Damage("its records do not add up".into()));
        }
        drop(store);
        Ok(folder.install(draft, &[]).map(drop)?)
    }
}
