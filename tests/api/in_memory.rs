//! The core's operations come to the same in memory as on the server's disk, byte for byte.

use kortbord_core::api::Order;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::season::Selection;
use kortbord_core::state::Submission;
use kortbord_core::table::{
    self, Conditions, ExportFile, MemoryTable, Outcome, Start, read_export,
};
use kortbord_core::text::Language;
use kortbord_core::text::Language::Swedish;
use kortbord_core::text::problem;
use kortbord_core::view;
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
    let reply = send(request.header("accept-language", "sv"));
    if reply.json["code"].is_null() {
        return reply.text;
    }
    let mut problem = reply.json.as_object().unwrap().clone();
    problem.retain(|field, _| field != "status" && field != "title");
    json!(problem).to_string()
}

fn keep<T>(
    table: &mut MemoryTable,
    operation: impl FnOnce(&MemoryTable) -> Result<Outcome<T>, Failure>,
) -> Result<T, Failure> {
    operation(table).map(|outcome| table.keep(outcome))
}

fn assert_alike(served: &Resource, table: &MemoryTable) {
    let summaries = served.all("games");
    let live = table.games.iter().rev().filter(|it| it.game.details.deleted_at.is_none());
    assert_eq!(summaries.len(), live.clone().count());
    for (summary, logged) in summaries.iter().zip(live) {
        let (at, game) = (served.game_of(summary), &logged.game);
        assert_eq!(*summary, json!(view::game_summary(&game.listed(), game.refereed.seq())));
        assert_eq!(in_swedish(at.request("GET", "")), as_reply(Ok(view::game(game, Swedish))));
        assert_eq!(
            in_swedish(at.request("GET", "/sheet")),
            as_reply(Ok(view::sheet(game, Swedish)))
        );
        assert_eq!(json!(at.all("events")), json!(view::log(game, &logged.log).events));
    }
    let all_time =
        table::standings(table, &Selection::default(), (Order::Wins, false), Language::English);
    assert_eq!(served.get("/standings").text, as_reply(Ok(all_time.unwrap().shown())));
    assert_eq!(served.get("/export").text.as_bytes(), ExportFile::whole(table).unwrap());
}

fn start(served: &Resource, table: &mut MemoryTable, new: Value) -> (Resource, Id) {
    let started = served.post("/games", new.clone()).ok();
    let (at, today) = (read(&started["created_at"]), Default::default());
    let start = Start { id: id(&started["id"]), at, today, idempotency: None, is_kept: false };
    keep(table, |it| table::start_game(it, &read(&new), start)).unwrap();
    (served.game_of(&started), id(&started["id"]))
}

#[test]
fn starting_recording_renaming_deleting_and_importing_give_the_same_table() {
    let server = Server::start();
    let served = server.table();
    let mut table = MemoryTable::new(id(&served.current().ok()["id"]));
    let always = &Conditions::default();
    let last_at = |game: &Resource| game.all("events").pop().map(|last| read(&last["at"]));
    let (joined, game) =
        start(&served, &mut table, json!({"kind": "komet", "players": ["Bo", "Sia"]}));
    for line in ["deal", "tally Bo Sia=3", "seating Bo Siri", "deal", "tally Siri Bo=2"] {
        joined.enter(line);
        let (request, at) = (Submission::single(read(&event(line))), last_at(&joined).unwrap());
        keep(&mut table, |it| table::record(it, game, &request, always, at)).unwrap();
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
            let shown = keep(&mut table, |it| table::record(it, id, &request?, always, at));
            let update = shown.map(|shown| view::update(&shown.game, &shown.news, Swedish));
            assert_eq!(reply, as_reply(update), "{line}");
        }
    }
    for (from, to) in
        [("Sia", "Siri"), ("Dag", "Doris"), ("bo", "Cia"), ("Nobody", "Bo"), ("Bo", " Bosse")]
    {
        let rename = json!({"from": from, "to": to});
        let reply = in_swedish(served.request("POST", "/players/rename").json(&rename));
        let at = last_at(&joined).unwrap();
        assert_eq!(
            reply,
            as_reply(keep(&mut table, |it| table::rename_player(it, &read(&rename), at)))
        );
    }
    let newest = served.all("games").remove(0);
    served.game_of(&newest).delete("").ok();
    let delete =
        |it: &MemoryTable| table::delete_game(it, id(&newest["id"]), None, Default::default());
    keep(&mut table, delete).unwrap();
    assert!(matches!(delete(&table), Err(Failure::NotFound)));
    start(&served, &mut table, json!({"kind": "svarteper", "players": THREE}));
    served.change(json!({"name": " Hytta "})).ok();
    keep(&mut table, |it| table::rename_table(it, Some(" Hytta "))).unwrap();
    assert_alike(&served, &table);

    let copy = copy_of(&server, &served);
    let mut ids = copy.all("games").into_iter().rev().map(|game| id(&game["id"]));
    let export = read_export(served.get("/export").text.as_bytes()).unwrap();
    let mut imported = MemoryTable::new(id(&copy.current().ok()["id"]));
    keep(&mut imported, |it| table::import(export, it.id, &mut || ids.next().unwrap())).unwrap();
    assert_alike(&copy, &imported);
}
