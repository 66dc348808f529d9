//! Getting all records out of a data folder, from either of its copies, without writing to it.

use std::path::Path;

use super::Stored;
use super::draft::Scratch;
use super::error::{damage, unless_damaged};
use super::files::{HEAD, JOURNAL, SLED};
use super::journal::{self, Head, Mark, Survey};
use super::records::time_of_entry;
use super::tree::{Tree, sum};

/// What the files beside sled say.
pub struct Witnesses {
    pub head: Option<Head>,
    pub journal: Survey,
}

/// All of a store's records at one moment.
pub struct Snapshot {
    pub records: Scratch,
    /// That moment.
    pub end: Mark,
    /// There may have been later ones.
    pub is_short: bool,
}

impl Snapshot {
    /// The sentence for one that is short.
    pub fn as_of(&self, folder: &Path) -> String {
        let records = self.records.tree.all().flatten();
        let latest = records.flat_map(|(_, it)| time_of_entry(it.get(1..)?)).max();
        let when = latest.map(|at| at.strftime("the entry of %F %T UTC").to_string());
        format!(
            "The files in {} are of different moments, as in a copy that was made while a server ran. The tables are whole as of {}, and have nothing later.",
            folder.display(),
            when.as_deref().unwrap_or("before their first entry")
        )
    }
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

    /// As far as it is unbroken. The tree is made inside `place`.
    pub fn records_of_journal(&self, folder: &Path, place: &Path) -> Stored<Scratch> {
        let (scratch, end) = (Scratch::new(place)?, self.journal.end.mark);
        journal::replay(&folder.join(JOURNAL), 0, end.number, |_, it| scratch.tree.apply(&it))?;
        if sum(scratch.tree.all())? != end.sum {
            return damage("`journal` does not add up");
        }
        Ok(scratch)
    }

    /// The newest that the files can prove whole between them.
    pub fn newest(&self, folder: &Path, place: &Path) -> Stored<Snapshot> {
        let (journal, head) = (&self.journal, self.head.map(|head| head.synced));
        let opened = Scratch::copy_of(&folder.join(SLED), place);
        let sled = opened.and_then(|it| Ok(it.tree.settled()?.map(|settled| (it, settled))));
        let sled = unless_damaged(sled)?.flatten();
        let marks = [sled.as_ref().map(|it| it.1), head, Some(journal.latest)];
        let latest = marks.into_iter().flatten().max_by_key(|it| it.number).unwrap_or_default();
        // Without one of these, every file may have lost its end.
        let head = head.filter(|head| head.generation() >= journal.latest.generation());
        let is_end_known = head.is_some() || journal.has_its_end;
        // A journal that gets past the head without meeting it is not the one that the head is of.
        let disputed = head.filter(|it| !journal.is_whole && it.number <= journal.end.mark.number);
        if let Some((records, settled)) = sled.filter(|_| is_end_known) {
            for end in disputed.into_iter().chain([latest]) {
                if unless_damaged(bring_up(&records.tree, settled, end, folder))?.is_some() {
                    return Ok(Snapshot { records, end, is_short: false });
                }
            }
        }
        // One from before a purge would bring back what was deleted.
        let end = journal.end.mark;
        if (journal.is_whole || journal.stops_cleanly) && end.generation() == latest.generation() {
            let is_short = end != latest || !self.journal_is_sound();
            return Ok(Snapshot {
                records: self.records_of_journal(folder, place)?,
                end,
                is_short,
            });
        }
        let both = if head.is_some() { "`journal` and `sled`" } else { "`head` and `journal`" };
        damage(&format!("{both} are damaged"))
    }
}

/// Gives sled what it lacks from the journal's intact frames. It fails unless that is everything.
fn bring_up(sled: &Tree, settled: Mark, end: Mark, folder: &Path) -> Stored<()> {
    let is_there = || Stored::Ok(sum(sled.all())? == end.sum);
    // Replaying around a gap could put an older record over a newer, so it comes second.
    if is_there()? {
        return Ok(());
    }
    journal::replay(&folder.join(JOURNAL), 0, end.number, |number, changes| {
        if number > settled.number { sled.apply(&changes) } else { Ok(()) }
    })?;
    if is_there()? { Ok(()) } else { damage("it does not add up") }
}
