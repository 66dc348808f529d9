//! Lists: games, and the tables that `kort` knows.

use kortbord_core::api::{Access, GameSummary, Phase, PlayerList};
use serde_json::json;

use super::columns::{Columns, LEFT, RIGHT};
use super::local_time;
use super::terminal::{self, BOLD, Text};
use crate::home::{Keyring, KnownTable};
use crate::text::{Message, name_of};

fn numbered(number: impl std::fmt::Display, is_current: bool) -> Text {
    if is_current { Text::new(BOLD, format!("* {number}")) } else { number.into() }
}

/// The time of a game that was entered on another day says nothing.
fn when(game: &GameSummary) -> String {
    let started = local_time(&game.created_at, "%Y-%m-%d %H:%M");
    if started.starts_with(&game.played_on) { started } else { game.played_on.clone() }
}

fn remarks(game: &GameSummary) -> String {
    let left_out = (!game.counts).then(|| Message::new("left-out").to_string());
    Vec::from_iter(left_out.into_iter().chain(game.note.clone())).join(" ")
}

pub fn games(games: &[GameSummary], current: Option<u32>) {
    if games.is_empty() {
        return terminal::print(Message::new("no-game"));
    }
    let has_remarks = games.iter().any(|game| game.note.is_some() || !game.counts);
    let mut list = Columns::new(
        [
            (RIGHT, Message::new("place")),
            (LEFT, Message::new("started")),
            (LEFT, Message::new("game")),
            (RIGHT, Message::new("deals")),
            (LEFT, Message::new("players")),
            (LEFT, Message::new("won-by")),
        ]
        .into_iter()
        .chain(has_remarks.then(|| (LEFT, Message::new("note")))),
    );
    for game in games {
        list.row([
            numbered(game.number, current == Some(game.number)),
            when(game).into(),
            Text::from(name_of(game.kind, &game.rules.title)),
            game.deals_done.into(),
            game.players.join(", ").into(),
            match (game.phase, &game.winners[..]) {
                (Phase::Finished, []) => Message::new("nobody").into(),
                (Phase::Finished, winners) => winners.join(", ").into(),
                _ => Message::new("unfinished").into(),
            },
            remarks(game).into(),
        ]);
    }
    list.print();
}

pub fn players(PlayerList { players }: &PlayerList) {
    if players.is_empty() {
        return terminal::print(Message::new("no-game"));
    }
    let mut list = Columns::new([
        (LEFT, Message::new("player")),
        (RIGHT, Message::new("games")),
        (LEFT, Message::new("last-played")),
    ]);
    for it in players {
        let name = match it.guest {
            true => Message::new("as-guest").with("player", &it.player).into(),
            false => Text::from(&it.player),
        };
        list.row([name, it.games.into(), Text::from(&it.last_played_on)]);
    }
    list.print();
}

pub fn tables(tables: &[&KnownTable], current: Option<&KnownTable>) {
    let mut list = Columns::new([
        (RIGHT, Message::new("place")),
        (LEFT, Message::new("table")),
        (LEFT, Message::new("server")),
        (LEFT, Message::new("key")),
    ]);
    for (number, table) in (1..).zip(tables) {
        let access = match table.access {
            Access::Play => Message::new("key-plays"),
            Access::Watch => Message::new("key-watches"),
        };
        let access = match table.only_game {
            Some(_) => Message::new("key-for-game").with("access", access),
            None => access,
        };
        let number = numbered(number, current.is_some_and(|it| it.is(table)));
        list.row([number, table.label().into(), Text::from(&table.server), access.into()]);
    }
    list.print();
}

/// Without their keys.
pub fn tables_as_json(keyring: &Keyring, current: Option<&KnownTable>) {
    let listed = |table @ KnownTable { id, name, server, access, only_game, .. }: &KnownTable| {
        let current = current.is_some_and(|it| it.is(table));
        json!({
            "id": id, "name": name, "server": server, "access": access, "game": only_game,
            "current": current,
        })
    };
    let tables = Vec::from_iter(keyring.listed().map(listed));
    let binned = Vec::from_iter(keyring.binned().map(listed));
    terminal::print_json(&json!({ "tables": tables, "binned": binned }).to_string());
}
