//! From what the referee and the store hold to the wire types.

mod csv;
mod game;
mod history;
mod komet;
mod sheet;
mod svarteper;

use actix_web::web::Bytes;
use indexmap::IndexMap;
use kortbord_rules::{Hands, Player, Roster};

pub use self::csv::{Separator, csv};
pub use game::{game_json, standings, update_json};
pub use history::{all_time, game_summary};
pub use sheet::sheet;
pub use svarteper::pair_check;

use crate::api::{Access, Health, Link, Table};
use crate::keys::{Id, watch_key};

pub fn json(reply: &impl serde::Serialize) -> Bytes {
    let mut json = Vec::with_capacity(2048);
    serde_json::to_writer(&mut json, reply).expect("replies are plain data");
    json.into()
}

pub fn health(id: Id) -> Health {
    Health {
        status: "ok".to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        id: id.to_string(),
    }
}

pub fn table(id: Id, name: Option<String>, play_key: Option<&str>) -> Table {
    let access = if play_key.is_some() { Access::Play } else { Access::Watch };
    Table { id: id.to_string(), name, access, watch_key: play_key.map(watch_key) }
}

pub fn link(origin: &str, key: &str) -> Link {
    let url = format!("{origin}/#key={key}");
    Link { qr: crate::qr::rows(&url), url }
}

pub fn by_name<T: Copy>(values: &[(Player, T)], roster: &Roster) -> IndexMap<String, T> {
    values.iter().map(|&(player, value)| (roster.name(player).to_owned(), value)).collect()
}

fn hands(hands: &Hands, roster: &Roster) -> IndexMap<String, u32> {
    hands.iter().map(|(player, cards)| (roster.name(player).to_owned(), cards.into())).collect()
}
