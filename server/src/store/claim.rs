//! Taking a folder for this process: only one that is empty or ours, and that nobody else uses.

use std::fs::{DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::{self, FORMAT, HEAD, JOURNAL, KEPT, LOCK, NEXT, SLED_DB, STORE};
use super::{format, journal};

/// What systems put in a folder that nobody has used, besides hidden files.
const LITTER: [&str; 5] =
    ["lost+found", "desktop.ini", "Thumbs.db", "System Volume Information", "@eaDir"];

/// Whether a store has been here, however damaged. A name is no proof: anyone may keep a `journal`.
pub fn has_store(path: &Path) -> bool {
    format::is_sound(path)
        || journal::Head::read(&path.join(HEAD)).is_some()
        || journal::begins(&path.join(JOURNAL))
        || [SLED_DB, "sled/conf"].iter().any(|name| path.join(name).is_file())
}

/// Something that is not ours, in a folder that is not ours or where we would remove it.
fn stranger_in(path: &Path) -> Option<PathBuf> {
    let is_one_of = |it: &Path, names: &[&str]| names.iter().any(|name| it.ends_with(name));
    let is_nothing = |it: &Path| {
        let is_hidden = it.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        let is_our_lock = it.ends_with(LOCK) && it.metadata().is_ok_and(|it| it.len() == 0);
        is_hidden || is_our_lock || files::is_scratch(it) || is_one_of(it, &LITTER)
    };
    let next = path.join(NEXT);
    if has_store(path) || has_store(&next) {
        files::listing(&next)
            .into_iter()
            .find(|it| !is_nothing(it) && !is_one_of(it, &STORE) && !it.ends_with(FORMAT))
    } else {
        files::listing(path).into_iter().find(|it| !is_nothing(it))
    }
}

/// Whether some process has locked it. This writes nothing.
pub fn is_locked(path: &Path) -> bool {
    let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    File::open(path).is_ok_and(is_held)
}

/// Makes the folder if it is new, and gives the locks to hold. If another process has it, the error
/// is [`ErrorKind::WouldBlock`].
pub fn take(path: &Path) -> io::Result<Vec<File>> {
    if let Some(stranger) = stranger_in(path) {
        let name = stranger.strip_prefix(path).unwrap_or(&stranger);
        let why = format!("it holds {name:?}, which is not Kortbord's, and is left as it is");
        return Err(io::Error::other(why));
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)?;
    // The folder's own lock outlives the removal of `lock`, but not every system has one to give.
    let folder = File::open(path).ok();
    if let Some(Err(TryLockError::WouldBlock)) = folder.as_ref().map(File::try_lock) {
        return Err(ErrorKind::WouldBlock.into());
    }
    let lock = File::create(path.join(LOCK)).map_err(|why| naming(LOCK, why))?;
    lock.try_lock()?;
    let synced = lock.sync_data().and_then(|()| files::sync_path(path));
    synced.map_err(|why| io::Error::other(format!("its volume cannot sync files: {why}")))?;
    check_writable(path)?;
    [FORMAT, LOCK, KEPT, NEXT].iter().chain(&STORE).for_each(|it| make_private(&path.join(it)));
    // What a killed process has left.
    files::listing(path)
        .iter()
        .filter(|it| files::is_scratch(it))
        .try_for_each(|it| files::remove(it))?;
    Ok(folder.into_iter().chain([lock]).collect())
}

/// So that a file which we may not write is never taken for a damaged one.
fn check_writable(path: &Path) -> io::Result<()> {
    STORE.iter().flat_map(|name| files::files_in(&path.join(name))).try_for_each(|file| {
        let name = file.strip_prefix(path).unwrap_or(&file).display();
        File::options().read(true).write(true).open(&file).map(drop).map_err(|it| naming(name, it))
    })
}

/// For files that were made with another mask, or copied here. Some volumes have no modes to set.
fn make_private(path: &Path) {
    #[cfg(unix)]
    if let Ok(found) = path.metadata() {
        use std::os::unix::fs::PermissionsExt;
        drop(std::fs::set_permissions(
            path,
            PermissionsExt::from_mode(found.permissions().mode() & 0o700),
        ));
        files::listing(path).iter().filter(|it| !it.is_symlink()).for_each(|it| make_private(it));
    }
}

fn naming(file: impl std::fmt::Display, why: io::Error) -> io::Error {
    io::Error::new(why.kind(), format!("`{file}` cannot be written: {why}"))
}
