//! What a mend costs as the game grows.

use std::sync::Arc;

use serde_json::json;

use crate::games::Script;
use crate::http::Table;
use crate::process::{Process, folder};
use crate::{median, report, timed};

const DEALS: [usize; 3] = [100, 1000, 10_000];

/// A dry run of striking the first deal, which moves the dealer of every other.
async fn strike_ms(Table { connection, path, .. }: &mut Table, deals: usize) -> f64 {
    let players = Vec::from_iter(('A'..='L').map(String::from));
    let new = json!({"kind": "komet", "players": players, "rules": {"laps": 1000}});
    let game = connection.json("POST", &format!("{path}/games"), &new.to_string()).await;
    let events = format!("/v1/games/{}/events", game["id"].as_str().unwrap());
    let counts = serde_json::Map::from_iter(players[1..].iter().map(|it| (it.clone(), json!(2))));
    let deal =
        [json!({"type": "deal"}), json!({"type": "tally", "winner": "A", "cards_left": counts})];
    let hundred = json!({"events": Vec::from_iter(deal.iter().cycle().take(200))}).to_string();
    for _ in 0..deals / 100 {
        connection.ask("POST", &format!("{events}/batch"), "", &hundred).await;
    }
    let (dry_run, strike) = (format!("{events}?dry_run=true"), r#"{"type": "strike", "deal": 1}"#);
    median(timed(21, async || _ = connection.ask("POST", &dry_run, "", strike).await).await)
}

pub async fn measure(games: &Arc<[Script]>) {
    let data = folder();
    let server = Process::kortbord(data.path());
    let mut times = Vec::new();
    for deals in DEALS {
        let mut table = Table::sit_down(&server.address, games, 0).await;
        times.push(format!("{:.1} ms", strike_ms(&mut table, deals).await));
    }
    report("Striking deal 1 of 100, 1,000 and 10,000, for 12 players", times.join("; "));
}
