//! What the routes read from, and how they hand a change to the writer.

use std::sync::{Arc, mpsc};

use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use tokio::sync::oneshot;

use crate::cache::{CachedGame, Caches};
use crate::keys::{Hash, random};
use crate::store::records::{KeyRecord, ServerRecord};
use crate::store::{Changes, Folder, Store, StoreHandle, Stored, slots};
use crate::writer::{Job, Writer};

#[derive(Clone)]
pub struct Database {
    /// Of the data folder.
    pub id: Id,
    store: Arc<StoreHandle>,
    caches: Arc<Caches>,
    jobs: mpsc::Sender<Job>,
}

impl Database {
    pub fn open(folder: Folder) -> anyhow::Result<Database> {
        let store = folder.open()?;
        let id = identify(&store)?;
        let (store, caches) = (Arc::new(StoreHandle::new(store)), Arc::new(Caches::new()));
        let (jobs, queue) = mpsc::channel();
        let writer = Writer::new(folder, store.clone(), caches.clone())?;
        std::thread::Builder::new().name("writer".into()).spawn(move || writer.run(&queue))?;
        Ok(Database { id, store, caches, jobs })
    }

    pub fn is_healthy(&self) -> bool {
        !self.store.has_failed()
    }

    /// For reading only: the writer does all writing.
    pub fn store(&self) -> Result<Arc<Store>, Failure> {
        self.store.get()
    }

    /// Queues a job at once. It is done, stored and published even if nobody waits for the answer.
    pub fn submit<T, F>(&self, job: F) -> impl Future<Output = Result<T, Failure>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut Writer) -> Result<T, Failure> + Send + 'static,
    {
        let (sender, answer) = oneshot::channel();
        // If the writer is gone the job is dropped, and with it the sender.
        let _ = self.jobs.send(Box::new(move |writer| {
            let result = job(writer);
            Box::new(move |stored| {
                drop(sender.send(if stored { result } else { Err(Failure::Storage) }))
            })
        }));
        async { answer.await.unwrap_or(Err(Failure::Storage)) }
    }

    pub fn key(&self, hash: Hash) -> Result<KeyRecord, Failure> {
        let keys = self.caches.keys.read();
        if let Some(key) = keys.get(&hash) {
            return Ok(key);
        }
        let key = self.store()?.get(&slots::key(hash))?.ok_or(Failure::Unauthorized)?;
        keys.insert(hash, key);
        Ok(key)
    }

    pub async fn game(&self, table: Id, id: Id) -> Result<Arc<CachedGame>, Failure> {
        match self.caches.games.get(&(table, id)) {
            Some(game) => Ok(game),
            None => self.submit(move |writer| writer.game(table, id)).await,
        }
    }
}

fn identify(store: &Store) -> Stored<Id> {
    if let Some(ServerRecord { id }) = store.get(&slots::server())? {
        return Ok(id);
    }
    let (id, mut changes) = (random(), Changes::default());
    changes.put(slots::server(), &ServerRecord { id });
    store.write(changes).and_then(|()| store.sync()).map(|()| id)
}
