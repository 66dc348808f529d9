//! Lists: games, all-time standings and the tables that `kort` knows.

use kortbord::api::{Access, AllTime, GameSummary, Kind, Phase};

use super::columns::Align::{Left, Right};
use super::columns::Columns;
use super::games::{self, Records};
use super::local_time;
use crate::keyring::KnownTable;
use crate::notation::Message;
use crate::terminal::{self, BOLD, Text};
use crate::wording::described;

fn numbered(number: impl std::fmt::Display, is_current: bool) -> Text {
    if is_current { Text::new(BOLD, format!("* {number}")) } else { number.into() }
}

/// `games` come newest first, and the newest is the current one unless another is `chosen`.
pub fn games(games: &[GameSummary], chosen: Option<&str>) {
    let Some(newest) = games.first() else { return terminal::print(Message::new("no-game")) };
    let mut list = Columns::new([
        (Right, Message::new("place")),
        (Left, Message::new("started")),
        (Left, Message::new("game")),
        (Right, Message::new("deals")),
        (Left, Message::new("players")),
        (Left, Message::new("won-by")),
    ]);
    for game in games {
        list.row([
            numbered(game.number, game.id == chosen.unwrap_or(&newest.id)),
            local_time(&game.created_at, "%Y-%m-%d %H:%M").into(),
            Text::from(&described(game.kind).name),
            game.deals_done.into(),
            game.players.join(", ").into(),
            match (game.phase, &game.winners[..]) {
                (Phase::Finished, []) => Message::new("nobody").into(),
                (Phase::Finished, winners) => winners.join(", ").into(),
                _ => Message::new("unfinished").into(),
            },
        ]);
    }
    list.print();
}

pub fn all_time(all: &AllTime) {
    let mut lines = Vec::new();
    for &kind in Kind::ALL {
        let Records { headings, rows } = (games::of(kind).all_time)(all);
        if rows.is_empty() {
            continue;
        }
        let shared = [Message::new("games"), Message::new("wins"), Message::new("deals")];
        let numbers = shared.iter().map(Message::to_string).chain(headings).map(|it| (Right, it));
        let mut list =
            Columns::new([(Left, described(kind).name.clone())].into_iter().chain(numbers));
        rows.into_iter().for_each(|row| list.row(row));
        lines.extend((!lines.is_empty()).then(Text::default));
        lines.extend(list.lines());
    }
    if lines.is_empty() {
        terminal::print(Message::new("no-deals-yet"))
    } else {
        terminal::print_all(lines)
    }
}

pub fn tables(tables: &[KnownTable], current: Option<&str>) {
    let mut list = Columns::new([
        (Right, Message::new("place")),
        (Left, Message::new("table")),
        (Left, Message::new("server")),
        (Left, Message::new("key")),
    ]);
    for (number, table) in (1..).zip(tables) {
        let access = match table.access {
            Access::Play => Message::new("key-plays"),
            Access::Watch => Message::new("key-watches"),
        };
        let number = numbered(number, current == Some(&table.id));
        list.row([number, table.label().into(), Text::from(&table.server), access.into()]);
    }
    list.print();
}
