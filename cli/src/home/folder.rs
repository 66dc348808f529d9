//! The folder in which `kort` remembers things. Only its owner can read what is written there.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::error::{Error, Result};
use crate::text::Message;

/// What one file in the folder holds.
pub trait HomeFile: Default + Serialize + DeserializeOwned {
    const FILE: &'static str;
}

#[derive(Clone)]
pub struct Home(PathBuf);

impl Home {
    pub fn find() -> Result<Home> {
        let chosen = std::env::var_os("KORT_HOME").filter(|path| !path.is_empty());
        let usual =
            || Some(directories::ProjectDirs::from("", "", "kort")?.data_local_dir().into());
        let folder = chosen.map(PathBuf::from).or_else(usual);
        folder.map(Home).ok_or_else(|| Error::other(Message::new("no-home")))
    }

    /// The prompt's earlier lines.
    pub fn history(&self) -> PathBuf {
        self.path("history")
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.join(file)
    }

    pub fn read<T: HomeFile>(&self) -> Result<T> {
        let path = self.path(T::FILE);
        match fs::read(&path) {
            Ok(bytes) => serde_json::from_slice(&bytes)
                .map_err(|why| Error::reading(&path, why).then(Message::new("damaged-memory"))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            Err(error) => Err(Error::reading(&path, error)),
        }
    }

    /// Replaces a file. The caller holds its [`Home::lock`].
    pub fn write<T: HomeFile>(&self, contents: &T) -> Result {
        let json = serde_json::to_vec_pretty(contents).expect("plain data");
        replace_file(&self.path(T::FILE), &json)
    }

    /// Changes a file, with no other `kort` in between.
    pub fn change<T: HomeFile>(&self, change: impl FnOnce(&mut T)) -> Result {
        let _lock = self.lock::<T>()?;
        let mut contents = self.read()?;
        change(&mut contents);
        self.write(&contents)
    }

    /// Makes the folder if need be, and keeps other runs from the file until the lock is dropped.
    pub fn lock<T: HomeFile>(&self) -> Result<File> {
        let (mut folder, mut file) = (DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
            folder.mode(0o700);
            file.mode(0o600);
        }
        let mut lock = || -> io::Result<File> {
            folder.recursive(true).create(&self.0)?;
            let file =
                file.create(true).write(true).open(self.path(T::FILE).with_extension("lock"))?;
            file.lock()?;
            Ok(file)
        };
        lock().map_err(|error| Error::writing(&self.0, &error))
    }
}

/// Puts a file in place whole or not at all, readable by its owner alone.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result {
    let write = || -> io::Result<()> {
        let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_data()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|error| Error::writing(path, &error))
}
