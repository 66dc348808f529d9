//! The names in a data folder, and chores on files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::bad_sectors::PastBadSectors;

pub const FORMAT: &str = "format";
pub const LOCK: &str = "lock";
pub const JOURNAL: &str = "journal";
pub const HEAD: &str = "head";
pub const SLED: &str = "sled";
pub const SLED_DB: &str = "sled/db";
/// What is put in place together.
pub const STORE: [&str; 3] = [SLED, JOURNAL, HEAD];
/// Files that are whole, and on their way into place.
pub const NEXT: &str = "next";
/// Files that were replaced when the store was mended or migrated.
pub const KEPT: &str = "kept";
pub const SCRATCH_PREFIX: &str = "kortbord-scratch-";

/// A folder inside `place` that only its owner can read, and that goes when it is dropped.
pub fn scratch(place: &Path) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(SCRATCH_PREFIX).tempdir_in(place)
}

pub fn is_scratch(path: &Path) -> bool {
    path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(SCRATCH_PREFIX))
}

/// Syncs a file or a folder. Only Unix can do so through a handle for reading.
pub fn sync_path(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}

/// sled syncs none of the files that it makes.
pub fn sync_sled(folder: &Path) -> io::Result<()> {
    let sled = folder.join(SLED);
    for file in fs::read_dir(&sled)? {
        sync_path(&file?.path())?;
    }
    sync_path(&sled)
}

/// What a folder holds. One that cannot be listed holds nothing.
pub fn listing(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect()
}

/// `path` if it is a file, and else the files at any depth inside it.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    listing(path).iter().flat_map(|inner| files_in(inner)).collect()
}

/// Copies the contents alone, so that the copy of a read-only file can be written.
pub fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut from = io::BufReader::with_capacity(1 << 18, PastBadSectors::open(from, 0)?);
    io::copy(&mut from, &mut File::create(to)?).map(drop)
}

/// A [`scratch`] folder with a copy of sled's.
pub fn copy_sled(sled: &Path, place: &Path) -> io::Result<TempDir> {
    let copy = scratch(place)?;
    copy_folder(sled, &copy.path().join(SLED)).map(|()| copy)
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for path in listing(from) {
        let copy = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_folder(&path, &copy)?;
        } else {
            copy_file(&path, &copy)?;
        }
    }
    Ok(())
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> io::Result<()> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
