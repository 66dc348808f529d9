//! The records in sled. Nothing else calls sled, which can panic or hang on a damaged file.

use std::fs::{File, TryLockError};
use std::ops::RangeBounds;
use std::panic;
use std::path::Path;
use std::sync::{Once, OnceLock, mpsc};
use std::time::{Duration, Instant};

use parking_lot::RwLock;
use serde::de::DeserializeOwned;
use sled::IVec;

use super::changes::{Changes, checksum};
use super::error::damage;
use super::journal::{Commit, Mark};
use super::records::decode;
use super::slots::{Slot, Span};
use super::{StoreError, Stored};
use crate::panics::catch_panic;

/// Resident memory runs at several times this.
const CACHE_BYTES: u64 = 8 << 20;
/// Holds the number of a frame of the journal. It is no record, and counts in no sum.
const SETTLED_KEY: &[u8] = b"m";
/// A tree beside that of the records. Under the same key, it holds the sum after that frame.
const SUMS: &[u8] = b"sums";
/// sled never closes if its own thread has panicked.
const LONGEST_CLOSE: Duration = Duration::from_secs(5);
/// Read while sled opens, when it makes every folder on its path, also one that was removed just before.
static OPENING: RwLock<()> = RwLock::new(());

/// Waits for the trees that are opening. Any later one blocks until the process ends.
pub fn open_no_more() {
    std::mem::forget(OPENING.write());
}

pub struct Tree {
    /// Empty only while it is dropped.
    db: Option<sled::Db>,
    /// The file `db`, wherever it has been moved.
    file: File,
    /// The first failure. The tree must be opened again after one.
    fault: OnceLock<StoreError>,
}

fn guarded<T>(work: impl FnOnce() -> sled::Result<T>) -> Stored<T> {
    catch_panic(work).map_or_else(|| damage("sled cannot make sense of it"), |result| Ok(result?))
}

/// They are reported as the damage that they are.
fn silence_sleds_panics() {
    let others = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|at| at.file().contains("sled-0.")) {
            others(panic);
        }
    }));
}

impl Tree {
    /// Makes one if there is none. sled may write over whatever it takes for an interrupted write.
    pub fn open(path: &Path) -> Stored<Tree> {
        static SILENCED: Once = Once::new();
        SILENCED.call_once(silence_sleds_panics);
        let _opening = OPENING.read();
        let db = guarded(|| sled::Config::new().path(path).cache_capacity(CACHE_BYTES).open())?;
        let file = File::options().write(true).open(path.join("db"))?;
        Ok(Tree { db: Some(db), file, fault: OnceLock::new() })
    }

    pub fn fault(&self) -> Option<&StoreError> {
        self.fault.get()
    }

    pub(super) fn noting<T>(&self, result: Stored<T>) -> Stored<T> {
        result.inspect_err(|error| drop(self.fault.set(error.clone())))
    }

    fn with<T>(&self, work: impl FnOnce(&sled::Db) -> sled::Result<T>) -> Stored<T> {
        self.noting(guarded(|| work(self.db.as_ref().expect("it is there until the drop"))))
    }

    pub(super) fn get_raw(&self, key: &[u8]) -> Stored<Option<IVec>> {
        self.with(|db| db.get(key))
    }

    pub fn get<T: DeserializeOwned>(&self, slot: &Slot<T>) -> Stored<Option<T>> {
        self.get_raw(&slot.key)?.map(|value| decode(&slot.key, &value)).transpose()
    }

    /// The span's records, in the order of their keys.
    pub fn scan<T: DeserializeOwned>(
        &self,
        span: &Span<T>,
    ) -> impl DoubleEndedIterator<Item = Stored<T>> + use<'_, T> {
        self.range(span.keys.clone()).map(|item| item.and_then(|(key, it)| decode(&key, &it)))
    }

    fn range(&self, keys: impl RangeBounds<Vec<u8>>) -> Range<'_> {
        Range { tree: self, rest: self.db.as_ref().map(|db| db.range(keys)) }
    }

    pub(super) fn under(&self, prefix: &[u8]) -> Range<'_> {
        Range { tree: self, rest: self.db.as_ref().map(|db| db.scan_prefix(prefix)) }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Stored<(IVec, IVec)>> {
        self.range(..).filter(is_record)
    }

    /// Against the records that it has now.
    pub(super) fn measure(&self, changes: Changes) -> Stored<Commit> {
        Commit::measure(changes, |key| Ok(self.get_raw(key)?.map(|value| checksum(key, &value))))
    }

    /// One by one, in the order given. Doing it again does no harm.
    pub(super) fn apply(&self, changes: &Changes) -> Stored<()> {
        self.with(|db| {
            changes.iter().try_for_each(|change| match change.value {
                Some(value) => db.insert(change.key, value).map(drop),
                None => db.remove(change.key).map(drop),
            })
        })
    }

    /// Notes that every commit up to `mark` is applied, and puts it all on disk.
    pub(super) fn settle(&self, mark: Mark) -> Stored<()> {
        self.with(|db| {
            db.open_tree(SUMS)?.insert(SETTLED_KEY, &mark.sum.to_le_bytes())?;
            db.insert(SETTLED_KEY, &mark.number.to_le_bytes())?;
            db.flush()?;
            // On Linux, sled's flush does not survive a power cut.
            Ok(self.file.sync_data()?)
        })
    }

    /// What [`Tree::settle`] last noted. Format 1 has none, and a sum that is missing counts as 0.
    pub(super) fn settled(&self) -> Stored<Option<Mark>> {
        let sum = self.with(|db| db.open_tree(SUMS)?.get(SETTLED_KEY))?;
        let sum = sum.and_then(|it| it[..].try_into().ok()).map_or(0, u32::from_le_bytes);
        let number = self.get_raw(SETTLED_KEY)?.and_then(|it| it[..].try_into().ok());
        Ok(number.map(|number| Mark { number: u64::from_le_bytes(number), sum }))
    }
}

fn is_record(item: &Stored<(IVec, IVec)>) -> bool {
    !item.as_ref().is_ok_and(|(key, _)| key == SETTLED_KEY)
}

/// The sum of the records' checksums.
pub fn sum(mut records: impl Iterator<Item = Stored<(IVec, IVec)>>) -> Stored<u32> {
    records.try_fold(0u32, |sum, item| item.map(|(key, it)| sum.wrapping_add(checksum(&key, &it))))
}

/// Waits until sled has let go of its file, which it does some time after its own drop. Until then
/// it cannot be opened again, and Windows will not rename or remove its folder.
impl Drop for Tree {
    fn drop(&mut self) {
        let (db, (closed, wait)) = (self.db.take(), mpsc::channel::<()>());
        let deadline = Instant::now() + LONGEST_CLOSE;
        drop(std::thread::Builder::new().spawn(move || drop((db, closed))));
        _ = wait.recv_timeout(LONGEST_CLOSE);
        let is_held = || matches!(self.file.try_lock(), Err(TryLockError::WouldBlock));
        while is_held() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Keys and values. It ends at its first error.
pub struct Range<'a> {
    tree: &'a Tree,
    rest: Option<sled::Iter>,
}

impl Range<'_> {
    fn step<T>(
        &mut self,
        step: fn(&mut sled::Iter) -> Option<sled::Result<T>>,
    ) -> Option<Stored<T>> {
        let rest = self.rest.as_mut()?;
        let item = self.tree.with(|_| step(rest).transpose());
        item.inspect_err(|_| self.rest = None).transpose()
    }
}

impl Iterator for Range<'_> {
    type Item = Stored<(IVec, IVec)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step(Iterator::next)
    }
}

impl DoubleEndedIterator for Range<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.step(DoubleEndedIterator::next_back)
    }
}
