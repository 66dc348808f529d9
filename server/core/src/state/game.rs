//! A game at a table: starting it, recording in it, and getting it back from its records.

use jiff::Timestamp;
use kortbord_rules::{Call, Entry, Game, Recorded, Roster};

use super::submission::check_length;
use super::usage::{details_weight, entry_weight, game_weight};
use super::{Submission, Usage, moment};
use crate::api::{ExportedRequest, NewGame};
use crate::failure::{Failure, Limit};
use crate::id::Id;
use crate::limits::MAX_ENTRIES;
use crate::records::{Details, EntryRecord, GameRecord, ListedGame, SummaryRecord};
use crate::text::{Language, Words};

/// Where and when a game started.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub table: Id,
    pub id: Id,
    /// Counts the table's games from 1, deleted ones too.
    pub number: u32,
    pub created_at: Timestamp,
}

/// A game at one `seq`. It is cheap to clone, and each step gives a new one.
#[derive(Clone, Debug)]
pub struct TableGame {
    pub origin: Origin,
    pub refereed: Game,
    pub details: Details,
    /// Of its start and its log.
    pub(super) weight: usize,
}

/// A game with all of its log.
#[derive(Clone, Debug)]
pub struct LoggedGame {
    pub game: TableGame,
    pub log: Vec<EntryRecord>,
}

/// A request that the referee accepted and the table has room for. Dropping it makes a dry run.
#[derive(Debug)]
pub struct Accepted {
    /// The game after it.
    pub game: TableGame,
    /// To add to the log.
    pub entries: Vec<EntryRecord>,
    pub calls: Vec<Call>,
    /// Of the table, after it.
    pub usage: Usage,
}

impl TableGame {
    /// A new game, and the usage of its table with it.
    pub fn start(
        origin: Origin,
        new: &NewGame,
        usage: Usage,
    ) -> Result<(TableGame, Usage), Failure> {
        let refereed = Game::start(new.kind, &new.players, &new.rules.clone().unwrap_or_default())?;
        TableGame::begun(origin, refereed, usage)
    }

    /// As [`start`](TableGame::start), for a game that was accepted once, here or elsewhere.
    pub(crate) fn restart(
        origin: Origin,
        kept: &NewGame,
        usage: Usage,
    ) -> Result<(TableGame, Usage), Failure> {
        let rules = kept.rules.clone().unwrap_or_default();
        TableGame::begun(origin, Game::restart(kept.kind, &kept.players, &rules)?, usage)
    }

    fn begun(origin: Origin, refereed: Game, usage: Usage) -> Result<(TableGame, Usage), Failure> {
        let game = TableGame::at_start(origin, refereed);
        let usage = usage.with_game(game.weight).checked()?;
        Ok((game, usage))
    }

    /// A kept game, as its `log` leaves it.
    pub fn restore(table: Id, id: Id, record: GameRecord, log: &[EntryRecord]) -> TableGame {
        let GameRecord { number, created_at, setup, roster, details } = record;
        let origin = Origin { table, id, number, created_at };
        let mut game = TableGame::at_start(origin, Game::restore(setup, roster));
        game.details = details;
        game.replay(log);
        game
    }

    /// Goes on with entries that have been kept.
    pub(crate) fn replay(&mut self, entries: &[EntryRecord]) {
        for (request, last) in whole_requests(entries) {
            let entries: Vec<Entry> = request.iter().map(|record| record.entry.clone()).collect();
            self.refereed.replay(&entries);
            self.weight = last.weight;
        }
    }

    fn at_start(origin: Origin, refereed: Game) -> TableGame {
        let weight = game_weight(refereed.setup());
        TableGame { origin, refereed, details: Details::default(), weight }
    }

    pub fn record(
        &self,
        request: &Submission,
        at: Timestamp,
        usage: Usage,
    ) -> Result<Accepted, Failure> {
        let recorded = self.refereed.record(request.events());
        let recorded = recorded.map_err(|refused| request.failure(&self.refereed, refused))?;
        self.accept(recorded, at, usage)
    }

    fn accept(&self, recorded: Recorded, at: Timestamp, usage: Usage) -> Result<Accepted, Failure> {
        let Recorded { game: refereed, entries, calls } = recorded;
        // A full game can still be ended: these weigh nothing, and cannot be repeated.
        let always_fits = entries.iter().all(|entry| matches!(entry, Entry::Void | Entry::Finish));
        let mut weight = self.weight;
        let entries = (self.refereed.seq() + 1..).zip(entries).map(|(seq, entry)| {
            weight += entry_weight(&entry);
            EntryRecord { seq, at, entry, more: seq < refereed.seq(), idempotency: None, weight }
        });
        let entries = entries.collect();
        let usage = Usage { weight: usage.weight + weight - self.weight, ..usage };
        if !always_fits {
            if refereed.seq() > MAX_ENTRIES {
                return Err(Failure::TooLarge(Limit::Entries));
            }
            usage.checked()?;
        }
        let game = TableGame { refereed, weight, details: self.details.clone(), ..*self };
        Ok(Accepted { game, entries, calls, usage })
    }

    /// What it adds to its table's [`Usage`].
    pub fn weight(&self) -> usize {
        self.weight + details_weight(&self.details)
    }

    /// The same game under other names.
    pub fn with_roster(&self, roster: Roster) -> TableGame {
        TableGame { refereed: self.refereed.with_roster(roster), ..self.clone() }
    }

    pub fn to_record(&self) -> GameRecord {
        let Origin { number, created_at, .. } = self.origin;
        let (setup, roster) = (self.refereed.setup().clone(), self.refereed.roster().clone());
        GameRecord { number, created_at, setup, roster, details: self.details.clone() }
    }

    pub(crate) fn words(&self, language: Language) -> Words<'_> {
        Words::new(language, self.refereed.roster())
    }

    pub fn summary(&self) -> SummaryRecord {
        SummaryRecord::of(self.origin.id, &self.refereed)
    }

    pub fn listed(&self) -> ListedGame {
        ListedGame { table: self.origin.table, summary: self.summary(), record: self.to_record() }
    }
}

/// Each request in `log`, with its last entry. One that is still being written is left out.
pub(crate) fn whole_requests(
    log: &[EntryRecord],
) -> impl Iterator<Item = (&[EntryRecord], &EntryRecord)> {
    let requests = log.split_inclusive(|record| !record.more);
    requests.filter_map(|request| Some((request, request.last().filter(|last| !last.more)?)))
}

impl LoggedGame {
    /// Adds a request that was accepted somewhere else, and gives the table's usage after it.
    pub fn hear(&mut self, request: &ExportedRequest, usage: Usage) -> Result<Usage, Failure> {
        let events = request.events.unpack();
        check_length(&events)?;
        let recorded = self.game.refereed.rehear(&events)?;
        let accepted = self.game.accept(recorded, moment("at", &request.at)?, usage)?;
        self.log.extend(accepted.entries);
        self.game = accepted.game;
        Ok(accepted.usage)
    }
}
