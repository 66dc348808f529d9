//! The data folder: putting new files in the place of old ones, and keeping those for a while.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use jiff::{SignedDuration, Timestamp, civil::DateTime, tz::Offset};
use tempfile::TempDir;

use super::claim;
use super::files::{self, KEPT, LOCK, NEXT, SLED_DB, STORE, sync_path};
use super::format::{self, Format};

/// The room to find before a store that failed is opened again.
const ROOM_BYTES: usize = 4 << 20;
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Names a folder in `kept`, in UTC.
const KEPT_AT: &str = "%Y-%m-%d-%H%M%S%.3f";
/// So that a failing disk is not filled with copies.
const MOST_KEPT: usize = 10;

/// A data folder that this process has to itself.
pub struct Folder {
    path: PathBuf,
    locks: Vec<File>,
}

/// For an error that is not the files' fault.
pub fn unusable(path: &Path, why: impl std::fmt::Display) -> anyhow::Error {
    let shown = path.display();
    anyhow!("Cannot use the data folder {shown} ({why}); mend that, or name another with --data.")
}

impl Folder {
    pub fn exists(path: &Path) -> bool {
        claim::has_store(path)
    }

    /// Whether some process has claimed it. This writes nothing.
    pub fn is_in_use(path: &Path) -> bool {
        claim::is_locked(path) || claim::is_locked(&path.join(LOCK))
    }

    /// Makes the folder if it is new.
    pub fn claim(named: &Path) -> anyhow::Result<Folder> {
        format::read(named)?;
        let claimed = || {
            if claim::is_locked(&named.join(SLED_DB)) {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            io::Result::Ok(Folder { locks: claim::take(named)?, path: named.canonicalize()? })
        };
        claimed().map_err(|why| match why.kind() {
            io::ErrorKind::WouldBlock => anyhow!(
                "Another kortbord is already using {}; stop it first, or name another folder with --data.",
                named.display()
            ),
            _ => unusable(named, why),
        })
    }

    /// For when the folder itself may have been removed or replaced.
    pub(super) fn claim_again(&mut self) -> io::Result<()> {
        self.locks.clear();
        self.locks = claim::take(&self.path).map_err(|why| match why.kind() {
            io::ErrorKind::WouldBlock => io::Error::other("another kortbord has taken the folder"),
            _ => why,
        })?;
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the disk takes a real write of some size. A folder that is gone is worth a try too.
    pub fn has_room(&self) -> bool {
        let probe = |mut file: File| file.write_all(&vec![0xa5; ROOM_BYTES]).and(file.sync_data());
        !self.path.exists() || tempfile::tempfile_in(&self.path).and_then(probe).is_ok()
    }

    /// Puts the synced files in `draft` in the place of ours, all or none, and keeps those of ours
    /// that are named. sled must be closed. Gives where they are kept.
    pub(super) fn install(&self, draft: TempDir, keep: &[&str]) -> io::Result<Option<PathBuf>> {
        sync_path(draft.path())?;
        fs::rename(draft.path(), self.path.join(NEXT))?;
        sync_path(&self.path)?;
        // In format 1 this is the step that counts, since an older release may run until then.
        if !format::is_current(&self.path) {
            format::write(&self.path)?;
        }
        let kept = self.keep(keep.iter().map(|name| self.path.join(name)))?;
        self.finish_install(Format::Journalled).map(|()| kept)
    }

    /// Installs a store that was written anew. If the old one `has_deleted` something, no file stays
    /// that may hold it. That comes first, since only the old journal tells that it is still to do.
    pub(super) fn replace(
        &self,
        draft: TempDir,
        keep: &[&str],
        has_deleted: bool,
    ) -> io::Result<Option<PathBuf>> {
        if has_deleted {
            self.remove_kept_if(|_, _| true);
        }
        self.install(draft, if has_deleted { &[] } else { keep })
    }

    /// Goes on with an installation that was interrupted, or drops one that did not count yet.
    pub(super) fn finish_install(&self, format: Format) -> io::Result<()> {
        let next = self.path.join(NEXT);
        if !next.exists() {
            return Ok(());
        }
        for name in STORE {
            if format == Format::Journalled && next.join(name).exists() {
                files::remove(&self.path.join(name))?;
                fs::rename(next.join(name), self.path.join(name))?;
            }
        }
        sync_path(&self.path)?;
        files::remove(&next).and_then(|()| sync_path(&self.path))
    }

    /// Moves those of `paths` that exist to a new folder in `kept`, and gives that.
    pub(super) fn keep(&self, paths: impl Iterator<Item = PathBuf>) -> io::Result<Option<PathBuf>> {
        let name = Timestamp::now().strftime(KEPT_AT).to_string();
        let (place, mut kept) = (self.path.join(KEPT).join(name), None);
        for path in paths.filter(|path| path.exists()) {
            fs::create_dir_all(&place)?;
            fs::rename(&path, place.join(path.file_name().unwrap_or_default()))?;
            kept = Some(place.clone());
        }
        Ok(kept)
    }

    /// Removes the kept files that are old or many.
    pub fn expire_kept(&self) {
        let oldest = Offset::UTC.to_datetime(Timestamp::now() - KEPT_FOR);
        self.remove_kept_if(|newer, made| newer >= MOST_KEPT || made < oldest);
    }

    /// `goes` is told how many are newer. What is not named as ours stays.
    fn remove_kept_if(&self, goes: impl Fn(usize, DateTime) -> bool) {
        let dated = |path: PathBuf| {
            Some((DateTime::strptime(KEPT_AT, path.file_name()?.to_str()?).ok()?, path))
        };
        let mut all =
            Vec::from_iter(files::listing(&self.path.join(KEPT)).into_iter().flat_map(dated));
        all.sort();
        for (_, (_, path)) in all.iter().rev().enumerate().filter(|(at, it)| goes(*at, it.0)) {
            // The next time tries again.
            drop(files::remove(path));
        }
    }
}
