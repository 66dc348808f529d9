//! The data folder: its format mark, its lock, and the store inside it.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use tempfile::NamedTempFile;

use super::durable::sync_path;
use super::{Store, Stored};

/// Kept in a plain file, so that an older release can read it whatever a newer one stores in.
const FORMAT: u32 = 1;

/// The room to find before a store that failed is opened again.
const ROOM_BYTES: usize = 4 << 20;

/// A data folder that this process has to itself.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn exists(path: &Path) -> bool {
        path.join("format").exists()
    }

    /// Makes the folder if it is new.
    pub fn claim(path: &Path) -> anyhow::Result<Folder> {
        let shown = path.display();
        let unusable = |why: io::Error| {
            anyhow!(
                "Cannot use the data folder {shown} ({why}); mend that, or name another with --data."
            )
        };
        let path = make_private(path).map_err(unusable)?;
        let lock = File::create(path.join("lock")).map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!(
                "Another kortbord is already using {shown}; stop it first, or name another folder with --data."
            ),
            Err(TryLockError::Error(why)) => return Err(unusable(why)),
        }
        match fs::read_to_string(path.join("format")).map(|text| text.trim().parse::<u32>()) {
            Ok(Ok(FORMAT)) => {}
            Ok(Ok(format)) if format > FORMAT => bail!(
                "{shown} was written by a newer Kortbord (format {format}, and this one reads {FORMAT}); upgrade to open it."
            ),
            Ok(_) => {
                bail!("{shown} has a damaged `format` file; restore a backup into a new folder.")
            }
            Err(why) if why.kind() == io::ErrorKind::NotFound => mark(&path).map_err(unusable)?,
            Err(why) => return Err(unusable(why)),
        }
        Ok(Folder { path, _lock: lock })
    }

    pub(super) fn store_path(&self) -> PathBuf {
        self.path.join("sled")
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub fn open(&self) -> anyhow::Result<Store> {
        self.reopen().with_context(|| {
            let shown = self.path.display();
            format!("Cannot open the store in {shown}; if the disk is not full, restore a backup")
        })
    }

    pub fn reopen(&self) -> Stored<Store> {
        Store::open(&self.store_path())
    }

    /// Whether the disk takes a real write of some size.
    pub fn has_room(&self) -> bool {
        let probe = |mut file: File| file.write_all(&vec![0xa5; ROOM_BYTES]).and(file.sync_data());
        tempfile::tempfile_in(&self.path).and_then(probe).is_ok()
    }
}

fn make_private(path: &Path) -> io::Result<PathBuf> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)?;
    path.canonicalize()
}

fn mark(folder: &Path) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(folder)?;
    writeln!(file, "{FORMAT}")?;
    file.as_file().sync_all()?;
    file.persist(folder.join("format"))?;
    // Any of the folders above may be new too. One that we may not read is not.
    folder.ancestors().skip(1).for_each(|above| drop(sync_path(above)));
    sync_path(folder)
}
