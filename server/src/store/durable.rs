//! Making sled's `flush()` survive a power cut.
//!
//! On Linux, sled 0.34 flushes with `sync_file_range`, which neither empties the drive's cache nor
//! commits the file's metadata. This module defines that symbol itself, so that each of sled's
//! writes ends in `fdatasync`, in order. That depends on the linker, so it is proved on opening.
//! Where the proof fails, we sync after each flush and keep commits small: sled does not always
//! recover from a large one whose writes reached the disk out of order.

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};

use super::Stored;

/// The most records between two syncs that is safe without the symbol.
pub const SMALL_COMMIT: usize = 1024;

/// Written only to have something to flush. It is no record.
pub const PROBE_KEY: &[u8] = b"probe";

static SYNCS: AtomicU64 = AtomicU64::new(0);

#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
extern "C" fn sync_file_range(fd: libc::c_int, _: i64, _: i64, _: libc::c_uint) -> libc::c_int {
    SYNCS.fetch_add(1, SeqCst);
    // SAFETY: fdatasync touches no memory of ours, and reports a bad descriptor as an error.
    unsafe { libc::fdatasync(fd) }
}

pub enum Disk {
    /// sled's flush is a real sync.
    Synced,
    Fallback {
        file: File,
        unsynced: AtomicUsize,
    },
}

impl Disk {
    /// Finds out what a flush does, and syncs the files that sled made on opening, which it does not.
    pub fn prove(db: &sled::Db, path: &Path) -> Stored<Disk> {
        let syncs = SYNCS.load(SeqCst);
        db.insert(PROBE_KEY, &[])?;
        db.remove(PROBE_KEY)?;
        db.flush()?;
        for file in fs::read_dir(path)? {
            sync_path(&file?.path())?;
        }
        path.ancestors().take(2).try_for_each(sync_path)?;
        // Elsewhere sled calls `File::sync_all`.
        if SYNCS.load(SeqCst) > syncs || !cfg!(target_os = "linux") {
            return Ok(Disk::Synced);
        }
        Ok(Disk::Fallback { file: File::open(path.join("db"))?, unsynced: AtomicUsize::new(0) })
    }

    pub fn before_writing(&self, db: &sled::Db, records: usize) -> Stored<()> {
        if let Disk::Fallback { unsynced, .. } = self {
            if unsynced.load(SeqCst) + records > SMALL_COMMIT {
                self.sync(db)?;
            }
            unsynced.fetch_add(records, SeqCst);
        }
        Ok(())
    }

    pub fn sync(&self, db: &sled::Db) -> Stored<()> {
        db.flush()?;
        if let Disk::Fallback { file, unsynced } = self {
            file.sync_data()?;
            unsynced.store(0, SeqCst);
        }
        Ok(())
    }
}

/// Syncs a file or a folder. Only Unix can do so through a handle for reading.
pub fn sync_path(path: &Path) -> std::io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_flush_reaches_our_own_symbol() {
        let folder = tempfile::tempdir().unwrap();
        let db = sled::open(folder.path()).unwrap();
        assert!(matches!(Disk::prove(&db, folder.path()).unwrap(), Disk::Synced));
    }

    #[test]
    fn the_fallback_syncs_before_a_commit_grows_large() {
        let folder = tempfile::tempdir().unwrap();
        let db = sled::open(folder.path()).unwrap();
        let file = File::open(folder.path().join("db")).unwrap();
        let disk = Disk::Fallback { file, unsynced: AtomicUsize::new(0) };
        let unsynced_after = |records| {
            disk.before_writing(&db, records).unwrap();
            let Disk::Fallback { unsynced, .. } = &disk else { unreachable!() };
            unsynced.load(SeqCst)
        };
        assert_eq!([1000, 24, 1].map(unsynced_after), [1000, 1024, 1]);
    }
}
