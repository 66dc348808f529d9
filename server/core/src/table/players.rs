//! Renaming a player in all of a table's games or in none, and hiding one as a guest.

use jiff::Timestamp;
use kortbord_rules::{Event, Refusal, Roster, name};

use super::{Announcement, Outcome, TableState, Write, guests, households};
use crate::api::{GuestChange, GuestList, Rename, Renamed};
use crate::failure::Failure;
use crate::id::Id;
use crate::limits::MAX_JOINS;
use crate::records::{GameRecord, JoinRecord, ListedGame, Papers, Respelled, TableInfo};
use crate::state::{Accepted, Submission, TableGame, Usage, households_weight};
use crate::view::News;

/// Games in the bin follow, so that they come back under today's names. `at` is the time of any join.
pub fn rename_player(
    table: &dyn TableState,
    rename: &Rename,
    at: Timestamp,
) -> Result<Outcome<Renamed>, Failure> {
    let (from, to) = (rename.from.trim().to_owned(), rename.to.trim().to_owned());
    let mut done = JoinRecord { at, from: from.clone(), to: to.clone(), ..JoinRecord::default() };
    let Rosters { mut writes, respelled, with_both, knows_new_name, both_play } =
        Rosters::of(table, rename, &mut done.in_games)?;
    let (mut joined, mut usage) = (0, table.usage()?);
    for id in with_both {
        let game = table.kept_game(id)?;
        let is_binned = game.details.is_binned();
        let accepted = match is_binned {
            true => join(&game, (&from, &to), at, Usage::EMPTY).ok().flatten(),
            false => join(&game, (&from, &to), at, usage)?,
        };
        let Some(accepted) = accepted else { continue };
        done.joined.extend(places(&game, (&from, &to)));
        if !is_binned {
            (joined, usage) = (joined + 1, accepted.usage);
        }
        writes.extend(Write::game_with(&accepted.game, accepted.entries));
    }
    // These come last, so that a join that cannot be is refused before consent is missed.
    if respelled + joined == 0 {
        return Err(Failure::Stranger(from));
    }
    let joins_two = if name::same(&from, &to) { joined > 0 } else { both_play };
    if joins_two && !rename.join {
        return Err(Failure::WouldJoin { from, to });
    }

    let info = table.info()?;
    let guests = guests::with_renamed(&info.guests, (&rename.from, &rename.to), knows_new_name)?;
    done.was_guest = info.is_guest(&from);
    if guests != info.guests {
        writes.push(Write::Info(TableInfo { guests, ..info }));
    }
    let Papers { settlements, households, mut joins } = table.papers()?;
    let spelled = name::clean(&to).unwrap_or_else(|| to.clone());
    for (number, mut kept) in (1..).zip(settlements) {
        let before = done.in_settlements.len();
        for (place, person) in
            (0..).zip(&mut kept.people).filter(|it| name::same(&it.1.name, &from))
        {
            let name = std::mem::replace(&mut person.name, spelled.clone());
            done.in_settlements.push(Respelled { number, place, name });
        }
        let is_changed = done.in_settlements.len() > before;
        writes.extend(is_changed.then(|| Write::Settlement(number, Box::new(kept))));
    }
    let after = households::with_renamed(&households, (&from, &spelled));
    if after != households {
        usage = usage.reweighed(households_weight(&households), households_weight(&after))?;
        writes.push(Write::Households(after.clone()));
        done.households = Some([households, after]);
    }
    // The clock makes it, so that a second tap can never meet a later join.
    done.id = joins.last().map_or(0, |last| last.id + 1).max(at.as_millisecond().unsigned_abs());
    let join = joins_two.then(|| done.id.to_string());
    if joins_two {
        joins.push(done);
        joins.drain(..joins.len().saturating_sub(MAX_JOINS));
        writes.push(Write::Joins(joins));
    }
    let news = News::Renamed { from: from.clone(), to: to.clone() };
    let reply = Renamed { from, to, games: respelled + joined, join };
    Ok(Outcome {
        writes,
        usage: Some(usage),
        announcements: vec![Announcement::Newest(news)],
        reply,
    })
}

/// What can be told of a rename with no game's log. All but the writes and `with_both` leave the bin out.
#[derive(Default)]
struct Rosters {
    /// Of the games where only the roster changes.
    writes: Vec<Write>,
    respelled: u32,
    /// The games that have seen both names.
    with_both: Vec<Id>,
    knows_new_name: bool,
    /// Each of the names is on some sheet.
    both_play: bool,
}

impl Rosters {
    /// It adds the names that it writes over to `old`.
    fn of(
        table: &dyn TableState,
        Rename { from, to, .. }: &Rename,
        old: &mut Vec<Respelled>,
    ) -> Result<Rosters, Failure> {
        let (mut found, mut plays) = (Rosters::default(), [false; 2]);
        for game in table.all_kept() {
            let ListedGame { summary, record, .. } = game?;
            let (id, is_live) = (summary.game, !record.details.is_binned());
            for (plays, name) in plays.iter_mut().zip([from, to]) {
                let mut players = summary.places.iter().map(|it| record.roster.name(it.player));
                *plays |= is_live && players.any(|it| name::same(it, name));
            }
            found.knows_new_name |= is_live && record.roster.has(to);
            if !record.roster.has(from) {
                continue;
            }
            match record.roster.renamed(from, to) {
                Err(Refusal::NameTaken(_)) => found.with_both.push(id),
                roster => {
                    let roster = roster?;
                    old.extend(written_over(&record, &roster));
                    let record = Box::new(GameRecord { roster, ..record });
                    found.writes.push(Write::Game { id, record });
                    found.respelled += u32::from(is_live);
                }
            }
        }
        Ok(Rosters { both_play: plays == [true; 2], ..found })
    }
}

fn written_over(game: &GameRecord, roster: &Roster) -> Vec<Respelled> {
    let names = (0..).zip(game.roster.all().iter().zip(roster.all()));
    let changed = names.filter(|(_, (old, new))| old != new);
    changed
        .map(|(place, (old, _))| Respelled { number: game.number, place, name: old.clone() })
        .collect()
}

/// The game's number, and where its roster has the two. The exact spelling decides, if it has it.
fn places(game: &TableGame, (from, to): (&str, &str)) -> Option<[u32; 3]> {
    let names = game.refereed.roster().all();
    let place = |wanted: &str, taken: Option<usize>| {
        let like = |is: fn(&str, &str) -> bool| {
            (0..names.len()).find(|&at| Some(at) != taken && is(&names[at], wanted))
        };
        like(name::spelled_alike).or_else(|| like(name::same))
    };
    let from = place(from, None)?;
    Some([game.origin.number, from as u32, place(to, Some(from))? as u32])
}

/// The join in a game that has seen both names, if it needs one.
fn join(
    game: &TableGame,
    (from, to): (&str, &str),
    at: Timestamp,
    usage: Usage,
) -> Result<Option<Accepted>, Failure> {
    let event = Event::Join { from: from.to_owned(), to: to.to_owned() };
    match game.record(&Submission::single(event), at, usage) {
        // Only the log has the name: it was undone, or is joined already.
        Err(Failure::Refused(it, _)) if matches!(it.refusal, Refusal::UnknownPlayer { .. }) => {
            Ok(None)
        }
        accepted => accepted.map(Some),
    }
}

pub fn set_guest(
    table: &dyn TableState,
    change: &GuestChange,
) -> Result<Outcome<GuestList>, Failure> {
    let (info, player) = (table.info()?, &change.player);
    // One whose games are all deleted can still be taken off the list.
    let comes_off = !change.guest && info.is_guest(player);
    if !comes_off && !knows(table, player)? {
        return Err(Failure::Stranger(player.clone()));
    }
    let guests = guests::with_guest(&info.guests, change)?;
    let write = Write::Info(TableInfo { guests: guests.clone(), ..info });
    Ok(Outcome::announced(write, GuestList { guests }))
}

fn knows(table: &dyn TableState, player: &str) -> Result<bool, Failure> {
    for game in table.games() {
        if game?.record.roster.has(player) {
            return Ok(true);
        }
    }
    Ok(false)
}
