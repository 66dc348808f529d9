//! The live stream.

use std::io::Read;

use super::*;
use crate::harness::stream::Stream;

#[test]
fn a_watcher_gets_the_latest_game_at_once_and_then_each_change_to_any_game() {
    let (server, table, old) = komet();
    let new = table.start("svarteper", THREE, json!({}));
    old.enter("deal");
    let mut stream = table.as_watcher().watch();
    assert_eq!(stream.update(), json!({"game": new.now(), "calls": []}));

    send(new.entry("void")).refused(422, "wrong_phase");
    server.table().start("komet", THREE, json!({})).enter("deal");
    for (game, line) in [(&old, "play Bo AD"), (&new, "deal + loser Bo"), (&new, "undo")] {
        let reply = send(game.entry(line).header("idempotency-key", line)).ok();
        send(game.entry(line).header("idempotency-key", line)).ok();
        assert_eq!(stream.update(), reply);
    }
    let rematch = table.start("komet", THREE, json!({}));
    assert_eq!(stream.update()["game"], rematch.now());

    table.rename("Bo", "Bosse").ok();
    let renamed = stream.update();
    assert_has(call(&renamed, "renamed"), json!({"from": "Bo", "to": "Bosse"}));
    assert_eq!(renamed["game"]["players"], json!(["Anna", "Bosse", "Cia"]));
    rematch.delete("").ok();
    assert_eq!(stream.next(), Some(("game_deleted".into(), json!({"id": renamed["game"]["id"]}))));
    assert_eq!(stream.update()["game"], new.now());
}

#[test]
fn each_watcher_of_an_empty_table_hears_its_first_game_in_their_own_language() {
    let server = Server::start();
    let table = server.table();
    let open = |language| table.request("GET", "/live").header("accept-language", language);
    let streams = LANGUAGES.map(|language| Stream::open(open(language)));
    table.start("komet", THREE, json!({})).enter("deal + play Bo KH");
    let prompts = streams.map(|mut stream| text(&stream.nth(1).unwrap().1["game"]["prompt"]));
    assert_eq!(
        prompts,
        ["Who has the ace of hearts?", "Vem har hjärter ess?", "Hvem har hjerter ess?"]
    );
}

#[test]
fn whoever_joins_during_play_misses_no_entry_and_gets_none_twice() {
    let (_server, table, game) = komet();
    let watchers = std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| game.enter(&["transfer Bo Cia 1"; 25].join("; ")));
        }
        [(); 20].map(|()| table.watch())
    });
    for mut stream in watchers {
        let first = stream.update()["game"]["seq"].as_u64().unwrap();
        (first + 1..=100).for_each(|seq| assert_eq!(stream.update()["game"]["seq"], seq));
    }
}

#[test]
fn a_watcher_that_stops_reading_delays_nobody_and_is_dropped() {
    let (_server, table, game) = komet();
    let (asleep, mut awake) = (table.watch(), table.watch());
    awake.update();
    // About 8 MB to fill the sockets, and then more updates than may wait.
    let fine = event(&format!("transfer Bo Cia 1 {}", "🃏".repeat(200)));
    let batches = [1000; 9].into_iter().chain([1; 260]);
    for length in batches.clone() {
        let sent = game.request("POST", "/events/batch");
        let sent = sent.json(&json!({"events": vec![&fine; length]})).send().unwrap();
        assert_eq!(sent.status(), 200);
        let calls = awake.update()["calls"].take();
        assert_eq!(list(&calls).iter().filter(|it| it["code"] == "transferred").count(), length);
    }
    assert!(asleep.count() <= batches.count());
    assert_eq!(table.watch().update()["game"]["seq"], 9260);
}

#[test]
fn a_table_has_room_for_a_hundred_watchers_and_a_leaver_frees_a_place() {
    let (server, table, _) = komet();
    let mut streams: Vec<_> = (0..100).map(|_| table.watch()).collect();
    let one_more = || table.request("GET", "/live");
    refused_in_three(one_more(), 429, "too_many_requests");
    server.table().watch();
    streams.pop();
    wait_until("the place is free", || one_more().send().unwrap().status() == 200);
}

#[test]
#[ignore = "slow"]
fn a_quiet_stream_has_a_heartbeat() {
    let server = Server::start();
    let mut stream = server.table().request("GET", "/live").send().unwrap();
    let mut two_comments = [0; 24];
    stream.read_exact(&mut two_comments).unwrap();
    assert_eq!(&two_comments, b": kortbord\n\n: kortbord\n\n");
}
