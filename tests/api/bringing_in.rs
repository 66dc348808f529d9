//! Bringing a file's games into a table that may have other copies of them.

use super::*;

fn bring(table: &Resource, file: &Value) -> Value {
    let reply = table.post("/import", file.clone()).ok();
    json!([reply["added"], reply["already"], reply["differing"]])
}

/// A table at home, and one at the cabin with a game of one deal that has been brought home.
fn brought_home(server: &Server) -> [Resource; 4] {
    let (home, cabin) = (server.table(), server.table());
    let played = cabin.start("svarteper", &["Ola", "Anna"], json!({"laps": 9}));
    played.enter("deal + loser Ola");
    bring_from(&home, &cabin, "");
    let copy = home.game_of(&home.all("games")[0]);
    [home, cabin, copy, played]
}

fn bring_from(home: &Resource, cabin: &Resource, query: &str) -> Value {
    home.post(&format!("/import{query}"), cabin.get("/export").ok()).ok()
}

fn counted(table: &Resource) -> Value {
    let games = table.all("games").into_iter().filter(|it| it["counts"] == true);
    games.map(|it| json!([it["number"], it["deals_done"]])).collect()
}

#[test]
fn a_longer_copy_extends_the_tables_game_under_the_tables_names() {
    let mut server = Server::start();
    let [home, cabin, copy, played] = brought_home(&server);
    let early = cabin.get("/export").ok();
    home.rename("Ola", "Olav").ok();
    played.enter("seating Ola Anna Kari");
    played.enter("deal + loser Ola");
    cabin.start("svarteper", &["Kari", "ola"], json!({})).enter("deal + loser Kari");
    let mut stream = home.watch();
    stream.next();

    let reply = bring_from(&home, &cabin, "");
    assert_has(&reply, json!({"added": [2], "already": [1], "extended": [1], "differing": []}));
    assert!(text(&reply["text"]).contains("The file’s Ola is called Olav here."), "{reply}");
    assert_eq!(stream.next().unwrap().1["game"]["seq"], 5);
    server.restart();
    assert_has(&copy.now(), json!({"number": 1, "seq": 5, "players": ["Olav", "Anna", "Kari"]}));
    assert_eq!(home.all("games")[0]["players"], json!(["Kari", "Olav"]));
    assert_eq!(home.all("games")[1]["standings"], copy.now()["standings"]);

    copy.enter("deal + loser Anna");
    let before = everything(&home);
    for file in [early, cabin.get("/export").ok()] {
        assert_has(
            &home.post("/import", file).ok(),
            json!({"added": [], "extended": [], "differing": []}),
        );
    }
    assert_eq!(everything(&home), before);
    assert_eq!(copy_of(&server, &home).get("/export").text, home.get("/export").text);
}

#[test]
fn of_copies_that_have_parted_both_are_kept_and_the_chosen_one_counts() {
    let server = Server::start();
    for (keep, counts) in [("file", json!([[2, 3]])), ("table", json!([[1, 2]]))] {
        let [home, cabin, copy, played] = brought_home(&server);
        copy.enter("deal + loser Anna");
        played.enter("deal + loser Ola; deal + loser Ola");
        let before = everything(&home);
        let reply = bring_from(&home, &cabin, "");
        assert_has(&reply, json!({"added": [], "extended": [], "differing": [1]}));
        assert!(text(&reply["text"]).contains("Deals here: 2. In the file: 3."), "{reply}");
        assert_eq!(everything(&home), before);

        let query = format!("?keep={keep}");
        assert_has(&bring_from(&home, &cabin, &query), json!({"added": [2], "differing": []}));
        for again in ["", &query] {
            assert_has(&bring_from(&home, &cabin, again), json!({"added": [], "differing": []}));
            assert_eq!((counted(&home), &copy.now()["deals_done"]), (counts.clone(), &json!(2)));
        }
        played.enter("deal + loser Anna");
        assert_has(&bring_from(&home, &cabin, ""), json!({"extended": [2], "differing": []}));
    }
}

#[test]
fn a_newcomer_is_never_taken_for_someone_who_was_given_that_name_at_home() {
    let server = Server::start();
    let [home, cabin, _, played] = brought_home(&server);
    home.rename("Ola", "Kari").ok();
    played.enter("seating Ola Anna Kari");
    assert_has(&bring_from(&home, &cabin, ""), json!({"extended": [], "differing": [1]}));
    bring_from(&home, &cabin, "?keep=file");
    assert_eq!(home.all("games")[0]["players"], json!(["Ola", "Anna", "Kari"]));
}

#[test]
fn a_note_or_left_out_follows_the_copy_that_it_was_changed_on() {
    let server = Server::start();
    let [home, cabin, copy, played] = brought_home(&server);
    played.change(json!({"note": "Rain", "counts": false})).ok();
    copy.change(json!({"played_on": "2025-07-12"})).ok();
    assert_has(&bring_from(&home, &cabin, ""), json!({"described": [1], "differing": []}));
    assert_has(&copy.now(), json!({"note": "Rain", "counts": false, "played_on": "2025-07-12"}));

    played.change(json!({"counts": true})).ok();
    copy.change(json!({"note": "Storm"})).ok();
    bring_from(&home, &cabin, "");
    assert_has(&copy.now(), json!({"note": "Storm", "counts": true}));

    for (keep, note, then) in [("table", "Sun", "Storm"), ("file", "Snow", "Snow")] {
        played.change(json!({"note": note})).ok();
        assert_has(&bring_from(&home, &cabin, ""), json!({"described": [], "differing": [1]}));
        assert_eq!(copy.now()["note"], "Storm");
        bring_from(&home, &cabin, &format!("?keep={keep}"));
        assert_has(&bring_from(&home, &cabin, ""), json!({"added": [], "differing": []}));
        assert_eq!(copy.now()["note"], then);
    }
}

#[test]
fn a_tables_own_old_file_undoes_no_change_that_came_after_it() {
    let (_server, table, game) = komet();
    let plain = table.get("/export").ok();
    game.change(json!({"counts": false})).ok();
    let left_out = table.get("/export").ok();
    game.change(json!({"counts": true, "note": "Later"})).ok();
    assert_eq!(bring(&table, &plain), json!([[], [1], []]));
    assert_eq!(bring(&table, &left_out), json!([[], [1], [1]]));
    assert_has(&game.now(), json!({"counts": true, "note": "Later"}));
}

#[test]
fn a_game_that_a_phone_started_by_itself_is_one_game_whichever_way_it_comes_first() {
    let server = Server::start();
    let file = |at: &str| {
        let game = json!({"created_at": at, "kind": "komet", "players": THREE, "rules": {}, "requests": []});
        json!({"format": "kortbord-table", "version": 2, "games": [game]})
    };
    let start = |table: &Resource, at: &str| {
        let new = json!({"kind": "komet", "players": THREE, "started_at": at});
        send(table.request("POST", "/games").header("idempotency-key", "same-again").json(&new))
            .ok()
    };
    let (one, other) = ("2026-07-12T19:00:00.123Z", "2026-07-12T19:00:07.456Z");
    let table = server.table();
    assert_eq!(start(&table, one)["id"], start(&table, other)["id"]);
    for at in [one, other] {
        assert_eq!(bring(&table, &file(at)), json!([[], [1], []]), "{at}");
    }
    assert_eq!(bring(&copy_of(&server, &table), &file(one)), json!([[], [1], []]));

    let table = server.table();
    bring(&table, &file(one));
    assert_eq!((&start(&table, one)["number"], table.all("games").len()), (&json!(1), 1));
    let bad = json!({"kind": "komet", "players": THREE, "started_at": "yesterday"});
    assert_eq!(table.post("/games", bad).refused(400, "bad_request")["field"], "started_at");
}

#[test]
fn a_file_adds_only_the_games_that_the_table_lacks() {
    let (mut server, home, _) = komet();
    let cabin = server.table();
    let game = cabin.start("svarteper", &["Ola", "Anna"], json!({}));
    game.enter("deal + loser Ola");
    for player in ["Ola", "Anna"] {
        cabin.set_guest(player, true).ok();
    }
    let early = cabin.get("/export").ok();
    assert_eq!(bring(&home, &early), json!([[2], [], []]));
    assert_eq!(home.get("/standings").ok()["guests"], json!(["Ola"]));
    server.restart();
    assert_eq!(bring(&home, &early), json!([[], [2], []]));
    assert_eq!(bring(&home, &home.get("/export").ok()), json!([[], [1, 2], []]));

    home.rename("Ola", "Olav").ok();
    game.enter("deal + loser Anna");
    cabin.start("komet", THREE, json!({}));
    let late = cabin.get("/export").ok();
    let reply = home.post("/import", late.clone()).ok();
    assert!(text(&reply["text"]).contains("Game 2 got the file’s new entries"), "{reply}");
    assert_has(&reply, json!({"added": [3], "extended": [2], "differing": []}));

    let stale = home.game_of(&home.get("/games").ok()["games"][1]);
    stale.delete("").ok();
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
fn a_file_that_fails_late_adds_nothing_and_spends_no_numbers() {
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
    assert_eq!(bring(&table, &file(&games)), json!([[2, 3], [], []]));
    server.restart();
    let listed = table.get("/games").ok();
    assert_eq!((numbers(&listed), &listed["games"][1]["seq"]), (json!([3, 2, 1]), &json!(24_000)));
}
