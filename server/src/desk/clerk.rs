//! The one thread that writes: group commit, and coming back after a failed disk.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::live::{Notice, Watchers};
use super::tables::Load;
use super::{Answer, Job, KeptGame, Shared};
use crate::failure::Failure;
use crate::keys::Id;
use crate::serve::log;
use crate::store::records::{SweepRecord, TableRecord};
use crate::store::{Changes, Folder, Store, StoreError, slots};

const JOBS_PER_SYNC: usize = 512;
/// After a turn of this many jobs, the next waits a moment for more to share its sync.
const BUSY_TURN: usize = 4;
const LINGER: Duration = Duration::from_micros(500);
/// Few enough that no entry waits noticeably behind them.
const REMOVALS_PER_TURN: usize = 256;
const CHORE_INTERVAL: Duration = Duration::from_millis(500);
const CACHED_LOADS: usize = 10_000;

pub struct Clerk {
    folder: Folder,
    shared: Arc<Shared>,
    /// Games that changed since the last sync, or were deleted. Readers get them after it.
    unsynced_games: HashMap<(Id, Id), Option<Arc<KeptGame>>>,
    unsynced_notices: Vec<(Id, Notice)>,
    has_written: bool,
    /// Counts the times that the store was opened again after a failure.
    opening: u64,
    sweeps: Vec<SweepRecord>,
    pub(super) watchers: Watchers,
    pub(super) loads: quick_cache::unsync::Cache<Id, Load>,
}

impl Clerk {
    pub(super) fn new(folder: Folder, shared: Arc<Shared>) -> Result<Clerk, Failure> {
        let sweeps = shared.store()?.scan(&slots::sweeps()).collect::<Result<_, _>>()?;
        Ok(Clerk {
            folder,
            shared,
            unsynced_games: HashMap::new(),
            unsynced_notices: Vec::new(),
            has_written: false,
            opening: 0,
            sweeps,
            watchers: Watchers::new(),
            loads: quick_cache::unsync::Cache::new(CACHED_LOADS),
        })
    }

    pub(super) fn work(mut self, queue: &Receiver<Job>) {
        let (mut last_chores, mut busy) = (Instant::now(), false);
        loop {
            let sweeping = !self.sweeps.is_empty() && !self.has_failed();
            let first =
                match queue.recv_timeout(if sweeping { Duration::ZERO } else { CHORE_INTERVAL }) {
                    Ok(job) => Some(job),
                    Err(RecvTimeoutError::Timeout) => None,
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            let until = Instant::now() + if busy { LINGER } else { Duration::ZERO };
            let more = || queue.recv_timeout(until.saturating_duration_since(Instant::now())).ok();
            let jobs = first.into_iter().chain(std::iter::from_fn(more));
            busy = self.take_turn(jobs.take(JOBS_PER_SYNC)) >= BUSY_TURN;
            if last_chores.elapsed() >= CHORE_INTERVAL {
                self.watchers.forget_those_who_left();
                if self.has_failed() && self.folder.has_room() {
                    self.guarded(Clerk::recover);
                }
                last_chores = Instant::now();
            }
        }
    }

    /// Gives the number of jobs that were answered.
    fn take_turn(&mut self, jobs: impl Iterator<Item = Job>) -> usize {
        let answers: Vec<Answer> = jobs.filter_map(|job| self.guarded(job)).collect();
        if !self.has_failed() {
            self.guarded(|clerk| clerk.sweep_a_little().or_else(|_| clerk.fail("a sweep failed")));
        }
        let stored = !std::mem::take(&mut self.has_written)
            || matches!(self.guarded(Clerk::sync), Some(Ok(())));
        for (key, game) in self.unsynced_games.drain().filter(|_| stored) {
            match game {
                Some(game) => self.shared.games.insert(key, game),
                None => drop(self.shared.games.remove(&key)),
            }
        }
        for (table, notice) in self.unsynced_notices.drain(..).filter(|_| stored) {
            self.watchers.deliver(table, notice);
        }
        let jobs = answers.len();
        answers.into_iter().for_each(|answer| answer(stored));
        jobs
    }

    /// sled can panic on a failing disk. That must not end the one thread that can recover.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Clerk) -> T) -> Option<T> {
        let result = catch_unwind(AssertUnwindSafe(|| work(self)));
        result.or_else(|_| self.fail("a job panicked")).ok()
    }

    fn has_failed(&self) -> bool {
        self.shared.failed.load(Ordering::SeqCst)
    }

    fn fail<T>(&self, why: impl std::fmt::Display) -> Result<T, Failure> {
        if !self.shared.failed.swap(true, Ordering::SeqCst) {
            log(format_args!("storage failed ({why}); refusing entries until the disk has room"));
        }
        Err(Failure::Storage)
    }

    /// sled stays failed until it is opened again, and the write that failed may then be there. So
    /// all that was remembered goes, and watchers connect again to see how things stand.
    fn recover(&mut self) -> Result<(), StoreError> {
        let failed_store = self.shared.store.write().take();
        drop(failed_store);
        let store = self.folder.reopen()?;
        self.sweeps = store.scan(&slots::sweeps()).collect::<Result<_, _>>()?;
        self.opening += 1;
        self.shared.games.clear();
        self.shared.keys.write().clear();
        self.loads.clear();
        self.watchers.send_all_away();
        *self.shared.store.write() = Some(Arc::new(store));
        self.shared.failed.store(false, Ordering::SeqCst);
        log(format_args!("storage works again"));
        Ok(())
    }

    pub(super) fn opening(&self) -> u64 {
        self.opening
    }

    /// For work that spans several jobs: a recovery in between has swept its first part away.
    pub(super) fn still_in(&mut self, opening: u64) -> Result<&mut Clerk, Failure> {
        if opening == self.opening { Ok(self) } else { Err(Failure::Storage) }
    }

    pub(super) fn store(&self) -> Result<Arc<Store>, Failure> {
        self.shared.store()
    }

    /// After a failure, what is remembered may include a write that never reached the disk.
    pub(super) fn writable_store(&self) -> Result<Arc<Store>, Failure> {
        if self.has_failed() { Err(Failure::Storage) } else { self.store() }
    }

    pub(super) fn write(&mut self, changes: Changes) -> Result<(), Failure> {
        let store = self.writable_store()?;
        self.has_written = true;
        store.write(changes).or_else(|why| self.fail(why))
    }

    fn sync(&mut self) -> Result<(), Failure> {
        self.writable_store()?.sync().or_else(|why| self.fail(why))
    }

    /// The game as the jobs so far have left it.
    pub(super) fn game(&mut self, table: Id, id: Id) -> Result<Arc<KeptGame>, Failure> {
        if let Some(changed) = self.unsynced_games.get(&(table, id)) {
            return changed.clone().ok_or(Failure::NotFound);
        }
        if let Some(kept) = self.shared.games.get(&(table, id)) {
            return Ok(kept);
        }
        let kept = Arc::new(KeptGame::load(&*self.store()?, table, id)?);
        self.shared.games.insert((table, id), kept.clone());
        Ok(kept)
    }

    /// The game, if it is in memory.
    pub(super) fn remembered(&self, table: Id, id: Id) -> Option<Arc<KeptGame>> {
        let unsynced = self.unsynced_games.get(&(table, id)).cloned();
        unsynced.unwrap_or_else(|| self.shared.games.peek(&(table, id)))
    }

    /// Notes a game that was just written, or deleted.
    pub(super) fn remember(&mut self, table: Id, id: Id, game: Option<Arc<KeptGame>>) {
        self.unsynced_games.insert((table, id), game);
    }

    /// Tells the table's watchers, after the sync.
    pub(super) fn publish(&mut self, table: Id, notice: Notice) {
        self.unsynced_notices.push((table, notice));
    }

    /// Shuts out the keys that were just removed from the store, and ends their streams.
    pub(super) fn revoke(&mut self, table: &TableRecord) {
        let keys = self.shared.keys.write();
        keys.remove(&table.play_key);
        keys.remove(&table.watch_key);
        self.unsynced_notices.push((table.id, Notice::End));
    }

    pub(super) fn notices_waiting_for(&self, table: Id) -> usize {
        self.unsynced_notices.iter().filter(|(to, _)| *to == table).count()
    }

    /// Writes `changes`, and removes the records under `sweep` in the turns to come.
    pub(super) fn write_and_sweep(
        &mut self,
        mut changes: Changes,
        sweep: SweepRecord,
    ) -> Result<(), Failure> {
        changes.put(slots::sweep(&sweep), &sweep);
        self.write(changes)?;
        self.sweeps.push(sweep);
        Ok(())
    }

    fn sweep_a_little(&mut self) -> Result<(), Failure> {
        let Some(sweep) = self.sweeps.last() else { return Ok(()) };
        let mut changes = self.store()?.removal_under(&sweep.prefix, REMOVALS_PER_TURN)?;
        if changes.len() < REMOVALS_PER_TURN {
            changes.remove(slots::sweep(sweep));
            self.sweeps.pop();
        }
        self.write(changes)
    }
}
