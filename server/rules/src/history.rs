//! The requests of a game that stand, and the state that they lead to: undo, redo and unjoin.

use std::ops::Range;

use rpds::ListSync;

use crate::limits::{LEAST_LINES_PER_MEND, MAX_LINES_MENDED};
use crate::unjoining::apply_to_both;
use crate::{Entry, Player, State};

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

    /// Whom it joins to whom.
    fn join(&self) -> Option<[Player; 2]> {
        if let [Entry::Join { from, to }] = *self.entries { Some([from, to]) } else { None }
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

    /// Those that stand, newest first.
    pub fn joins(&self) -> Vec<[Player; 2]> {
        self.standing().filter_map(AppliedRequest::join).collect()
    }

    pub fn has_room_to_unjoin(&self, join: [Player; 2]) -> bool {
        self.lines_mended + self.cost_to_unjoin(join) <= MAX_LINES_MENDED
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
            &[Entry::Unjoin { from, to }] => self.unjoin([from, to]),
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
        let joins = self.standing().take_while(|request| request.join().is_some()).count();
        if self.has_room_for(joins, 1) { joins } else { 0 }
    }

    fn undo(&mut self) {
        self.seq += 1;
        let (before, joins) = (self.now.clone(), self.joins_passed_over());
        self.now.take_back(joins + 1);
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

    /// The join and all since are made once more, with the two as one and as two.
    fn cost_to_unjoin(&self, join: [Player; 2]) -> usize {
        let since = self.standing().take_while(|request| request.join() != Some(join));
        let since = Vec::from_iter(since.flat_map(|request| &request.entries));
        self.cost_of(1 + 2 * since.iter().filter(|entry| entry.retells()).count(), since.len())
    }

    /// Neither it nor its join stands afterwards, and what came between them stands as it would have
    /// without the join. So an undo finds nothing of them.
    fn unjoin(&mut self, join: [Player; 2]) {
        self.seq += 1;
        self.undone = ListSync::new_sync();
        let Some(since) = self.standing().position(|it| it.join() == Some(join)) else { return };
        let lines_mended = self.lines_mended + self.cost_to_unjoin(join);
        let stood = self.now.standing.clone();
        self.now.take_back(since + 1);
        let ([from, to], mut joined) = (join, self.now.state.clone());
        joined.apply(&Entry::Join { from, to }, &mut Vec::new());
        for request in Vec::from_iter(stood.iter().take(since)).into_iter().rev() {
            let mut apart = self.now.state.clone();
            let both = |entry| apply_to_both(entry, &mut joined, &mut apart, from);
            let entries = Vec::from_iter(request.entries.iter().map(both));
            self.stand(request.first_seq, &entries);
            self.now.state = apart;
        }
        self.lines_mended = lines_mended;
    }
}

impl Moment {
    fn apply(&mut self, entries: &[Entry]) {
        entries.iter().for_each(|entry| self.state.apply(entry, &mut Vec::new()));
    }

    fn take_back(&mut self, requests: usize) {
        (1..requests).for_each(|_| _ = self.standing.drop_first_mut());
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
