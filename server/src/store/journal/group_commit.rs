//! The one thread that writes the journal: one sync for all the commits that wait.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::super::changes::Changes;
use super::super::files::{HEAD, JOURNAL};
use super::super::in_place::InPlace;
use super::super::{StoreError, Stored};
use super::{Head, Journal, MAX_PAYLOAD, Mark, Part, Position, parts};

/// No part waits behind more than this.
const BYTES_PER_SYNC: usize = 4 * MAX_PAYLOAD;
/// After a sync of this many parts, the next waits a moment for more to share it. Syncs cost the
/// processor too.
const BUSY_SYNC: usize = 4;
const LINGER: Duration = Duration::from_micros(500);

/// The answer is the number of the commit's first frame.
type Append = (Part, oneshot::Sender<Stored<u64>>);

pub struct GroupCommit {
    queue: mpsc::Sender<Append>,
    progress: Arc<Progress>,
    /// So that an earlier number is never noted after a later.
    settling: Mutex<()>,
}

struct Progress {
    head_file: File,
    /// The journal, and the head.
    places: [InPlace; 2],
    now: Mutex<Now>,
}

struct Now {
    synced: Position,
    settled: u64,
    /// Commits that sled does not have yet: how many began at each frame, and where that ends.
    unapplied: BTreeMap<u64, (u32, Position)>,
}

impl Progress {
    fn check_journal(&self) -> Stored<()> {
        let synced = self.now.lock().synced;
        self.places[0].check(|journal| synced.is_in(journal))
    }

    fn write_head(&self, change: impl FnOnce(&mut Now)) -> io::Result<()> {
        let mut now = self.now.lock();
        change(&mut now);
        Head { synced: now.synced.mark, settled: now.settled }.write(&self.head_file)
    }
}

impl GroupCommit {
    /// The files are in `folder` by the first commit.
    pub fn start(
        folder: &Path,
        journal: Journal,
        head_file: File,
        settled: u64,
    ) -> io::Result<GroupCommit> {
        let places = [
            InPlace::new(folder, JOURNAL, &journal.file)?,
            InPlace::new(folder, HEAD, &head_file)?,
        ];
        let now = Mutex::new(Now { synced: journal.end, settled, unapplied: BTreeMap::new() });
        let (progress, (queue, appends)) =
            (Arc::new(Progress { head_file, places, now }), mpsc::channel());
        let shared = progress.clone();
        let thread = std::thread::Builder::new().name("journal".into());
        thread.spawn(move || run(journal, &appends, &shared))?;
        Ok(GroupCommit { queue, progress, settling: Mutex::new(()) })
    }

    /// Makes measured changes durable, and then has them applied.
    pub async fn commit(
        &self,
        changes: &Changes,
        delta: u32,
        apply: impl FnOnce() -> Stored<()>,
    ) -> Stored<()> {
        let began = {
            let now = &mut *self.progress.now.lock();
            now.unapplied.entry(now.synced.mark.number).or_insert((0, now.synced)).0 += 1;
            now.synced.mark.number
        };
        let mut first = None;
        for part in parts(changes, delta) {
            let (sender, answer) = oneshot::channel();
            // If the thread is gone the part is dropped, and with it the sender.
            drop(self.queue.send((Part { first, ..part }, sender)));
            let gone = || Err(StoreError::Disk("the journal takes no more writes".into()));
            first = Some(answer.await.unwrap_or_else(|_| gone())?);
        }
        apply()?;
        let unapplied = &mut self.progress.now.lock().unapplied;
        match unapplied.get_mut(&began) {
            Some((commits @ 2.., _)) => *commits -= 1,
            _ => drop(unapplied.remove(&began)),
        }
        Ok(())
    }

    pub fn check_files(&self) -> Stored<()> {
        self.progress.check_journal()?;
        self.progress.places[1].check(|head| Ok(head.metadata()?.len() > 0))
    }

    pub fn synced(&self) -> Position {
        self.progress.now.lock().synced
    }

    /// Every commit that began by here has been applied.
    pub fn applied(&self) -> Position {
        let now = self.progress.now.lock();
        now.unapplied.values().next().map_or(now.synced, |&(_, began)| began)
    }

    /// Has `flush` put all that is applied on disk, unless it is already, and notes that in the head.
    pub fn settle(&self, flush: impl FnOnce(Mark) -> Stored<()>) -> Stored<()> {
        let _alone = self.settling.lock();
        let applied = self.applied().mark;
        if applied.number == self.progress.now.lock().settled {
            return Ok(());
        }
        flush(applied)?;
        self.progress
            .write_head(|now| now.settled = applied.number)
            .map_err(StoreError::of_disk)?;
        self.progress.head_file.sync_data().map_err(StoreError::of_disk)
    }
}

/// Ends at the first failure, since nobody knows what the file holds after one.
fn run(mut journal: Journal, appends: &mpsc::Receiver<Append>, progress: &Progress) {
    let (mut waiting, mut is_busy) = (Vec::new(), false);
    while let Ok(first) = appends.recv() {
        if is_busy {
            std::thread::sleep(LINGER);
        }
        for (part, answer) in [first].into_iter().chain(appends.try_iter()) {
            waiting.push((journal.add(&part), answer));
            if journal.unwritten.len() >= BYTES_PER_SYNC {
                break;
            }
        }
        is_busy = waiting.len() >= BUSY_SYNC;
        let synced = journal.sync().map_err(StoreError::of_disk).and_then(|end| {
            // What is synced to a file that has lost its name would be gone at the next start.
            progress.check_journal()?;
            progress.write_head(|now| now.synced = end).map_err(StoreError::of_disk)
        });
        for (first, answer) in waiting.drain(..) {
            drop(answer.send(synced.clone().map(|()| first)));
        }
        if synced.is_err() {
            return;
        }
    }
}
