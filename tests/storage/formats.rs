//! What each released format wrote must open, whole, in every later release. Never change the files
//! in `formats/` or what is expected of them: a new format gets a new folder beside the old.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::backup::restore;
use crate::harness::Server;
use crate::harness::api::{Resource, send, text};

fn format_1(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/storage/formats/1").join(name)
}

fn json_in(name: &str) -> Value {
    serde_json::from_slice(&fs::read(format_1(name)).unwrap()).unwrap()
}

fn standings(game: &Value) -> String {
    let place = |it: &Value| format!("{}. {} {}", it["rank"], text(&it["player"]), it["score"]);
    game["standings"].as_array().unwrap().iter().map(place).collect::<Vec<_>>().join(", ")
}

/// Later releases may say more, but all that was said then must still be said.
fn assert_holds(now: &Value, then: &Value) {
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

    let then = json_in("replies.json");
    assert_holds(&table.get("/standings").ok(), &then["all_time"]);
    assert_holds(&games.iter().map(|game| game.all("events")).collect(), &then["logs"]);

    // The first game was left in the middle of a deal, after a batch.
    assert_eq!(games[0].get("").ok()["komet"]["due"], "6H");
    assert_eq!(games[0].record(json!({"type": "undo"})).ok()["game"]["phase"], "between_deals");
}

fn assert_is_the_format_1_store(server: &Server) {
    let table = server.table_of(&json_in("keys.json"));
    let first = table.game_of(table.all("games").last().unwrap());
    let again = first.request("POST", "/events").header("idempotency-key", "1/1");
    assert_eq!(send(again.json(&json!({"type": "deal"}))).ok()["replayed"], true);
    let watch = Resource { key: text(&json_in("keys.json")["keys"]["watch"]), ..first };
    watch.record(json!({"type": "undo"})).refused(403, "watch_only");
    assert_is_the_format_1_table(&table);
}

#[test]
fn a_data_folder_of_format_1_opens() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("data/sled/blobs")).unwrap();
    for name in ["format", "sled/conf", "sled/db"] {
        let mut packed =
            flate2::read::GzDecoder::new(File::open(format_1(&format!("data/{name}.gz"))).unwrap());
        std::io::copy(
            &mut packed,
            &mut File::create(folder.path().join("data").join(name)).unwrap(),
        )
        .unwrap();
    }
    assert_is_the_format_1_store(&Server::start_in(folder, &[]));
}

#[test]
fn a_backup_of_format_1_restores() {
    assert_is_the_format_1_store(&restore(&fs::read(format_1("backup.jsonl")).unwrap()).unwrap());
}

#[test]
fn an_export_of_format_1_imports() {
    let server = Server::start();
    let imported = server.import(fs::read(format_1("export.json")).unwrap()).ok();
    assert_eq!(imported["name"], "Stugan på Ø");
    assert_is_the_format_1_table(&server.table_of(&imported));
}
