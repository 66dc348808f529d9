//! `kortbord site`: the page as static files, which keep their tables on the phone.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};

use super::files::{Keeper, files, release};

/// Gives what to tell the user. Earlier releases' folders stay, for phones that are still loading one.
pub fn write_site(folder: &Path) -> anyhow::Result<String> {
    let files = files(Keeper::Phone);
    let ours = |index: String| index.contains("kortbord-tables");
    if !fs::read_to_string(folder.join("index.html")).is_ok_and(ours) {
        for (path, file) in &files {
            ensure!(
                fs::read(folder.join(path)).ok().is_none_or(|old| old == file.bytes),
                "{} is not Kortbord's, so nothing was written; name a new or empty folder.",
                folder.join(path).display()
            );
        }
    }
    for (path, file) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, file.bytes))
            .with_context(|| format!("Cannot write {}", path.display()))?;
    }
    Ok(format!(
        "Wrote release {} of the page to {}.\n\
         Put the folder on any https host, open it on a phone, and add it to the home screen.",
        release(),
        folder.display()
    ))
}
