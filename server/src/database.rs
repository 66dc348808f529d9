//! What the routes read from, and where their jobs run.

use std::sync::Arc;
use std::time::Duration;

use actix_web::rt::{self, task::spawn_blocking};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;

use crate::cache::CachedGame;
use crate::keys::Hash;
use crate::store::records::KeyRecord;
use crate::store::{Folder, StoreError, slots};
use crate::upkeep::Upkeep;
use crate::writer::{OpenStore, Shared, Writer};

/// How often a request looks whether the store has been mended.
const MEND_POLL: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Database {
    /// Of the data folder.
    pub id: Id,
    shared: Arc<Shared>,
}

impl Database {
    pub fn open(folder: Folder) -> anyhow::Result<Database> {
        // The allocator holds on to what a thread has freed, until that thread ends.
        let opened = std::thread::scope(|scope| scope.spawn(|| folder.open()).join());
        let store = opened.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        let server = store.get(&slots::server())?;
        let id = server.ok_or_else(|| anyhow::anyhow!("The store has no id."))?.id;
        let shared = Arc::new(Shared::new(store));
        let upkeep = Upkeep::new(folder, shared.clone());
        std::thread::Builder::new().name("upkeep".into()).spawn(move || upkeep.run())?;
        Ok(Database { id, shared })
    }

    pub async fn is_healthy(&self) -> bool {
        self.store().await.is_ok_and(|store| store.fault().is_none())
    }

    /// For a few records outside the tables' contents. It waits while damage is mended.
    pub async fn store(&self) -> Result<OpenStore, Failure> {
        loop {
            let store = self.shared.open_store().await.ok_or(Failure::Storage)?;
            if !matches!(store.fresh_fault(), Some(StoreError::Damage(_) | StoreError::Replaced(_)))
            {
                return Ok(store);
            }
            drop(store);
            rt::time::sleep(MEND_POLL).await;
        }
    }

    /// Waits for the table's earlier jobs.
    pub async fn writer(&self, table: Id) -> Result<Writer, Failure> {
        let lock = self.shared.locks.of(table).lock_owned().await;
        let mut store = self.store().await?;
        if !store.is_checked(table) {
            // If it is damaged, the second try is on the mended store.
            store = match checked(store, table).await {
                Ok(store) => store,
                Err(_) => checked(self.store().await?, table).await?,
            };
        }
        Ok(Writer::new(table, lock, store, self.shared.clone()))
    }

    /// Does a job on a thread of its own, so that no other table waits for it.
    pub async fn write<T: Send + 'static>(
        &self,
        table: Id,
        job: impl AsyncFnOnce(&Writer) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        in_background(self.writer(table).await?, job).await
    }

    /// For a job that is always short.
    pub async fn write_short<T: 'static>(
        &self,
        table: Id,
        job: impl AsyncFnOnce(&Writer) -> Result<T, Failure> + 'static,
    ) -> Result<T, Failure> {
        in_place(self.writer(table).await?, job).await
    }

    /// As [`Database::write`], so it sees the table at one moment. If it meets damage, it is done
    /// again once that is mended.
    pub async fn read<T: Send + 'static>(
        &self,
        table: Id,
        job: impl FnOnce(&Writer) -> Result<T, Failure> + Clone + Send + 'static,
    ) -> Result<T, Failure> {
        let again = job.clone();
        match self.write(table, async move |writer| job(writer)).await {
            Err(Failure::Storage) => self.write(table, async move |writer| again(writer)).await,
            read => read,
        }
    }

    pub async fn key(&self, hash: Hash) -> Result<KeyRecord, Failure> {
        if let Some(key) = self.shared.caches.keys.read().get(&hash) {
            return Ok(key);
        }
        let store = self.store().await?;
        let keys = self.shared.caches.keys.read();
        let key = store.get(&slots::key(hash))?.ok_or(Failure::Unauthorized)?;
        keys.insert(hash, key);
        Ok(key)
    }

    pub async fn game(&self, table: Id, id: Id) -> Result<Arc<CachedGame>, Failure> {
        match self.shared.caches.games.get(&(table, id)) {
            Some(game) => Ok(game),
            None => self.read(table, move |writer| writer.game(id)).await,
        }
    }

    pub fn end_streams(&self) {
        self.shared.watchers.lock().send_all_away();
    }

    /// So that both copies are whole and in place when the process ends.
    pub async fn settle(&self) {
        drop(self.store().await.map(|store| store.settle()));
    }
}

async fn checked(store: OpenStore, table: Id) -> Result<OpenStore, Failure> {
    let check = spawn_blocking(move || store.check(table).map(|()| store));
    Ok(check.await.map_err(|_| Failure::Panicked)??)
}

/// The job is done, stored and published even if nobody waits for the answer.
async fn in_background<T: Send + 'static>(
    writer: Writer,
    job: impl AsyncFnOnce(&Writer) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let done = spawn_blocking(move || pollster::block_on(job(&writer)));
    done.await.unwrap_or(Err(Failure::Panicked))
}

/// The same on the request's own thread, which is much cheaper. The job must be short.
async fn in_place<T: 'static>(
    writer: Writer,
    job: impl AsyncFnOnce(&Writer) -> Result<T, Failure> + 'static,
) -> Result<T, Failure> {
    rt::spawn(async move { job(&writer).await }).await.unwrap_or(Err(Failure::Panicked))
}

pub async fn in_place_if<T: Send + 'static>(
    is_short: bool,
    writer: Writer,
    job: impl AsyncFnOnce(&Writer) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    if is_short { in_place(writer, job).await } else { in_background(writer, job).await }
}
