//! Requests that never reach the referee, and the choice of language.

use super::*;

#[test]
fn a_wrong_shape_names_its_field_and_changes_nothing() {
    let (_server, table, game) = komet();
    let before = everything(&table);
    let events = [
        (r#"{}"#, "type"),
        (r#"{"type": "shuffle"}"#, "type"),
        (r#"{"type": 0}"#, "type"),
        (r#"{"type": "undo", "twice": true}"#, "twice"),
        (r#"{"type": "play"}"#, "player"),
        (r#"{"type": "play", "player": 7}"#, "player"),
        (r#"{"type": "play", "player": ["Bo"]}"#, "player"),
        (r#"{"type": "play", "player": "Bo", "player": "Cia"}"#, "player"),
        (r#"{"type": "stop", "overrule": "yes"}"#, "overrule"),
        (r#"{"type": "pair", "player": "Bo", "cards": "7S 7C"}"#, "cards"),
        (r#"{"type": "deal", "hands": {"Bo": -1}}"#, "hands"),
        (r#"{"type": "deal", "hands": {"Bo": 256}}"#, "hands"),
        (r#"{"type": "deal", "hands": 17}"#, "hands"),
        (r#"{"type": "deal", "hands": {"Bo": 1, "Bo": 2}}"#, "hands.Bo"),
        (r#"{"type": "loser", "player": "Bo", "amends": 70000}"#, "amends"),
        (r#"{"type": "extend", "laps": 1.5}"#, "laps"),
        (r#"{"type": "extend", "laps": 99999999999999999999}"#, "laps"),
    ];
    let batches = [
        (r#"{"events": []}"#, "events"),
        (r#"{"events": [7]}"#, "events[0]"),
        (r#"{"events": [{"type": "extend", "laps": "1"}]}"#, "events[0].laps"),
        (r#"{"events": [{"type": "deal"}], "atomic": true}"#, "atomic"),
    ];
    let games = [
        (r#"{"kind": "poker", "players": []}"#, "kind"),
        (r#"{"kind": null, "players": []}"#, "kind"),
        (r#"{"kind": "komet"}"#, "players"),
        (r#"{"kind": "komet", "players": ["A", null]}"#, "players[1]"),
        (r#"{"kind": "komet", "players": [], "rules": 2}"#, "rules"),
        (r#"{"kind": "komet", "players": [], "rules": {"lapz": 1}}"#, "rules.lapz"),
        (r#"{"kind": "komet", "players": [], "rules": {"laps": 1e999}}"#, "rules.laps"),
    ];
    for (at, route, cases) in [
        (&game, "/events", &events[..]),
        (&game, "/events/batch", &batches),
        (&table, "/games", &games),
    ] {
        for &(body, field) in cases {
            let request = || at.request("POST", route).body(body);
            let problem = refused_in_three(request(), 400, "bad_request");
            assert_eq!(problem["field"], field, "{body}: {problem}");
            let detail = text(&problem["detail"]);
            assert!(detail.starts_with(field), "the field first, and then the cause: {detail}");
            let swedish = send(request().header("accept-language", "sv")).text;
            assert!(!swedish.contains("expected") && !swedish.contains(" field "), "{swedish}");
        }
    }
    assert_eq!(everything(&table), before);
}

#[test]
fn a_whole_number_may_be_written_as_a_float() {
    let (_server, _table, game) = komet();
    let body = r#"{"type": "transfer", "from":"Bo", "to":"Cia", "chips": 1.2e1, "reason": "2.0"}"#;
    for (body, replayed) in [(body.to_owned(), false), (body.replace("1.2e1", "12"), true)] {
        let reply = send(game.request("POST", "/events").header("idempotency-key", 1).body(body));
        assert_eq!(reply.ok()["replayed"] == true, replayed);
    }
    let event = &game.all("events")[0]["event"];
    assert_eq!((&event["chips"], &event["reason"]), (&json!(12), &json!("2.0")));
}

#[test]
fn a_wrong_query_names_its_parameter_and_what_it_takes() {
    let (_server, _, game) = komet();
    for (method, route, field, hint) in [
        ("GET", "/events?limit=0", "limit", "1 to 1000"),
        ("GET", "/events?limit=1001", "limit", "1 to 1000"),
        ("GET", "/events?limit=1&limit=2", "limit", "twice"),
        ("GET", "/events?after=-1", "after", "whole number"),
        ("GET", "/events?after=", "after", "whole number"),
        ("GET", "/standings?after_deal=99999999999", "after_deal", "whole number"),
        ("GET", "/standings?afterdeal=1", "afterdeal", "after_deal"),
        ("GET", "/sheet.csv?separator=tab", "separator", "semicolon"),
        ("GET", "/pair-check?first=7S", "second", "missing"),
        ("POST", "/events?dry_run=yes", "dry_run", "true or false"),
    ] {
        let problem = refused_in_three(game.request(method, route), 400, "bad_request");
        assert_eq!(problem["field"], field, "{route}");
        assert!(text(&problem["detail"]).contains(hint), "{problem}");
    }
}

#[test]
fn a_body_that_is_no_json_object_says_where_it_goes_wrong() {
    let (_server, _, game) = komet();
    for (body, hint) in [
        (&b"{\n\"type\": deal}"[..], "line 2"),
        (b"{\"type\": \"deal\"} {}", "line 1"),
        ("{\n\"type\": “deal”}".as_bytes(), "curly quote"),
        ("{“type”: “deal”}".as_bytes(), "curly quote"),
        (b"// Friday\n{\"type\": \"deal\"}", "line 1"),
        (b"{\"type\": \"loser\",\n\"player\": \"\xc5sa\"}", "Line 2 is not text"),
        (b"{\"type\": \"de", "ends too early"),
        (b"\x89PNG\0\0", "not text"),
        (b"[\"deal\"]", "a list"),
        (b"null", "one JSON object"),
    ] {
        let request = game.request("POST", "/events").body(body);
        let problem = refused_in_three(request, 400, "bad_request");
        assert!(text(&problem["detail"]).contains(hint), "{problem}");
    }
}

#[test]
fn a_wrong_address_or_method_is_a_problem_too() {
    let (server, table, game) = komet();
    let at = |path: &str| Resource { path: path.to_owned(), ..table.clone() };
    for path in ["/v1", "/v2/tables", "/v1/games/17", "/v1/games/%ff", "/web/none.js", "/docs/x"] {
        refused_in_three(at(path).request("GET", ""), 404, "not_found");
    }
    for (request, allowed) in [
        (game.request("PUT", ""), "GET, PATCH, DELETE"),
        (game.request("GET", "/events/batch"), "POST"),
        (server.request("GET", "/v1/tables"), "POST"),
    ] {
        refused_in_three(request.try_clone().unwrap(), 405, "method_not_allowed");
        assert_eq!(send(request).headers["allow"], allowed);
    }
}

#[test]
fn the_language_is_the_best_one_that_is_asked_for() {
    let (_server, _, game) = komet();
    for (asked, word) in [
        ("sv-SE,sv;q=0.9,en;q=0.8", "Giv 1"),
        ("da, en;q=0.5, NO;q=0.7", "Runde 1"),
        ("nn-NO", "Runde 1"),
        ("sv;q=0, nb;q=0.1", "Runde 1"),
        ("fi", "Deal 1"),
        ("*", "Deal 1"),
        (";;q=,", "Deal 1"),
    ] {
        let reply = send(game.request("GET", "").header("accept-language", asked)).ok();
        assert!(text(&reply["prompt"]).starts_with(word), "{asked}: {}", reply["prompt"]);
    }
}

#[test]
fn what_was_sent_is_said_back_short_and_with_no_control_characters() {
    let (_server, table, game) = komet();
    let nasty = format!("\u{1b}[2J\u{202e}{}", "x".repeat(10_000));
    game.enter("deal");
    for reply in [
        game.record(json!({"type": nasty})),
        game.record(json!({"type": "stop", &nasty: 1})),
        game.record(json!({"type": "stop", "overrule": nasty})),
        game.record(json!({"type": "play", "player": nasty})),
        game.record(json!({"type": "play", "player": "Bo", "card": nasty})),
        table.rename(&nasty, "Bo"),
        table.rename("Bo", &nasty),
    ] {
        let detail = text(&reply.json["detail"]);
        assert!(reply.text.len() < 1000 && !detail.contains(['\u{1b}', '\u{202e}']), "{detail}");
    }
}
