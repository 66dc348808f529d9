//! Several games at one table: which are being played, their links, and bringing more in from a file.

use super::*;

fn numbers(list: &Value) -> Value {
    list["games"].as_array().unwrap().iter().map(|game| game["number"].clone()).collect()
}

fn lose(game: &Resource, player: &str) {
    let events = json!([{"type": "deal"}, {"type": "loser", "player": player}]);
    game.post("/events/batch", json!({"events": events})).ok();
}

fn bring(table: &Resource, file: &Value) -> Value {
    let reply = table.post("/import", file.clone()).ok();
    json!([reply["added"], reply["already"], reply["differing"]])
}

#[test]
fn a_client_stays_on_its_game_and_goes_on_only_with_the_same_people() {
    let (_server, table, first) = sit_down("svarteper", THREE, json!({}));
    let own = |more: &str| {
        let query = format!("/games/running?game={}{more}", &first.path["/v1/games/".len()..]);
        table.get(&query).ok()["own"]["number"].clone()
    };
    table.start("svarteper", &["Ola", "Kari"], json!({}));
    first.enter("finish");
    assert_eq!(own(""), 1);
    table
        .post("/games", json!({"kind": "komet", "players": THREE, "played_on": "2025-07-12"}))
        .ok();
    assert_eq!(own(""), 1);
    table.start("komet", &["cia", "Anna", "Bo"], json!({}));
    assert_eq!((own(""), own("&after=4")), (json!(4), json!(1)));
    send(first.request("DELETE", "")).ok();
    assert_eq!(own(""), Value::Null);
}

#[test]
fn a_clients_game_is_found_behind_the_newest_two_hundred() {
    let (_server, table, first) = sit_down("svarteper", THREE, json!({}));
    for _ in 0..200 {
        table.start("svarteper", &["Ola", "Kari"], json!({}));
    }
    let query = format!("/games/running?game={}", &first.path["/v1/games/".len()..]);
    assert_eq!(table.get(&query).ok()["own"]["number"], 1);
    send(first.request("DELETE", "")).ok();
    assert_eq!(table.get(&query).ok()["own"], Value::Null);
}

#[test]
fn games_that_were_played_side_by_side_are_several_until_one_starts_alone() {
    let (_server, table, first) = sit_down("svarteper", THREE, json!({}));
    let shown = || {
        std::thread::sleep(std::time::Duration::from_millis(2));
        let list = table.get("/games/running").ok();
        json!([list["several"], list["latest"]["number"]])
    };
    assert_eq!(shown(), json!([false, 1]));
    let second = table.start("svarteper", &["Ola", "Kari"], json!({}));
    assert_eq!(shown(), json!([true, 2]));
    for (game, entry, latest) in
        [(&second, "finish", 1), (&first, "finish", 1), (&second, "undo", 2), (&second, "redo", 2)]
    {
        game.enter(entry);
        assert_eq!(shown(), json!([true, latest]), "{entry}");
    }
    table.start("svarteper", THREE, json!({}));
    assert_eq!(shown(), json!([false, 3]));
}

#[test]
fn a_game_is_running_until_it_ends_or_its_players_go_on() {
    let (server, table, first) = sit_down("svarteper", THREE, json!({}));
    let running = |table: &Resource| numbers(&table.get("/games/running").ok());
    let second = table.start("svarteper", &["Ola", "Kari", "Anna"], json!({}));
    assert_eq!(running(&table), json!([2, 1]));
    table.start("komet", &["bo", "Anna", "Dag"], json!({}));
    assert_eq!(running(&table), json!([3, 2]));
    second.record(json!({"type": "finish"})).ok();
    std::thread::sleep(std::time::Duration::from_millis(2));
    lose(&first, "Bo");
    assert_eq!(running(&table), json!([3, 1]));

    let paper = json!({"kind": "svarteper", "players": THREE, "played_on": "2025-07-12"});
    let paper = table.game_of(&table.post("/games", paper).ok());
    paper.record(json!({"type": "finish"})).ok();
    assert_eq!(running(&table), json!([3, 1]));

    let mut file = table.get("/export").ok();
    file["games"][2]["created_at"] = json!("2026-01-31T19:30:00Z");
    assert_eq!(running(&server.table_of(&server.import(file.to_string()).ok())), json!([1]));
}

#[test]
fn a_link_can_name_one_of_the_tables_games() {
    let (server, table, game) = komet();
    let id = text(&game.now()["id"]);
    let links = table.get(&format!("/links?game={id}")).ok();
    assert!(text(&links["play"]["url"]).ends_with(&format!("/#key={}&game={id}", table.key)));
    assert!(text(&links["watch"]["url"]).ends_with(&id));
    assert_ne!(links["play"]["qr"], table.get("/links").ok()["play"]["qr"]);
    server.table().get(&format!("/links?game={id}")).refused(404, "not_found");
    assert_eq!(table.get("/links?game=1").refused(400, "bad_request")["field"], "game");
}

#[test]
fn a_file_adds_only_the_games_that_the_table_lacks() {
    let (mut server, home, _) = komet();
    let cabin = server.table();
    let game = cabin.start("svarteper", &["Ola", "Anna"], json!({}));
    lose(&game, "Ola");
    for player in ["Ola", "Anna"] {
        cabin.post("/players/guest", json!({"player": player, "guest": true})).ok();
    }
    let early = cabin.get("/export").ok();
    assert_eq!(bring(&home, &early), json!([[2], [], []]));
    assert_eq!(home.get("/standings").ok()["guests"], json!(["Ola"]));
    server.kill();
    server.restart();
    assert_eq!(bring(&home, &early), json!([[], [2], []]));
    assert_eq!(bring(&home, &home.get("/export").ok()), json!([[], [1, 2], []]));

    home.post("/players/rename", json!({"from": "Ola", "to": "Olav"})).ok();
    lose(&game, "Anna");
    cabin.start("komet", THREE, json!({}));
    let late = cabin.get("/export").ok();
    let reply = home.post("/import", late.clone()).ok();
    assert!(text(&reply["text"]).contains("entries that are not in game 2 here"), "{reply}");
    assert_eq!((&reply["added"], &reply["differing"]), (&json!([3]), &json!([2])));

    let stale = home.game_of(&home.get("/games").ok()["games"][1]);
    send(stale.request("DELETE", "")).ok();
    assert_eq!(bring(&home, &late), json!([[4], [3], []]));
    assert_eq!(home.start("komet", THREE, json!({})).now()["number"], 5);
}

#[test]
fn games_from_paper_may_all_have_the_same_time() {
    let server = Server::start();
    let (table, at) = (server.table(), "2026-07-12T19:00:00Z");
    let file = |losers: &[&str]| {
        let game = |loser: &&str| {
            let events = json!([{"type": "deal"}, {"type": "loser", "player": loser}]);
            json!({"created_at": at, "played_on": "11 juli", "kind": "svarteper", "players": THREE, "rules": {}, "requests": [{"at": at, "events": events}]})
        };
        json!({"format": "kortbord-table", "version": 1, "name": null, "games": Vec::from_iter(losers.iter().map(game))})
    };
    assert_eq!(bring(&table, &file(&["Anna", "Anna", "Bo"])), json!([[1, 2, 3], [], []]));
    assert_eq!(bring(&table, &file(&["Cia", "Bo", "Anna"])), json!([[4], [3, 1], []]));
    assert_eq!(table.get("/games").ok()["games"][0]["played_on"], "2026-07-11");
}

#[test]
fn a_file_that_fails_adds_nothing_however_much_was_stored() {
    let (mut server, table, _) = komet();
    let at = "2026-07-12T19:00:00Z";
    let pair = [json!({"type": "finish"}), json!({"type": "undo"})];
    let requests = Vec::from_iter(
        pair.iter().cycle().take(24_000).map(|it| json!({"at": at, "events": [it]})),
    );
    let game = |rules: Value| json!({"created_at": at, "kind": "komet", "players": ["Ola", "Kari"], "rules": rules, "requests": requests});
    let mut games = vec![game(json!({})), game(json!({"laps": 3})), game(json!({"laps": 0}))];
    let file = |games: &[Value]| json!({"format": "kortbord-table", "version": 1, "name": null, "games": games});
    let before = everything(&table);
    let problem = table.post("/import", file(&games)).refused(400, "bad_request");
    assert!(text(&problem["detail"]).contains("game 3 of the file"), "{problem}");
    assert_eq!(everything(&table), before);

    games.pop();
    // The first try stored a part, so its numbers are spent.
    assert_eq!(bring(&table, &file(&games)), json!([[4, 5], [], []]));
    server.kill();
    server.restart();
    let listed = table.get("/games").ok();
    assert_eq!((numbers(&listed), &listed["games"][1]["seq"]), (json!([5, 4, 1]), &json!(24_000)));
}
