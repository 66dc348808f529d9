//! A game's log, a page at a time.

use std::collections::HashSet;
use std::ops::Range;

use kortbord_rules::Entry;

use crate::api::{ExportedGame, Log, LogEntry, RequestPage};
use crate::records::EntryRecord;
use crate::state::{TableGame, declared_requests, export_game};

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
        undone: !matches!(record.entry, Entry::Undo | Entry::Redo | Entry::Unjoin { .. })
            && !standing.contains(&record.seq),
    });
    let next = page.last().map(|last| last.seq).filter(|&last| last < refereed.seq());
    Log { events: events.collect(), next }
}

/// The requests that the entries `seqs` belong to. `read` gives the entries of a range.
pub fn requests<E>(
    game: &TableGame,
    mut seqs: Range<u32>,
    read: impl Fn(Range<u32>) -> Result<Vec<EntryRecord>, E>,
) -> Result<RequestPage, E> {
    let goes_on = |seq: u32| Ok(read(seq..seq + 1)?.first().is_some_and(|entry| entry.more));
    while goes_on(seqs.start - 1)? {
        seqs.start -= 1;
    }
    while goes_on(seqs.end - 1)? {
        seqs.end += 1;
    }
    let (seq, last) = (game.refereed.seq(), seqs.end - 1);
    let ExportedGame { created_at, started_at, kind, players, rules, .. } =
        export_game(&game.to_record(), &[]);
    Ok(RequestPage {
        number: game.origin.number,
        created_at,
        started_at,
        played_on: game.played_on().to_string(),
        note: game.details.note.clone(),
        counts: game.details.counts(),
        kind,
        players,
        rules,
        names: game.refereed.roster().all().to_vec(),
        seq,
        requests: declared_requests(&read(seqs)?, game.refereed.roster()).collect(),
        next: (last < seq).then_some(last),
    })
}
