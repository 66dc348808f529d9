//! The service's limits. docs/limits.md lists them, with those of the referee.

use std::time::Duration;

use kortbord_rules::limits::MAX_NAME_BYTES;
use kortbord_rules::{Entry, Outcome, komet, svarteper};

use crate::api::{Event, MAX_BATCH};
use crate::failure::{Failure, Fault, Limit};

pub const MAX_BODY_BYTES: usize = 1 << 20;
/// Both the largest import and the most that a table may weigh, so every export imports.
pub const MAX_TABLE_BYTES: usize = 64 << 20;
pub const MAX_NESTING: usize = 16;
pub const MAX_ENTRIES: u32 = 50_000;
pub const MAX_GAMES: u32 = 10_000;
pub const MAX_TABLE_NAME_LENGTH: usize = 80;
pub const MAX_IDEMPOTENCY_KEY_BYTES: usize = 255;
pub const DEFAULT_PAGE: u32 = 100;
pub const MAX_PAGE: u32 = 1000;
pub const MAX_STREAMS: usize = 10_000;
pub const MAX_STREAMS_PER_TABLE: usize = 100;
/// Updates waiting for one watcher. One more ends its stream.
pub const MAX_WATCHER_BACKLOG: usize = 256;
/// The same, when the next update has more than [`LONG_UPDATE_CALLS`] calls, as a long batch's may.
pub const MAX_BACKLOG_FOR_LONG_UPDATE: usize = 8;
pub const LONG_UPDATE_CALLS: usize = 100;
/// Each amendment and `finish` sums the whole game again, while every other table waits.
pub const MAX_RESUMS_PER_BATCH: usize = 50;
/// The longest pause in a request's body.
pub const BODY_PAUSE: Duration = Duration::from_secs(10);
/// A body that takes longer than the pause must also keep up this many bytes a second.
pub const SLOWEST_BODY: usize = 10_000;

pub fn check_batch_length(events: &[Event]) -> Result<(), Failure> {
    let resums = |event: &&Event| {
        matches!(
            event,
            Event::Tally { amends: Some(_), .. }
                | Event::Loser { amends: Some(_), .. }
                | Event::Finish {}
        )
    };
    match events.len() {
        0 => Err(Failure::in_field("events", Fault::Range { least: 1, most: MAX_BATCH as u32 })),
        1..=MAX_BATCH if events.iter().filter(resums).count() <= MAX_RESUMS_PER_BATCH => Ok(()),
        _ => Err(Failure::TooLarge(Limit::Batch)),
    }
}

// A weight is the most that something can take up in an export. Every name counts as the longest
// possible, so that no rename can make a table too large to import.
const NAME_WEIGHT: usize = MAX_NAME_BYTES + 16;
const ENTRY_WEIGHT: usize = 128;
pub const EMPTY_TABLE_WEIGHT: usize = 512;

pub fn game_weight(players: usize) -> usize {
    384 + ENTRY_WEIGHT + players * NAME_WEIGHT
}

/// A full table must still take `void` and `finish`, so they are weighed beforehand, with whatever
/// makes them possible: the game's start, a deal, an extension or an undo.
pub fn entry_weight(entry: &Entry) -> usize {
    let names = match entry {
        Entry::Void | Entry::Finish => return 0,
        Entry::Deal { hands, .. } | Entry::Recount(hands) => 2 + hands.iter().count(),
        Entry::Seating { players, .. } => 1 + players.len(),
        Entry::Result { outcome: Outcome::Komet(tally), .. } => {
            2 + tally.cards_left.iter().count() + tally.takers.iter().count()
        }
        // The reason is as long as five names.
        Entry::Transfer(komet::Transfer { reason, .. }) => 2 + 5 * usize::from(reason.is_some()),
        Entry::Svarteper(svarteper::Move::Pair { pair: svarteper::Pair::Picture(_), .. }) => 3,
        Entry::Svarteper(svarteper::Move::Draw { .. }) => 2,
        Entry::Result { .. } | Entry::Komet(_) | Entry::Svarteper(_) => 1,
        Entry::Extend { .. } | Entry::Undo => 1,
    };
    ENTRY_WEIGHT + names * NAME_WEIGHT
}
