//! Bringing an export's games into a table that may have some of them already.
//!
//! Nothing that the table has is ever taken away, and of two copies of a game only one counts.

mod details;
mod matching;
mod papers;
mod report;
mod spellings;

use kortbord_rules::name;
use matching::{Likeness, Trail, Unmatched};
use report::{Parted, Report};
use spellings::Spellings;

use super::import::hear_table;
use super::{Announcement, Outcome, StartKey, TableState, Write, guests};
use crate::api::{AddedGames, Export, Keep};
use crate::failure::Failure;
use crate::id::Id;
use crate::records::{EntryRecord, ListedGame, Papers, SummaryRecord, TableInfo};
use crate::state::{LoggedGame, Usage};
use crate::text::{Language, Words};
use crate::view::News;

/// Of the games that a file has changed, watchers are told of the latest.
const MOST_ANNOUNCED: usize = 20;

/// `keep` decides between copies that have parted. With none, they are only reported.
pub fn add_games(
    table: &dyn TableState,
    export: Export,
    keep: Option<Keep>,
    new_id: &mut dyn FnMut() -> Id,
    language: Language,
) -> Result<Outcome<AddedGames>, Failure> {
    let mut adding = Adding::new(table, keep)?;
    let (of_file, papers, _) =
        hear_table(export, table.id(), new_id, &mut |game| adding.take(game))?;
    adding.finish(&of_file.guests, papers, language)
}

/// Keeps nothing, and says so.
pub fn as_dry_run(
    Outcome { reply, .. }: Outcome<AddedGames>,
    language: Language,
) -> Outcome<AddedGames> {
    let text = say!(Words::without_players(language), "not-saved", what = &reply.text);
    Outcome::of(AddedGames { dry_run: true, text, ..reply })
}

struct Adding<'a> {
    table: &'a dyn TableState,
    unmatched: Unmatched,
    /// What all spellings of each of the table's names have in common.
    names: Vec<String>,
    keep: Option<Keep>,
    spellings: Spellings,
    usage: Usage,
    games_started: u32,
    /// The table's number for each of the file's games.
    numbers: Vec<u32>,
    changed: Vec<Changed>,
    report: Report,
}

/// A game to store.
struct Changed {
    game: ListedGame,
    /// How many of its names are the table's already.
    settled_names: usize,
    new_entries: Vec<EntryRecord>,
}

impl<'a> Adding<'a> {
    fn new(table: &'a dyn TableState, keep: Option<Keep>) -> Result<Adding<'a>, Failure> {
        let games = table.games().collect::<Result<Vec<_>, _>>()?;
        let names =
            games.iter().flat_map(|it| it.record.roster.all()).map(|it| name::key(it)).collect();
        Ok(Adding {
            table,
            unmatched: Unmatched::new(games),
            names,
            keep,
            spellings: Spellings::default(),
            usage: table.usage()?,
            games_started: table.info()?.games_started,
            numbers: Vec::new(),
            changed: Vec::new(),
            report: Report::default(),
        })
    }

    fn take(&mut self, LoggedGame { game, mut log }: LoggedGame) -> Result<(), Failure> {
        let (mut theirs, trail) = (self.by_own_time(game.listed())?, Trail::of(&log));
        let same = self.unmatched.take_same((&theirs.record, &trail), self.table)?;
        let Some((own, own_trail, likeness)) = same else {
            self.numbers.push(self.games_started + 1);
            return self.add(theirs, &trail, log);
        };
        let (number, names) = (own.record.number, own.record.roster.all());
        self.numbers.push(number);
        self.report.games.already.push(number);
        let roster = Spellings::continued(&theirs.record.roster, names);
        let is_longer = trail.entries() > own_trail.entries();
        let is_parted = likeness == Likeness::Parted || (is_longer && roster.is_none());
        let shared = if is_parted { own.record.setup.players.len() } else { names.len() };
        self.spellings.learn(theirs.record.roster.all(), &names[..shared.min(names.len())]);

        let (mut after, mut new_entries) = (own.clone(), Vec::new());
        if is_parted {
            let Some(keep) = self.keep else {
                self.report.games.differing.push(number);
                let (deals_here, deals_in_file) =
                    (own.summary.deals_done, theirs.summary.deals_done);
                self.report.parted.push(Parted { number, deals_here, deals_in_file });
                return Ok(());
            };
            after.record.details.left_out |= keep == Keep::File;
            theirs.record.details.left_out |= keep == Keep::Table;
            self.add(theirs, &trail, log)?;
            let copy = self.games_started;
            let pair = if keep == Keep::File { [copy, number] } else { [number, copy] };
            self.report.decided.push(pair);
        } else {
            let (details, is_undecided) = details::merged(&own.record, &theirs.record, self.keep);
            after.record.details = details;
            self.report.games.differing.extend(is_undecided.then_some(number));
            if let Some(roster) = roster.filter(|_| is_longer) {
                after.record.roster = roster;
                after.summary = SummaryRecord { game: own.summary.game, ..theirs.summary };
                new_entries = log.split_off(own_trail.entries());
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
            self.changed.push(Changed { game: after, settled_names: names.len(), new_entries });
        }
        Ok(())
    }

    /// A file's game under the time that the table knows it by.
    fn by_own_time(&self, mut game: ListedGame) -> Result<ListedGame, Failure> {
        if let Some(start) = self.table.start_with(StartKey::StartedAt(game.record.started_at()))?
            && let Some(own) = self.table.listed(start.game)?
        {
            game.record.details.copies.started_at = Some(own.record.started_at());
        }
        Ok(game)
    }

    fn add(
        &mut self,
        mut game: ListedGame,
        trail: &Trail,
        log: Vec<EntryRecord>,
    ) -> Result<(), Failure> {
        self.usage = self.usage.with_game(trail.weight(&game.record)).checked()?;
        self.games_started += 1;
        game.record.number = self.games_started;
        self.report.games.added.push(self.games_started);
        self.changed.push(Changed { game, settled_names: 0, new_entries: log });
        Ok(())
    }

    /// Names come last, since any game of the file may show what the table calls someone.
    fn finish(
        mut self,
        guests_of_file: &[String],
        papers_of_file: Papers,
        language: Language,
    ) -> Result<Outcome<AddedGames>, Failure> {
        let mut newcomers = Vec::new();
        for Changed { game, settled_names, .. } in &mut self.changed {
            let roster = &mut game.record.roster;
            newcomers.extend(roster.all().iter().skip(*settled_names).map(|it| name::key(it)));
            *roster = self.spellings.apply(roster, *settled_names);
        }
        let info = self.table.info()?;
        let is_newcomer = |player: &str| {
            !self.names.contains(&name::key(player)) && newcomers.contains(&name::key(player))
        };
        let is_new = |guest: &String| is_newcomer(guest) && !info.is_guest(guest);
        let new_guests = guests_of_file.iter().map(|it| self.spellings.of(it)).filter(is_new);
        let guests = guests::checked(info.guests.iter().cloned().chain(new_guests).collect())?;

        let (own, file) = (self.table.papers()?, (papers_of_file, &self.numbers[..]));
        let added = papers::added(&own, file, &self.spellings, &is_newcomer)?;
        let [before, after] = [&own, &added.papers].map(|it| Usage::EMPTY.with_papers(it).weight);
        let usage = self.usage.reweighed(before, after)?;
        self.report.settlements = added.settlements;

        let mut announcements = self.announcements(info.games_started);
        let is_unannounced = announcements.is_empty() && !added.writes.is_empty();
        announcements.extend(is_unannounced.then_some(Announcement::Newest(News::Nothing)));
        let mut writes = Vec::new();
        for Changed { game, new_entries: entries, .. } in self.changed {
            let (id, number) = (game.summary.game, game.record.number);
            writes.extend(Write::listed(game));
            writes.push(Write::Entries { id, number, entries });
        }
        if !writes.is_empty() {
            writes.push(Write::Info(TableInfo {
                guests,
                games_started: self.games_started,
                ..info
            }));
        }
        writes.extend(added.writes);
        let renames = self.spellings.renames().filter(|it| newcomers.contains(&name::key(it.0)));
        let reply = self.report.reply(renames, language);
        Ok(Outcome { writes, usage: Some(usage), announcements, reply })
    }

    /// The games up to number `own` are those that the table had.
    fn announcements(&self, own: u32) -> Vec<Announcement> {
        let games = self.changed.iter().map(|it| &it.game);
        let changed = Vec::from_iter(games.filter(|it| it.record.number <= own));
        let latest = changed[changed.len().saturating_sub(MOST_ANNOUNCED)..].iter().map(|game| {
            let is_described = self.report.games.described.contains(&game.record.number);
            let news = if is_described { News::Described } else { News::Nothing };
            Announcement::Game(game.summary.game, news)
        });
        let newest = (self.games_started > own).then_some(Announcement::Newest(News::Nothing));
        latest.chain(newest).collect()
    }
}
