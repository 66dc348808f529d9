//! Finding the table's copy of a file's game.
//!
//! An export has no ids, and names can change, so a game is known by when and how it started.

use std::hash::{DefaultHasher, Hasher};

use super::ReadLog;
use crate::failure::Failure;
use crate::records::{EntryRecord, GameRecord, ListedGame};
use crate::table::Usage;

/// A game of the table that no game of the file has been taken for.
pub struct Known {
    pub game: ListedGame,
    /// Read when it is first needed.
    log: Option<Trail>,
}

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

    fn likeness(&self, other: &Trail) -> Likeness {
        let shared = self.entries().min(other.entries());
        match (self.hashes[shared] == other.hashes[shared], self.entries() == other.entries()) {
            (true, true) => Likeness::Equal,
            (true, false) => Likeness::Continued,
            (false, _) => Likeness::Parted,
        }
    }
}

impl Known {
    pub fn new(game: ListedGame) -> Known {
        Known { game, log: None }
    }
}

/// Takes the same game as `record` out of `known`: the likest, if there are several.
pub fn take_same(
    known: &mut Vec<Known>,
    (record, log): (&GameRecord, &Trail),
    read_log: ReadLog<'_>,
) -> Result<Option<(ListedGame, Trail, Likeness)>, Failure> {
    let mut best: Option<(Likeness, usize)> = None;
    for (at, Known { game: ListedGame { record: own, .. }, log: own_log }) in
        known.iter_mut().enumerate()
    {
        if own.started_at() != record.started_at() || own.setup != record.setup {
            continue;
        }
        let own_log = match own_log {
            Some(read) => read,
            unread => unread.insert(Trail::of(&read_log(own.number)?)),
        };
        let likeness = log.likeness(own_log);
        let begin_alike =
            log.hashes.get(1).is_some_and(|first| own_log.hashes.get(1) == Some(first));
        let shares_a_name = record.roster.all().iter().any(|name| own.roster.has(name));
        // A file that was typed from paper may give many games the same round time, so there it takes more.
        let is_same = match record.started_at().subsec_nanosecond() {
            0 => shares_a_name && likeness != Likeness::Parted,
            _ => shares_a_name || begin_alike,
        };
        if is_same && best.is_none_or(|(best, _)| likeness > best) {
            best = Some((likeness, at));
        }
    }
    Ok(best.and_then(|(likeness, at)| {
        let Known { game, log } = known.swap_remove(at);
        Some((game, log?, likeness))
    }))
}
