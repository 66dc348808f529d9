//! Telling whether an open file is still the one that its name leads to. No write would notice.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{StoreError, Stored};

pub struct InPlace {
    name: &'static str,
    path: PathBuf,
    ours: Handle,
}

impl InPlace {
    pub fn new(folder: &Path, name: &'static str, file: &File) -> io::Result<InPlace> {
        Ok(InPlace { name, path: folder.join(name), ours: Handle::from_file(file.try_clone()?)? })
    }

    /// `is_as_left` looks for what has been written over it.
    pub fn check(&self, is_as_left: impl FnOnce(&File) -> io::Result<bool>) -> Stored<()> {
        let is_ours = Handle::from_path(&self.path)
            .and_then(|found| Ok(found == self.ours && is_as_left(found.as_file())?));
        // Another error, such as too many open files, says nothing of the file.
        let is_ours = is_ours.unwrap_or_else(|why| why.kind() != io::ErrorKind::NotFound);
        if is_ours { Ok(()) } else { Err(StoreError::Replaced(self.name)) }
    }
}
