//! Taking back a rename that made two players one.

use jiff::Timestamp;
use kortbord_rules::{Event, Refusal, name};

use super::{Announcement, Outcome, TableState, Write, guests};
use crate::api::{GuestChange, Renamed};
use crate::failure::Failure;
use crate::records::{GameRecord, JoinRecord, ListedGame, Papers, Respelled, TableInfo};
use crate::state::{Submission, Usage};

/// Games that have started since stay with the name that was kept.
pub fn take_back_join(
    table: &dyn TableState,
    id: u64,
    at: Timestamp,
) -> Result<Outcome<Renamed>, Failure> {
    let Papers { settlements, households, mut joins } = table.papers()?;
    let place = joins.iter().position(|it| it.id == id).ok_or(Failure::NotFound)?;
    let join = joins.remove(place);
    let (mut writes, mut games, mut usage) = (Vec::new(), 0, table.usage()?);
    for game in table.all_kept() {
        let game = game?;
        let before = writes.len();
        unjoin_in(table, &game, (&join, at), &mut usage, &mut writes)?;
        games += u32::from(writes.len() > before && !game.record.details.is_binned());
    }
    for (number, mut kept) in (1..).zip(settlements) {
        let old = Vec::from_iter(join.in_settlements.iter().filter(|it| it.number == number));
        old.iter().for_each(|it| kept.people[it.place as usize].name.clone_from(&it.name));
        writes.extend((!old.is_empty()).then(|| Write::Settlement(number, Box::new(kept))));
    }
    let untouched = join.households.clone().filter(|[_, after]| *after == households);
    writes.extend(untouched.map(|[before, _]| Write::Households(before)));
    if join.was_guest {
        let (info, player) = (table.info()?, join.from.clone());
        let guests = guests::with_guest(&info.guests, &GuestChange { player, guest: true })?;
        writes.push(Write::Info(TableInfo { guests, ..info }));
    }
    // A later join took these names along, and must not write over them when it is taken back too.
    let is_among = |it: &Respelled, others: &[Respelled]| {
        others.iter().any(|other| (other.number, other.place) == (it.number, it.place))
    };
    for later in &mut joins[place..] {
        later.in_games.retain(|it| !is_among(it, &join.in_games));
        later.in_settlements.retain(|it| !is_among(it, &join.in_settlements));
    }
    writes.push(Write::Joins(joins));
    let reply = Renamed { from: join.to, to: join.from, games, join: None };
    Ok(Outcome { writes, announcements: vec![Announcement::StartOver], ..Outcome::of(reply) })
}

/// Adds the writes that make the two players two again in one game.
fn unjoin_in(
    table: &dyn TableState,
    ListedGame { summary, record, .. }: &ListedGame,
    (join, at): (&JoinRecord, Timestamp),
    usage: &mut Usage,
    writes: &mut Vec<Write>,
) -> Result<(), Failure> {
    let (id, mut names) = (summary.game, record.roster.all().to_vec());
    if let Some(&[_, from, to]) = join.joined.iter().find(|it| it[0] == record.number) {
        let [from, to] = [from, to].map(|place| names[place as usize].clone());
        let (event, is_binned) = (Event::Unjoin { from, to }, record.details.is_binned());
        let room = if is_binned { Usage::EMPTY } else { *usage };
        match table.kept_game(id)?.record(&Submission::single(event), at, room) {
            // The table has taken it back there already.
            Err(Failure::Refused(it, _)) if matches!(it.refusal, Refusal::NotJoined) => {}
            accepted => {
                let accepted = accepted?;
                *usage = if is_binned { *usage } else { accepted.usage };
                writes.extend(Write::game_with(&accepted.game, accepted.entries));
            }
        }
        return Ok(());
    }
    for Respelled { place, name, .. } in
        join.in_games.iter().filter(|it| it.number == record.number)
    {
        if (0..).zip(&names).any(|(at, it): (u32, _)| at != *place && name::spelled_alike(it, name))
        {
            return Err(Failure::SeatedAgain { name: name.clone(), game: record.number });
        }
        names[*place as usize].clone_from(name);
    }
    if names != record.roster.all() {
        let roster = record.roster.starting_with(&names);
        writes.push(Write::Game { id, record: Box::new(GameRecord { roster, ..record.clone() }) });
    }
    Ok(())
}
