//! The REST service, as any HTTP client meets it.

mod bin;
mod bringing_in;
mod corrections;
mod details;
mod door;
mod entries;
mod exactly_once;
mod export;
mod full_tables;
mod fuzz;
mod game_keys;
mod games;
mod history;
mod in_memory;
mod kinds;
mod limits;
mod live;
mod mended_evenings;
mod mends;
mod merging;
mod missed_events;
mod names;
mod neighbours;
mod notation;
mod old_sheets;
mod origins;
mod page;
mod points;
mod problems;
mod replies;
mod requests;
mod say;
mod screens;
mod season;
mod sentences;
mod settlements;
mod several_games;
mod sheet;
mod slow_clients;
mod strangers;
mod tables;
mod tags;
mod whole_games;

use serde_json::{Value, json};

use crate::harness::api::{HTTP, Reply, Resource, column, list, scores, send, text};
use crate::harness::{Server, wait_until};
use notation::event;
use replies::*;
use requests::copy_of;

const OPERATOR_KEY: &str = "sesam-lukk-deg-opp-1001";
const THREE: &[&str] = &["Anna", "Bo", "Cia"];
/// Bo +12, Cia +1 and Anna −13, with the star shared out.
const DEAL: &str = "deal + tally Bo Anna=3 Cia=4";

/// A server with one table and one game.
fn sit_down(kind: &str, players: &[&str], rules: Value) -> (Server, Resource, Resource) {
    let server = Server::start();
    let table = server.table();
    let game = table.start(kind, players, rules);
    (server, table, game)
}

/// Anna, Bo and Cia at Komet, under the default rules.
fn komet() -> (Server, Resource, Resource) {
    sit_down("komet", THREE, json!({}))
}
