//! A large body waits on disk until all of it has come, so a slow one holds no memory and no turn.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use actix_web::web;
use kortbord_core::failure::Failure;
use kortbord_core::limits::MAX_BODY_BYTES;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::body::Reader;
use crate::limits::MAX_SPOOLED_BYTES;

pub struct Spool {
    folder: PathBuf,
    /// In kibibytes.
    room: Arc<Semaphore>,
}

/// Its file has no name, so nothing is left behind.
pub struct Spooled {
    file: Arc<File>,
    _room: Vec<OwnedSemaphorePermit>,
}

async fn on_disk<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T, Failure> {
    web::block(work).await.map_err(|_| Failure::Panicked)?.map_err(|_| Failure::Storage)
}

impl Spool {
    pub fn new(folder: &Path) -> Spool {
        Spool { folder: folder.to_owned(), room: Arc::new(Semaphore::new(MAX_SPOOLED_BYTES >> 10)) }
    }

    /// What `reader` has read, and the rest.
    pub async fn take(&self, mut reader: Reader) -> Result<Spooled, Failure> {
        let folder = self.folder.clone();
        let file = Arc::new(on_disk(move || tempfile::tempfile_in(folder)).await?);
        let mut held = Vec::new();
        while !reader.bytes.is_empty() {
            let (bytes, file) = (std::mem::take(&mut reader.bytes), file.clone());
            let room = self.room.clone().try_acquire_many_owned((bytes.len() >> 10) as u32);
            held.push(room.map_err(|_| Failure::Storage)?);
            on_disk(move || (&*file).write_all(&bytes)).await?;
            reader.read_past(MAX_BODY_BYTES / 4).await?;
        }
        Ok(Spooled { file, _room: held })
    }
}

impl Spooled {
    pub async fn read(self) -> Result<Vec<u8>, Failure> {
        on_disk(move || {
            let (mut file, mut bytes) = (&*self.file, Vec::new());
            file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| bytes)
        })
        .await
    }
}
