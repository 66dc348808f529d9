//! The thread that looks after the store. To mend, check or purge it, it pauses all jobs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::shared::Shared;
use crate::log::log;
use crate::store::{Folder, Sled, Store, StoreError, Stored, refusal};

const TICK: Duration = Duration::from_millis(250);
const SETTLE_EVERY: Duration = Duration::from_secs(1);
/// A purge waits for a lull this long, and as long again for each [`BYTES_PER_LULL`] that it has to write.
const LULL: Duration = Duration::from_secs(2);
const BYTES_PER_LULL: u64 = 8 << 20;
const LONGEST_WAIT_FOR_LULL: Duration = Duration::from_secs(3600);
/// Purges take at most one part in this many of the time.
const PURGE_SHARE: u32 = 50;
/// Opening reads both copies through, and so finds damage that no request has met.
const REOPEN_EVERY: Duration = Duration::from_secs(24 * 3600);
const LULL_FOR_REOPENING: Duration = Duration::from_secs(60);
const RETRY_AFTER_DAMAGE: Duration = Duration::from_secs(60);

/// What the store must be paused for.
enum Chore {
    Recover(Option<StoreError>),
    Check,
    Purge,
}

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
            is_failing: false,
        }
    }

    pub fn run(mut self) {
        self.folder.expire_kept();
        let shared = self.shared.clone();
        loop {
            let chore = match shared.store.blocking_read().as_ref() {
                Some(store) if store.check_files().is_ok() && store.fault().is_none() => {
                    self.look_after(store)
                }
                failed => Some(Chore::Recover(failed.and_then(|store| store.fault().cloned()))),
            };
            match chore {
                Some(Chore::Recover(fault)) => self.recover(fault),
                Some(Chore::Check) => self.reopen(Sled::Unknown),
                Some(Chore::Purge) => self.purge(),
                None => {}
            }
            shared.watchers.lock().forget_those_who_left();
            shared.locks.forget_unused();
            std::thread::sleep(TICK);
        }
    }

    /// Settles the store, and tells what else is due. The store notes its own failures.
    fn look_after(&mut self, store: &Store) -> Option<Chore> {
        if store.frames() != self.last_write.0 {
            self.last_write = (store.frames(), Instant::now());
        }
        let lull = self.last_write.1.elapsed();
        if lull >= TICK || self.settled.elapsed() >= SETTLE_EVERY {
            drop(store.settle());
            self.settled = Instant::now();
        }
        if store.needs_purge() && Instant::now() >= self.purge_from {
            let waited = self.purge_wanted_since.get_or_insert_with(Instant::now).elapsed();
            let long_enough = LULL * (1 + store.journal_bytes() / BYTES_PER_LULL) as u32;
            if lull >= long_enough || waited >= LONGEST_WAIT_FOR_LULL {
                return Some(Chore::Purge);
            }
        }
        (self.opened.elapsed() > REOPEN_EVERY && lull > LULL_FOR_REOPENING).then_some(Chore::Check)
    }

    fn purge(&mut self) {
        let (started, mut failure, mut retired) = (Instant::now(), None, None);
        self.replace_store(|old, folder| match folder.purge(old) {
            Ok(new) => {
                retired = old.take();
                Ok(new)
            }
            Err(why) => {
                failure = Some(why);
                folder.reopen_after(old, Sled::Unknown)
            }
        });
        // Closing is slow, so it comes once play has gone on.
        drop(retired);
        self.purge_from = Instant::now() + started.elapsed() * PURGE_SHARE;
        self.purge_wanted_since = None;
        if let Some(why) = failure {
            log(format_args!("What was deleted is still on the disk ({why}); trying later."));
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
            let slot = shared.store.try_write().ok();
            if slot.is_none() {
                std::thread::sleep(TICK / 50);
            }
            slot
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
