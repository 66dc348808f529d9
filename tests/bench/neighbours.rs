//! How long one table's entries wait while another sends the heaviest requests that the limits
//! allow, and the memory that those take.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::games::Script;
use crate::http::{Connection, Table};
use crate::process::{Process, folder};
use crate::{ms, report};

/// A request, and how many of it are sent at once.
struct Heavy(&'static str, String, String, usize);

/// 160 bytes, the longest there is.
fn name(number: usize) -> String {
    char::from_u32(0x1F600 + number as u32).unwrap().to_string().repeat(40)
}

fn game(players: &[String], requests: impl Iterator<Item = Value>) -> Value {
    let at = "2026-01-31T19:30:00Z";
    let requests = Vec::from_iter(requests.map(|event| json!({"at": at, "events": [event]})));
    json!({"created_at": at, "kind": "komet", "players": players, "rules": {"laps": 1000}, "requests": requests})
}

fn file(games: Vec<Value>) -> String {
    json!({"format": "kortbord-table", "version": 1, "name": null, "games": games}).to_string()
}

fn tally(players: &[String], cards: usize) -> Value {
    let counts =
        serde_json::Map::from_iter(players[1..].iter().map(|it| (it.clone(), json!(cards))));
    json!({"type": "tally", "winner": players[0], "cards_left": counts})
}

fn deals(players: &[String], count: usize) -> impl Iterator<Item = Value> {
    [json!({"type": "deal"}), tally(players, 2)].into_iter().cycle().take(2 * count)
}

/// A new server for each, so that the peak of memory is that request's.
async fn measure_one(
    games: &Arc<[Script]>,
    what: &str,
    table: Option<&str>,
    heavy: impl FnOnce(&str, &str) -> Heavy,
) {
    let data = folder();
    let mut server = Process::kortbord(data.path());
    let (mut key, mut paths) = (String::new(), [String::new(), String::new()]);
    if let Some(file) = table {
        let mut connection = Connection::open(&server.address, "").await;
        let made = connection.json("POST", "/v1/tables/import", file).await;
        key = made["keys"]["play"].as_str().unwrap().to_owned();
        paths[0] = format!("/v1/tables/{}", made["id"].as_str().unwrap());
        let mut connection = Connection::open(&server.address, &key).await;
        let newest = connection.json("GET", &format!("{}/games?limit=1", paths[0]), "").await;
        paths[1] = format!("/v1/games/{}", newest["games"][0]["id"].as_str().unwrap());
        server.terminate();
        server = Process::kortbord(data.path());
    }
    let Heavy(method, path, body, at_once) = heavy(&paths[0], &paths[1]);
    let mut neighbour = Table::sit_down(&server.address, games, 0).await;
    // On a thread of its own, so that sending and reading do not hold up the neighbour's client.
    let address = server.address.clone();
    let load = tokio::task::spawn_blocking(move || {
        let send =
            async |_| Connection::open(&address, &key).await.discard(method, &path, &body).await;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(join_all((0..at_once).map(send)));
    });
    let (started, mut longest) = (Instant::now(), Duration::ZERO);
    let play = async {
        loop {
            let sent = Instant::now();
            neighbour.enter().await;
            longest = sent.elapsed().max(longest);
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    };
    tokio::select! { load = load => load.unwrap(), _ = play => {} }
    let (took, wait, peak) =
        (started.elapsed().as_secs_f64(), ms(longest), server.megabytes("VmHWM"));
    report(what, format!("longest entry {wait:.0} ms; peak {peak:.0} MB; done in {took:.1} s"));
}

pub async fn measure(games: &Arc<[Script]>) {
    let names = Vec::from_iter((0..40).map(name));
    let get = |path: String| Heavy("GET", path, String::new(), 1);
    let import = |file: &str| Heavy("POST", "/v1/tables/import".into(), file.to_owned(), 1);

    let ten = Vec::from_iter(('A'..='J').map(String::from));
    let long = file(vec![game(&ten, deals(&ten, 9000))]);
    let mut amendment = tally(&ten, 3);
    amendment["amends"] = 1.into();
    let batch = json!({"events": vec![amendment; 50]}).to_string();
    let dry_runs =
        |_: &str, game: &str| Heavy("POST", format!("{game}/events/batch?dry_run=true"), batch, 10);
    measure_one(games, "Ten dry runs of 50 amendments, 9,000 deals", Some(&long), dry_runs).await;

    let many = file(vec![game(&names[..12], deals(&names[..12], 0)); 10_000]);
    let rename = json!({"from": names[0], "to": "Anna"}).to_string();
    let rename = |table: &str, _: &str| Heavy("POST", format!("{table}/players/rename"), rename, 1);
    measure_one(games, "A rename across 10,000 games", Some(&many), rename).await;
    let all_time = |table: &str, _: &str| get(format!("{table}/standings"));
    measure_one(games, "Their all-time standings", Some(&many), all_time).await;
    let again = |table: &str, _: &str| Heavy("POST", format!("{table}/import"), many.clone(), 1);
    measure_one(games, "Bringing the same games in again", Some(&many), again).await;

    let reseated = [json!({"type": "seating", "players": &names[1..3]})];
    let with_both = file(vec![game(&names[..2], reseated.into_iter()); 10_000]);
    let join = json!({"from": names[0], "to": names[2]}).to_string();
    let join = |table: &str, _: &str| Heavy("POST", format!("{table}/players/rename"), join, 1);
    measure_one(games, "A rename that joins two names in each", Some(&with_both), join).await;

    let transfer = |from: &String, to: &String| json!({"type": "transfer", "from": from, "to": to, "chips": 1});
    let seat =
        |two: &[String]| [json!({"type": "seating", "players": two}), transfer(&two[0], &two[1])];
    let transfers = std::iter::repeat_n(transfer(&names[38], &names[39]), 49_000);
    let wide = file(vec![game(&names[..2], names.chunks(2).flat_map(seat).chain(transfers))]);
    let sheet = |_: &str, game: &str| get(format!("{game}/sheet"));
    measure_one(games, "The sheet of 49,000 transfers and 40 long names", Some(&wide), sheet).await;
    let csv = |_: &str, game: &str| get(format!("{game}/sheet.csv"));
    measure_one(games, "The same as CSV", Some(&wide), csv).await;

    let seatings = std::iter::repeat_n(json!({"type": "seating", "players": &names[..12]}), 27_700);
    let largest = file(vec![game(&names[..12], seatings)]);
    measure_one(games, "Importing the largest file", None, |_, _| import(&largest)).await;
    let one = file(vec![game(&ten, deals(&ten, 0))]);
    let add = |table: &str, _: &str| Heavy("POST", format!("{table}/import"), largest.clone(), 1);
    measure_one(games, "Bringing it into a table", Some(&one), add).await;
    let export = |table: &str, _: &str| get(format!("{table}/export"));
    measure_one(games, "Exporting it", Some(&largest), export).await;

    let moves =
        [json!({"type": "finish"}), json!({"type": "undo"})].into_iter().cycle().take(48_000);
    let fullest = file(vec![game(&ten[..2], moves); 9]);
    measure_one(games, "Importing the most entries, 432,000", None, |_, _| import(&fullest)).await;
    let delete =
        |table: &str, _: &str| Heavy("DELETE", format!("{table}?forever=true"), String::new(), 1);
    measure_one(games, "Deleting them for good", Some(&fullest), delete).await;
}
