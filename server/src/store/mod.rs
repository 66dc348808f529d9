//! The store: the only place that knows sled. docs/storage.md describes its format.

mod atomic;
pub mod backup;
mod durable;
mod folder;
mod games;
mod handle;
pub mod records;
pub mod slots;
mod tables;

use std::fmt;
use std::path::Path;

pub use folder::Folder;
pub use handle::StoreHandle;
use kortbord_core::failure::Failure;
use serde::Serialize;
use serde::de::DeserializeOwned;
use slots::{Slot, Span};

use crate::log::log;

/// Starts every stored value, before its JSON.
const RECORD_VERSION: u8 = 1;

/// Resident memory runs at several times this.
const SLED_CACHE_BYTES: u64 = 16 << 20;

#[derive(Debug)]
pub struct StoreError(String);

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for StoreError {}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> StoreError {
        StoreError(error.to_string())
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> StoreError {
        StoreError(error.to_string())
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        log(format_args!("storage failed: {error}"));
        Failure::Storage
    }
}

pub type Stored<T> = Result<T, StoreError>;

/// Records to write or remove together: all or none.
#[derive(Debug, Default)]
pub struct Changes(Vec<(Vec<u8>, Option<Vec<u8>>)>);

impl Changes {
    pub fn put<T: Serialize>(&mut self, slot: Slot<T>, record: &T) {
        self.put_at(slot.key, record);
    }

    fn put_at(&mut self, key: Vec<u8>, record: &(impl Serialize + ?Sized)) {
        let mut value = Vec::with_capacity(256);
        value.push(RECORD_VERSION);
        serde_json::to_writer(&mut value, record).expect("records are plain data");
        self.0.push((key, Some(value)));
    }

    pub fn remove<T>(&mut self, slot: Slot<T>) {
        self.0.push((slot.key, None));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// In parts small enough to commit one at a time.
    pub fn into_parts(self) -> impl Iterator<Item = Changes> {
        let mut changes = self.0.into_iter();
        let part = move || Changes(changes.by_ref().take(durable::SMALL_COMMIT).collect());
        std::iter::repeat_with(part).take_while(|part| part.len() > 0)
    }
}

pub struct Store {
    db: sled::Db,
    disk: durable::Disk,
}

impl Store {
    fn open(path: &Path) -> Stored<Store> {
        let db = sled::Config::new().path(path).cache_capacity(SLED_CACHE_BYTES).open()?;
        atomic::finish_noted(&db)?;
        let disk = durable::Disk::prove(&db, path)?;
        Ok(Store { db, disk })
    }

    pub fn get<T: DeserializeOwned>(&self, slot: &Slot<T>) -> Stored<Option<T>> {
        self.db.get(&slot.key)?.map(|value| decode(&slot.key, &value)).transpose()
    }

    /// The span's records, in the order of their keys.
    pub fn scan<T: DeserializeOwned>(
        &self,
        span: &Span<T>,
    ) -> impl DoubleEndedIterator<Item = Stored<T>> + use<T> {
        self.db.range(span.keys.clone()).map(|item| {
            let (key, value) = item?;
            decode(&key, &value)
        })
    }

    /// Readers see the changes at once, but they are safe only after [`Store::sync`].
    pub fn write(&self, changes: Changes) -> Stored<()> {
        self.disk.before_writing(&self.db, changes.len())?;
        atomic::write(&self.db, changes)
    }

    /// Returns once all that was written would survive a power cut.
    pub fn sync(&self) -> Stored<()> {
        self.disk.sync(&self.db)
    }

    /// The removal of up to `most` records whose keys start with `prefix`.
    pub fn removal_under(&self, prefix: &[u8], most: usize) -> Stored<Changes> {
        let keys = self.db.scan_prefix(prefix).keys().take(most);
        let removals = keys.map(|key| Ok((key?.to_vec(), None)));
        removals.collect::<Stored<_>>().map(Changes)
    }
}

fn decode<T: DeserializeOwned>(key: &[u8], value: &[u8]) -> Stored<T> {
    let unreadable = |why: &dyn fmt::Display| {
        StoreError(format!("cannot read the record {}: {why}", hex::encode(key)))
    };
    match value {
        [RECORD_VERSION, json @ ..] => serde_json::from_slice(json).map_err(|why| unreadable(&why)),
        _ => Err(unreadable(&"it is of another format version")),
    }
}
