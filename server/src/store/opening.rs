//! Opening a data folder: migrating it, and mending one copy from the other.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::copies::Witnesses;
use super::draft::Draft;
use super::error::damage;
use super::files::{self, FORMAT, HEAD, JOURNAL, SLED, SLED_DB, STORE};
use super::folder::{Folder, unusable};
use super::format::{self, Format};
use super::journal::{self, GroupCommit, Journal};
use super::tree::{Tree, sum};
use super::{Store, StoreError, Stored, format_1};
use crate::log::log;

/// What is known of sled's files beforehand.
#[derive(Clone, Copy)]
pub enum Sled<'a> {
    Unknown,
    Damaged(&'a str),
}

impl Folder {
    /// Says what it mends on standard error.
    pub fn open(&self) -> anyhow::Result<Store> {
        let format = format::read(self.path())?;
        self.prepare(format)
            .and_then(|()| self.reopen(Sled::Unknown))
            .map_err(|error| refusal(self.path(), &error))
    }

    fn prepare(&self, format: Format) -> Stored<()> {
        self.finish_install(format)?;
        match format {
            Format::None => drop(self.install(Draft::new(self.path(), None)?.finish()?, &[])?),
            Format::One => self.migrate()?,
            Format::Journalled => {}
        }
        Ok(())
    }

    fn migrate(&self) -> Stored<()> {
        let old = format_1::records(self.path(), self.path())?;
        let seems_short = format_1::seems_short(self.path(), &old.tree)?;
        let draft = Draft::copy_of(&old.tree, self.path(), None)?.finish()?;
        moved(self.install(draft, &STORE)?);
        if seems_short {
            log(format_args!(
                "The old `sled/db` holds later entries than could be read from it, so it was damaged or cut off in a write. Look at the latest games, and restore a backup if they are short."
            ));
        }
        Ok(())
    }

    /// For a folder that has a journal.
    pub(super) fn reopen(&self, sled: Sled<'_>) -> Stored<Store> {
        self.finish_install(Format::Journalled)?;
        let (path, witnesses) = (self.path(), Witnesses::read(self.path()));
        if !witnesses.journal_is_sound() {
            return self.mend_journal(&witnesses);
        }
        self.mend_format()?;
        // As it was found, in case it is damaged. A full disk has no room for that, and must still open.
        let is_unknown = matches!(sled, Sled::Unknown) && path.join(SLED).exists();
        let untouched = is_unknown.then(|| files::copy_sled(&path.join(SLED), path).ok()).flatten();
        let end = witnesses.journal.end.mark;
        let opened = match sled {
            Sled::Damaged(why) => damage(why),
            Sled::Unknown => Tree::open(&path.join(SLED)),
        };
        let is_newer = |tree: &Tree| {
            tree.settled().is_ok_and(|it| it.is_some_and(|it| it.number > end.number))
        };
        if opened.as_ref().is_ok_and(is_newer) {
            drop(opened);
            return self.mend_journal(&witnesses);
        }
        let why = match opened.and_then(|tree| self.open_sound(tree, &witnesses)) {
            Err(StoreError::Damage(why)) => why,
            opened => return opened,
        };
        let draft = witnesses.records_of_journal(path, path)?.finish(end)?;
        let damaged = untouched.as_ref().map_or(path, |copy| copy.path()).join(SLED);
        let kept = self.keep([damaged].into_iter())?;
        self.install(draft, &[])?;
        mended(SLED, " from `journal`", &format!("damaged or missing ({why})"), kept);
        self.open_sound(Tree::open(&path.join(SLED))?, &witnesses)
    }

    /// For when `journal` or `head` is damaged, or older than the other files.
    fn mend_journal(&self, witnesses: &Witnesses) -> Stored<Store> {
        let (path, Witnesses { head, journal }) = (self.path(), witnesses);
        let found = witnesses.newest(path, path)?;
        let draft = Draft::copy_of(&found.records.tree, path, Some(found.end))?.finish()?;
        self.mend_format()?;
        if found.is_short {
            let kept = kept_in(self.install(draft, &STORE)?);
            log(format_args!("{}{kept}", found.as_of(path)));
        } else {
            let (name, is_intact) = match journal.end.mark == found.end {
                true => (HEAD, head.is_some()),
                false => (JOURNAL, journal.stops_cleanly),
            };
            let kept = self.replace(draft, &[name], journal.waste.deleted)?;
            let fault = if is_intact { "older than the other files" } else { "damaged or missing" };
            mended(name, " from `sled`", fault, kept);
        }
        self.open_sound(Tree::open(&path.join(SLED))?, &Witnesses::read(path))
    }

    /// This is also the whole move from format 2, and comes before anything new is stored.
    fn mend_format(&self) -> Stored<()> {
        if !format::is_sound(self.path()) {
            let kept = self.keep([self.path().join(FORMAT)].into_iter())?;
            format::write(self.path())?;
            mended(FORMAT, "", "damaged or missing", kept);
        } else if !format::is_current(self.path()) {
            format::write(self.path())?;
            moved(None);
        }
        Ok(())
    }

    /// Gives sled, beside a journal that is sound, what it had not flushed, and checks all of it.
    fn open_sound(&self, tree: Tree, witnesses: &Witnesses) -> Stored<Store> {
        let (path, survey) = (self.path(), &witnesses.journal);
        let Some(head) = witnesses.head.filter(|_| survey.is_whole) else {
            return damage("the disk does not keep what it is given");
        };
        if tree.settled()?.map(|it| it.number) < Some(head.settled) {
            return damage("it had lost records");
        }
        let (file, last) = (path.join(JOURNAL), survey.end.mark.number);
        journal::replay(&file, survey.settled_offset, last, |_, changes| tree.apply(&changes))?;
        if sum(tree.all())? != survey.end.mark.sum {
            return damage("it differed from the journal");
        }
        let head_file = File::options().write(true).open(path.join(HEAD))?;
        let commits =
            GroupCommit::start(path, Journal::open(&file, survey.end)?, head_file, head.settled)?;
        let store =
            Store::new(path, (tree, File::open(path.join(SLED_DB))?), commits, survey.waste)?;
        store.finish_sweeps()?;
        store.settle()?;
        files::sync_sled(path)?;
        Ok(store)
    }
}

fn moved(kept: Option<PathBuf>) {
    let (to, kept) = (format::NUMBER, kept_in(kept));
    log(format_args!("Moved the tables to format {to}, which older releases cannot open.{kept}"));
}

fn mended(name: &str, from: &str, fault: &str, kept: Option<PathBuf>) {
    let kept = kept_in(kept);
    log(format_args!("`{name}` was {fault}, and has been mended{from}. No entry is lost.{kept}"));
}

pub(super) fn kept_in(place: Option<PathBuf>) -> String {
    let sentence =
        |place: PathBuf| format!(" The files that were there are kept in {}.", place.display());
    place.map(sentence).unwrap_or_default()
}

/// One sentence on why the tables cannot be had, and the way on.
pub fn refusal(folder: &Path, error: &StoreError) -> anyhow::Error {
    match error {
        StoreError::Disk(why) => unusable(folder, why),
        why => anyhow!(
            "{0} has more damage than can be mended ({why}), and is left as it is; restore a backup into a new folder, or save what can still be read with `kortbord salvage FILE --data {0}`.",
            folder.display()
        ),
    }
}
