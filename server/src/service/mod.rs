//! The service between HTTP and the store: one way to run a job, and what is kept in memory.

mod bins;
mod cache;
mod job;
mod locks;
mod open_table;
mod shared;
mod upkeep;
mod watchers;

use std::sync::Arc;

pub use cache::CachedGame;
pub use job::{Job, Length, blocking};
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

    /// See [`job::run`].
    pub async fn run<T: Send + 'static>(
        &self,
        table: Id,
        key: Option<Hash>,
        length: Length,
        job: impl Job<T>,
    ) -> Result<T, Failure> {
        job::run(self.shared.clone(), (table, key), length, job).await
    }

    pub async fn key(&self, hash: Hash) -> Result<KeyRecord, Failure> {
        if let Some(key) = self.shared.caches.keys.read().get(&hash) {
            return Ok(key);
        }
        let (shared, store) = (self.shared.clone(), self.shared.sound_store().await?);
        blocking(move || shared.key(&store, hash)).await
    }

    /// One that is in memory waits for no job.
    pub async fn game(&self, table: Id, id: Id) -> Result<Arc<CachedGame>, Failure> {
        match self.shared.caches.games.get(&(table, id)) {
            Some(game) => Ok(game),
            None => self.run(table, None, Length::Any, move |table| table.cached_game(id)).await,
        }
    }

    /// Fails unless entries can be stored.
    pub async fn check_health(&self) -> Result<(), Failure> {
        self.shared.sound_store().await?.fault().map_or(Ok(()), |_| Err(Failure::Storage))
    }

    pub fn end_streams(&self) {
        self.shared.watchers.lock().send_all_away();
    }

    /// So that both copies are whole and in place when the process ends.
    pub async fn settle(&self) {
        drop(self.shared.sound_store().await.map(|store| store.settle()));
    }
}
