//! `Last-Event-ID`.

use super::*;
use crate::harness::stream::Stream;

fn resume(table: &Resource, more: &str, id: &str) -> Stream {
    Stream::open(table.request("GET", &format!("/live{more}")).header("last-event-id", id))
}

/// The id of the stream's first event.
fn bookmark(table: &Resource) -> String {
    // Times part one game's entries from another's, and they are in milliseconds.
    std::thread::sleep(std::time::Duration::from_millis(2));
    let mut stream = table.watch();
    stream.update();
    stream.id
}

#[test]
fn a_reader_who_comes_back_gets_what_it_missed_in_order_also_after_a_restart() {
    let (mut server, table, old) = komet();
    old.enter("deal");
    let new = table.start("svarteper", THREE, json!({}));
    let id = bookmark(&table);
    let enter = |(game, line): (&Resource, &str)| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        send(game.entry(line)).ok()
    };
    let lines = [(&old, "play Bo AD"), (&new, "deal + loser Bo"), (&old, "void"), (&new, "undo")];
    let replies = lines.map(enter);
    server.restart();

    let mut stream = resume(&table, "", &id);
    let ids = replies.each_ref().map(|reply| {
        assert_eq!(stream.update(), *reply);
        stream.id.clone()
    });
    assert_eq!(stream.update(), json!({"game": new.now(), "calls": []}));
    let latest = stream.id.clone();
    assert_eq!(enter((&new, "redo")), stream.update());

    // A break in the middle of catching up loses nothing either.
    assert_eq!(resume(&table, "", &ids[1]).update(), replies[2]);
    assert_eq!(resume(&table, "", &latest).update()["calls"][0]["code"], "redone");
}

#[test]
fn starts_and_deletions_are_told_too() {
    let (_server, table, binned) = komet();
    let gone = table.start("komet", THREE, json!({}));
    let (ids, id) = ([&gone, &binned].map(|it| it.now()["id"].take()), bookmark(&table));
    let started = [(); 2].map(|()| table.start("points", THREE, json!({})));
    gone.delete("?forever=true").ok();
    binned.delete("").ok();
    let told = Vec::from_iter(resume(&table, "", &id).take(4));
    for game in started {
        assert!(told.contains(&("game".into(), json!({"game": game.now(), "calls": []}))));
    }
    for id in ids {
        assert!(told.contains(&("game_deleted".into(), json!({"id": id}))));
    }
}

#[test]
fn a_games_key_is_told_of_no_other_game() {
    let (_server, table, own) = komet();
    let other = table.start("komet", THREE, json!({}));
    let (about, [_, guest]) = (format!("?game={}", own.id()), table.links_to(&own));
    other.enter("deal");
    own.enter("deal");
    let seqs = resume(&guest, &about, "0").take(3).map(|(_, it)| {
        assert_eq!(it["game"]["number"], 1);
        it["game"]["seq"].clone()
    });
    assert_eq!(Vec::from_iter(seqs), [0, 1, 1]);
}

#[test]
fn only_the_latest_entries_are_told_and_a_strange_id_is_none() {
    let (_server, table, game) = komet();
    let id = bookmark(&table);
    for _ in 0..3 {
        game.enter(&["transfer Bo Cia 1"; 150].join(" + "));
    }
    assert_eq!(resume(&table, "", &id).update()["game"]["seq"], 300);
    for id in ["", "soon", "1.2", "9999999999999999999", "1.zz.3", "99999999999999"] {
        assert_eq!(resume(&table, "", id).update(), json!({"game": game.now(), "calls": []}));
    }
}
