//! The thread that looks after the store: it mends, checks, sweeps and purges.

use std::sync::Arc;
use std::time::{Duration, Instant};

use kortbord_core::id::Id;

use crate::log::log;
use crate::store::{Folder, OldFiles, Purge, Sled, Store, StoreError, Stored, refusal, slots};
use crate::writer::{OpenStore, Shared, TableLock};

const TICK: Duration = Duration::from_millis(250);
const SETTLE_EVERY: Duration = Duration::from_secs(1);
/// Few enough that the table's own entries do not wait noticeably behind them.
const REMOVALS_PER_COMMIT: usize = 256;
/// A purge takes the disk and a core from play, so it waits for a lull.
const LULL: Duration = Duration::from_secs(2);
const LONGEST_WAIT_FOR_LULL: Duration = Duration::from_secs(3600);
/// Purges take at most one part in this many of the time.
const PURGE_SHARE: u32 = 50;
/// Opening reads both copies through, and so finds damage that no request has met.
const REOPEN_EVERY: Duration = Duration::from_secs(24 * 3600);
const LULL_FOR_REOPENING: Duration = Duration::from_secs(60);
const RETRY_AFTER_DAMAGE: Duration = Duration::from_secs(60);

pub struct Upkeep {
    folder: Folder,
    shared: Arc<Shared>,
    opened: Instant,
    settled: Instant,
    /// The count of frames, and when it last changed.
    last_write: (u64, Instant),
    purge_from: Instant,
    purge_wanted_since: Option<Instant>,
    /// A store that is out of use, and has yet to be saved because its files were replaced.
    stranded: Option<Store>,
    /// The tables that no request has had checked are being checked.
    is_scrubbing: bool,
    /// That entries are refused has been logged.
    is_failing: bool,
}

impl Upkeep {
    pub fn new(folder: Folder, shared: Arc<Shared>) -> Upkeep {
        let now = Instant::now();
        Upkeep {
            folder,
            shared,
            opened: now,
            settled: now,
            last_write: (0, now),
            purge_from: now,
            purge_wanted_since: None,
            stranded: None,
            is_scrubbing: false,
            is_failing: false,
        }
    }

    pub fn run(mut self) {
        self.folder.expire_kept();
        loop {
            let has_more = match pollster::block_on(self.shared.open_store()) {
                Some(store) if store.fresh_fault().is_none() => self.look_after(store),
                failed => {
                    let fault = failed.and_then(|store| store.fault().cloned());
                    self.recover(fault);
                    false
                }
            };
            if !has_more {
                self.shared.watchers.lock().forget_those_who_left();
                self.shared.locks.forget_unused();
                std::thread::sleep(TICK);
            }
        }
    }

    /// Does one step, and tells whether another is waiting. The store notes its own failures.
    fn look_after(&mut self, store: OpenStore) -> bool {
        if store.frames() != self.last_write.0 {
            self.last_write = (store.frames(), Instant::now());
        }
        let lull = self.last_write.1.elapsed();
        if lull >= TICK || self.settled.elapsed() >= SETTLE_EVERY {
            drop(store.settle());
            self.settled = Instant::now();
        }
        let is_due = self.opened.elapsed() > REOPEN_EVERY && lull > LULL_FOR_REOPENING;
        if is_due {
            drop(store.settle());
            drop(store);
            self.reopen(Sled::Unknown);
            self.is_scrubbing = true;
            return false;
        }
        if self.is_scrubbing {
            let Some(table) = store.unchecked() else {
                return std::mem::take(&mut self.is_scrubbing);
            };
            return self.lock(table).is_some_and(|_lock| store.check(table).is_ok());
        }
        if let Some(swept) = self.sweep(&store).unwrap_or(Some(false)) {
            return swept;
        }
        if store.needs_purge() && Instant::now() >= self.purge_from {
            let waited = self.purge_wanted_since.get_or_insert_with(Instant::now).elapsed();
            if lull >= LULL || waited >= LONGEST_WAIT_FOR_LULL {
                self.purge(store);
            }
        }
        false
    }

    /// Never waits, since whoever has it may be waiting for us to mend the store.
    fn lock(&self, table: Id) -> Option<TableLock> {
        self.shared.locks.of(table).try_lock_owned().ok()
    }

    /// Removes a few records of what was deleted. `None` if there are none, and false if their
    /// tables are in use, as that of an import is until it ends.
    fn sweep(&mut self, store: &Store) -> Stored<Option<bool>> {
        let mut swept = None;
        for sweep in store.scan(&slots::sweeps()) {
            let sweep = sweep?;
            swept = Some(false);
            let Some(table) = slots::table_holding(&sweep.prefix) else { continue };
            let Some(_lock) = self.lock(table) else { continue };
            // An import may have been finished just before we got the lock.
            if store.get(&slots::sweep(&sweep))?.is_some() {
                store.check(table)?;
                pollster::block_on(store.commit(store.sweeping(&sweep, REMOVALS_PER_COMMIT)?))?;
                return Ok(Some(true));
            }
        }
        Ok(swept)
    }

    fn purge(&mut self, store: OpenStore) {
        let (started, prepared) = (Instant::now(), Purge::prepare(&store));
        drop(store);
        let mut purged = prepared.as_ref().map(drop).map_err(StoreError::clone);
        if let Ok(purge) = prepared {
            let (mut retired, old_files) = (None, OldFiles::hold(&self.folder));
            self.replace_store(|old, folder| match purge.finish(old, folder) {
                Ok(new) => {
                    retired = old.take();
                    Ok(new)
                }
                Err(why) => {
                    purged = Err(why);
                    folder.reopen_after(old, Sled::Unknown)
                }
            });
            // These are slow, so they come once play has gone on.
            drop(retired);
            if self.stranded.is_none() {
                old_files.free();
            }
        }
        self.purge_from = Instant::now() + started.elapsed() * PURGE_SHARE;
        self.purge_wanted_since = None;
        if let Err(why) = purged {
            log(format_args!("What was deleted is still on the disk ({why}); trying later."));
            self.is_scrubbing = true;
            self.purge_from = self.purge_from.max(Instant::now() + RETRY_AFTER_DAMAGE);
        }
    }

    /// `fault` is `None` if the store could not be opened again.
    fn recover(&mut self, fault: Option<StoreError>) {
        match &fault {
            Some(StoreError::Damage(why)) => return self.reopen(Sled::Damaged(why)),
            Some(StoreError::Replaced(_)) => return self.reopen(Sled::Unknown),
            Some(why) => self.refuse_entries(why),
            None => {}
        }
        if self.folder.has_room() {
            self.reopen(Sled::Unknown);
        }
    }

    fn refuse_entries(&mut self, why: &StoreError) {
        if !std::mem::replace(&mut self.is_failing, true) {
            match why {
                StoreError::Disk(why) => log(format_args!(
                    "Storage failed ({why}); refusing entries until the disk has room and can be written."
                )),
                damage => log(format_args!("{}", refusal(self.folder.path(), damage))),
            }
        }
    }

    fn reopen(&mut self, sled: Sled<'_>) {
        self.replace_store(|old, folder| folder.reopen_after(old, sled));
    }

    /// Waits for all jobs to end, and keeps new ones waiting.
    fn replace_store(
        &mut self,
        next: impl FnOnce(&mut Option<Store>, &mut Folder) -> Stored<Store>,
    ) {
        let shared = self.shared.clone();
        // Waiting in line would hold every table behind the longest job, so that comes last.
        let free = (0..1000).find_map(|_| {
            shared.store.try_write().inspect_err(|_| std::thread::sleep(TICK / 50)).ok()
        });
        let mut slot = free.unwrap_or_else(|| shared.store.blocking_write());
        let had_failed = slot.as_ref().is_none_or(|store| store.fault().is_some());
        self.stranded = slot.take().or(self.stranded.take());
        match next(&mut self.stranded, &mut self.folder) {
            Ok(store) => *slot = Some(store),
            Err(why) => {
                drop(slot);
                self.refuse_entries(&why);
                if !matches!(why, StoreError::Disk(_)) {
                    std::thread::sleep(RETRY_AFTER_DAMAGE);
                }
                return;
            }
        }
        // A write that failed may be there now, so watchers connect again to see how things stand.
        if had_failed {
            shared.caches.clear();
            shared.watchers.lock().send_all_away();
        }
        drop(slot);
        if std::mem::take(&mut self.is_failing) {
            log(format_args!("Storage works again."));
        }
        self.opened = Instant::now();
        self.folder.expire_kept();
    }
}
