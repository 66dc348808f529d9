//! A game's `ETag`, and the requests that go by it.

use std::collections::HashSet;

use super::*;

fn tag(reply: &Reply) -> String {
    reply.headers["etag"].to_str().unwrap().to_owned()
}

fn patch(game: &Resource, change: Value) -> reqwest::blocking::RequestBuilder {
    game.request("PATCH", "").json(&change)
}

#[test]
fn the_tag_changes_whenever_the_reply_does_and_only_then() {
    let (mut server, table, game) = komet();
    let mut seen = HashSet::from([tag(&game.get(""))]);
    let changes: [&dyn Fn() -> Reply; 6] = [
        &|| send(game.entry("deal")),
        &|| game.say("Cia tog esset"),
        &|| game.change(json!({"note": "At the cabin"})),
        &|| game.change(json!({"counts": false})),
        &|| game.change(json!({"played_on": "2026-07-12"})),
        &|| table.rename("Bo", "Bosse"),
    ];
    for change in changes {
        let before = tag(&game.get(""));
        let changed = change();
        let now = send(game.request("GET", "").header("if-none-match", before));
        assert!(now.status == 200 && seen.insert(tag(&now)), "{}", changed.text);
        assert!(changed.headers.get("etag").is_none_or(|it| *it == tag(&now)));
    }
    let last = tag(&game.get(""));
    server.restart();
    let ask = |known: &str| game.request("GET", "").header("if-none-match", known);
    for known in [&last, &format!("\"1\", W/{last}"), "*"] {
        let same = send(ask(known));
        assert_eq!((same.status, tag(&same), &*same.text), (304, last.clone(), ""));
    }
    assert_eq!(send(ask(&last).header("accept-language", "sv")).status, 200);
    assert_eq!(send(ask("\"2\"")).status, 200);
}

#[test]
fn every_write_to_a_game_goes_by_if_match() {
    let (_server, _, game) = komet();
    let writes = [
        game.entry("transfer Anna Bo 1"),
        game.entry("deal + void"),
        game.request("POST", "/say").json(&json!({"text": "Cia tog esset"})),
        patch(&game, json!({"counts": false})),
        game.request("DELETE", ""),
        game.request("POST", "/restore"),
        game.request("DELETE", "?forever=true"),
    ];
    let (mut older, mut now) = (tag(&game.get("")), String::new());
    for (place, write) in writes.into_iter().enumerate() {
        // In the bin it has no reply, and keeps the tag that it had.
        if game.change(json!({"note": place.to_string()})).status == 200 {
            let read = send(game.request("GET", "").header("accept-language", "nb"));
            older = if now.is_empty() { older } else { now };
            now = tag(&read);
        }
        let with = |tag: &str| send(write.try_clone().unwrap().header("if-match", tag));
        with(&older).refused(412, "stale");
        with("\"99\"").refused(412, "stale");
        with(&now).ok();
    }
}

#[test]
fn a_seq_alone_is_stopped_by_an_entry_and_not_by_a_note_or_a_rename() {
    let (_server, table, game) = komet();
    table.rename("Bo", "Bosse").ok();
    send(patch(&game, json!({"note": "Rain"})).header("if-match", "\"0\"")).ok();
    send(game.entry("deal").header("if-match", "\"0\"")).ok();
    send(patch(&game, json!({"note": "Sun"})).header("if-match", "\"0\"")).refused(412, "stale");
    assert_eq!(game.now()["note"], "Rain");
    let delete = |seq: &str| send(game.request("DELETE", "").header("if-match", seq));
    delete("\"0\"").refused(412, "stale");
    assert_eq!(delete("\"1\"").status, 204);
}

#[test]
fn a_dry_run_says_so_and_has_no_tag() {
    let (_server, _, game) = komet();
    let line = |text: &str| game.request("POST", "/say").json(&json!({"text": text}));
    let trials = [game.entry("deal"), game.entry("deal + void"), line("Cia tog esset")];
    let trials = trials.map(|it| it.query(&[("dry_run", true)]));
    for trial in trials.into_iter().chain([line("claim Cia A --dry-run")]) {
        let reply = send(trial);
        assert!(!reply.headers.contains_key("etag"));
        assert_eq!(reply.ok()["dry_run"], true);
    }
    assert_eq!(game.now()["seq"], 0);
    assert_eq!(send(line("Cia tog esset")).ok().get("dry_run"), None);
}
