//! The desk: where requests meet the referee and the store.
//!
//! Every change is a job for one thread, the [`Clerk`]. It does all the jobs that wait, syncs once,
//! and only then answers and tells the watchers. Reads of a game come from a cache of synced games.

mod clerk;
mod games;
mod history;
mod import;
mod kept_game;
mod live;
mod tables;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use parking_lot::RwLock;
use tokio::sync::oneshot;

pub use clerk::Clerk;
pub use games::{Entries, Outcome};
pub use history::{EXPORT_FORMAT, EXPORT_VERSION, ListedGame, export, list_games, read_log};
pub use import::Import;
pub use kept_game::KeptGame;
pub use live::{Change, Notice, Watch};
pub use tables::{replace_keys, table_name};

use crate::failure::Failure;
use crate::keys::{Hash, Id};
use crate::store::records::{KeyRecord, ServerRecord};
use crate::store::{Changes, Folder, Store, Stored, slots};

const CACHED_KEYS: usize = 20_000;

/// Answers a job, once the clerk knows whether its work is on disk.
type Answer = Box<dyn FnOnce(bool) + Send>;
type Job = Box<dyn FnOnce(&mut Clerk) -> Answer + Send>;

/// What the clerk and the readers share.
struct Shared {
    /// Empty only while the store is opened again.
    store: RwLock<Option<Arc<Store>>>,
    games: kept_game::Cache,
    /// Keys that were found in the store. Locked for writing to forget them, and for reading while
    /// one is looked up, so that a replaced key cannot slip back in.
    keys: RwLock<quick_cache::sync::Cache<Hash, KeyRecord>>,
    /// A write has failed, and the store has not been opened since.
    failed: AtomicBool,
}

impl Shared {
    fn store(&self) -> Result<Arc<Store>, Failure> {
        self.store.read().clone().ok_or(Failure::Storage)
    }
}

fn identify(store: &Store) -> Stored<Id> {
    if let Some(ServerRecord { id }) = store.get(&slots::server())? {
        return Ok(id);
    }
    let (id, mut changes) = (Id::random(), Changes::default());
    changes.put(slots::server(), &ServerRecord { id });
    store.write(changes).and_then(|()| store.sync()).map(|()| id)
}

#[derive(Clone)]
pub struct Desk {
    /// Of the data folder.
    pub id: Id,
    shared: Arc<Shared>,
    jobs: mpsc::Sender<Job>,
}

impl Desk {
    pub fn open(folder: Folder) -> anyhow::Result<Desk> {
        let store = folder.open()?;
        let id = identify(&store)?;
        let store = RwLock::new(Some(Arc::new(store)));
        let keys = RwLock::new(quick_cache::sync::Cache::new(CACHED_KEYS));
        let shared =
            Arc::new(Shared { store, games: kept_game::cache(), keys, failed: false.into() });
        let (jobs, queue) = mpsc::channel();
        let clerk = Clerk::new(folder, shared.clone())?;
        std::thread::Builder::new().name("clerk".into()).spawn(move || clerk.work(&queue))?;
        Ok(Desk { id, shared, jobs })
    }

    pub fn is_healthy(&self) -> bool {
        !self.shared.failed.load(Ordering::SeqCst)
    }

    /// For reading only: the clerk does all writing.
    pub fn store(&self) -> Result<Arc<Store>, Failure> {
        self.shared.store()
    }

    /// Queues a job at once. It is done, stored and published even if nobody waits for the answer.
    pub fn ask<T, F>(&self, job: F) -> impl Future<Output = Result<T, Failure>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut Clerk) -> Result<T, Failure> + Send + 'static,
    {
        let (sender, answer) = oneshot::channel();
        // If the clerk is gone the job is dropped, and with it the sender.
        let _ = self.jobs.send(Box::new(move |clerk| {
            let result = job(clerk);
            Box::new(move |stored| {
                drop(sender.send(if stored { result } else { Err(Failure::Storage) }))
            })
        }));
        async { answer.await.unwrap_or(Err(Failure::Storage)) }
    }

    pub fn key(&self, hash: Hash) -> Result<KeyRecord, Failure> {
        let keys = self.shared.keys.read();
        if let Some(key) = keys.get(&hash) {
            return Ok(key);
        }
        let key = self.store()?.get(&slots::key(hash))?.ok_or(Failure::Unauthorized)?;
        keys.insert(hash, key);
        Ok(key)
    }

    pub async fn game(&self, table: Id, game: Id) -> Result<Arc<KeptGame>, Failure> {
        match self.shared.games.get(&(table, game)) {
            Some(kept) => Ok(kept),
            // Only the clerk fills the cache, so no reader can put an older state in it.
            None => self.ask(move |clerk| clerk.game(table, game)).await,
        }
    }
}
