//! Deleting a game, and bringing it back. In the bin it keeps its place and all of its records.

use jiff::{SignedDuration, Timestamp};

use super::entries::check_seq;
use super::{Announcement, Outcome, TableState, Write};
use crate::api::{Bin, BinnedGame, BinnedJoin};
use crate::failure::{Failure, Limit};
use crate::id::Id;
use crate::limits::{BIN_DAYS, MAX_GAMES};
use crate::records::{GameRecord, JoinRecord, ListedGame};
use crate::season::best_first;
use crate::view::{self, News};

/// When something that was deleted or joined `at` goes for good.
pub fn goes_at(at: Timestamp) -> Timestamp {
    at.checked_add(SignedDuration::from_hours(24 * BIN_DAYS)).unwrap_or(Timestamp::MAX)
}

/// Puts it in the bin. With `if_seq`, the game must be at one of those.
pub fn delete_game(
    table: &dyn TableState,
    id: Id,
    if_seq: Option<&[u32]>,
    at: Timestamp,
) -> Result<Outcome<()>, Failure> {
    let (game, started) = (table.game(id)?, table.info()?.games_started);
    check_seq(&game, if_seq)?;
    if started > MAX_GAMES && binned(table)?.len() >= MAX_GAMES as usize {
        return Err(Failure::TooLarge(Limit::Bin));
    }
    let (number, mut details) = (game.origin.number, game.details);
    (details.deleted_at, details.copies.deleted_after) = (Some(at), Some(started));
    Ok(deletion(id, Write::Details { id, number, details }))
}

/// From the bin, or past it.
pub fn delete_game_for_good(
    table: &dyn TableState,
    id: Id,
    if_seq: Option<&[u32]>,
) -> Result<Outcome<()>, Failure> {
    let game = table.kept_game(id)?;
    check_seq(&game, if_seq)?;
    Ok(deletion(id, Write::Deletion { id, number: game.origin.number }))
}

fn deletion(id: Id, write: Write) -> Outcome<()> {
    let announcements = vec![Announcement::Deleted(id), Announcement::Newest(News::Nothing)];
    Outcome { writes: vec![write], announcements, ..Outcome::of(()) }
}

/// It does nothing to a game that is not in the bin. If a file has brought the same game in meanwhile,
/// this copy comes back as left out, so that the evening counts once.
pub fn restore_game(table: &dyn TableState, id: Id) -> Result<Outcome<()>, Failure> {
    let game = table.kept_game(id)?;
    if !game.details.is_binned() {
        return Ok(Outcome::of(()));
    }
    let usage = table.usage()?.with_game(game.weight()).checked()?;
    let (number, mut details) = (game.origin.number, game.details.clone());
    if let Some(after) = details.copies.deleted_after.take() {
        details.left_out |= has_come_again(table, &game.to_record(), after)?;
    }
    details.deleted_at = None;
    Ok(Outcome {
        writes: vec![Write::Details { id, number, details }],
        usage: Some(usage),
        announcements: vec![Announcement::Game(id, News::Nothing)],
        reply: (),
    })
}

fn has_come_again(table: &dyn TableState, game: &GameRecord, after: u32) -> Result<bool, Failure> {
    for other in table.games() {
        let other = other?.record;
        if other.number <= after {
            break;
        }
        let is_same = other.started_at() == game.started_at() && other.setup == game.setup;
        if is_same && other.details.counts() {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn bin(table: &dyn TableState) -> Result<Bin, Failure> {
    let mut games = Vec::new();
    for (at, game) in binned(table)? {
        let game = view::game_summary(&game, table.seq(game.record.number)?);
        games.push(BinnedGame {
            game,
            deleted_at: at.to_string(),
            goes_at: goes_at(at).to_string(),
        });
    }
    let join = |it: JoinRecord| BinnedJoin {
        id: it.id.to_string(),
        from: it.from,
        to: it.to,
        joined_at: it.at.to_string(),
        goes_at: goes_at(it.at).to_string(),
    };
    Ok(Bin { games, joins: table.papers()?.joins.into_iter().rev().map(join).collect() })
}

/// Removes what has had its time.
pub fn empty_bin(table: &dyn TableState, now: Timestamp) -> Result<Outcome<()>, Failure> {
    let games = binned(table)?.into_iter().filter(|it| goes_at(it.0) <= now);
    let deletion = |(_, it): (_, ListedGame)| Write::Deletion {
        id: it.summary.game,
        number: it.record.number,
    };
    let mut writes = Vec::from_iter(games.map(deletion));
    let (old, joins): (Vec<_>, _) =
        table.papers()?.joins.into_iter().partition(|it| goes_at(it.at) <= now);
    writes.extend((!old.is_empty()).then_some(Write::Joins(joins)));
    Ok(Outcome { writes, ..Outcome::of(()) })
}

/// Each with when it was deleted, the latest first.
fn binned(table: &dyn TableState) -> Result<Vec<(Timestamp, ListedGame)>, Failure> {
    let mut games = Vec::new();
    for game in table.all_kept() {
        let game = game?;
        games.extend(game.record.details.deleted_at.map(|at| (at, game)));
    }
    Ok(best_first(games, &|it| (it.0.as_millisecond(), 0)))
}
