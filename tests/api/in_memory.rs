//! The core's table in memory says what the server says, byte for byte.

use kortbord_core::api::Order;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::season::{Season, Selection};
use kortbord_core::state::Submission;
use kortbord_core::table::{Table, read_export};
use kortbord_core::text::Language;
use kortbord_core::text::Language::Swedish;
use kortbord_core::text::problem;
use kortbord_core::view::{self, News};
use serde::Serialize;

use super::sentences::{EVENINGS, steps};
use super::*;

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn id(value: &Value) -> Id {
    Id::parse(&text(value)).unwrap()
}

fn as_reply(result: Result<impl Serialize, Failure>) -> String {
    match result {
        Ok(reply) => serde_json::to_string(&reply),
        Err(failure) => serde_json::to_string(&problem(&failure, Swedish)),
    }
    .unwrap()
}

fn in_swedish(request: reqwest::blocking::RequestBuilder) -> String {
    send(request.header("accept-language", "sv")).text
}

fn assert_alike(served: &Resource, table: &Table) {
    let summaries = served.all("games");
    assert_eq!(summaries.len(), table.games().len());
    for (summary, logged) in summaries.iter().zip(table.games().iter().rev()) {
        let (at, game) = (served.game_of(summary), &logged.game);
        assert_eq!(*summary, json!(view::game_summary(&game.listed(), game.refereed.seq())));
        assert_eq!(in_swedish(at.request("GET", "")), as_reply(Ok(view::game(game, Swedish))));
        assert_eq!(
            in_swedish(at.request("GET", "/sheet")),
            as_reply(Ok(view::sheet(game, Swedish)))
        );
        assert_eq!(json!(at.all("events")), json!(view::log(game, &logged.log).events));
    }
    let games = &mut table.games().iter().rev().map(|it| Ok(it.game.listed()));
    let all_time =
        Season::of(games, &Selection::default(), Order::Wins, (&[], false), Language::English);
    assert_eq!(served.get("/standings").text, as_reply(Ok(all_time.unwrap().shown())));
    assert_eq!(served.get("/export").text, as_reply(Ok(table.export())));
}

fn start(served: &Resource, table: &mut Table, new: Value) -> (Resource, Id) {
    let started = served.post("/games", new.clone()).ok();
    table.start_game(id(&started["id"]), &read(&new), read(&started["created_at"])).unwrap();
    (served.game_of(&started), id(&started["id"]))
}

#[test]
fn starting_recording_renaming_deleting_and_importing_give_the_same_table() {
    let server = Server::start();
    let served = server.table();
    let mut table = Table::new(id(&served.current().ok()["id"]), None).unwrap();
    let last_at = |game: &Resource| game.all("events").pop().map(|last| read(&last["at"]));
    let (joined, game) =
        start(&served, &mut table, json!({"kind": "komet", "players": ["Bo", "Sia"]}));
    for line in ["deal", "tally Bo Sia=3", "seating Bo Siri", "deal", "tally Siri Bo=2"] {
        joined.enter(line);
        table
            .record(game, &Submission::single(read(&event(line))), last_at(&joined).unwrap())
            .unwrap();
    }
    for (kind, rules, script) in EVENINGS {
        let new = json!({"kind": kind, "players": THREE, "rules": rules.parse::<Value>().unwrap()});
        let (game, id) = start(&served, &mut table, new);
        for (line, _) in steps(script) {
            let reply = in_swedish(game.entry(line));
            let at = last_at(&game).unwrap_or_default();
            let mut events: Vec<_> = line.split(" + ").map(|line| read(&event(line))).collect();
            let request = match events.len() {
                1 => Ok(Submission::single(events.remove(0))),
                _ => Submission::batch(events),
            };
            let calls = request.and_then(|request| table.record(id, &request, at));
            let game = &table.game(id).unwrap().game;
            let update = calls.map(|calls| view::update(game, &News::Recorded(calls), Swedish));
            assert_eq!(reply, as_reply(update), "{line}");
        }
    }
    for (from, to) in
        [("Sia", "Siri"), ("Dag", "Doris"), ("bo", "Cia"), ("Nobody", "Bo"), ("Bo", " Bosse")]
    {
        let rename = json!({"from": from, "to": to});
        let reply = in_swedish(served.request("POST", "/players/rename").json(&rename));
        assert_eq!(reply, as_reply(table.rename_player(read(&rename), last_at(&joined).unwrap())));
    }
    let newest = served.all("games").remove(0);
    send(served.game_of(&newest).request("DELETE", "")).ok();
    table.delete_game(id(&newest["id"])).unwrap();
    assert!(matches!(table.delete_game(id(&newest["id"])), Err(Failure::NotFound)));
    start(&served, &mut table, json!({"kind": "svarteper", "players": THREE}));
    send(served.request("PATCH", "").json(&json!({"name": " Hytta "}))).ok();
    table.set_name(Some(" Hytta ".into())).unwrap();
    assert_alike(&served, &table);

    let copy = copy_of(&server, &served);
    let mut ids = copy.all("games").into_iter().rev().map(|game| id(&game["id"]));
    let export = read_export(served.get("/export").text.as_bytes()).unwrap();
    let imported = Table::import(export, id(&copy.current().ok()["id"]), || ids.next().unwrap());
    assert_alike(&copy, &imported.unwrap());
}
