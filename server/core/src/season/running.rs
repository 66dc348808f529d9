//! Which games are being played now, and which of them is whose. Many are never finished: the table
//! just stops.

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use kortbord_rules::{Phase, name};

use crate::api::RunningGames;
use crate::id::Id;
use crate::records::{EntryRecord, ListedGame};
use crate::text::day;
use crate::view;

const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(12);
const MOST_FINISHED: usize = 12;

/// What tells whether one game follows another.
pub struct Heading {
    number: u32,
    created_at: Timestamp,
    played_on: Date,
    /// The [`name::key`] of each who is seated.
    people: Vec<String>,
}

impl Heading {
    pub fn new(number: u32, created_at: Timestamp, played_on: Date, players: &[String]) -> Heading {
        let people = players.iter().map(|player| name::key(player)).collect();
        Heading { number, created_at, played_on, people }
    }

    /// One that was copied from paper has a later number, but an earlier date.
    fn comes_after(&self, other: &Heading) -> bool {
        let evening = day::evening(Offset::UTC.to_datetime(self.created_at));
        self.number > other.number && self.played_on >= other.played_on.min(evening)
    }

    fn has_most_of(&self, other: &Heading) -> bool {
        2 * other.people.iter().filter(|it| self.people.contains(it)).count() > other.people.len()
    }

    fn takes_over_from(&self, other: &Heading) -> bool {
        self.comes_after(other) && self.has_most_of(other)
    }

    fn has_same_people(&self, other: &Heading) -> bool {
        self.people.len() == other.people.len()
            && self.people.iter().all(|it| other.people.contains(it))
    }
}

/// The place among `others` of the newest game that the people of `game` have gone on to, once it
/// is over. It must have a higher number than `after`.
pub fn sequel<'a>(
    game: &Heading,
    after: u32,
    others: impl IntoIterator<Item = &'a Heading>,
) -> Option<usize> {
    let follows =
        |it: &Heading| it.number > after && it.comes_after(game) && it.has_same_people(game);
    let sequels = others.into_iter().enumerate().filter(|(_, other)| follows(other));
    sequels.max_by_key(|(_, other)| other.number).map(|(at, _)| at)
}

struct Seen {
    game: ListedGame,
    heading: Heading,
    seq: u32,
    /// Of its last entry, or else of its start.
    entered_at: Timestamp,
    /// Its last entry only put an earlier deal right.
    is_corrected: bool,
}

impl Seen {
    fn played_at(&self) -> Timestamp {
        if self.is_corrected { self.heading.created_at } else { self.entered_at }
    }
}

/// A table's latest games, newest first.
pub struct Recent {
    games: Vec<Seen>,
    now: Timestamp,
}

impl Recent {
    /// Each game comes with its last entry.
    pub fn new(games: Vec<(ListedGame, Option<EntryRecord>)>, now: Timestamp) -> Recent {
        let seen = |(game, last): (ListedGame, Option<EntryRecord>)| {
            let ListedGame { summary, record, .. } = &game;
            let players = record.roster.names(&summary.seated);
            let event = last.as_ref().map(|it| it.entry.declared(&record.roster));
            Seen {
                heading: Heading::new(
                    record.number,
                    record.created_at,
                    record.played_on(),
                    &players,
                ),
                seq: last.as_ref().map_or(0, |it| it.seq),
                entered_at: last.map_or(record.created_at, |it| it.at),
                is_corrected: event.is_some_and(|it| it.retells() || it.amends().is_some()),
                game,
            }
        };
        Recent { games: games.into_iter().map(seen).collect(), now }
    }

    /// For someone whose game has been `own`, if any. `after` is as for [`sequel`].
    pub fn shown(&self, own: Option<Id>, after: u32) -> RunningGames {
        let running = Vec::from_iter(self.games.iter().filter(|it| self.is_running(it)));
        let latest = running.first().copied().or_else(|| self.played_last());
        let own = self.games.iter().find(|it| Some(it.game.summary.game) == own).map(|own| {
            let next = sequel(&own.heading, after, self.games.iter().map(|it| &it.heading));
            next.filter(|_| !self.is_running(own)).map_or(own, |at| &self.games[at])
        });
        let finished = self.games.iter().filter(|it| self.has_just_ended(it)).take(MOST_FINISHED);
        let summary = |it: &Seen| view::game_summary(&it.game, it.seq);
        RunningGames {
            several: running.len() > 1 || latest.is_some_and(|it| self.had_neighbours(it)),
            latest: latest.map(summary),
            own: own.map(summary),
            games: running.into_iter().map(summary).collect(),
            finished: finished.map(summary).collect(),
            next: None,
        }
    }

    /// It is not finished, it has been played in lately, and most of its players have not gone on
    /// to another since.
    fn is_running(&self, game: &Seen) -> bool {
        let took_over = |Seen { heading: other, .. }: &Seen| {
            other.created_at >= game.entered_at && other.takes_over_from(&game.heading)
        };
        game.game.summary.phase != Phase::Finished
            && self.now.duration_since(game.entered_at) < LONGEST_PAUSE
            && !self.games.iter().any(took_over)
    }

    fn has_just_ended(&self, game: &Seen) -> bool {
        game.game.summary.phase == Phase::Finished
            && self.now.duration_since(game.played_at()) < LONGEST_PAUSE
            && !self.games.iter().any(|it| it.heading.takes_over_from(&game.heading))
    }

    fn played_last(&self) -> Option<&Seen> {
        self.games.iter().max_by_key(|it| (it.played_at(), it.heading.number))
    }

    /// Whether other people have played a game side by side with it.
    fn had_neighbours(&self, game: &Seen) -> bool {
        let until = if self.is_running(game) { self.now } else { game.entered_at };
        self.games.iter().any(|Seen { heading: other, entered_at, .. }| {
            other.created_at < until
                && game.heading.created_at < *entered_at
                && other.created_at.duration_since(game.heading.created_at).abs() < LONGEST_PAUSE
                && !other.has_most_of(&game.heading)
        })
    }
}
