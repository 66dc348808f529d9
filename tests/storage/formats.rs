//! What each released format wrote must open, whole, in every later release. Never change the files
//! in `formats/` or what is expected of them: a new format gets a new folder beside the old.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::{Value, json};

use super::backup::{backup_of, operator, restore};
use super::files::Files;
use crate::harness::api::{Resource, send, text};
use crate::harness::{Server, kortbord};

pub fn sample(format: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/storage/formats").join(format).join(name)
}

fn unpacked(bytes: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(bytes).read_to_end(&mut plain).unwrap();
    plain
}

/// Unpacked, if it is packed.
pub fn read(format: &str, name: &str) -> Vec<u8> {
    let bytes = fs::read(sample(format, name)).unwrap();
    if name.ends_with(".gz") { unpacked(&bytes) } else { bytes }
}

pub fn json_in(format: &str, name: &str) -> Value {
    serde_json::from_slice(&read(format, name)).unwrap()
}

pub fn data_folder(format: &str) -> Files {
    let unpack = |(name, bytes): (String, Vec<u8>)| (name.replace(".gz", ""), unpacked(&bytes));
    Files(Files::of(&sample(format, "data")).0.into_iter().map(unpack).collect())
}

pub fn standings(game: &Value) -> String {
    let place = |it: &Value| format!("{}. {} {}", it["rank"], text(&it["player"]), it["score"]);
    game["standings"].as_array().unwrap().iter().map(place).collect::<Vec<_>>().join(", ")
}

/// Later releases may say more, but all that was said then must still be said.
pub fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (_, Value::Object(then)) => {
            then.iter().for_each(|(field, then)| assert_holds(&now[field], then))
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

/// All that an earlier export had, in today's version.
pub fn assert_exports(table: &Resource, then: &[u8]) {
    let mut then: Value = serde_json::from_slice(then).unwrap();
    then["version"] = 3.into();
    assert_holds(&table.get("/export").ok(), &then);
}

fn assert_is_the_format_1_table(table: &Resource) {
    let summaries = table.all("games");
    let games: Vec<Resource> =
        summaries.iter().rev().map(|summary| table.game_of(summary)).collect();
    let expected = [
        "1. Dag 127, 2. Anna 95, 3. Bosse 85, 4. Cia 74",
        "1. Åse 82, 2. Ola -44, 3. Kari -48",
        "1. Åse 0, 2. Ola 1, 2. Kari 1",
        "1. Kari 0, 2. Ola 1",
        "1. Ola 0, 1. Kari 0",
        "1. Ola 0, 1. Kari 0",
    ];
    assert_eq!(
        games.iter().map(|game| standings(&game.get("").ok())).collect::<Vec<_>>(),
        expected
    );
    assert_eq!(summaries.iter().rev().map(standings).collect::<Vec<_>>(), expected);

    let then = json_in("1", "replies.json");
    assert_holds(&table.get("/standings").ok(), &then["all_time"]);
    assert_holds(&games.iter().map(|game| game.all("events")).collect(), &then["logs"]);
    assert_exports(table, &read("1", "export.json"));

    // The first game was left in the middle of a deal, after a batch.
    assert_eq!(games[0].get("").ok()["komet"]["due"], "6H");
    let owed = table.get("/settlement").ok();
    assert_eq!(games[0].record(json!({"type": "undo"})).ok()["game"]["phase"], "between_deals");
    // That deal was in its stored scores, and must be in no settlement.
    assert_eq!((&owed["games"], &table.get("/settlement").ok()), (&json!([1, 2]), &owed));
}

fn assert_is_the_format_1_store(server: &Server) {
    let table = server.table_of(&json_in("1", "keys.json"));
    let first = table.game_of(table.all("games").last().unwrap());
    let again = first.request("POST", "/events").header("idempotency-key", "1/1");
    assert_eq!(send(again.json(&json!({"type": "deal"}))).ok()["replayed"], true);
    let watch = Resource { key: text(&json_in("1", "keys.json")["keys"]["watch"]), ..first };
    watch.record(json!({"type": "undo"})).refused(403, "watch_only");
    assert_is_the_format_1_table(&table);
}

#[test]
fn a_data_folder_of_format_1_opens() {
    let server = Server::start_in(data_folder("1").write(), &[]);
    assert!(server.log().contains("format 3") && server.log().lines().count() == 1);
    assert_is_the_format_1_store(&server);
}

#[test]
fn its_migration_can_be_killed_at_any_point() {
    let (old, mut rng) = (data_folder("1"), fastrand::Rng::with_seed(3));
    for _ in 0..12 {
        let folder = old.write();
        let data = folder.path().join("data");
        // Each start is killed once the folder has changed so many times, or is ready.
        for _ in 0..2 {
            let mut command = kortbord();
            command.args(["--listen", "127.0.0.1:0", "--data"]).arg(&data);
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            let names =
                || Vec::from_iter(data.read_dir().unwrap().flatten().map(|it| it.file_name()));
            let (mut seen, mut changes) = (names(), rng.usize(1..10));
            while changes > 0 && (!data.join("head").exists() || data.join("next").exists()) {
                changes -= usize::from(std::mem::replace(&mut seen, names()) != seen);
                assert!(child.try_wait().unwrap().is_none(), "it did not start");
            }
            child.kill().unwrap();
            child.wait().unwrap();
        }
        assert_is_the_format_1_store(&Server::start_in(folder, &[]));
    }
}

/// The steps that come too close together for a kill to fall between them.
#[test]
fn new_files_count_from_when_the_format_is_marked() {
    let (old, new) = (data_folder("1"), data_folder("2"));
    let is_moved = |name: &str, moved: &[&str]| moved.iter().any(|it| name.starts_with(it));
    let steps = ["format", "sled", "journal", "head"];
    for moved in (0..=steps.len()).map(|count| &steps[..count]) {
        let mut files = old.clone();
        files.0.retain(|name, _| !is_moved(name, moved));
        for (name, bytes) in &new.0 {
            let place = if is_moved(name, moved) { name.clone() } else { format!("next/{name}") };
            files.0.insert(place, bytes.clone());
        }
        let server = Server::start_in(files.write(), &[]);
        assert_eq!(format_2_table(&server).get("/games").status == 200, !moved.is_empty());
        assert_is_the_format_1_store(&server);
    }
}

#[test]
fn damage_in_format_1_is_told_as_far_as_it_can_be_seen() {
    let mut files = data_folder("1");
    let db = files.0.get_mut("sled/db").unwrap();
    let middle = db.iter().rposition(|&byte| byte != 0).unwrap() / 2;
    db[middle] ^= 1;
    let server = Server::start_in(files.write(), &[]);
    assert!(server.log().contains("holds later entries than could be read"), "{}", server.log());
    assert!(Files::of(&server.data().join("kept")).0.values().any(|it| *it == files.0["sled/db"]));

    files.0.insert("sled/db".into(), Vec::new());
    let (_, said) = Server::try_start_in(files.write(), &[]).unwrap_err();
    assert!(said.contains("`sled/db` is empty or missing"), "{said}");
}

#[test]
fn a_backup_of_a_format_1_folder_leaves_it_for_the_older_release() {
    let files = data_folder("1");
    let folder = files.write();
    let data = folder.path().join("data");
    assert_is_the_format_1_store(&restore(&backup_of(&data)).unwrap());
    assert!(Files::of(&data) == files);
}

#[test]
fn a_backup_of_format_1_restores() {
    assert_is_the_format_1_store(&restore(&read("1", "backup.jsonl")).unwrap());
}

#[test]
fn an_export_of_format_1_imports() {
    let server = Server::start();
    let imported = server.import(read("1", "export.json")).ok();
    assert_eq!(imported["name"], "Stugan på Ø");
    assert_is_the_format_1_table(&server.table_of(&imported));
}

fn format_2_table(server: &Server) -> Resource {
    server.table_of(&json_in("2", "keys.json"))
}

/// It has every event and house rule that format 1 lacks.
fn assert_is_the_format_2_table(table: &Resource) {
    let games = table.all("games");
    let expected =
        ["1. Per 1100, 2. Åse -900", "1. Ola 0, 2. Kari 2", "1. Cia 101, 2. Bo 100, 3. Anna 89"];
    assert_eq!(games.iter().map(standings).collect::<Vec<_>>(), expected);
    let shown = games.iter().map(|game| standings(&table.game_of(game).get("").ok()));
    assert_eq!(shown.collect::<Vec<_>>(), expected);
    assert_exports(table, &read("2", "export.json.gz"));
}

fn assert_is_the_format_2_store(server: &Server) {
    let table = format_2_table(server);
    assert_is_the_format_2_table(&table);
    let watch = Resource { key: text(&json_in("2", "keys.json")["keys"]["watch"]), ..table };
    send(watch.request("POST", "/keys")).refused(403, "watch_only");
    assert_is_the_format_1_store(server);
}

/// It was migrated from format 1's, and killed with a commit of two frames in the journal alone.
#[test]
fn a_data_folder_of_format_2_opens() {
    let mut server = Server::start_in(data_folder("2").write(), &[]);
    let moved = "kortbord: Moved the tables to format 3, which older releases cannot open.\n";
    assert_eq!(server.log(), moved);
    assert_eq!(fs::read(server.data().join("format")).unwrap(), b"3   \n");
    assert!(!server.data().join("kept").exists());
    server.restart();
    assert_eq!(server.log(), "");
    assert_is_the_format_2_store(&server);
}

#[test]
fn a_format_2_folder_that_is_only_read_or_is_refused_stays_for_the_older_release() {
    let mut files = data_folder("2");
    let folder = files.write();
    let data = folder.path().join("data");
    assert_is_the_format_2_store(&restore(&backup_of(&data)).unwrap());
    assert!(Files::of(&data) == files);

    files.0.retain(|name, _| name != "journal" && name != "head");
    let (folder, said) = Server::try_start_in(files.write(), &[]).unwrap_err();
    assert!(said.contains("more damage than can be mended"), "{said}");
    assert_eq!(fs::read(folder.path().join("data/format")).unwrap(), b"2  \n");
}

#[test]
fn a_format_2_folder_with_a_damaged_file_is_mended_and_moved() {
    for (name, first_byte) in [("format", b'1'), ("format", b'6'), ("head", 0xff)] {
        let mut files = data_folder("2");
        files.0.get_mut(name).unwrap()[0] = first_byte;
        let server = Server::start_in(files.write(), &[]);
        assert!(server.log().contains(&format!("`{name}` was damaged")), "{}", server.log());
        assert_eq!(fs::read(server.data().join("format")).unwrap(), b"3   \n");
        assert_is_the_format_2_store(&server);
    }
}

#[test]
fn a_backup_of_format_2_restores() {
    assert_is_the_format_2_store(&restore(&read("2", "backup.jsonl.gz")).unwrap());
}

#[test]
fn a_folder_of_either_format_is_salvaged_whole() {
    let salvaged = |format| {
        let folder = data_folder(format).write();
        let file = folder.path().join("saved");
        let said = operator(&folder.path().join("data"), &["salvage", file.to_str().unwrap()]);
        assert!(!said.as_ref().unwrap().contains("Table "), "{said:?}");
        restore(&fs::read(file).unwrap()).unwrap()
    };
    assert_is_the_format_1_store(&salvaged("1"));
    assert_is_the_format_2_store(&salvaged("2"));
}

#[test]
fn an_export_of_version_2_imports() {
    let server = Server::start();
    let imported = server.import(read("2", "export.json.gz")).ok();
    assert_is_the_format_2_table(&server.table_of(&imported));
}

/// The rest of format 2: a game of points that was played on past its end score, a date, a note and a guest.
#[test]
fn a_game_of_points_and_its_details_open_from_a_backup_and_an_export() {
    let server = restore(&read("2", "points/backup.jsonl.gz")).unwrap();
    let export = read("2", "points/export.json.gz");
    for made in [json_in("2", "points/keys.json"), server.import(&*export).ok()] {
        let table = server.table_of(&made);
        let game = table.game_of(&table.all("games")[0]).get("").ok();
        assert_eq!(standings(&game), "1. Bo -5, 2. Åse 8, 3. Anna 24");
        let details =
            json!({"points": {"ends_at": null}, "played_on": "2026-07-12", "note": "Stugan"});
        assert_holds(&game, &details);
        assert_exports(&table, &export);
    }
}
