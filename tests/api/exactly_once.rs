//! `If-Match` and `Idempotency-Key`.

use reqwest::blocking::RequestBuilder;

use super::*;

fn keyed(request: RequestBuilder, key: &str) -> RequestBuilder {
    request.header("idempotency-key", key)
}

/// The same request from eight phones at once.
fn all_at_once(request: RequestBuilder) -> Vec<Reply> {
    let copies = [(); 8].map(|()| request.try_clone().unwrap());
    let phones = copies.map(|request| std::thread::spawn(|| send(request)));
    phones.map(|phone| phone.join().unwrap()).into()
}

#[test]
fn if_match_takes_the_seq_and_refuses_once_the_game_has_moved_on() {
    let (_server, _, game) = komet();
    let at = |seq: &str, line| game.entry(line).header("if-match", seq);
    assert_eq!(send(at("\"0\"", DEAL)).ok()["game"]["seq"], 2);
    for request in [at("\"0\"", DEAL), at("\"3\"", "deal"), at("\"0\"", "stop")] {
        assert_eq!(refused_in_three(request, 412, "stale")["seq"], 2);
    }
    send(at("\"0\"", "deal").query(&[("dry_run", true)])).refused(412, "stale");
    assert_eq!(refused_in_three(at("soon", "deal"), 400, "bad_request")["field"], "If-Match");
    for tag in ["\"2\"", "W/\"3\"", "4", "\"1\", \"5\"", "*"] {
        send(at(tag, "transfer Bo Cia 1")).ok();
    }
    assert_eq!(game.now()["seq"], 7);

    game.enter("undo");
    let after_undo = refused_in_three(at("\"7\"", "deal"), 412, "stale");
    assert!(text(&after_undo["detail"]).contains("taken back"), "{after_undo}");
}

#[test]
fn of_phones_that_save_the_same_deal_one_counts_and_the_others_are_told_why() {
    let (_server, _, game) = komet();
    let replies = all_at_once(game.entry(DEAL).header("if-match", "\"0\""));
    let (landed, late): (Vec<_>, Vec<_>) = replies.into_iter().partition(|it| it.status == 200);
    assert_eq!(landed.len(), 1);
    for reply in late {
        assert!(text(&reply.refused(412, "stale")["detail"]).contains("Bo went out"));
    }
    assert_eq!(game.now()["deals_done"], 1);
}

#[test]
fn a_repeat_gets_the_current_game_and_records_nothing_even_after_a_restart() {
    let (mut server, _, game) = komet();
    let requests = [("a", DEAL), ("b", "transfer Bo Cia 1"), ("c", "undo")];
    for (key, line) in requests {
        assert_eq!(send(keyed(game.entry(line), key)).ok().get("replayed"), None);
    }
    let now = game.enter("deal")["game"].take();
    for _ in ["at once", "after a restart"] {
        for (key, line) in requests {
            let again = keyed(game.entry(line), key).header("if-match", "\"0\"");
            assert_eq!(send(again).ok(), json!({"game": now, "calls": [], "replayed": true}));
            let other = keyed(game.entry("void"), key).header("if-match", "\"0\"");
            refused_in_three(other, 409, "key_reused");
        }
        assert_eq!(game.now(), now);
        server.restart();
    }
}

#[test]
fn a_key_belongs_to_its_game_and_no_refusal_or_dry_run_uses_it_up() {
    let (_server, table, game) = komet();
    send(keyed(game.entry("stop"), "k")).refused(422, "wrong_phase");
    send(keyed(game.entry("finish"), "k").header("if-match", "\"9\"")).refused(412, "stale");
    send(keyed(game.entry("finish"), "k").query(&[("dry_run", true)])).ok();
    assert_eq!(send(keyed(game.entry("deal"), "k")).ok()["game"]["seq"], 1);
    let other = table.start("komet", THREE, json!({}));
    assert_eq!(send(keyed(other.entry(DEAL), &"k".repeat(255))).ok()["game"]["seq"], 2);
    assert_eq!(send(keyed(other.entry(DEAL), "k")).ok()["game"]["seq"], 4);
    let reordered = json!({"events": [event("deal"), event("tally Cia=4 Anna=3 Bo")]});
    let reordered = other.request("POST", "/events/batch").body(format!("{reordered:#}"));
    assert_eq!(send(keyed(reordered, "k")).ok()["replayed"], true);
    for bad in [String::new(), "k".repeat(256)] {
        let problem = refused_in_three(keyed(game.entry("void"), &bad), 400, "bad_request");
        assert_eq!(problem["field"], "Idempotency-Key");
    }
}

#[test]
fn repeats_that_race_land_once() {
    let (_server, _, game) = komet();
    let replies = all_at_once(keyed(game.entry(DEAL), "k"));
    let replies: Vec<_> = replies.into_iter().map(Reply::ok).collect();
    assert_eq!(replies.iter().filter(|reply| reply["replayed"] == true).count(), 7);
    assert_eq!(game.now()["seq"], 2);
}

#[test]
fn a_key_starts_one_game_at_its_table() {
    let mut server = Server::start();
    let table = server.table();
    let start = |table: &Resource, players: &[&str]| {
        let new = json!({"kind": "komet", "players": players});
        keyed(table.request("POST", "/games").json(&new), "k")
    };
    send(start(&table, &["Alone"])).refused(422, "bad_setup");
    let started: Vec<_> = all_at_once(start(&table, THREE)).into_iter().map(Reply::ok).collect();
    assert!(started.iter().all(|game| *game == started[0]));
    let now = send(keyed(table.game_of(&started[0]).entry("deal"), "k")).ok()["game"].take();
    server.restart();
    assert_eq!(send(start(&table, THREE)).ok(), now);
    send(start(&table, &THREE[1..])).refused(409, "key_reused");
    assert_eq!(table.all("games").len(), 1);
    assert_ne!(send(start(&server.table(), THREE)).ok()["id"], now["id"]);
}

#[test]
fn a_tag_that_a_compressing_proxy_has_marked_still_names_its_seq() {
    let (_server, _, game) = komet();
    let pay = |tag: &str| send(game.entry("transfer Anna Bo 1").header("if-match", tag));
    for tag in [r#""0-gzip""#, r#""1-zstd""#, r#"W/"2-br""#] {
        pay(tag).ok();
        pay(tag).refused(412, "stale");
    }
    pay(r#""3-4""#).refused(400, "bad_request");
}

#[test]
fn a_table_is_made_once_for_whoever_knows_its_secret() {
    const SECRET: &str = "0b8f6c1e-52d7-4a39-9c11-7e5d2f4a8b60";
    let mut server = Server::start();
    let file = server.table().get("/export").text;
    let requests = [("", r#"{"name": "Hytta"}"#.to_owned()), ("/import", file)];
    for (more, body) in requests {
        let (url, secret) = (format!("{}/v1/tables{more}", server.url), format!("{SECRET}{more}"));
        let make = |key: &str, body: &str| keyed(HTTP.post(&url).body(body.to_owned()), key);
        let replies = all_at_once(make(&secret, &body));
        let made = replies[0].json.clone();
        assert!(replies.iter().all(|it| it.status == 201 && it.json == made));
        let table = server.table_of(&made);
        assert_eq!(replies[0].headers["location"], table.path);
        table.start("komet", THREE, json!({}));
        server.restart();
        assert_eq!(send(make(&secret, &body)).ok(), made);
        assert_eq!(table.all("games").len(), 1);
        let other = body.replace("Hytta", "Stugan").replace("null", r#""Stugan""#);
        send(make(&secret, &other)).refused(409, "key_reused");

        // The secret must not get past new keys, and a short one could be anybody's.
        table.post("/keys", json!({})).ok();
        send(make(&secret, &body)).refused(409, "key_reused");
        assert_ne!(send(make("1", &body)).ok()["id"], send(make("1", &body)).ok()["id"]);
    }
}
