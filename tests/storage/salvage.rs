//! Saving what is left when both copies are damaged.

use std::fs;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::backup::{operator, restore};
use super::damage::{Harm, Life, Sample};
use super::files::Files;
use super::format_3;
use super::resources::{at, start_komet};
use crate::harness::api::{Resource, send, text};
use crate::harness::{Server, wait_until};

/// What the command said, and a server on what it saved.
fn salvage(files: &Files) -> Result<(String, Server), String> {
    let folder = files.write();
    let (data, file) = (folder.path().join("data"), folder.path().join("saved"));
    let said = operator(&data, &["salvage", file.to_str().unwrap()]);
    assert!(Files::of(&data) == *files, "the folder was changed");
    assert!(!format!("{said:?}").contains("panic"), "{said:?}");
    Ok((said?, restore(&fs::read(file).unwrap()).unwrap()))
}

/// The number of entries in each game of each table, oldest first.
fn seqs(sample: &Sample, server: &Server) -> Vec<Vec<u64>> {
    let seqs = |(table, _): &(Resource, String)| {
        let table = at(server, table);
        let listed = table.all("games").into_iter().rev();
        let seq = |listed: serde_json::Value| {
            assert_eq!(table.game_of(&listed).get("").ok()["standings"], listed["standings"]);
            listed["seq"].as_u64().unwrap()
        };
        listed.map(seq).collect()
    };
    sample.tables.iter().map(seqs).collect()
}

fn flip_in(sample: &Sample, name: &str, text: &str) -> Harm {
    Harm::Flip(8 * memchr::memmem::find(&sample.files.0[name], text.as_bytes()).unwrap())
}

#[test]
fn it_saves_every_game_as_far_as_it_can_be_read_and_lists_the_rest() {
    let sample = Sample::new(Life::Stopped, 1);
    let (said, server) = salvage(&sample.files).unwrap();
    assert!(said.contains("Tables in it: 2. Games: 4.\nNothing is lost."), "{said}");
    sample.assert_is_whole_at(&server, "undamaged");

    let in_first_game = ("journal", flip_in(&sample, "journal", "entry-25-"));
    let (said, server) =
        salvage(&sample.harmed(&[in_first_game, ("sled/db", Harm::Cut(0))])).unwrap();
    assert!(said.contains("game 1: saved up to entry 25 and deal 0; the rest is lost"), "{said}");
    assert_eq!(seqs(&sample, &server), [[25, 40], [40, 40]]);

    let its_start = ("journal", flip_in(&sample, "journal", r#""roster""#));
    let (said, server) = salvage(&sample.harmed(&[its_start, ("sled/db", Harm::Remove)])).unwrap();
    assert!(said.contains("game 1: its start is lost"), "{said}");
    assert_eq!(seqs(&sample, &server), [vec![40], vec![40, 40]]);

    let nothing = sample.harmed(&[("journal", Harm::Remove), ("sled/db", Harm::Cut(0))]);
    assert!(salvage(&nothing).unwrap_err().contains("No table can be read"));
}

#[test]
fn a_bad_page_costs_no_other_game() {
    const SEGMENT: usize = 512 << 10;
    let sample = Sample::new(Life::Stopped, 25);
    // With a snapshot, sled opens whatever the earlier segments hold. It moves pages for a while.
    let (mut server, mut before) = (Server::start_in(sample.files.write(), &[]), Vec::new());
    wait_until("sled is at rest", || {
        std::thread::sleep(std::time::Duration::from_secs(1));
        let now = fs::read(server.data().join("sled/db")).unwrap();
        std::mem::replace(&mut before, now) == before
    });
    server.restart();
    server.terminate();
    let sample = Sample { files: Files::of(&server.data()), ..sample };
    let mut files = sample.harmed(&[("journal", Harm::Remove)]);
    let snapshot = files.0.keys().find_map(|name| name.strip_prefix("sled/snap.")).unwrap();
    let snapshot = u64::from_str_radix(snapshot, 16).unwrap();
    let db = files.0.get_mut("sled/db").unwrap();
    // Each segment starts with a checksum and its place in sled's log, which also names the snapshot.
    let place =
        |segment: &[u8]| u64::from_le_bytes(segment[4..12].try_into().unwrap()) ^ (u64::MAX >> 1);
    for segment in db.chunks_mut(SEGMENT).filter(|it| place(it) + SEGMENT as u64 <= snapshot) {
        let everywhere = Vec::from_iter(memchr::memmem::find_iter(segment, b"entry-20-"));
        everywhere.into_iter().for_each(|at| segment[at] ^= 1);
    }

    let (said, server) = salvage(&files).unwrap();
    let seqs = seqs(&sample, &server).concat();
    let short = seqs.iter().filter(|&&seq| seq < 1000).count();
    assert!(seqs.len() == 4 && short > 0, "{seqs:?} {said}");
    assert!(seqs.iter().all(|&seq| seq >= 475), "{seqs:?}");
    assert_eq!(said.matches("the rest is lost").count(), short, "{said}");
}

#[test]
fn a_table_that_lost_its_keys_gets_new_ones() {
    let sample = Sample::new(Life::Stopped, 1);
    let mut files = sample.harmed(&[("sled/db", Harm::Remove)]);
    // Its own record, where it is made and in both of its games' starts. Those games go with it.
    let journal = files.0.get_mut("journal").unwrap();
    let id = sample.tables[0].0.id();
    let its_record = format!(r#"{{"id":"{id}""#);
    let places = Vec::from_iter(memchr::memmem::find_iter(journal, &its_record));
    places.into_iter().for_each(|at| journal[at] ^= 1);
    let (said, _) = salvage(&files).unwrap();
    assert!(said.contains(&format!("kortbord new-keys {id}")), "{said}");
}

#[test]
fn it_saves_dates_notes_and_guests() {
    let mut server = Server::start();
    let table = server.table();
    let new = json!({"kind": "komet", "players": ["Anna", "Bo"], "played_on": "2025-07-12", "note": "Paper"});
    table.post("/games", new).ok();
    table.post("/players/guest", json!({"player": "Bo", "guest": true})).ok();
    let before = table.get("/export").ok();
    server.kill();
    let (_, saved) = salvage(&Files::of(&server.data())).unwrap();
    assert_eq!(at(&saved, &table).get("/export").ok(), before);
}

#[test]
fn it_saves_settlements_households_game_keys_and_the_bins() {
    let mut files = format_3::folder();
    let (said, server) = salvage(&files).unwrap();
    assert!(said.contains("Nothing is lost."), "{said}");
    format_3::assert_is_the_whole_store(&server);

    files.0.retain(|name, _| name == "format" || name == "journal");
    let (said, server) = salvage(&files).unwrap();
    assert!(said.contains("Games: 7.\nOther entries"), "{said}");
    format_3::assert_is_the_whole_store(&server);
}

/// Salvages the journal alone, without the first frame that holds each of `texts`.
fn without(mut server: Server, table: &Resource, texts: &[&str]) -> (String, Server, Resource) {
    server.kill();
    let mut files = Files::of(&server.data());
    files.0.remove("sled/db");
    let journal = files.0.get_mut("journal").unwrap();
    for text in texts {
        let at = memchr::memmem::find(journal, text.as_bytes()).unwrap();
        journal[at] ^= 1;
    }
    let (said, saved) = salvage(&files).unwrap();
    let table = at(&saved, table);
    (said, saved, table)
}

#[test]
fn a_lost_settlement_costs_no_other_and_a_settled_game_that_is_short_is_pointed_out() {
    let server = Server::start();
    let table = server.table();
    for (player, reason) in [("Bo", "first"), ("Bosse", "second"), ("Bo", "is-lost")] {
        let game = table.start("komet", &["Anna", player], json!({}));
        let paid =
            json!({"type": "transfer", "from": "Anna", "to": player, "chips": 3, "reason": reason});
        (0..2).for_each(|_| _ = game.record(paid.clone()).ok());
        send(table.request("POST", "/settlements")).ok();
    }
    table.post("/players/rename", json!({"from": "Bosse", "to": "Bo", "join": true})).ok();
    let (said, _server, table) = without(server, &table, &["recorded_at", "is-lost"]);
    for loss in ["settlement 1 is lost", "game 3 was settled", "can no longer be parted"] {
        assert!(said.contains(loss), "{said}");
    }
    let ids = table.all("settlements").into_iter().map(|it| it["id"].clone());
    assert_eq!(Vec::from_iter(ids), ["3", "2"]);
    assert_eq!(table.get("/settlement").ok()["games"], json!([1, 3]));
    assert_eq!(table.get("/bin").ok()["joins"], json!([]));
}

#[test]
fn game_keys_stay_ended_when_the_change_that_ended_them_is_lost() {
    let server = Server::start();
    let old = server.table();
    let game = start_komet(&old);
    let link = text(&old.get(&format!("/links?game={}", game.id())).ok()["play"]["url"]);
    let key = link.split_once("#key=").unwrap().1[..32].to_owned();
    let table = server.table_of(&send(old.request("POST", "/keys")).ok());
    start_komet(&table);

    let new_hash = hex::encode(&Sha256::digest(&table.key)[..16]);
    let (said, _server, table) = without(server, &table, &[&new_hash]);
    assert!(said.contains("links to single games"), "{said}");
    let with = |key| Resource { key, path: game.path.clone(), ..table.clone() }.get("").status;
    assert_eq!([table.key.clone(), old.key, key].map(with), [200, 401, 401]);
}
