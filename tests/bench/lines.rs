//! Reading a line of text: an ordinary one, and the heaviest that the limits let through.

use serde_json::json;

use crate::http::Connection;
use crate::process::{Process, folder};
use crate::{median, report, timed};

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
    for (what, text, events, runs) in [
        ("A deal's end for five, as a sentence", end, 2, 101),
        ("The longest line, of 1,000 sentences", &longest, 1000, 5),
    ] {
        let say = async || {
            let said = connection.json("POST", &path, &json!({ "text": text }).to_string()).await;
            assert_eq!(said["events"].as_array().unwrap().len(), events);
        };
        report(what, format!("{:.1} ms", median(timed(runs, say).await)));
    }
}
