//! The body of an import. A large one waits on disk until all of it has come, so a slow one holds no
//! memory and no turn.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kortbord_core::api::Export;
use kortbord_core::failure::Failure;
use kortbord_core::limits::MAX_BODY_BYTES;
use kortbord_core::table::read_export;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::body::Reader;
use crate::keys::{Hash, hash};
use crate::limits::MAX_SPOOLED_BYTES;
use crate::service::blocking;

pub struct Spool {
    folder: PathBuf,
    /// In kibibytes.
    room: Arc<Semaphore>,
    /// One large file is in memory at a time.
    turn: Arc<Semaphore>,
}

/// An export that has been sent, and the turn that a large one holds until this is dropped.
pub struct Upload {
    export: Option<Export>,
    /// Of the file.
    pub digest: Hash,
    _turn: Option<OwnedSemaphorePermit>,
}

impl Upload {
    fn of(bytes: &[u8], turn: Option<OwnedSemaphorePermit>) -> Result<Upload, Failure> {
        Ok(Upload { export: Some(read_export(bytes)?), digest: hash(bytes), _turn: turn })
    }

    /// It is too large to copy for a job's second try, which therefore fails.
    pub fn take(&mut self) -> Result<Export, Failure> {
        self.export.take().ok_or(Failure::Storage)
    }
}

fn of_disk(_: io::Error) -> Failure {
    Failure::Storage
}

impl Spool {
    pub fn new(folder: &Path) -> Spool {
        let room = Arc::new(Semaphore::new(MAX_SPOOLED_BYTES >> 10));
        Spool { folder: folder.to_owned(), room, turn: Arc::new(Semaphore::new(1)) }
    }

    pub async fn read(&self, mut reader: Reader) -> Result<Upload, Failure> {
        if !reader.read_past(MAX_BODY_BYTES).await? {
            let bytes = reader.bytes;
            return blocking(move || Upload::of(&bytes, None)).await;
        }
        let (file, _room) = self.to_disk(reader).await?;
        let turn = self.turn.clone().acquire_owned().await.ok();
        blocking(move || {
            let (mut file, mut bytes) = (&*file, Vec::new());
            file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map_err(of_disk)?;
            Upload::of(&bytes, turn)
        })
        .await
    }

    /// What `reader` has read, and the rest. The file has no name, so nothing is left behind.
    async fn to_disk(
        &self,
        mut reader: Reader,
    ) -> Result<(Arc<File>, Vec<OwnedSemaphorePermit>), Failure> {
        let folder = self.folder.clone();
        let file =
            Arc::new(blocking(move || tempfile::tempfile_in(folder).map_err(of_disk)).await?);
        let mut held = Vec::new();
        while !reader.bytes.is_empty() {
            let (bytes, file) = (std::mem::take(&mut reader.bytes), file.clone());
            let room = self.room.clone().try_acquire_many_owned((bytes.len() >> 10) as u32);
            held.push(room.map_err(|_| Failure::Storage)?);
            blocking(move || (&*file).write_all(&bytes).map_err(of_disk)).await?;
            reader.read_past(MAX_BODY_BYTES / 4).await?;
        }
        Ok((file, held))
    }
}
