//! What only one game prints, a file each. This match is the only way to them.

mod komet;
mod points;
mod svarteper;

use indexmap::IndexMap;
use kortbord_core::api::{AllTime, Event, Game, Kind};
use kortbord_core::notation::{escape, quote};

use crate::show::terminal::Text;
use crate::text::Message;

pub struct Printing {
    /// The chips on each star card, to stand beside the standings.
    pub stakes: fn(&Game) -> Option<&IndexMap<String, i64>>,
    /// How an event was read, where the referee calls nothing.
    pub echo: fn(&Event) -> Option<Message>,
    /// What the table should keep in mind, also before the first deal.
    pub reminder: fn(&Game) -> Option<Message>,
    /// Facts about the open deal, besides its dealer and hands.
    pub open_deal: fn(&Game) -> Vec<Message>,
    /// For the prompt: what is due, or else what helps with the next line.
    pub due: fn(&Game) -> Option<String>,
    /// Commands for the next entry, as examples with this game's names.
    pub next: fn(&Game) -> Vec<String>,
    pub all_time: fn(&AllTime) -> Vec<Records>,
}

/// A game's standings over many games. A row starts with the place and the player.
pub struct Records {
    pub title: Option<String>,
    /// Of the columns after games, wins and deals.
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Text>>,
}

/// The seat order, in which bare numbers are typed.
fn seats(game: &Game) -> String {
    Vec::from_iter(game.players.iter().map(|name| quote(name))).join(" ")
}

/// As `Anna=3 Bo=4`, with made-up numbers.
fn by_name(players: &[String], numbers: [i64; 3]) -> String {
    let counts = players.iter().zip(numbers.into_iter().cycle());
    Vec::from_iter(counts.map(|(name, it)| format!("{}={it}", typed(name)))).join(" ")
}

fn typed(name: &str) -> String {
    quote(&escape(name))
}

pub fn of(kind: Kind) -> &'static Printing {
    match kind {
        Kind::Komet => &komet::PRINTING,
        Kind::Svarteper => &svarteper::PRINTING,
        Kind::Points => &points::PRINTING,
    }
}
