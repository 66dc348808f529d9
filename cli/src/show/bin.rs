//! What can be brought back, each with the command that does it.

use std::fmt::Display;

use kortbord_core::api::Bin;
use kortbord_core::notation::quote;

use super::terminal::{self, DIM, Text};
use super::{local_time, title};
use crate::home::KnownTable;
use crate::text::Message;

fn item(what: Message, goes_at: impl Display, command: String) {
    terminal::print(what.with("day", local_time(&goes_at.to_string(), "%Y-%m-%d")));
    terminal::print(Text::new(DIM, format!("  kort bin {command}")));
}

pub fn bin(Bin { games, joins }: &Bin) {
    for binned in games {
        let game = &binned.game;
        let what = Message::new("binned-game").with("game", title(game)).counting(game.deals_done);
        item(
            what.with("played", &game.played_on),
            &binned.goes_at,
            format!("restore {}", game.number),
        );
    }
    for join in joins {
        let what = Message::new("binned-join").with("from", &join.from).with("to", &join.to);
        item(what, &join.goes_at, format!("unjoin {}", quote(&join.from)));
    }
}

pub fn binned_tables(tables: &[&KnownTable]) {
    for (table, goes_at) in tables.iter().filter_map(|table| Some((table, table.goes_at?))) {
        let what = Message::new("binned-table").with("table", table.label());
        item(what, goes_at, format!("restore table --table {}", table.id));
    }
}
