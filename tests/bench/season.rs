//! Standings and a settlement over a club's years of games.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::http::Connection;
use crate::process::{Process, folder};
use crate::{median, report, timed};

const GAMES: usize = 2000;

/// Ten deals for five of `members`.
fn game(number: usize, members: &mut [String], rng: &mut Rng) -> Value {
    rng.shuffle(members);
    let (players, at) = (&members[..5], "2026-01-31T19:30:00Z");
    let deal = |_| {
        let winner = rng.choice(players).unwrap();
        let others = players.iter().filter(|it| *it != winner);
        let left = Value::from_iter(others.map(|it| (it.clone(), rng.u8(1..8))));
        let tally = json!({"type": "tally", "winner": winner, "cards_left": left});
        json!({"at": at, "events": [{"type": "deal"}, tally]})
    };
    let played_on = format!("{}-{:02}-15", 2010 + number / 120, 1 + number / 10 % 12);
    let requests = Vec::from_iter((0..10).map(deal));
    json!({"created_at": at, "played_on": played_on, "kind": "komet", "players": players, "rules": {}, "requests": requests})
}

pub async fn measure() {
    // Twelve is the most for whom the fewest payments are searched for.
    let mut members = Vec::from_iter(('A'..='L').map(|letter| format!("Åsa {letter}")));
    let mut rng = Rng::with_seed(1);
    let games = Vec::from_iter((0..GAMES).map(|number| game(number, &mut members, &mut rng)));
    let file = json!({"format": "kortbord-table", "version": 2, "name": null, "games": games});

    let data = folder();
    let mut server = Process::kortbord(data.path());
    let mut connection = Connection::open(&server.address, "").await;
    let made = connection.json("POST", "/v1/tables/import", &file.to_string()).await;
    let (table, key) = (made["id"].as_str().unwrap(), made["keys"]["play"].as_str().unwrap());
    for (what, route) in [
        ("Standings over 2,000 games", "standings?order=net_chips"),
        ("Settling them, for 12 people", "settlement?chip_value=0.50"),
    ] {
        server.terminate();
        server = Process::kortbord(data.path());
        let mut connection = Connection::open(&server.address, key).await;
        let path = format!("/v1/tables/{table}/{route}");
        let ask = async || {
            let reply = connection.json("GET", &path, "").await;
            assert!(reply["summary"].as_str().unwrap().starts_with(&format!("{GAMES} games")));
        };
        let mut times = timed(22, ask).await;
        let (first, usual) = (times.remove(0), median(times));
        report(what, format!("{usual:.0} ms; {first:.0} ms just after a start"));
    }
}
