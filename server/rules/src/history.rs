//! The requests of a game that stand, and the state that they lead to: undo and redo.

use std::ops::Range;

use rpds::ListSync;

use crate::limits::{LEAST_LINES_PER_MEND, MAX_LINES_MENDED};
use crate::{Entry, State};

/// An undo replays at most about this many entries.
const ENTRIES_PER_CHECKPOINT: usize = 64;

/// Cloning it and adding a request cost the same however long the game has gone on.
#[derive(Clone, Debug)]
pub(crate) struct History {
    now: Moment,
    /// Before each of the undos that the log ends with, the latest first.
    undone: ListSync<Moment>,
    /// The entries in the log, undos included.
    pub seq: u32,
    /// The work of all mends and joins so far, in lines of the ledger.
    pub lines_mended: usize,
}

#[derive(Clone, Debug)]
struct Moment {
    state: State,
    /// Newest first.
    standing: ListSync<AppliedRequest>,
}

/// One event, or one batch.
#[derive(Debug)]
pub(crate) struct AppliedRequest {
    first_seq: u32,
    pub entries: Box<[Entry]>,
    /// The state before it, kept for every few.
    checkpoint: Option<Box<State>>,
    /// Entries from the latest checkpoint up to and with these.
    since_checkpoint: usize,
}

impl AppliedRequest {
    pub fn seqs(&self) -> Range<u32> {
        self.first_seq..self.first_seq + self.entries.len() as u32
    }

    fn is_join(&self) -> bool {
        matches!(*self.entries, [Entry::Join { .. }])
    }
}

impl History {
    pub fn new(state: State) -> History {
        let now = Moment { state, standing: ListSync::new_sync() };
        History { now, undone: ListSync::new_sync(), seq: 0, lines_mended: 0 }
    }

    pub fn state(&self) -> &State {
        &self.now.state
    }

    /// Newest first.
    pub fn standing(&self) -> impl Iterator<Item = &AppliedRequest> {
        self.now.standing.iter()
    }

    pub fn undoable(&self) -> Option<&AppliedRequest> {
        self.standing().nth(self.joins_passed_over())
    }

    pub fn redoable(&self) -> Option<&AppliedRequest> {
        // An undo lays the joins that it passed over back on top.
        let mut still = self.standing().map(|request| request.first_seq).peekable();
        let mut before = self.undone.first()?.standing.iter();
        before.find(|request| still.next_if_eq(&request.first_seq).is_none())
    }

    /// Whether a request of `entries` in all may hold so many `mends`.
    pub fn has_room_for(&self, mends: usize, entries: usize) -> bool {
        self.lines_mended + self.cost_of(mends, entries) <= MAX_LINES_MENDED
    }

    /// Adds a request that has led to `state`.
    pub fn add(&mut self, entries: &[Entry], state: State) {
        self.log(entries);
        self.now.state = state;
    }

    /// Applies one stored request.
    pub fn replay(&mut self, entries: &[Entry]) {
        match entries {
            [Entry::Undo] => self.undo(),
            [Entry::Redo] => self.redo(),
            _ => {
                self.log(entries);
                self.now.apply(entries);
            }
        }
    }

    fn log(&mut self, entries: &[Entry]) {
        if entries.is_empty() {
            return;
        }
        self.stand(self.seq + 1, entries);
        self.seq += entries.len() as u32;
        if !self.undone.is_empty() {
            self.undone = ListSync::new_sync();
        }
    }

    /// Notes a request that is about to be applied.
    fn stand(&mut self, first_seq: u32, entries: &[Entry]) {
        let mends = entries.iter().filter(|entry| entry.retells()).count();
        self.lines_mended += self.cost_of(mends, entries.len());
        let Moment { state, standing } = &mut self.now;
        let since = standing.first().map(|last| last.since_checkpoint);
        let since = since.filter(|&since| since < ENTRIES_PER_CHECKPOINT);
        // A checkpoint follows each mend, so that no undo makes one again.
        let length = if mends > 0 { ENTRIES_PER_CHECKPOINT } else { entries.len() };
        standing.push_front_mut(AppliedRequest {
            first_seq,
            entries: entries.into(),
            checkpoint: since.is_none().then(|| Box::new(state.clone())),
            since_checkpoint: since.unwrap_or(0) + length,
        });
    }

    fn cost_of(&self, mends: usize, entries: usize) -> usize {
        mends * (self.state().ledger.len() + entries).max(LEAST_LINES_PER_MEND)
    }

    /// A join is part of a rename, which no undo takes back. Passing over it means making it
    /// again, so it is a request like any other once the game has no room for more mends.
    fn joins_passed_over(&self) -> usize {
        let joins = self.standing().take_while(|request| request.is_join()).count();
        if self.has_room_for(joins, 1) { joins } else { 0 }
    }

    fn undo(&mut self) {
        self.seq += 1;
        let (before, joins) = (self.now.clone(), self.joins_passed_over());
        (0..=joins).for_each(|_| self.now.take_back());
        let joins: Vec<&AppliedRequest> = before.standing.iter().take(joins).collect();
        for join in joins.into_iter().rev() {
            self.stand(join.first_seq, &join.entries);
            self.now.apply(&join.entries);
        }
        self.undone.push_front_mut(before);
    }

    fn redo(&mut self) {
        self.seq += 1;
        if let Some(before) = self.undone.first() {
            self.now = before.clone();
            self.undone.drop_first_mut();
        }
    }
}

impl Moment {
    fn apply(&mut self, entries: &[Entry]) {
        entries.iter().for_each(|entry| self.state.apply(entry, &mut Vec::new()));
    }

    fn take_back(&mut self) {
        let mut recent = Vec::new();
        for request in &self.standing {
            recent.push(request);
            if let Some(checkpoint) = &request.checkpoint {
                self.state = State::clone(checkpoint);
                break;
            }
        }
        for entry in recent.iter().skip(1).rev().flat_map(|request| &request.entries) {
            self.state.apply(entry, &mut Vec::new());
        }
        self.standing.drop_first_mut();
    }
}
