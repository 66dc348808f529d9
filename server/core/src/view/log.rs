//! A game's log, a page at a time.

use std::collections::HashSet;
use std::ops::Range;

use kortbord_rules::Entry;

use crate::api::{Log, LogEntry};
use crate::records::EntryRecord;
use crate::table::TableGame;

/// The seqs of up to `limit` entries after `after`.
pub fn page_of_log(game: &TableGame, after: u32, limit: u32) -> Range<u32> {
    let seq = game.refereed.seq();
    after.min(seq) + 1..after.saturating_add(limit).min(seq) + 1
}

/// One page of entries, as they stand in `game`.
pub fn log(TableGame { refereed, .. }: &TableGame, page: &[EntryRecord]) -> Log {
    let seqs = page.first().zip(page.last()).map_or(0..0, |(first, last)| first.seq..last.seq + 1);
    let recent = refereed.standing_seqs().take_while(|request| request.end > seqs.start);
    let standing: HashSet<u32> = recent.flatten().filter(|seq| seqs.contains(seq)).collect();
    let events = page.iter().map(|record| LogEntry {
        seq: record.seq,
        at: record.at.to_string(),
        event: record.entry.declared(refereed.roster()),
        undone: record.entry != Entry::Undo && !standing.contains(&record.seq),
    });
    let next = page.last().map(|last| last.seq).filter(|&last| last < refereed.seq());
    Log { events: events.collect(), next }
}
