//! A game of points, with all that the other games have.

use super::*;

const FIRST: &str = "deal + points Anna=12 Bo=-3 Cia=0";

#[test]
fn its_deals_are_on_the_sheet_in_the_spreadsheet_and_in_an_export() {
    let rules = json!({"title": "=Plump", "wins": "lowest", "ends_at": 100, "laps": null});
    let (server, table, game) = sit_down("points", THREE, rules.clone());
    let update = game.enter(FIRST);
    assert_eq!(call(&update, "deal_over")["text"], "Deal 1 is over: Anna +12, Bo −3, Cia 0.");
    let goal = "The lowest score wins. The game ends when someone has 100.";
    let part = json!({"ends_at": 100, "goal": goal, "counts_down": false, "bonus": -1});
    assert_has(
        &update["game"],
        json!({"rules": rules, "points": part, "dealer": "Bo", "hands": null}),
    );
    assert_eq!(update["game"]["last_deal"]["points"], json!({"Anna": 12, "Bo": -3, "Cia": 0}));

    game.enter(
        "deal + points Anna=1 Bo=2.0 Cia=-4.0; undo; redo; points Anna=10 Bo=-3 Cia=0 amends:1",
    );
    game.enter(&format!(
        "insert before:1 result:{}; strike deal:1",
        event("points Anna=9 Bo=9 Cia=9")
    ));
    assert_eq!(column(list(&game.now()["standings"]), "score"), json!([-4, -1, 11]));
    assert!(game.get("/sheet.csv").text.contains("2,Bo,11,-1,-4,1,2,-4,"));
    assert!(table.get("/standings.csv").text.contains("'=Plump,1,Cia,1,0,2,,,,,-4"));
    assert_eq!(table.get("/settlement").ok()["games"], json!([]));

    assert_eq!(table.get("/export").ok()["version"], 3);
    assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
}

#[test]
fn bad_input_is_refused_in_three_languages_and_changes_nothing() {
    let (_server, table, game) = sit_down("points", THREE, json!({}));
    game.enter(FIRST);
    let before = everything(&table);
    for (line, status, code, facts) in [
        ("points Anna=1 Cia=1", 422, "impossible_count", json!({"player": "Bo"})),
        ("points Anna=1 Bo=-1000001 Cia=1", 400, "bad_request", json!({"player": "Bo"})),
        ("points Anna=1 Bo=1.5 Cia=1", 400, "bad_request", json!({})),
        ("points Anna=1 Bo=1e30 Cia=1", 400, "bad_request", json!({})),
        ("points Anna=1 Bo=1 Cia=1 overrule", 400, "bad_request", json!({})),
        ("points Anna=1 Bo=1 Cia=1 Dag=1", 422, "unknown_player", json!({})),
        ("loser Bo", 422, "wrong_game", json!({})),
    ] {
        assert_has(&refused_in_three(game.entry(&format!("deal + {line}")), status, code), facts);
    }
    for (kind, rules, status, code) in [
        ("points", json!({"ends_at": 0}), 400, "bad_request"),
        ("points", json!({"wins": "most"}), 400, "bad_request"),
        ("points", json!({"title": "x".repeat(41)}), 422, "bad_setup"),
        ("points", json!({"starting_chips": 5}), 422, "bad_setup"),
        ("komet", json!({"title": "Plump"}), 422, "bad_setup"),
    ] {
        let new = json!({"kind": kind, "players": THREE, "rules": rules});
        refused_in_three(table.request("POST", "/games").json(&new), status, code);
    }
    assert_eq!(everything(&table), before);
}

#[test]
fn standings_and_a_players_record_go_by_title() {
    let (_server, table, _) = komet();
    for rules in [
        json!({"title": "plump"}),
        json!({"title": "Femhundra", "wins": "lowest"}),
        json!({}),
        json!({"title": " Plump"}),
    ] {
        table.start("points", THREE, rules).enter(&format!("{FIRST}; finish"));
    }
    let all = table.get("/standings").ok();
    let line = |it: &Value| {
        format!("{} {} {} {}", it["title"], text(&it["player"]), it["wins"], it["points"])
    };
    assert_eq!(
        Vec::from_iter(list(&all["points"]).iter().map(line)).join(", "),
        r#""Plump" Anna 2 24, "Plump" Cia 0 0, "Plump" Bo 0 -6, null Anna 1 12, null Cia 0 0, null Bo 0 -3, "#.to_owned()
            + r#""Femhundra" Bo 1 -3, "Femhundra" Cia 0 0, "Femhundra" Anna 0 12"#
    );
    let record = table.get("/players/record?player=Anna").ok();
    assert_eq!(column(list(&record["kinds"]), "title"), json!(["Plump", null, "Femhundra"]));
    assert_eq!(column(list(&record["kinds"]), "wins"), json!([2, 1, 0]));
}

#[test]
fn bonuses_latecomers_and_changed_rules_are_on_the_sheet_and_in_an_export() {
    let (server, table, game) = sit_down("points", THREE, json!({"starts_at": 501, "deals": 9}));
    assert_has(&game.now()["rules"], json!({"wins": "lowest", "ends_at": 0}));
    let adjusted = game.enter(&format!("{FIRST}; adjust Bo -5 Bull"));
    assert_has(call(&adjusted, "adjusted"), json!({"player": "Bo", "changes": {"Bo": -5}}));
    assert_has(&adjusted["game"], json!({"dealer": "Bo", "deals_done": 1, "deals_total": 9}));
    assert_eq!(call(&game.enter("seating Anna Bo Cia Dag"), "latecomer")["score"], 513);
    game.enter(r#"change_rules rules:{"ends_at":null}; deal + points Anna=0 Bo=-600 Cia=0 Dag=1"#);
    game.enter(r#"change_rules rules:{"ends_at":400}"#);

    let rows = game.get("/sheet").ok()["rows"].clone();
    assert_eq!(column(list(&rows), "type"), json!(["deal", "adjustment", "seating", "deal"]));
    assert_eq!(rows[1]["text"], "Bo gets 5 points taken off (Bull).");
    assert_eq!(rows[2]["text"], "Now seated: Anna, Bo, Cia and Dag. Dag starts at 513.");
    assert_eq!(scores(&game.now()), "Bo -107, Cia 501, Anna 513, Dag 514");
    assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
}

#[test]
fn rules_that_are_put_right_hold_everywhere_and_both_ways_of_winning_are_kept_apart() {
    let (mut server, table, right) =
        sit_down("points", THREE, json!({"title": "Plump", "wins": "lowest"}));
    let wrong = table.start("points", THREE, json!({"title": "Plump"}));
    for game in [&right, &wrong] {
        game.enter(&format!("{FIRST}; finish"));
    }
    let winners = || {
        let all = table.get("/standings").ok();
        let best = list(&all["points"]).iter().filter(|it| it["rank"] == 1);
        json!(Vec::from_iter(best.map(|it| json!([it["label"], it["player"], it["wins"]]))))
    };
    assert_eq!(
        winners(),
        json!([["Plump, highest wins", "Anna", 1], ["Plump, lowest wins", "Bo", 1]])
    );

    wrong
        .change(json!({"note": "Oj", "rules": {"title": "x".repeat(41)}}))
        .refused(422, "bad_setup");
    wrong.change(json!({"rules": {"starts_at": 5}})).refused(400, "bad_request");
    assert_has(&wrong.now(), json!({"note": null, "seq": 3}));
    for _ in 0..2 {
        let now = wrong.change(json!({"note": "Oj", "rules": {"wins": "lowest"}})).ok();
        assert_has(&now, json!({"note": "Oj", "seq": 4, "winners": ["Bo"]}));
    }
    server.restart();
    assert_eq!(winners(), json!([[null, "Bo", 2]]));
    assert_eq!(table.all("games")[0]["rules"]["wins"], "lowest");
    table
        .start("komet", THREE, json!({}))
        .change(json!({"rules": {"wins": "lowest"}}))
        .refused(422, "wrong_game");
}

#[test]
fn an_earlier_exports_latecomer_keeps_starting_at_0() {
    let server = Server::start();
    let at = "2026-07-12T19:00:00Z";
    let events = ["deal", "points Anna=30 Bo=10", "seating Anna Bo Cia"].map(event);
    let game = json!({"created_at": at, "kind": "points", "players": ["Anna", "Bo"],
        "rules": {"wins": "lowest"}, "requests": [{"at": at, "events": events}]});
    let file = json!({"format": "kortbord-table", "version": 2, "games": [game]});
    let table = server.imported(&file);
    assert_eq!(scores(&table.all("games")[0]), "Cia 0, Bo 10, Anna 30");
}
