//! The writer's loop: one sync for all the jobs that wait, and chores between the turns.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::{Sweeper, Unsynced, Writer};
use crate::store::Stored;

const JOBS_PER_SYNC: usize = 512;
/// After a turn of this many jobs, the next waits a moment for more to share its sync.
const BUSY_TURN: usize = 4;
const LINGER: Duration = Duration::from_micros(500);
const CHORE_INTERVAL: Duration = Duration::from_millis(500);

/// Answers a job, once the writer knows whether its work is on disk.
type Answer = Box<dyn FnOnce(bool) + Send>;
pub type Job = Box<dyn FnOnce(&mut Writer) -> Answer + Send>;

impl Writer {
    pub fn run(mut self, queue: &Receiver<Job>) {
        let (mut last_chores, mut busy) = (Instant::now(), false);
        loop {
            let sweeping = self.sweeper.has_work() && !self.disk.has_failed();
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
                if self.disk.can_recover() {
                    self.guarded(Writer::recover);
                }
                last_chores = Instant::now();
            }
        }
    }

    /// Gives the number of jobs that were answered.
    fn take_turn(&mut self, jobs: impl Iterator<Item = Job>) -> usize {
        let answers: Vec<Answer> = jobs.filter_map(|job| self.guarded(job)).collect();
        if !self.disk.has_failed() {
            self.guarded(|Writer { sweeper, disk, .. }| {
                sweeper.step(disk).map_err(|_| disk.fail("a sweep failed"))
            });
        }
        let stored = matches!(self.guarded(|writer| writer.disk.sync()), Some(Ok(())));
        if stored {
            self.unsynced.publish(&self.caches, &mut self.watchers);
        } else {
            self.unsynced = Unsynced::default();
        }
        let jobs = answers.len();
        answers.into_iter().for_each(|answer| answer(stored));
        jobs
    }

    /// sled can panic on a failing disk. That must not end the one thread that can recover. The
    /// referee's panics never get here: see [`crate::panics`].
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Writer) -> T) -> Option<T> {
        let result = catch_unwind(AssertUnwindSafe(|| work(self)));
        result.map_err(|_| self.disk.fail("a job panicked")).ok()
    }

    /// The write that failed may be there once the store is opened again. So all that was
    /// remembered goes, and watchers connect again to see how things stand.
    fn recover(&mut self) -> Stored<()> {
        self.disk.reopen(|store| {
            self.sweeper = Sweeper::resume(store)?;
            self.caches.clear();
            self.usages.clear();
            self.watchers.send_all_away();
            Ok(())
        })
    }
}
