//! Writing the journal from many threads: one sync for all the commits that wait.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

use super::super::changes::Changes;
use super::super::files::{HEAD, JOURNAL};
use super::super::in_place::InPlace;
use super::super::{StoreError, Stored};
use super::{Head, Journal, Mark, Part, Position, parts};

/// After a sync of this many parts, the next waits a moment for more to share it. Syncs cost the
/// processor too.
const BUSY_SYNC: usize = 4;
const LINGER: Duration = Duration::from_micros(500);

/// Shared by the parts that one sync takes. It comes to hold the number of each one's commit's first frame.
type Batch = Arc<OnceLock<Stored<Vec<u64>>>>;

pub struct GroupCommit {
    /// Held during a sync. After a failure it is gone, since nobody knows what the file holds then.
    journal: Mutex<Stored<Journal>>,
    journal_place: InPlace,
    head_file: File,
    head_place: InPlace,
    progress: Mutex<Progress>,
    /// So that an earlier number is never noted after a later.
    settling: Mutex<()>,
}

struct Progress {
    /// For the next sync.
    waiting: (Vec<Part>, Batch),
    is_busy: bool,
    synced: Position,
    settled: u64,
    /// Commits that sled does not have yet: how many began at each frame, and its mark.
    unapplied: BTreeMap<u64, (u32, Mark)>,
}

impl GroupCommit {
    /// The files are in `folder` by the first commit.
    pub fn new(
        folder: &Path,
        journal: Journal,
        head_file: File,
        settled: u64,
    ) -> io::Result<GroupCommit> {
        let (waiting, is_busy, unapplied) = Default::default();
        Ok(GroupCommit {
            progress: Mutex::new(Progress {
                waiting,
                is_busy,
                synced: journal.end,
                settled,
                unapplied,
            }),
            journal_place: InPlace::new(folder, JOURNAL, &journal.file)?,
            journal: Mutex::new(Ok(journal)),
            head_place: InPlace::new(folder, HEAD, &head_file)?,
            head_file,
            settling: Mutex::new(()),
        })
    }

    /// Makes measured changes durable, and then has them applied.
    pub fn commit(
        &self,
        changes: &Changes,
        delta: u32,
        apply: impl FnOnce() -> Stored<()>,
    ) -> Stored<()> {
        let began = {
            let Progress { synced, unapplied, .. } = &mut *self.progress.lock();
            unapplied.entry(synced.mark.number).or_insert((0, synced.mark)).0 += 1;
            synced.mark.number
        };
        let mut first = None;
        for part in parts(changes, delta) {
            first = Some(self.append(Part { first, ..part })?);
        }
        apply()?;
        let unapplied = &mut self.progress.lock().unapplied;
        match unapplied.get_mut(&began) {
            Some((commits @ 2.., _)) => *commits -= 1,
            _ => drop(unapplied.remove(&began)),
        }
        Ok(())
    }

    /// The first thread of a batch syncs it, and the others wait for that.
    fn append(&self, part: Part) -> Stored<u64> {
        let (place, batch) = {
            let (parts, batch) = &mut self.progress.lock().waiting;
            parts.push(part);
            (parts.len() - 1, batch.clone())
        };
        let firsts = batch.get_or_init(|| self.sync_waiting());
        firsts.as_ref().map(|firsts| firsts[place]).map_err(StoreError::clone)
    }

    fn sync_waiting(&self) -> Stored<Vec<u64>> {
        // More parts join the batch while the sync before it goes on.
        let mut journal = self.journal.lock();
        if self.progress.lock().is_busy {
            std::thread::sleep(LINGER);
        }
        let (parts, _) = std::mem::take(&mut self.progress.lock().waiting);
        let synced = self.sync(journal.as_mut().map_err(|why| why.clone())?, &parts);
        synced.inspect_err(|why| *journal = Err(why.clone()))
    }

    fn sync(&self, journal: &mut Journal, parts: &[Part]) -> Stored<Vec<u64>> {
        let firsts = parts.iter().map(|part| journal.add(part)).collect();
        let end = journal.sync().map_err(StoreError::of_disk)?;
        // What is synced to a file that has lost its name would be gone at the next start.
        self.check_journal()?;
        self.write_head(|now| (now.synced, now.is_busy) = (end, parts.len() >= BUSY_SYNC))?;
        Ok(firsts)
    }

    fn write_head(&self, change: impl FnOnce(&mut Progress)) -> Stored<()> {
        let mut now = self.progress.lock();
        change(&mut now);
        let head = Head { synced: now.synced.mark, settled: now.settled };
        head.write(&self.head_file).map_err(StoreError::of_disk)
    }

    fn check_journal(&self) -> Stored<()> {
        let synced = self.synced();
        self.journal_place.check(|journal| synced.is_in(journal))
    }

    pub fn check_files(&self) -> Stored<()> {
        self.check_journal()?;
        self.head_place.check(|head| Ok(head.metadata()?.len() > 0))
    }

    pub fn synced(&self) -> Position {
        self.progress.lock().synced
    }

    /// Has `flush` put all that is applied on disk, unless it is already, and notes that in the head.
    pub fn settle(&self, flush: impl FnOnce(Mark) -> Stored<()>) -> Stored<()> {
        let _alone = self.settling.lock();
        let (applied, settled) = {
            let now = self.progress.lock();
            (
                now.unapplied.values().next().map_or(now.synced.mark, |&(_, began)| began),
                now.settled,
            )
        };
        if applied.number == settled {
            return Ok(());
        }
        flush(applied)?;
        self.write_head(|now| now.settled = applied.number)?;
        self.head_file.sync_data().map_err(StoreError::of_disk)
    }
}
