//! The data folder: its lock, and putting new files in the place of old ones.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{anyhow, bail};
use tempfile::TempDir;

use super::files::{self, HEAD, JOURNAL, KEPT, LOCK, NEXT, SLED, sync_path};
use super::format::{self, Format};

/// The room to find before a store that failed is opened again.
const ROOM_BYTES: usize = 4 << 20;
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);
/// So that a failing disk is not filled with copies.
const MOST_KEPT: usize = 10;

/// A data folder that this process has to itself.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

/// For an error that is not the files' fault.
pub fn unusable(path: &Path, why: impl std::fmt::Display) -> anyhow::Error {
    let shown = path.display();
    anyhow!("Cannot use the data folder {shown} ({why}); mend that, or name another with --data.")
}

impl Folder {
    pub fn exists(path: &Path) -> bool {
        [files::FORMAT, JOURNAL, HEAD, SLED].iter().any(|name| path.join(name).exists())
    }

    /// Whether some process has claimed it. This writes nothing.
    pub fn is_in_use(path: &Path) -> bool {
        let is_held = |lock: File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
        File::open(path.join(LOCK)).is_ok_and(is_held)
    }

    /// Makes the folder if it is new.
    pub fn claim(named: &Path) -> anyhow::Result<Folder> {
        let unusable = |why: io::Error| unusable(named, why);
        let path = make_private(named).map_err(unusable)?;
        let lock = File::create(path.join(LOCK)).map_err(|why| naming(LOCK, why));
        let lock = lock.map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!(
                "Another kortbord is already using {}; stop it first, or name another folder with --data.",
                named.display()
            ),
            Err(TryLockError::Error(why)) => return Err(unusable(why)),
        }
        format::read(named)?;
        let folder = Folder { path, _lock: lock };
        folder.check_writable().and_then(|()| folder.remove_scratch()).map_err(unusable)?;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// So that a file which we may not write is never taken for a damaged one.
    fn check_writable(&self) -> io::Result<()> {
        let all = [JOURNAL, HEAD, SLED].map(|name| files::files_in(&self.path.join(name)));
        all.iter().flatten().try_for_each(|file| {
            let name = file.strip_prefix(&self.path).unwrap_or(file).display();
            File::options()
                .read(true)
                .write(true)
                .open(file)
                .map(drop)
                .map_err(|it| naming(name, it))
        })
    }

    /// What a killed process has left.
    fn remove_scratch(&self) -> io::Result<()> {
        let is_scratch = |path: &&PathBuf| {
            path.file_name()
                .is_some_and(|it| it.to_string_lossy().starts_with(files::SCRATCH_PREFIX))
        };
        files::listing(&self.path).iter().filter(is_scratch).try_for_each(|it| files::remove(it))
    }

    /// Whether the disk takes a real write of some size.
    pub fn has_room(&self) -> bool {
        let probe = |mut file: File| file.write_all(&vec![0xa5; ROOM_BYTES]).and(file.sync_data());
        tempfile::tempfile_in(&self.path).and_then(probe).is_ok()
    }

    /// Puts the synced files in `draft` in the place of ours, all or none, and keeps those of ours
    /// that are named. sled must be closed. Gives where they are kept.
    pub(super) fn install(&self, draft: TempDir, keep: &[&str]) -> io::Result<Option<PathBuf>> {
        sync_path(draft.path())?;
        fs::rename(draft.path(), self.path.join(NEXT))?;
        sync_path(&self.path)?;
        // In format 1 this is the step that counts, since an older release may run until then.
        if !format::is_sound(&self.path) {
            format::write(&self.path)?;
        }
        let kept = self.keep(keep.iter().map(|name| self.path.join(name)))?;
        self.finish_install(Format::Two).map(|()| kept)
    }

    /// Goes on with an installation that was interrupted, or drops one that did not count yet.
    pub(super) fn finish_install(&self, format: Format) -> io::Result<()> {
        let next = self.path.join(NEXT);
        if !next.exists() {
            return Ok(());
        }
        for name in [SLED, JOURNAL, HEAD] {
            if format == Format::Two && next.join(name).exists() {
                files::remove(&self.path.join(name))?;
                fs::rename(next.join(name), self.path.join(name))?;
            }
        }
        sync_path(&self.path)?;
        files::remove(&next).and_then(|()| sync_path(&self.path))
    }

    /// Moves those of `paths` that exist to a new folder in `kept`, and gives that.
    pub(super) fn keep(&self, paths: impl Iterator<Item = PathBuf>) -> io::Result<Option<PathBuf>> {
        let name = jiff::Timestamp::now().strftime("%F-%H%M%S%.3f").to_string();
        let (place, mut kept) = (self.path.join(KEPT).join(name), None);
        for path in paths.filter(|path| path.exists()) {
            fs::create_dir_all(&place)?;
            fs::rename(&path, place.join(path.file_name().unwrap_or_default()))?;
            kept = Some(place.clone());
        }
        Ok(kept)
    }

    /// Removes the kept files that are old or many, or that hold what was deleted at `deletion`.
    pub fn expire_kept(&self, deletion: Option<SystemTime>) {
        let before = deletion.max(SystemTime::now().checked_sub(KEPT_FOR));
        let mut all = files::listing(&self.path.join(KEPT));
        all.sort();
        for (newer, path) in all.iter().rev().enumerate() {
            let made = path.metadata().and_then(|it| it.modified());
            if newer >= MOST_KEPT || made.is_ok_and(|made| Some(made) <= before) {
                // The next time tries again.
                drop(files::remove(path));
            }
        }
    }
}

fn naming(file: impl std::fmt::Display, why: io::Error) -> io::Error {
    io::Error::new(why.kind(), format!("`{file}` cannot be written: {why}"))
}

fn make_private(path: &Path) -> io::Result<PathBuf> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)?;
    path.canonicalize()
}
