//! Reading a table's games as a whole, from their summaries.

use std::collections::HashSet;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Listed, TableState};
use crate::api::{GameList, GameOrder, Order, PlayerList, PlayerRecord, RunningGames, TablePlayer};
use crate::failure::{Failure, Fault};
use crate::id::Id;
use crate::limits::MAX_RUNNING_GAMES;
use crate::records::ListedGame;
use crate::season::{self, People, Recent, Season, Selection};
use crate::text::Language;
use crate::view;

/// Up to `limit` of the games that are older than the one numbered `after`, newest first.
pub fn game_list(
    table: &dyn TableState,
    order: GameOrder,
    after: Option<u32>,
    limit: u32,
) -> Result<GameList, Failure> {
    let mut listed = match order {
        GameOrder::Number => table.games_before(after.unwrap_or(u32::MAX)),
        GameOrder::PlayedOn => played_before(table, after)?,
    };
    let mut games = Vec::new();
    for game in listed.by_ref().take(limit as usize) {
        let game = game?;
        games.push(view::game_summary(&game, table.seq(game.record.number)?));
    }
    let next = listed.next().and(games.last()).map(|last| last.number);
    Ok(GameList { games, next })
}

/// A game in the bin still marks its place, so a page's last game may be deleted before the next is asked for.
fn played_before(table: &dyn TableState, after: Option<u32>) -> Result<Listed<'_>, Failure> {
    let games = table.all_kept().collect::<Result<Vec<_>, _>>()?;
    let mut games = season::best_first(games, &|ListedGame { record, .. }| {
        let day = record.played_on().duration_since(Date::ZERO);
        (day.as_hours(), record.created_at.as_millisecond())
    })
    .into_iter();
    match after {
        Some(after) if !games.any(|it| it.record.number == after) => {
            Err(Failure::in_field("after", Fault::NoSuchGame(after)))
        }
        _ => Ok(Box::new(games.filter(|it| !it.record.details.is_binned()).map(Ok))),
    }
}

/// For someone whose game has been `own`. Only a game with a higher number than `after` can follow it.
/// `among` are the only games that they may see, if it is not all.
pub fn running_games(
    table: &dyn TableState,
    (own, after): (Option<Id>, u32),
    among: Option<&HashSet<Id>>,
    now: Timestamp,
) -> Result<RunningGames, Failure> {
    let mut games = table.games().take(MAX_RUNNING_GAMES).collect::<Result<Vec<_>, _>>()?;
    if let Some(own) = own.filter(|&own| games.iter().all(|it| it.summary.game != own)) {
        games.extend(table.listed(own)?);
    }
    games.retain(|it| among.is_none_or(|among| among.contains(&it.summary.game)));
    let with_last = |game: ListedGame| table.last_entry(game.record.number).map(|it| (game, it));
    let games = games.into_iter().map(with_last).collect::<Result<_, _>>()?;
    Ok(Recent::new(games, now).shown(own, after))
}

pub fn standings(
    table: &dyn TableState,
    selection: &Selection,
    (order, with_guests): (Order, bool),
    language: Language,
) -> Result<Season, Failure> {
    let guests = table.info()?.guests;
    Season::of(&mut games_to_add_up(table), selection, order, (&guests, with_guests), language)
}

pub fn player_list(table: &dyn TableState) -> Result<PlayerList, Failure> {
    let (mut people, mut played) = (People::default(), Vec::new());
    for game in table.games() {
        let game = game?;
        let parts = people.parts(&game);
        played.resize(people.count(), (0, Date::MIN));
        for part in parts {
            let (games, last) = played[part.person];
            played[part.person] = (games + 1, last.max(game.record.played_on()));
        }
    }
    let guests = people.among(&table.info()?.guests);
    let players = played.into_iter().enumerate().map(|(person, (games, last))| TablePlayer {
        player: people.name(person),
        guest: guests[person],
        games,
        last_played_on: last.to_string(),
    });
    Ok(PlayerList { players: players.collect() })
}

pub fn player_record(
    table: &dyn TableState,
    selection: &Selection,
    player: &str,
    language: Language,
) -> Result<PlayerRecord, Failure> {
    let guests = table.info()?.guests;
    season::player_record(&mut games_to_add_up(table), selection, player, &guests, language)
}

/// Only a game that format 1 left in the middle of a deal is replayed.
pub(super) fn games_to_add_up(
    table: &dyn TableState,
) -> impl Iterator<Item = Result<ListedGame, Failure>> {
    table.games().map(|game| match game? {
        game if game.summary.lacks_open_deal() => Ok(table.game(game.summary.game)?.listed()),
        game => Ok(game),
    })
}
