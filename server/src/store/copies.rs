//! Getting all records out of a data folder, from either of its copies, without writing to it.

use std::path::Path;

use super::draft::Scratch;
use super::files::{HEAD, JOURNAL, SLED};
use super::journal::{self, Head, Mark, Survey};
use super::tree::sum;
use super::{StoreError, Stored};

/// What the files beside sled say.
pub struct Witnesses {
    pub head: Option<Head>,
    pub journal: Survey,
}

fn damage<T>(why: &str) -> Stored<T> {
    Err(StoreError::Damage(why.into()))
}

impl Witnesses {
    /// The head comes first, since a running server writes it last.
    pub fn read(folder: &Path) -> Witnesses {
        let head = Head::read(&folder.join(HEAD));
        Witnesses { head, journal: Survey::of(&folder.join(JOURNAL), head) }
    }

    /// Whether the journal is proved to hold every acknowledged entry.
    pub fn journal_is_sound(&self) -> bool {
        self.head.is_some() && self.journal.is_whole
    }

    /// The latest that is known to have been written, unless that cannot be known.
    fn goal(&self) -> Option<Mark> {
        let Survey { latest, has_its_end, .. } = self.journal;
        match self.head {
            Some(Head { synced, .. }) if synced.number >= latest.number => Some(synced),
            Some(_) => Some(latest),
            None => has_its_end.then_some(latest),
        }
    }

    /// For a journal that [is sound](Witnesses::journal_is_sound). The tree is made inside `place`.
    pub fn records_of_journal(&self, folder: &Path, place: &Path) -> Stored<Scratch> {
        let (scratch, end) = (Scratch::new(place)?, self.journal.end.mark);
        journal::replay(&folder.join(JOURNAL), 0, end.number, |_, it| scratch.tree.apply(&it))?;
        if sum(scratch.tree.all())? != end.sum {
            return damage("`journal` does not add up");
        }
        Ok(scratch)
    }

    /// For a journal that is not sound. A copy of sled, with what it lacks from the journal's intact
    /// frames, if that is everything.
    pub fn records_of_sled(&self, folder: &Path, place: &Path) -> Stored<Scratch> {
        let Some(goal) = self.goal() else { return damage("`head` and `journal` are damaged") };
        let both = if self.head.is_some() { "`journal` and `sled`" } else { "`head` and `sled`" };
        let checked = || {
            let scratch = Scratch::copy_of(&folder.join(SLED), place)?;
            let tree = &scratch.tree;
            let Some(settled) = tree.settled()?.filter(|&it| it <= goal.number) else {
                return damage("");
            };
            // Replaying around a gap could put an older record over a newer, so it comes second.
            if sum(tree.all())? != goal.sum {
                journal::replay(&folder.join(JOURNAL), 0, goal.number, |number, changes| {
                    if number > settled { tree.apply(&changes) } else { Ok(()) }
                })?;
                if sum(tree.all())? != goal.sum {
                    return damage("");
                }
            }
            Ok(scratch)
        };
        checked().or_else(|error| match error {
            StoreError::Disk(_) => Err(error),
            _ => damage(&format!("{both} are damaged")),
        })
    }

    pub fn records(&self, folder: &Path, place: &Path) -> Stored<Scratch> {
        if self.journal_is_sound() {
            self.records_of_journal(folder, place)
        } else {
            self.records_of_sled(folder, place)
        }
    }
}
