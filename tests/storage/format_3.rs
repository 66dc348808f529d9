//! The samples of format 3, which are never changed. Their bins are more than 30 days old, so a server
//! empties them, and a restore gives them new time.

use serde_json::{Value, json};

use super::backup::{backup_of, restore};
use super::deleting::wait_until_gone;
use super::files::Files;
use super::formats::{assert_exports, assert_holds, data_folder, json_in, read, standings};
use crate::harness::Server;
use crate::harness::api::{Resource, send, text};

pub fn folder() -> Files {
    data_folder("3")
}

pub fn backup() -> Vec<u8> {
    read("3", "backup.jsonl.gz")
}

fn export() -> Vec<u8> {
    read("3", "export.json.gz")
}

/// Of the table Fjällstugan, with its first game's, and those of the `binned` table Gamla bordet.
pub fn keys() -> Value {
    json_in("3", "keys.json")
}

/// The first game is settled and half paid. The second was too, and is reopened.
fn assert_has_the_figures(table: &Resource) {
    let expected = [
        "1. Ola 0, 2. Kari 1, 2. Kaja 1",
        "1. Nils 1, 1. Ola 1",
        "1. Ola 0, 2. Nils 1",
        "1. Dag 108, 2. Bo 100, 3. Anna 98, 4. Cia 94",
        "1. Cia 114, 2. Anna 100, 3. Dag 96, 4. Bo 90",
    ];
    let games = table.all("games");
    assert_eq!(Vec::from_iter(games.iter().map(standings)), expected);
    let shown = games.iter().map(|game| standings(&table.game_of(game).get("").ok()));
    assert_eq!(Vec::from_iter(shown), expected);

    let payments = json!([
        {"from": "Anna", "to": "Cia", "chips": 10, "amount": "5.00", "paid": true},
        {"from": "Dag", "to": "Cia", "chips": 4, "amount": "2.00", "paid": false},
    ]);
    let recorded = json!([{"id": "1", "games": [1], "payments": payments}]);
    assert_holds(&table.all("settlements").into(), &recorded);
    let owed = json!({
        "games": [2],
        "payments": [{"from": "Anna", "to": "Dag", "chips": 2, "amount": "1.00"}],
        "already_paid": [{"settlement": "2", "from": "Cia", "to": "Dag", "chips": 6}],
    });
    assert_holds(&table.get("/settlement?chip_value=last").ok(), &owed);
    assert_eq!(table.get("/households").ok()["households"], json!([["Anna", "Bo"]]));
    assert_exports(table, &export());
}

fn assert_has_the_table(server: &Server) -> Resource {
    let table = server.table_of(&keys());
    assert_has_the_figures(&table);
    let again = table.request("POST", "/settlements?chip_value=0.50");
    assert_eq!(send(again.header("idempotency-key", "first")).ok()["id"], "1");

    let [play, watch] = ["play", "watch"]
        .map(|it| Resource { key: text(&keys()["game_keys"][it]), ..table.clone() });
    let games = table.all("games");
    let opened = games.iter().map(|game| play.game_of(game).get("").status);
    assert_eq!(Vec::from_iter(opened), [404, 404, 404, 200, 200]);
    play.get("/export").refused(403, "game_only");
    watch.game_of(&games[4]).record(json!({"type": "deal"})).refused(403, "watch_only");
    table
}

/// It brings back what lies in the bin.
pub fn assert_has_the_table_and_its_bin(server: &Server) {
    let table = assert_has_the_table(server);
    let bin = table.get("/bin").ok();
    assert_holds(&bin, &json!({"games": [{"number": 3}], "joins": [{"from": "Nisse"}]}));
    let game = send(table.game_of(&bin["games"][0]).request("POST", "/restore")).ok();
    assert_eq!(standings(&game), "1. Cia 150, 2. Bo 100, 2. Dag 100, 4. Anna 50");
    send(table.request("DELETE", &format!("/joins/{}", text(&bin["joins"][0]["id"])))).ok();
    assert_eq!(standings(&table.all("games")[2]), "1. Ola 0, 2. Nisse 1");
}

pub fn assert_is_the_whole_store(server: &Server) {
    assert_has_the_table_and_its_bin(server);
    let binned = server.table_of(&keys()["binned"]);
    binned.get("/games").refused(401, "unauthorized");
    send(binned.request("POST", "/restore")).ok();
    assert_eq!(standings(&binned.all("games")[0]), "1. Per 103, 2. Eva 97");
}

#[test]
fn a_data_folder_opens_and_what_has_had_its_30_days_leaves_the_disk() {
    let (files, old) = (folder(), ["binned-game", "binned-table", "Gamla bordet", "Nisse"]);
    assert!(old.iter().all(|text| files.holding(text).contains(&"journal")));
    let server = Server::start_in(files.write(), &[]);
    old.iter().for_each(|text| wait_until_gone(&server, text));
    assert_eq!(assert_has_the_table(&server).get("/bin").ok(), json!({"games": [], "joins": []}));
    send(server.table_of(&keys()["binned"]).request("POST", "/restore"))
        .refused(401, "unauthorized");
    assert_eq!(server.log(), "");
}

#[test]
fn a_backup_of_it_has_the_bins() {
    let folder = folder().write();
    assert_is_the_whole_store(&restore(&backup_of(&folder.path().join("data"))).unwrap());
}

#[test]
fn a_backup_of_version_2_restores() {
    assert_is_the_whole_store(&restore(&backup()).unwrap());
}

#[test]
fn an_export_of_version_3_imports() {
    let server = Server::start();
    assert_has_the_figures(&server.table_of(&server.import(export()).ok()));
}
