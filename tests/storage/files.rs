//! The files of a data folder, to copy, compare and damage.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;

/// The contents, by path within the folder.
#[derive(Clone, PartialEq)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// A file that goes meanwhile is left out.
    pub fn of(folder: &Path) -> Files {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().into_string().unwrap();
            let inner = Files::of(&entry.path()).0.into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
            files.extend(fs::read(entry.path()).ok().map(|bytes| (name, bytes)));
        }
        Files(files)
    }

    /// In `data`, inside a new folder.
    pub fn write(&self) -> TempDir {
        let folder = TempDir::new().unwrap();
        self.write_over(&folder.path().join("data"));
        folder
    }

    /// Into the files that are there, as `cp` does.
    pub fn write_over(&self, folder: &Path) {
        for (name, bytes) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }

    /// With those of `other` whose names start with one of `names`, in place of its own.
    pub fn with(&self, other: &Files, names: &[&str]) -> Files {
        let is_named = |name: &String| names.iter().any(|it| name.starts_with(it));
        let own = self.0.clone().into_iter().filter(|it| !is_named(&it.0));
        Files(own.chain(other.0.clone().into_iter().filter(|it| is_named(&it.0))).collect())
    }

    /// The files that hold `text`.
    pub fn holding(&self, text: &str) -> Vec<&str> {
        let holds = |bytes: &[u8]| memchr::memmem::find(bytes, text.as_bytes()).is_some();
        self.0.iter().filter(|(_, bytes)| holds(bytes)).map(|(name, _)| name.as_str()).collect()
    }
}
