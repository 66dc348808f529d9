//! Batches, dry runs and the log.

use super::*;

#[test]
fn a_batch_lands_whole_or_not_at_all_and_one_undo_takes_it_back() {
    let (_server, _, game) = komet();
    let new = game.now();
    for (batch, status, code) in [
        ("deal + play Bo 4H + play Cia 9H", 422, "must_follow"),
        ("seating Anna Dag + deal + play Bo 4H", 422, "unknown_player"),
        ("deal + play Bo 4H + undo", 400, "bad_request"),
        ("deal + play Bo 4H + play Cia colour:red", 400, "bad_request"),
    ] {
        assert_eq!(send(game.entry(batch)).refused(status, code)["index"], 2, "{batch}");
        assert_eq!(game.now(), new);
    }
    assert_eq!(send(game.entry("void")).refused(422, "wrong_phase").get("index"), None);

    let landed = game.enter("deal + play Bo KD + play Cia");
    assert_eq!(
        column(list(&landed["calls"]), "code"),
        json!(["dealt", "stake_taken", "stake_taken", "stop"])
    );
    assert_eq!(landed["game"]["undo"]["count"], 3);
    let undone = game.enter("undo")["game"].take();
    assert_has(&undone, json!({"seq": 4, "phase": "between_deals", "standings": new["standings"]}));
}

#[test]
fn a_dry_run_replies_as_the_real_one_and_records_nothing() {
    let (_server, table, game) = komet();
    let mut stream = table.watch();
    stream.update();
    for line in ["seating Anna Dag Bo", "deal + tally Bo Anna=3 Dag=4", "undo"] {
        let before = everything(&table);
        let mut dry = send(game.entry(line).query(&[("dry_run", true)])).ok();
        assert_eq!(dry.as_object_mut().unwrap().shift_remove("dry_run"), Some(true.into()));
        assert_eq!(everything(&table), before);
        assert_eq!(send(game.entry(line).query(&[("dry_run", false)])).ok(), dry);
        assert_eq!(stream.update(), dry);
    }
    send(game.entry("stop").query(&[("dry_run", true)])).refused(422, "wrong_phase");
}

#[test]
fn the_log_holds_events_as_resolved_and_marks_what_was_undone() {
    let (_server, table, game) = komet();
    game.enter("deal; play bo h4 + play CIA; undo; play Bo ♠A");
    let log = game.all("events");
    assert_eq!(
        column(&log, "event"),
        json!([
            event("deal Anna Anna=17 Bo=18 Cia=17"),
            event("play Bo 4H"),
            event("play Cia 5H"),
            event("undo"),
            event("play Bo AS"),
        ])
    );
    assert_eq!(column(&log, "seq"), json!([1, 2, 3, 4, 5]));
    assert_eq!(column(&log, "undone"), json!([false, true, true, false, false]));
    let at: Vec<jiff::Timestamp> = log.iter().map(|it| text(&it["at"]).parse().unwrap()).collect();
    assert!(at[0].duration_until(jiff::Timestamp::now()).abs().as_hours() < 1, "{at:?}");

    // A page may start inside a batch.
    for (after, page, next) in [(0, 0..2, json!(2)), (2, 2..4, json!(4)), (3, 3..5, json!(null))] {
        let reply = game.get(&format!("/events?limit=2&after={after}")).ok();
        assert_eq!(reply, json!({"events": log[page], "next": next}));
    }
    assert_eq!(game.get("/events?after=4294967295").ok(), json!({"events": [], "next": null}));

    let drawn = table.start("svarteper", THREE, json!({}));
    drawn.enter(&format!("deal{}", " + draw".repeat(100)));
    let page = drawn.get("/events").ok();
    assert_eq!(page["events"][1]["event"], event("draw Cia from:Bo"));
    assert_eq!((list(&page["events"]).len(), &page["next"]), (100, &json!(100)));
}

#[test]
fn requests_come_whole_and_under_todays_names_wherever_a_page_begins_or_ends() {
    let (_server, table, game) = komet();
    for line in ["seating Anna Bo Dag", "deal + play Bo 4H + play Dag", "undo", "extend 1"] {
        game.enter(line);
    }
    table.rename("Bo", "Bosse").ok();
    let page = |query: &str| game.get(&format!("/requests?{query}")).ok();
    let whole = page("");
    let names = ["Anna", "Bosse", "Cia", "Dag"];
    assert_has(&whole, json!({"number": 1, "seq": 6, "names": names, "players": names[..3]}));
    let exported = table.get("/export").ok()["games"][0].take();
    for field in ["created_at", "kind", "players", "rules", "requests"] {
        assert_eq!(whole[field], exported[field], "{field}");
    }
    for (query, requests, next) in [
        ("limit=1", 0..1, json!(1)),
        ("limit=2", 0..2, json!(4)),
        ("after=2&limit=1", 1..2, json!(4)),
        ("after=4", 2..4, json!(null)),
        ("after=6", 0..0, json!(null)),
        ("after=4294967295", 0..0, json!(null)),
    ] {
        let requests = &list(&whole["requests"])[requests];
        assert_has(&page(query), json!({"requests": requests, "next": next}));
    }
}

#[test]
fn a_transfer_is_called_a_repeat_until_the_next_deal_has_ended() {
    let (_server, _, game) = komet();
    let repeats =
        |line| list(&game.enter(line)["calls"]).iter().any(|it| it["code"] == "repeated_transfer");
    let lines = [
        "transfer Anna Bo 5",
        "transfer Anna Bo 6",
        "transfer Bo Anna 5",
        "transfer Anna Bo 5 fika",
    ];
    assert_eq!(lines.map(repeats), [false, false, false, true]);
    game.enter("deal + tally Bo Anna=1 Cia=1");
    assert!(!repeats("transfer Anna Bo 5"));
}

#[test]
fn a_repeat_in_a_batch_is_called_straight_after_its_transfer() {
    let (_server, _, game) = komet();
    let batch = "transfer Anna Bo 5 + transfer Anna Bo 5 + transfer Bo Cia 1 + deal \
                 + tally Bo Anna=1 Cia=1 + transfer Anna Bo 5";
    let reply = game.enter(batch);
    let codes = list(&reply["calls"]).iter().filter_map(|it| it["code"].as_str());
    assert_eq!(
        Vec::from_iter(codes.filter(|code| code.contains("transfer"))),
        ["transferred", "transferred", "repeated_transfer", "transferred", "transferred"]
    );
}
