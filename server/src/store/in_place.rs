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
        let found = Handle::from_path(&self.path);
        self.verdict(found.and_then(|found| Ok(found == self.ours && is_as_left(found.as_file())?)))
    }

    /// Goes by the contents alone. Once a file's metadata has been asked for, Linux stamps the next
    /// write with a new time, which makes its sync a third slower.
    pub fn check_contents(&self, is_ours: impl FnOnce(&File) -> io::Result<bool>) -> Stored<()> {
        self.verdict(File::open(&self.path).and_then(|found| is_ours(&found)))
    }

    fn verdict(&self, is_ours: io::Result<bool>) -> Stored<()> {
        // Another error, such as too many open files, says nothing of the file.
        let is_ours = is_ours.unwrap_or_else(|why| why.kind() != io::ErrorKind::NotFound);
        if is_ours { Ok(()) } else { Err(StoreError::Replaced(self.name)) }
    }
}
