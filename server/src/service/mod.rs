//! The service between HTTP and the store: one way to run a job, and what is kept in memory.

mod cache;
mod locks;
mod open_table;
mod shared;
mod upkeep;
mod watchers;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

pub use cache::CachedGame;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
pub use open_table::OpenTable;
use shared::Shared;
use upkeep::Upkeep;
pub use watchers::{GameUpdate, Notice};

use crate::keys::Hash;
use crate::store::records::KeyRecord;
use crate::store::{Folder, slots};

#[derive(Clone)]
pub struct Service {
    /// Of the data folder.
    pub id: Id,
    shared: Arc<Shared>,
}

/// Does work that may be long on a thread that serves no request. It is done even if nobody waits for it.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    actix_web::web::block(work).await.unwrap_or(Err(Failure::Panicked))
}

impl Service {
    pub fn start(folder: Folder) -> anyhow::Result<Service> {
        // The allocator holds on to what a thread has freed, until that thread ends.
        let opened = std::thread::scope(|scope| scope.spawn(|| folder.open()).join());
        let store = opened.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        let server = store.get(&slots::server())?;
        let id = server.ok_or_else(|| anyhow::anyhow!("The store has no id."))?.id;
        let shared = Arc::new(Shared::new(store));
        let upkeep = Upkeep::new(folder, shared.clone());
        std::thread::Builder::new().name("upkeep".into()).spawn(move || upkeep.run())?;
        Ok(Service { id, shared })
    }

    /// Runs `job` once the table's earlier jobs have ended, so it sees the table at one moment and holds
    /// up no other. `key` is looked at again then, since it may have been replaced meanwhile.
    ///
    /// A job that meets damage before it has written is run once more, when that is mended.
    pub async fn run<T: Send + 'static>(
        &self,
        table: Id,
        key: Option<Hash>,
        mut job: impl FnMut(&OpenTable<'_>) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (turn, shared) = (self.shared.locks.wait_for(table).await, self.shared.clone());
        blocking(move || {
            let (_turn, mut is_last_try) = (turn, false);
            loop {
                let store = shared.sound_store()?;
                let table = OpenTable::new(table, &store, &shared);
                let attempt = || {
                    key.map(|key| shared.key(&store, key)).transpose()?;
                    job(&table)
                };
                match catch_unwind(AssertUnwindSafe(attempt)) {
                    Ok(Err(Failure::Storage)) if !is_last_try && !table.has_written() => {
                        is_last_try = true
                    }
                    Ok(done) => return done,
                    Err(_) if table.has_written() => return Err(Failure::Panicked),
                    Err(_) => return Err(Failure::RefereePanicked),
                }
            }
        })
        .await
    }

    pub async fn key(&self, hash: Hash) -> Result<KeyRecord, Failure> {
        if let Some(key) = self.shared.caches.keys.read().get(&hash) {
            return Ok(key);
        }
        let shared = self.shared.clone();
        blocking(move || shared.key(&*shared.sound_store()?, hash)).await
    }

    /// One that is in memory waits for no job.
    pub async fn game(&self, table: Id, id: Id) -> Result<Arc<CachedGame>, Failure> {
        match self.shared.caches.games.get(&(table, id)) {
            Some(game) => Ok(game),
            None => self.run(table, None, move |table| table.cached_game(id)).await,
        }
    }

    /// Fails unless entries can be stored.
    pub async fn check_health(&self) -> Result<(), Failure> {
        let shared = self.shared.clone();
        blocking(move || shared.sound_store()?.fault().map_or(Ok(()), |_| Err(Failure::Storage)))
            .await
    }

    pub fn end_streams(&self) {
        self.shared.watchers.lock().send_all_away();
    }

    /// So that both copies are whole and in place when the process ends.
    pub fn settle(&self) {
        drop(self.shared.sound_store().map(|store| store.settle()));
    }
}
