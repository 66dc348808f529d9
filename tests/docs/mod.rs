//! The docs are true: their links lead somewhere, and their commands do what they show.

#[cfg(unix)]
mod commands;
mod links;

use std::path::{Path, PathBuf};

const SHOWN_SERVER: &str = "http://127.0.0.1:8080";
const NOT_OURS: [&str; 5] = [".git", ".venv", "node_modules", "target", "test-results"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The project's own files that have one of these extensions.
fn files(extensions: &[&str]) -> Vec<PathBuf> {
    let (mut folders, mut found) = (vec![root().to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|file| file.unwrap().path()) {
            if path.is_dir() && !NOT_OURS.iter().any(|name| path.ends_with(name)) {
                folders.push(path);
            } else if extensions.iter().any(|it| path.extension() == Some(it.as_ref())) {
                found.push(path);
            }
        }
    }
    found
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}
