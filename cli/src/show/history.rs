//! Lists: games, all-time standings and the tables that `kort` knows.

use kortbord::api::{Access, AllTime, GameSummary, Kind, Phase};

use super::columns::Align::{Left, Right};
use super::columns::{Columns, score};
use super::{game, local_time};
use crate::keyring::KnownTable;
use crate::notation::Message;
use crate::terminal::{self, BOLD, Text};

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
            game::kind(game.kind).into(),
            game.deals_done.into(),
            game.players.join(", ").into(),
            if game.phase == Phase::Finished {
                game.winners.join(", ").into()
            } else {
                Message::new("unfinished").into()
            },
        ]);
    }
    list.print();
}

pub fn all_time(all: &AllTime) {
    let headed = |kind: Kind, own: Vec<Message>| {
        let shared = [Message::new("games"), Message::new("wins"), Message::new("deals")];
        let numbers = shared.into_iter().chain(own).map(|heading| (Right, heading));
        Columns::new([(Left, game::kind(kind))].into_iter().chain(numbers))
    };
    let own = vec![Message::new("deals-won"), Message::new("net-chips"), Message::new("caught")];
    let mut komet = headed(Kind::Komet, own);
    for record in &all.komet {
        let counts = [record.games, record.wins, record.deals, record.deals_won].map(Text::from);
        let rest = [score(record.net_chips), record.caught_with_comet.into()];
        komet.row([Text::from(&record.player)].into_iter().chain(counts).chain(rest));
    }
    let mut svarteper = headed(Kind::Svarteper, vec![Message::new("losses")]);
    for record in &all.svarteper {
        let counts = [record.games, record.wins, record.deals, record.left_with_svarteper];
        svarteper.row([Text::from(&record.player)].into_iter().chain(counts.map(Text::from)));
    }
    match (all.komet.is_empty(), all.svarteper.is_empty()) {
        (true, true) => terminal::print(Message::new("no-deals-yet")),
        (false, true) => komet.print(),
        (true, false) => svarteper.print(),
        (false, false) => {
            terminal::print_all([komet.lines(), vec![Text::default()], svarteper.lines()].concat())
        }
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
