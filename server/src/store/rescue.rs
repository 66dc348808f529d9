//! Opening a store again. If its files were replaced meanwhile, the open ones are all that is left.

use std::path::Path;
use std::time::Duration;

use super::draft::Draft;
use super::files::{self, STORE};
use super::format::Format;
use super::opening::kept_in;
use super::tree::sum;
use super::{Folder, Sled, Store, StoreError, Stored};
use crate::log::log;

/// Whoever replaces files is taken to be done when none has changed for this long.
const QUIET: Duration = Duration::from_millis(100);
const LONGEST_WAIT_IN_QUIETS: usize = 100;

impl Folder {
    /// Closes `old`, unless it has yet to be saved.
    pub fn reopen_after(&mut self, old: &mut Option<Store>, sled: Sled<'_>) -> Stored<Store> {
        let Some(Err(replaced)) = old.as_ref().map(Store::check_files) else {
            *old = None;
            return self.reopen(sled);
        };
        wait_for_quiet(self.path());
        self.claim_again()?;
        let end = old.as_ref().map(|store| store.commits.synced().mark);
        let is_whole = |store: &&Store| sum(store.all()).ok() == end.map(|end| end.sum);
        let Some(store) = old.as_ref().filter(is_whole) else {
            log(format_args!(
                "{replaced}, and the open store cannot be read; going on from the files that are there, which may be older."
            ));
            *old = None;
            return self.reopen(Sled::Unknown);
        };
        // Whatever fails now is no damage, and worth another try.
        self.finish_install(Format::Journalled).map_err(StoreError::of_disk)?;
        let mut draft = Draft::copy_of(store, self.path(), end).map_err(StoreError::of_disk)?;
        let saved = draft.sync().and_then(|_| draft.succeed(old, self, &STORE));
        let (new, kept) = saved.map_err(StoreError::of_disk)?;
        *old = None;
        log(format_args!(
            "{replaced}, and has been mended from the open store. No entry is lost. To go back to a copy, stop the server first.{}",
            kept_in(kept)
        ));
        Ok(new)
    }
}

fn wait_for_quiet(folder: &Path) {
    let look = || {
        let all = files::files_in(folder).into_iter().flat_map(|file| file.metadata());
        Vec::from_iter(all.map(|it| (it.len(), it.modified().ok())))
    };
    for _ in 0..LONGEST_WAIT_IN_QUIETS {
        let before = look();
        std::thread::sleep(QUIET);
        if look() == before {
            return;
        }
    }
}
