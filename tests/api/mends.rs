//! Redo, mends and the newer house rules, as replies, the sheet and exports show them.

use super::*;

fn tally(winner: &str, counts: &str) -> Value {
    event(&format!("tally {winner} {counts}"))
}

/// Deal 2 was entered twice, deal 1 was forgotten, and the last has the wrong dealer.
fn mended() -> (Server, Resource, Resource) {
    let (server, table, game) = komet();
    game.enter("deal + tally Bo Anna=3 Cia=4");
    call(&game.enter("deal + tally Bo Anna=3 Cia=4"), "same_as_last_deal");
    game.enter("deal + tally Cia Anna=1 Bo=1 AD:Bo");
    let struck = game.enter("strike deal:2");
    let changes = json!({"Anna": 3, "Bo": -12, "Cia": 19});
    assert_has(call(&struck, "struck"), json!({"deal": 2, "changes": changes, "dealers": ["Bo"]}));
    let insert = json!({"type": "insert", "before": 1, "result": tally("Anna", "Bo=2 Cia=2")});
    assert_eq!(call(&game.record(insert).ok(), "inserted")["dealers"], json!(["Bo", "Cia"]));
    let restated = game.enter("restate deal:3 dealer:Anna");
    assert_eq!(
        call(&restated, "restated")["text"],
        "Deal 3 has another dealer or other players: Cia +15, Anna −15."
    );
    (server, table, game)
}

#[test]
fn the_sheet_and_its_csv_mark_what_was_mended() {
    let (_server, _, game) = mended();
    let sheet = game.get("/sheet").ok();
    assert_eq!(column(list(&sheet["rows"]), "inserted"), json!([true, null, null]));
    assert_eq!(column(list(&sheet["rows"]), "restated"), json!([null, null, true]));
    let told = "Bo went out, Anna 3, Cia 4, the comet fell.";
    let changes = json!({"Anna": -3, "Bo": -8, "Cia": -4});
    assert_eq!(list(&sheet["struck"]).len(), 1);
    assert_has(
        &sheet["struck"][0],
        json!({"before": 3, "dealer": "Bo", "text": told, "changes": changes}),
    );
    let file = game.get("/sheet.csv").text;
    let lines = csv::Reader::from_reader(file.as_bytes()).into_records().map(Result::unwrap);
    let lines = lines.map(|line| [0, 1, 2, line.len() - 2].map(|at| &line[at]).join("|"));
    assert_eq!(
        Vec::from_iter(lines),
        [
            "1|Anna|89|Added later.",
            "2|Bo|86|",
            "|Bo||Crossed out.",
            "3|Anna|70|Other dealer or players."
        ]
    );
}

#[test]
fn a_struck_deal_is_put_back_once_by_its_own_event_or_by_a_line() {
    let (mut server, table, game) = komet();
    game.enter("deal + tally Bo Anna=3 Cia=4 comet_holder:Cia AD:Anna");
    let never = server.table().start("komet", THREE, json!({}));
    never.enter("deal + tally Bo Anna=3 Cia=4 comet_holder:Cia AD:Anna");
    let counted = game.get("/sheet").ok()["rows"][0]["changes"].clone();
    game.enter("strike deal:1");
    for game in [&game, &never] {
        game.enter("deal + tally Cia Anna=1 Bo=1 KD:Bo");
    }
    let struck = game.get("/sheet").ok()["struck"][0].clone();
    assert_eq!(struck["changes"], counted);
    let back = game.record(struck["put_back"].clone()).ok();
    assert!(text(&call(&back, "inserted")["text"]).starts_with("Deal 1 is put back: "));
    refused_in_three(
        game.request("POST", "/events").json(&struck["put_back"]),
        422,
        "unknown_deal",
    );

    game.say("insert 1 --put-back").refused(422, "not_understood");
    game.enter("strike deal:1; strike deal:1");
    game.say("insert 1 --put-back").refused(422, "not_understood");
    game.say("insert 1 Cia Anna=1 Bo=1 K=Bo --put-back").ok();
    game.say("insert 1 --put-back").ok();
    server.restart();
    let sheet = game.get("/sheet").ok();
    assert_eq!(
        (&sheet["rows"], &sheet["struck"]),
        (&never.get("/sheet").ok()["rows"], &Value::Null)
    );
    assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
}

#[test]
fn an_unjoin_outlasts_a_rename_a_restart_and_an_export() {
    let (mut server, table, game) = sit_down("svarteper", THREE, json!({}));
    game.enter("deal + loser Cia; seating Anna Bo Sia; deal + loser Sia");
    table.join("Sia", "Cia").ok();
    table.rename("Cia", "Cilla").ok();
    game.enter("deal + loser Cilla; finish");
    game.batch(&[event("unjoin from:Sia to:Cilla")]).refused(400, "bad_request");
    let apart = game.say("unjoin Sia Cilla").ok();
    assert_has(call(&apart, "unjoined"), json!({"from": "Sia", "to": "Cilla"}));
    server.restart();
    let scores = &game.get("/sheet").ok()["rows"][3]["scores"];
    assert_eq!(*scores, json!({"Anna": 0, "Bo": 0, "Cilla": 1, "Sia": 2}));
    let undone = game.all("events").into_iter().filter(|entry| entry["undone"] == true);
    assert_eq!(Vec::from_iter(undone.map(|entry| entry["event"]["type"].clone())), ["join"]);
    assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
    assert_eq!(game.enter("undo")["game"]["phase"], "between_deals");
}

#[test]
fn redo_is_offered_only_straight_after_an_undo() {
    let (mut server, _, game) = mended();
    let before = game.now();
    assert_eq!(before["redo"], Value::Null);
    assert_eq!(game.enter("undo")["game"]["redo"], before["undo"]);
    server.restart();
    game.batch(&[event("redo")]).refused(400, "bad_request");
    let redone = game.enter("redo");
    assert_eq!(call(&redone, "redone")["text"], "Brought back: the dealer or players of deal 3.");
    assert_eq!(scores(&redone["game"]), scores(&before));
    assert!(game.all("events").iter().all(|entry| entry["undone"] == false));
    refused_in_three(game.entry("redo"), 422, "nothing_to_redo");
}

#[test]
fn a_mend_that_cannot_be_true_gets_a_sentence_and_changes_nothing() {
    let (_server, table, game) = mended();
    let before = everything(&table);
    let insert = |before, result| json!({"type": "insert", "before": before, "result": result});
    let without_bo = json!({"type": "restate", "deal": 3, "players": ["Anna", "Cia"]});
    let mut keeping_his_stake = without_bo.clone();
    keeping_his_stake["result"] = tally("Cia", "Anna=1");
    for (mend, status, code) in [
        (event("strike deal:4"), 422, "unknown_deal"),
        (insert(5, tally("Bo", "Anna=1 Cia=1")), 422, "unknown_deal"),
        (insert(1, tally("Bo", "Anna=30 Cia=1")), 422, "impossible_count"),
        (insert(1, event("loser Bo")), 422, "wrong_game"),
        (insert(1, insert(1, event("undo"))), 400, "bad_request"),
        (without_bo, 422, "result_needed"),
        (keeping_his_stake, 422, "impossible_stake"),
        (event("strike deal:1 dealers:maybe"), 400, "bad_request"),
    ] {
        refused_in_three(game.request("POST", "/events").json(&mend), status, code);
    }
    let problem = game.record(insert(1, tally("Bo", "Anna=-1"))).refused(400, "bad_request");
    assert_eq!(problem["field"], "result");
    assert_eq!(everything(&table), before);
}

#[test]
fn refused_counts_come_with_the_entries_that_would_explain_them() {
    let (_server, _, game) = komet();
    game.enter("deal Anna=25 Bo=2 Cia=25 + play Bo 2H + play Cia + play Anna + play Bo");
    assert_eq!(game.now()["komet"]["played_by"]["3H"], "Cia");
    for (line, code) in [
        ("reassign Cia 3H", "impossible_count"),
        ("reassign Bo 3H", "impossible_count"),
        ("reassign Cia 2H", "not_your_lead"),
        ("reassign Cia 2S", "unknown_card"),
    ] {
        refused_in_three(game.entry(line), 422, code);
    }
    let truth = "tally Bo Anna=23 Cia=25 comet_holder:Cia";
    let problem = refused_in_three(game.entry(truth), 422, "impossible_count");
    assert_eq!(problem["suggestions"], json!([event("reassign Anna 3H")]));
    assert!(send(game.entry(truth)).text.contains("if it was Anna who played the 3 of hearts."));
    call(&game.record(problem["suggestions"][0].clone()).ok(), "reassigned");
    call(&game.enter(truth), "deal_over");
}

#[test]
fn a_house_rule_is_shown_and_exported_whether_or_not_it_was_chosen() {
    let (server, table, game) = komet();
    let empty = json!({"AD": 0, "KD": 0, "QD": 0, "JD": 0, "10D": 0});
    let usual = json!({"refill": "add", "comet_closes_stakes": true, "opening_star": empty});
    assert_has(&game.now()["rules"], usual.clone());
    assert_eq!(table.start("svarteper", THREE, json!({})).now()["rules"]["draw_from"], "right");
    let export = table.get("/export").ok();
    assert_eq!(export["version"], 3);
    assert_has(&export["games"][0]["rules"], usual);

    let star = json!({"AD": 12, "KD": 0, "QD": 0, "JD": 0, "10D": 0});
    for (kind, rules) in [
        ("komet", json!({"refill": "top_up"})),
        ("komet", json!({"comet_closes_stakes": false})),
        ("komet", json!({"opening_star": star})),
        ("svarteper", json!({"draw_from": "left"})),
    ] {
        let table = server.table();
        assert_has(&table.start(kind, THREE, rules.clone()).now()["rules"], rules);
        assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
    }
}

#[test]
fn the_dealers_cost_and_the_comets_call_follow_the_house_rules() {
    let rules =
        json!({"refill": "top_up", "comet_closes_stakes": false, "opening_star": {"AD": 9}});
    let (_server, _, game) = sit_down("komet", THREE, rules);
    assert_eq!(game.now()["komet"]["dealer_pays"], 10);
    let fallen = game.enter("deal + comet_played");
    assert_eq!(call(&fallen, "comet")["text"], "Komet!");
    assert_eq!(fallen["game"]["komet"]["dealer_pays"], 10);
    assert_eq!(game.enter("tally Bo Anna=1 Cia=1 KD:Bo")["game"]["komet"]["dealer_pays"], 4);
}

#[test]
fn a_game_with_no_room_for_more_mends_says_so_and_plays_on() {
    let (_server, _, game) = sit_down("svarteper", THREE, json!({}));
    let deals = vec![[event("deal"), event("loser Bo")]; 500].concat();
    (0..21).for_each(|_| _ = game.batch(&deals).ok());
    game.batch(&vec![event("strike deal:1"); 51]).refused(413, "too_large");
    let batch = json!({"events": vec![event("strike deal:1"); 50]});
    let problem =
        refused_in_three(game.request("POST", "/events/batch").json(&batch), 413, "too_large");
    assert_eq!(problem["index"], 0);
    assert_eq!(game.enter("strike deal:1")["game"]["deals_done"], 10_499);
}

#[test]
fn a_stored_mend_keeps_its_dealers_and_so_does_a_new_one() {
    let (mut server, table, game) = sit_down("svarteper", &["Anna", "Bo", "Cia", "Dag"], json!({}));
    game.enter(&["deal + loser Anna"; 5].join("; "));
    let restated = game.enter("restate deal:2 dealer:Cia dealers:rotate");
    assert_eq!(call(&restated, "restated")["dealers"], json!(["Dag", "Anna", "Bo"]));
    let dealers = |game: &Resource| {
        let rows = game.get("/sheet").ok()["rows"].take();
        Vec::from_iter(list(&rows).iter().map(|row| text(&row["dealer"]))).join(" ")
    };
    let imported = |server: &Server, file: &Value| {
        let table = server.imported(file);
        dealers(&table.game_of(&table.all("games")[0]))
    };
    let mut file = table.get("/export").ok();
    assert_eq!(imported(&server, &file), "Anna Cia Dag Anna Bo");
    // As releases before this field wrote it.
    file["games"][0]["requests"][5]["events"][0]
        .as_object_mut()
        .unwrap()
        .remove("make_up_turns")
        .unwrap();
    assert_eq!(imported(&server, &file), "Anna Cia Dag Bo Cia");
    server.restart();
    assert_eq!(dealers(&game), "Anna Cia Dag Anna Bo");
}
