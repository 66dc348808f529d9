//! Reading a line of text: an ordinary one, and the heaviest that the limits let through.

use std::time::Instant;

use serde_json::json;

use crate::http::Connection;
use crate::process::{Process, folder};
use crate::{median, ms, report};

pub async fn measure() {
    let data = folder();
    let server = Process::kortbord(data.path());
    let made = Connection::open(&server.address, "").await.json("POST", "/v1/tables", "{}").await;
    let mut connection =
        Connection::open(&server.address, made["keys"]["play"].as_str().unwrap()).await;
    let start = json!({"kind": "komet", "players": ["Åsa", "Bo", "Cia", "Dag", "Eva"]});
    let games = format!("/v1/tables/{}/games", made["id"].as_str().unwrap());
    let game = connection.json("POST", &games, &start.to_string()).await;
    let path = format!("/v1/games/{}/say?dry_run=true", game["id"].as_str().unwrap());

    let end = "Bo gick ut, Åsa har tre, Dag två, Eva fem och Cia fyra med kometen. Cia tog esset.";
    let longest = format!("{}Bo gav Cia 1;", "och ".repeat(21)).repeat(1000);
    for (what, text, events, runs, most) in [
        ("A deal's end for five, as a sentence", end, 2, 101, 10.0),
        ("The longest line, of 1,000 sentences", &longest, 1000, 5, 2000.0),
    ] {
        let mut times = Vec::new();
        for _ in 0..runs {
            let started = Instant::now();
            let said = connection.json("POST", &path, &json!({ "text": text }).to_string()).await;
            times.push(ms(started.elapsed()));
            assert_eq!(said["events"].as_array().unwrap().len(), events);
        }
        let time = median(times);
        report(what, format!("{time:.1} ms"), &format!("{most} ms"), time <= most);
    }
}
