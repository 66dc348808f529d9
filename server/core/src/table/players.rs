//! Renaming a player in all of a table's games or in none, and hiding one as a guest.

use jiff::Timestamp;
use kortbord_rules::{Event, Refusal, name};

use super::{Announcement, Outcome, TableState, Write, guests};
use crate::api::{GuestChange, GuestList, Rename, Renamed};
use crate::failure::Failure;
use crate::id::Id;
use crate::records::{GameRecord, ListedGame, TableInfo};
use crate::state::{Accepted, Submission, TableGame, Usage};
use crate::view::News;

/// `at` is the time of any join.
pub fn rename_player(
    table: &dyn TableState,
    rename: &Rename,
    at: Timestamp,
) -> Result<Outcome<Renamed>, Failure> {
    let Rosters { respelled: mut writes, with_both, knows_new_name, both_play } =
        Rosters::of(table, rename)?;
    let (from, to) = (rename.from.trim().to_owned(), rename.to.trim().to_owned());
    let (respelled, mut joined, mut usage) = (writes.len() as u32, 0, table.usage()?);
    for id in with_both {
        if let Some(accepted) = join(&table.game(id)?, (&from, &to), at, usage)? {
            writes.extend(Write::game_with(&accepted.game, accepted.entries));
            (joined, usage) = (joined + 1, accepted.usage);
        }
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
    if guests != info.guests {
        writes.push(Write::Info(TableInfo { guests, ..info }));
    }
    let news = News::Renamed { from: from.clone(), to: to.clone() };
    Ok(Outcome {
        writes,
        usage: Some(usage),
        announcements: vec![Announcement::Newest(news)],
        reply: Renamed { from, to, games: respelled + joined },
    })
}

/// What can be told of a rename with no game's log.
#[derive(Default)]
struct Rosters {
    /// Of the games where only the roster changes.
    respelled: Vec<Write>,
    /// The games that have seen both names.
    with_both: Vec<Id>,
    knows_new_name: bool,
    /// Each of the names is on some sheet.
    both_play: bool,
}

impl Rosters {
    fn of(table: &dyn TableState, Rename { from, to, .. }: &Rename) -> Result<Rosters, Failure> {
        let (mut found, mut plays) = (Rosters::default(), [false; 2]);
        for game in table.games() {
            let ListedGame { summary, record, .. } = game?;
            let id = summary.game;
            for (plays, name) in plays.iter_mut().zip([from, to]) {
                *plays |=
                    summary.places.iter().any(|it| name::same(record.roster.name(it.player), name));
            }
            found.knows_new_name |= record.roster.has(to);
            if !record.roster.has(from) {
                continue;
            }
            match record.roster.renamed(from, to) {
                Err(Refusal::NameTaken(_)) => found.with_both.push(id),
                roster => {
                    let record = Box::new(GameRecord { roster: roster?, ..record });
                    found.respelled.push(Write::Game { id, record });
                }
            }
        }
        Ok(Rosters { both_play: plays == [true; 2], ..found })
    }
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
    let comes_off = !change.guest && info.guests.iter().any(|it| name::same(it, player));
    if !comes_off && !knows(table, player)? {
        return Err(Failure::Stranger(player.clone()));
    }
    let guests = guests::with_guest(&info.guests, change)?;
    Ok(Outcome {
        writes: vec![Write::Info(TableInfo { guests: guests.clone(), ..info })],
        announcements: vec![Announcement::Newest(News::Nothing)],
        ..Outcome::of(GuestList { guests })
    })
}

fn knows(table: &dyn TableState, player: &str) -> Result<bool, Failure> {
    for game in table.games() {
        if game?.record.roster.has(player) {
            return Ok(true);
        }
    }
    Ok(false)
}
