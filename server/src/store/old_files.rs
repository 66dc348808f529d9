//! Giving a replaced store's room back in steps. All at once, it stalls every sync on the disk.

use std::fs::File;
use std::io;
use std::time::Duration;

use super::Folder;
use super::files::{JOURNAL, SLED};

const STEP_BYTES: u64 = 4 << 20;
const BETWEEN_STEPS: Duration = Duration::from_millis(5);

/// A removed file keeps its room for as long as it is open.
pub struct OldFiles(Vec<File>);

impl OldFiles {
    /// Windows cannot remove a folder with an open file, so there none is held.
    pub fn hold(folder: &Folder) -> OldFiles {
        let large = [folder.path().join(JOURNAL), folder.path().join(SLED).join("db")];
        let open = |path| File::options().write(true).open(path);
        OldFiles(large.iter().filter(|_| cfg!(unix)).flat_map(open).collect())
    }

    /// Their store must be closed. After an error, the rest goes at once.
    pub fn free(self) {
        drop(self.0.iter().filter(|file| is_removed(file)).try_for_each(shrink));
    }
}

/// Not so after a purge that failed, or if someone keeps a hard link as a backup.
#[cfg(unix)]
fn is_removed(file: &File) -> bool {
    file.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::nlink(&it) == 0)
}

#[cfg(not(unix))]
fn is_removed(_: &File) -> bool {
    false
}

fn shrink(file: &File) -> io::Result<()> {
    for steps in (1..=file.metadata()?.len() / STEP_BYTES).rev() {
        file.set_len(steps * STEP_BYTES)?;
        file.sync_all()?;
        std::thread::sleep(BETWEEN_STEPS);
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_with_no_name_left_is_cut() {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder::claim(place.path()).unwrap();
        let (journal, link) = (place.path().join(JOURNAL), place.path().join("link"));
        let file = File::create(&journal).unwrap();
        file.set_len(3 * STEP_BYTES).unwrap();
        let [in_place, linked, removed] = [(); 3].map(|()| OldFiles::hold(&folder));
        let steps_after = |old: OldFiles| {
            old.free();
            file.metadata().unwrap().len() / STEP_BYTES
        };

        assert_eq!(steps_after(in_place), 3);
        std::fs::rename(&journal, &link).unwrap();
        assert_eq!(steps_after(linked), 3);
        std::fs::remove_file(&link).unwrap();
        assert_eq!(steps_after(removed), 1);
    }
}
