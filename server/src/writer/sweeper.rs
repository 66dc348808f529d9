//! Removing the records of what was deleted, a few at a time.

use kortbord_core::failure::Failure;

use super::Disk;
use crate::store::records::SweepRecord;
use crate::store::{Changes, Store, Stored, slots};

/// Few enough that no entry waits noticeably behind them.
const REMOVALS_PER_TURN: usize = 256;

pub struct Sweeper(Vec<SweepRecord>);

impl Sweeper {
    /// With the sweeps that were left unfinished.
    pub fn resume(store: &Store) -> Stored<Sweeper> {
        store.scan(&slots::sweeps()).collect::<Stored<_>>().map(Sweeper)
    }

    pub fn has_work(&self) -> bool {
        !self.0.is_empty()
    }

    /// Writes `changes`, and removes the records under `sweep` in the turns to come.
    pub fn start(
        &mut self,
        disk: &mut Disk,
        mut changes: Changes,
        sweep: SweepRecord,
    ) -> Result<(), Failure> {
        changes.put(slots::sweep(&sweep), &sweep);
        disk.write(changes)?;
        self.0.push(sweep);
        Ok(())
    }

    pub fn step(&mut self, disk: &mut Disk) -> Result<(), Failure> {
        let Some(sweep) = self.0.last() else { return Ok(()) };
        let mut changes = disk.for_reading()?.removal_under(&sweep.prefix, REMOVALS_PER_TURN)?;
        if changes.len() < REMOVALS_PER_TURN {
            changes.remove(slots::sweep(sweep));
            self.0.pop();
        }
        disk.write(changes)
    }
}
