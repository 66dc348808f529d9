//! Bringing an export's games into a table that may have some of them already.
//!
//! Nothing that the table has is ever taken away, and of two copies of a game only one counts.

mod details;
mod matching;
mod report;
mod spellings;

use kortbord_rules::name;
use matching::{Likeness, Trail, Unmatched};
use report::Report;
use spellings::Spellings;

use super::guests;
use crate::api::{AddedGames, Keep};
use crate::failure::Failure;
use crate::records::{EntryRecord, ListedGame, SummaryRecord};
use crate::state::{LoggedGame, Usage};
use crate::text::Language;

/// Gives the log of the table's game with this number.
pub type ReadLog<'a> = &'a dyn Fn(u32) -> Result<Vec<EntryRecord>, Failure>;

pub struct Adding {
    unmatched: Unmatched,
    /// What all spellings of each of the table's names have in common.
    names: Vec<String>,
    keep: Option<Keep>,
    spellings: Spellings,
    usage: Usage,
    pub games_started: u32,
    /// The games to store, each with how many of its names are the table's already.
    changed: Vec<(ListedGame, usize)>,
    report: Report,
}

/// Entries to add to the log of the game with this number.
pub struct Entries {
    pub number: u32,
    pub is_new_game: bool,
    pub log: Vec<EntryRecord>,
}

/// The rest of what changes.
pub struct Added {
    /// Those that are new, and those that have changed.
    pub games: Vec<ListedGame>,
    pub guests: Vec<String>,
    pub usage: Usage,
    pub reply: AddedGames,
}

impl Adding {
    /// `keep` decides between copies that have parted. With none, they are only reported.
    pub fn new(
        games: Vec<ListedGame>,
        usage: Usage,
        games_started: u32,
        keep: Option<Keep>,
    ) -> Adding {
        let names =
            games.iter().flat_map(|it| it.record.roster.all()).map(|it| name::key(it)).collect();
        let unmatched = Unmatched::new(games);
        let (spellings, changed, report) = Default::default();
        Adding { unmatched, names, keep, spellings, usage, games_started, changed, report }
    }

    pub fn take(
        &mut self,
        LoggedGame { game, mut log }: LoggedGame,
        read_log: ReadLog<'_>,
    ) -> Result<Option<Entries>, Failure> {
        let (mut theirs, trail) = (game.listed(), Trail::of(&log));
        let same = self.unmatched.take_same((&theirs.record, &trail), read_log)?;
        let Some((own, own_trail, likeness)) = same else {
            return self.add(theirs, &trail, log).map(Some);
        };
        let (number, names) = (own.record.number, own.record.roster.all());
        self.report.games.already.push(number);
        let roster = Spellings::continued(&theirs.record.roster, names);
        let is_longer = trail.entries() > own_trail.entries();
        let is_parted = likeness == Likeness::Parted || (is_longer && roster.is_none());
        let shared = if is_parted { own.record.setup.players.len() } else { names.len() };
        self.spellings.learn(theirs.record.roster.all(), &names[..shared.min(names.len())]);

        let (mut after, mut entries) = (own.clone(), None);
        if is_parted {
            let Some(keep) = self.keep else {
                self.report.games.differing.push(number);
                self.report.parted.push([
                    number,
                    own.summary.deals_done,
                    theirs.summary.deals_done,
                ]);
                return Ok(None);
            };
            after.record.details.left_out |= keep == Keep::File;
            theirs.record.details.left_out |= keep == Keep::Table;
            entries = Some(self.add(theirs, &trail, log)?);
            let copy = self.games_started;
            self.report.decided.push(if keep == Keep::File {
                [copy, number]
            } else {
                [number, copy]
            });
        } else {
            let (details, is_open) = details::merged(&own.record, &theirs.record, self.keep);
            after.record.details = details;
            self.report.games.differing.extend(is_open.then_some(number));
            if let Some(roster) = roster.filter(|_| is_longer) {
                after.record.roster = roster;
                after.summary = SummaryRecord { game: own.summary.game, ..theirs.summary };
                let log = log.split_off(own_trail.entries());
                entries = Some(Entries { number, is_new_game: false, log });
                self.report.games.extended.push(number);
            }
        }
        let is_extended = is_longer && !is_parted;
        if after.record.details.said() != own.record.details.said() {
            self.report.games.described.push(number);
        }
        if is_extended || after.record.details != own.record.details {
            let weight = if is_extended { &trail } else { &own_trail }.weight(&after.record);
            self.usage = self.usage.reweighed(own_trail.weight(&own.record), weight)?;
            self.changed.push((after, names.len()));
        }
        Ok(entries)
    }

    fn add(
        &mut self,
        mut game: ListedGame,
        trail: &Trail,
        log: Vec<EntryRecord>,
    ) -> Result<Entries, Failure> {
        self.usage = self.usage.with_game(trail.weight(&game.record)).checked()?;
        self.games_started += 1;
        game.record.number = self.games_started;
        self.report.games.added.push(self.games_started);
        self.changed.push((game, 0));
        Ok(Entries { number: self.games_started, is_new_game: true, log })
    }

    /// Names come last, since any game of the file may show what the table calls someone.
    pub fn finish(
        self,
        own_guests: &[String],
        guests_of_file: &[String],
        language: Language,
    ) -> Result<Added, Failure> {
        let mut newcomers = Vec::new();
        let respell = |(mut game, settled): (ListedGame, usize)| {
            newcomers.extend(game.record.roster.all().iter().skip(settled).map(|it| name::key(it)));
            game.record.roster = self.spellings.apply(&game.record.roster, settled);
            game
        };
        let games = self.changed.into_iter().map(respell).collect();
        let is_new = |guest: &String| {
            !self.names.contains(&name::key(guest))
                && !own_guests.iter().any(|it| name::same(it, guest))
        };
        let new_guests = guests_of_file.iter().map(|it| self.spellings.of(it)).filter(is_new);
        let new_guests = new_guests.filter(|it| newcomers.contains(&name::key(it)));
        let guests = guests::checked(own_guests.iter().cloned().chain(new_guests).collect())?;
        let renames = self.spellings.renames().filter(|it| newcomers.contains(&name::key(it.0)));
        Ok(Added { games, guests, usage: self.usage, reply: self.report.reply(renames, language) })
    }
}
