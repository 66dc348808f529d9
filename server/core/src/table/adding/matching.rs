//! Finding the table's copy of a file's game.
//!
//! An export has no ids, and names can change, so a game is known by when and how it started.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};

use jiff::Timestamp;

use crate::failure::Failure;
use crate::records::{EntryRecord, GameRecord, ListedGame};
use crate::state::Usage;
use crate::table::{TableState, WHOLE_LOG};

/// The table's games that no game of the file has been taken for, by when they started. A log is
/// read when it is first needed.
pub struct Unmatched(BTreeMap<Timestamp, Vec<(ListedGame, Option<Trail>)>>);

/// What is needed of a log.
pub struct Trail {
    /// Of each beginning of it, from the empty one on. Entries hold no names and no times.
    hashes: Vec<u64>,
    last: Option<EntryRecord>,
}

/// How like two games are that started at the same moment, by the same rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// Each has entries that the other lacks.
    Parted,
    /// One goes on where the other ends.
    Continued,
    Equal,
}

impl Trail {
    pub fn of(log: &[EntryRecord]) -> Trail {
        let mut hasher = DefaultHasher::new();
        let hashes = log.iter().map(|record| {
            hasher.write(
                &serde_json::to_vec(&(&record.entry, record.more)).expect("it is plain data"),
            );
            hasher.finish()
        });
        Trail { hashes: [0].into_iter().chain(hashes).collect(), last: log.last().cloned() }
    }

    pub fn entries(&self) -> usize {
        self.hashes.len() - 1
    }

    /// Of `game` with this log.
    pub fn weight(&self, game: &GameRecord) -> usize {
        Usage::EMPTY.counting(game, self.last.as_ref()).weight - Usage::EMPTY.weight
    }

    fn begins_as(&self, other: &Trail) -> bool {
        self.hashes.get(1).is_some_and(|first| other.hashes.get(1) == Some(first))
    }

    fn likeness(&self, other: &Trail) -> Likeness {
        let shared = self.entries().min(other.entries());
        match (self.hashes[shared] == other.hashes[shared], self.entries() == other.entries()) {
            (true, true) => Likeness::Equal,
            (true, false) => Likeness::Continued,
            (false, _) => Likeness::Parted,
        }
    }
}

impl Unmatched {
    pub fn new(games: Vec<ListedGame>) -> Unmatched {
        let mut by_start: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for game in games {
            let alike = by_start.entry(game.record.started_at());
            alike.or_insert_with(|| Vec::with_capacity(1)).push((game, None));
        }
        Unmatched(by_start)
    }

    /// Takes out the same game as `record`: the likest, if there are several.
    pub fn take_same(
        &mut self,
        (record, log): (&GameRecord, &Trail),
        table: &dyn TableState,
    ) -> Result<Option<(ListedGame, Trail, Likeness)>, Failure> {
        let Some(known) = self.0.get_mut(&record.started_at()) else { return Ok(None) };
        let mut best: Option<(Likeness, usize)> = None;
        for (at, (ListedGame { record: own, .. }, own_log)) in known.iter_mut().enumerate() {
            if own.setup != record.setup {
                continue;
            }
            let own_log = match own_log {
                Some(read) => read,
                unread => unread.insert(Trail::of(&table.entries(own.number, WHOLE_LOG)?)),
            };
            let likeness = log.likeness(own_log);
            let is_same = || {
                let shares_a_name = record.roster.all().iter().any(|name| own.roster.has(name));
                // A file that was typed from paper may give many games the same round time.
                match record.started_at().subsec_nanosecond() {
                    0 => shares_a_name && likeness != Likeness::Parted,
                    _ => shares_a_name || log.begins_as(own_log),
                }
            };
            if best.is_none_or(|(best, _)| likeness > best) && is_same() {
                best = Some((likeness, at));
                if likeness == Likeness::Equal {
                    break;
                }
            }
        }
        Ok(best.and_then(|(likeness, at)| {
            let (game, log) = known.swap_remove(at);
            Some((game, log?, likeness))
        }))
    }
}
