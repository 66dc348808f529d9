//! A game's standings, with the star beside them.

use indexmap::IndexMap;
use kortbord_core::api::{Game, Kind, Phase, Standing};
use kortbord_core::text::signed;

use super::cards::card;
use super::columns::{Columns, LEFT, RIGHT, score};
use super::games;
use super::terminal::{BOLD, DIM, RED, Text};
use crate::text::{Message, described};

type Stakes<'a> = Option<&'a IndexMap<String, i64>>;

/// As they are now, with who leads, who deals, and what the last deal gave.
pub fn standings(game: &Game) {
    print(game.kind, &game.standings, (games::of(game.kind).stakes)(game), Some(game));
}

pub fn past_standings(kind: Kind, standings: &[Standing], stakes: Stakes<'_>) {
    print(kind, standings, stakes, None);
}

fn print(kind: Kind, standings: &[Standing], stakes: Stakes<'_>, now: Option<&Game>) {
    let last = now.and_then(|game| game.last_deal.as_deref());
    let mut headings = vec![
        (RIGHT, Message::new("place").to_string()),
        (LEFT, Message::new("player").to_string()),
        (RIGHT, described(kind).score_label.clone()),
    ];
    let deal = last.and_then(|row| row.deal);
    headings
        .extend(deal.map(|it| (RIGHT, Message::new("last-change").with("deal", it).to_string())));
    headings.extend(now.map(|_| (LEFT, String::new())));
    let mut places = Columns::new(headings);
    for Standing { player, rank, score: points, seated } in standings {
        let name = match now {
            _ if !seated => Text::new(DIM, Message::new("has-left").with("player", player)),
            Some(game) if game.leaders.contains(player) => Text::new(BOLD, player),
            _ => player.into(),
        };
        let moved = last.map(|row| row.changes.get(player).filter(|by| **by != 0));
        let moved = moved.map(|by| by.map(|&by| Text::from(signed(by))).unwrap_or_default());
        let roles = now.map(|game| Text::from(roles(game, player)));
        places.row([rank.into(), name, score(*points)].into_iter().chain(moved).chain(roles));
    }
    let Some(stakes) = stakes else { return places.print() };
    let mut star = Columns::new([(LEFT, Message::new("star").to_string()), (RIGHT, String::new())]);
    for (code, chips) in stakes {
        star.row([Text::new(RED, card(code)), chips.into()]);
    }
    places.print_beside(star);
}

fn roles(game: &Game, player: &String) -> String {
    let first = match game.phase {
        Phase::Finished => game.winners.contains(player).then(|| Message::new("role-won")),
        _ => game.leaders.contains(player).then(|| Message::new("role-ahead")),
    };
    let deals = (game.dealer.as_ref() == Some(player)).then(|| Message::new("role-dealer"));
    Vec::from_iter(first.iter().chain(&deals).map(Message::to_string)).join(", ")
}
