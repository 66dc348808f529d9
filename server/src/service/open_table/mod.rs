//! The table that a job has to itself. The core reads it as a [`TableState`], and `keeping` stores
//! what the core gives back.

mod keeping;
mod keys;

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use kortbord_core::failure::Failure;
use kortbord_core::id::{Digest, Id};
use kortbord_core::records::{EntryRecord, ListedGame, Papers, StartRecord, TableInfo};
use kortbord_core::state::{TableGame, Usage};
use kortbord_core::table::{Listed, StartKey, TableState, WHOLE_LOG};

use super::cache::CachedGame;
use super::shared::{OpenStore, Shared};
use crate::keys::Hash;
use crate::panics::catch_panic;
use crate::store::records::TableRecord;
use crate::store::{Store, Syncing, slots};

pub struct OpenTable {
    id: Id,
    store: OpenStore,
    shared: Arc<Shared>,
    kept: Cell<Option<Kept>>,
}

/// A commit that the journal has been handed.
pub struct Kept {
    pub syncing: Syncing,
    pub publish: Publish,
}

/// What follows a commit: updating the cache, and telling the watchers.
type Publish = Box<dyn FnOnce(&OpenTable) -> Result<(), Failure> + Send>;

impl OpenTable {
    pub(super) fn new(id: Id, store: OpenStore, shared: Arc<Shared>) -> OpenTable {
        OpenTable { id, store, shared, kept: Cell::new(None) }
    }

    pub(super) fn store(&self) -> &Store {
        &self.store
    }

    pub(super) fn take_kept(&self) -> Option<Kept> {
        self.kept.take()
    }

    pub fn check_key(&self, key: Hash) -> Result<(), Failure> {
        self.shared.key(&self.store, key).map(drop)
    }

    /// Whether an entry in this game would have nothing to load.
    pub(super) fn has_in_memory(&self, game: Id) -> bool {
        let caches = &self.shared.caches;
        caches.games.contains_key(&(self.id, game)) && caches.usages.contains_key(&self.id)
    }

    pub(super) fn cached_game(&self, id: Id) -> Result<Arc<CachedGame>, Failure> {
        let cache = &self.shared.caches.games;
        if let Some(game) = cache.get(&(self.id, id)) {
            return Ok(game);
        }
        let game = self.load_game(id)?;
        // What is in the cache is served with no further look.
        if game.details.is_binned() {
            return Err(Failure::NotFound);
        }
        cache.insert((self.id, id), game.clone());
        Ok(game)
    }

    /// In the bin too. One that is not in the cache stays out of it, since a rename may ask for all of
    /// a table's games.
    pub fn any_game(&self, id: Id) -> Result<Arc<CachedGame>, Failure> {
        self.shared.caches.games.get(&(self.id, id)).map_or_else(|| self.load_game(id), Ok)
    }

    fn load_game(&self, id: Id) -> Result<Arc<CachedGame>, Failure> {
        let record = self.store.game_record(self.id, id)?.ok_or(Failure::NotFound)?;
        let log = self.entries(record.number, WHOLE_LOG)?;
        // A game that the referee fails on must not fail all of its table.
        let restored = catch_panic(|| TableGame::restore(self.id, id, record, &log));
        let restored = restored.ok_or(Failure::RefereePanicked)?;
        // After amendments the scores are summed when first asked for, which is best done here.
        catch_panic(|| restored.refereed.state().standings());
        let game = CachedGame::new(restored);
        game.note_keys(&log);
        Ok(game)
    }

    fn record(&self) -> Result<TableRecord, Failure> {
        self.store.get(&slots::table(self.id))?.ok_or(Failure::NotFound)
    }
}

impl TableState for OpenTable {
    fn id(&self) -> Id {
        self.id
    }

    fn info(&self) -> Result<TableInfo, Failure> {
        Ok(self.record()?.info())
    }

    fn usage(&self) -> Result<Usage, Failure> {
        if let Some(usage) = self.shared.caches.usages.get(&self.id) {
            return Ok(usage);
        }
        let mut usage = Usage::EMPTY.with_papers(&self.papers()?);
        for game in self.games() {
            let record = game?.record;
            usage = usage.counting(&record, self.last_entry(record.number)?.as_ref());
        }
        self.shared.caches.usages.insert(self.id, usage);
        Ok(usage)
    }

    fn papers(&self) -> Result<Papers, Failure> {
        Ok(self.store.papers(self.id)?)
    }

    fn kept_game(&self, id: Id) -> Result<TableGame, Failure> {
        Ok(TableGame::clone(&*self.any_game(id)?))
    }

    fn kept(&self, id: Id) -> Result<Option<ListedGame>, Failure> {
        Ok(self.store.listed_game(self.id, id)?)
    }

    fn kept_before(&self, end: u32) -> Listed<'_> {
        Box::new(self.store.list_games(self.id, end).map(|game| Ok(game?)))
    }

    fn entries(&self, number: u32, seqs: Range<u32>) -> Result<Vec<EntryRecord>, Failure> {
        Ok(self.store.scan(&slots::entries(self.id, number, seqs)).collect::<Result<_, _>>()?)
    }

    fn last_entry(&self, number: u32) -> Result<Option<EntryRecord>, Failure> {
        Ok(self.store.scan(&slots::entries(self.id, number, WHOLE_LOG)).next_back().transpose()?)
    }

    fn request_with(&self, game: Id, key: Digest) -> Result<Option<Digest>, Failure> {
        Ok(self.cached_game(game)?.request_with(key))
    }

    fn start_with(&self, key: StartKey) -> Result<Option<StartRecord>, Failure> {
        Ok(self.store.get(&slots::start(self.id, key))?)
    }
}
