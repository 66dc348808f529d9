//! The one thread that writes the journal: one sync for all the commits that wait.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::super::files::{HEAD, JOURNAL};
use super::super::in_place::InPlace;
use super::super::{StoreError, Stored};
use super::{Commit, Head, Journal, Mark, Position};

/// After a sync of this many frames, the next waits a moment for more to share it. Syncs cost the
/// processor too.
const BUSY_SYNC: usize = 4;
const LINGER: Duration = Duration::from_millis(1);

/// A commit, and where to hand it back once it is synced.
type Queued = (Commit, oneshot::Sender<Stored<Commit>>);

/// Gives the commit back once it is durable. After the journal's first failure it gives nothing.
pub type Syncing = oneshot::Receiver<Stored<Commit>>;

pub struct GroupCommit {
    queue: mpsc::Sender<Queued>,
    files: Arc<Files>,
    /// So that an earlier number is never noted after a later.
    settling: Mutex<()>,
}

/// What the thread shares.
struct Files {
    journal_place: InPlace,
    head_file: File,
    head_place: InPlace,
    progress: Mutex<Progress>,
}

struct Progress {
    synced: Position,
    settled: u64,
    /// Commits that sled does not have yet: each one's first frame, and the mark before it.
    unapplied: BTreeMap<u64, Mark>,
}

impl GroupCommit {
    /// The files are in `folder` by the first commit.
    pub fn start(
        folder: &Path,
        journal: Journal,
        head_file: File,
        settled: u64,
    ) -> io::Result<GroupCommit> {
        let progress = Progress { synced: journal.end, settled, unapplied: BTreeMap::new() };
        let files = Arc::new(Files {
            journal_place: InPlace::new(folder, JOURNAL, &journal.file)?,
            head_place: InPlace::new(folder, HEAD, &head_file)?,
            head_file,
            progress: Mutex::new(progress),
        });
        let ((queue, commits), shared) = (mpsc::channel(), files.clone());
        let thread = std::thread::Builder::new().name("journal".into());
        thread.spawn(move || shared.write_all(journal, &commits))?;
        Ok(GroupCommit { queue, files, settling: Mutex::new(()) })
    }

    pub fn append(&self, commit: Commit) -> Syncing {
        let (sender, synced) = oneshot::channel();
        drop(self.queue.send((commit, sender)));
        synced
    }

    pub fn note_applied(&self, commit: &Commit) {
        self.files.progress.lock().unapplied.remove(&commit.first);
    }

    pub fn check_files(&self) -> Stored<()> {
        let synced = self.synced();
        let is_whole = |it: &File| Ok(it.metadata()?.len() > synced.offset && synced.is_in(it)?);
        self.files.journal_place.check(is_whole)?;
        self.files.head_place.check(|head| Ok(head.metadata()?.len() > 0))
    }

    pub fn synced(&self) -> Position {
        self.files.progress.lock().synced
    }

    /// Has `flush` put all that is applied on disk, unless it is already, and notes that in the head.
    pub fn settle(&self, flush: impl FnOnce(Mark) -> Stored<()>) -> Stored<()> {
        let _alone = self.settling.lock();
        let (applied, settled) = {
            let now = self.files.progress.lock();
            (*now.unapplied.values().next().unwrap_or(&now.synced.mark), now.settled)
        };
        if applied.number == settled {
            return Ok(());
        }
        flush(applied)?;
        self.files.write_head(|now| now.settled = applied.number)?;
        self.files.head_file.sync_data().map_err(StoreError::of_disk)
    }
}

impl Files {
    /// Each sync takes one frame of every commit, so a small one never waits for all of a large one.
    /// It ends at the first failure, since nobody knows what the file holds after one.
    fn write_all(&self, mut journal: Journal, queue: &mpsc::Receiver<Queued>) {
        let (mut writing, mut is_busy) = (Vec::new(), false);
        loop {
            if writing.is_empty() {
                let Ok(next) = queue.recv() else { return };
                writing.push(next);
            }
            if is_busy {
                std::thread::sleep(LINGER);
            }
            writing.extend(queue.try_iter());
            is_busy = writing.len() >= BUSY_SYNC;
            let synced = self.sync(&mut journal, &mut writing);
            let has_ended = |(commit, _): &mut Queued| commit.is_written() || synced.is_err();
            for (commit, sender) in writing.extract_if(.., has_ended) {
                drop(sender.send(synced.clone().map(|()| commit)));
            }
            if synced.is_err() {
                return;
            }
        }
    }

    fn sync(&self, journal: &mut Journal, commits: &mut [Queued]) -> Stored<()> {
        let start = journal.end;
        for (commit, _) in commits {
            let before = journal.end.mark;
            journal.add_frame(commit);
            self.progress.lock().unapplied.entry(commit.first).or_insert(before);
        }
        let end = journal.sync().map_err(StoreError::of_disk)?;
        // What is synced to a file that has lost its name would be gone at the next start. Another
        // file lacks the new frames, and one that was written over lacks the old.
        self.journal_place.check_contents(|named| Ok(start.is_in(named)? && end.is_in(named)?))?;
        self.write_head(|now| now.synced = end)
    }

    fn write_head(&self, change: impl FnOnce(&mut Progress)) -> Stored<()> {
        let mut now = self.progress.lock();
        change(&mut now);
        let head = Head { synced: now.synced.mark, settled: now.settled };
        head.write(&self.head_file).map_err(StoreError::of_disk)
    }
}
