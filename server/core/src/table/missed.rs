//! What a watcher has missed, worked out from the logs, so that a restart loses none of it.

use std::collections::HashSet;
use std::fmt;

use jiff::Timestamp;

use super::{TableState, WHOLE_LOG};
use crate::failure::Failure;
use crate::id::Id;
use crate::limits::{MAX_MISSED_ENTRIES, MAX_MISSED_GAMES};
use crate::records::ListedGame;
use crate::state::{TableGame, whole_requests};
use crate::view::{self, News};

/// How far a watcher has got: to this time, and in one game to exactly this `seq`.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub at: Timestamp,
    pub game: Option<(Id, u32)>,
}

#[derive(Debug)]
pub enum Missed {
    Game(Box<TableGame>, News),
    Deletion(Id),
}

impl Bookmark {
    pub fn parse(text: &str) -> Option<Bookmark> {
        let (at, game) = match text.trim().split('.').collect::<Vec<_>>()[..] {
            [at] => (at, None),
            [at, game, seq] => (at, Some((Id::parse(game)?, seq.parse().ok()?))),
            _ => return None,
        };
        Some(Bookmark { at: Timestamp::from_millisecond(at.parse().ok()?).ok()?, game })
    }

    fn seq_in(&self, game: Id) -> Option<u32> {
        self.game.filter(|it| it.0 == game).map(|it| it.1)
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.at.as_millisecond())?;
        self.game.map_or(Ok(()), |(game, seq)| write!(f, ".{game}.{seq}"))
    }
}

/// Each start, request and deletion since `mark`, oldest first and with its time. `among` are the only
/// games that may be told of, if it is not all.
pub fn missed(
    table: &dyn TableState,
    (mark, now): (Bookmark, Timestamp),
    among: Option<&HashSet<Id>>,
) -> Result<Vec<(Timestamp, Missed)>, Failure> {
    // An imported game may have any times, and one in the future would be news for ever.
    let is_since = |at: Timestamp| (mark.at..=now).contains(&at);
    let (mut all, mut told) = (Vec::new(), 0);
    if let Some((own, _)) = mark.game
        && table.kept(own)?.is_none()
    {
        all.push((mark.at, Missed::Deletion(own)));
    }
    for game in table.all_kept() {
        let game = game?;
        let (id, record) = (game.summary.game, &game.record);
        if among.is_some_and(|among| !among.contains(&id)) {
            continue;
        }
        let seen = mark.seq_in(id);
        let is_new = |seq: u32, at: Timestamp| seen.map_or(is_since(at), |seen| seq > seen);
        let before = all.len();
        if let Some(at) = record.details.deleted_at {
            all.extend(is_since(at).then_some((at, Missed::Deletion(id))));
        } else {
            let last = table.last_entry(record.number)?;
            let (seq, at) = last.map_or((0, record.created_at), |it| (it.seq, it.at));
            if is_new(seq, at) {
                let steps = steps(table, game, &is_new)?.into_iter();
                all.extend(steps.map(|(at, step)| (at.clamp(mark.at.min(now), now), step)));
            }
        }
        told += usize::from(all.len() > before);
        if told == MAX_MISSED_GAMES {
            break;
        }
    }
    all.sort_by_key(|it| it.0);
    Ok(all)
}

/// The game at its start and after each request, for those that are new.
fn steps(
    table: &dyn TableState,
    ListedGame { summary, record, .. }: ListedGame,
    is_new: &dyn Fn(u32, Timestamp) -> bool,
) -> Result<Vec<(Timestamp, Missed)>, Failure> {
    let log = table.entries(record.number, WHOLE_LOG)?;
    let is_told = |seq: u32, at| is_new(seq, at) && seq + MAX_MISSED_ENTRIES > log.len() as u32;
    let mut game = TableGame::restore(table.id(), summary.game, record, &[]);
    let (mut steps, mut time) = (Vec::new(), game.origin.created_at);
    if is_told(0, time) {
        steps.push((time, Missed::Game(Box::new(game.clone()), News::Nothing)));
    }
    for (request, last) in whole_requests(&log) {
        let news = is_told(last.seq, last.at).then(|| {
            let events = request.iter().map(|it| it.entry.declared(game.refereed.roster()));
            view::calls_again(&game, &Vec::from_iter(events))
        });
        game.replay(request);
        // A clock that was put back must not change their order.
        time = time.max(last.at);
        steps.extend(news.map(|news| (time, Missed::Game(Box::new(game.clone()), news))));
    }
    Ok(steps)
}
