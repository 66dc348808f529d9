//! One table from a backup, and what a restore says.

use std::fs;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::backup::{self, backup_of, operator};
use super::deleting::{game_saying, wait_until_gone};
use super::format_3;
use super::formats::{sample, standings};
use super::resources::{at, delete_for_good};
use crate::harness::Server;
use crate::harness::api::{HTTP, Resource, send, text};

/// The lines of a backup between its date and its hash.
fn records(server: &Server) -> Vec<String> {
    let all = String::from_utf8(backup_of(&server.data())).unwrap();
    all.lines().filter(|it| it.starts_with(r#"{"record""#)).map(String::from).collect()
}

/// Stops the server for it.
fn restore(server: &mut Server, backup: &[u8], args: &[&str]) -> Result<String, String> {
    let file = server.data().with_file_name("to-restore");
    fs::write(&file, backup).unwrap();
    server.kill();
    let said = operator(&server.data(), &[&["restore", file.to_str().unwrap()], args].concat());
    server.restart();
    assert_eq!(server.log(), "");
    said
}

fn named(server: &Server, name: &str) -> Resource {
    let request = HTTP.post(format!("{}/v1/tables", server.url));
    server.table_of(&send(request.json(&json!({"name": name}))).ok())
}

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");
}

#[test]
fn one_table_comes_whole_and_the_others_are_untouched() {
    let mut server = Server::start();
    game_saying(&server.table(), "stays-here");
    let before = records(&server);
    let said = restore(&mut server, &format_3::backup(), &["--table", " FJÄLLSTUGAN"]).unwrap();
    assert_says(&said, &["(Fjällstugan)", "written on 2025-06-10", "Links are as they were"]);

    let table = text(&format_3::keys()["id"]);
    assert_eq!(
        Vec::from_iter(records(&server).into_iter().filter(|it| !it.contains(&table))),
        before
    );
    format_3::assert_has_the_table_and_its_bin(&server);
}

#[test]
fn its_links_are_as_they_were_in_the_backup() {
    let mut server = Server::start();
    let old = server.table();
    let backup = backup_of(&server.data());
    let new = server.table_of(&send(old.request("POST", "/keys")).ok());
    delete_for_good(&new);
    assert_says(&restore(&mut server, &backup, &["--table", old.id()]).unwrap(), &["Restored"]);
    assert_eq!([old, new].map(|it| it.get("/games").status), [200, 401]);
}

#[test]
fn a_refusal_lists_the_backups_tables_and_changes_nothing() {
    let other = Server::start();
    let twins = [named(&other, "Stugan"), named(&other, "stugan")];
    let (backup, mut server) = (backup_of(&other.data()), Server::start());
    server.table();
    let before = records(&server);
    for (args, cause) in [
        (&[][..], "already holds tables"),
        (&["--table", "Hytta"], "no table with the id or name \"Hytta\""),
        (&["--table", "Stugan"], "several tables"),
    ] {
        let said = restore(&mut server, &backup, args).unwrap_err();
        assert_says(&said, &["Nothing was", cause, "--table", twins[0].id(), twins[1].id()]);
    }
    let (cut, args) = (&backup[..backup.len() - 9], ["--table", twins[0].id()]);
    assert_says(&restore(&mut server, cut, &args).unwrap_err(), &["is damaged"]);
    assert_eq!(records(&server), before);

    restore(&mut server, &backup, &args).unwrap();
    let once = records(&server);
    assert_says(&restore(&mut server, &backup, &args).unwrap_err(), &["already", "--data"]);
    assert_eq!(records(&server), once);
}

#[test]
fn a_table_that_is_named_comes_out_of_the_bin_of_the_backup_or_of_the_folder() {
    let mut server = Server::start();
    let table = server.table_of(&format_3::keys()["binned"]);
    for says in ["out of the bin", "lay in the bin"] {
        let said = restore(&mut server, &format_3::backup(), &["--table", "Gamla bordet"]).unwrap();
        assert_says(&said, &[says]);
        assert_eq!(standings(&table.all("games")[0]), "1. Per 103, 2. Eva 97");
        let is_marked = || operator(&server.data(), &["tables"]).unwrap().contains("[in the bin");
        assert!(!is_marked());
        send(table.request("DELETE", "")).ok();
        assert!(is_marked());
    }
}

#[test]
fn a_game_that_was_deleted_for_good_comes_back_through_the_bin() {
    let mut server = Server::start();
    let table = server.table();
    let [lost, played_on] = ["goes-away", "stays-here"].map(|it| game_saying(&table, it));
    let backup = backup_of(&server.data());
    played_on.record(json!({"type": "deal"})).ok();
    game_saying(&table, "later");
    let whole = table.get("/export").ok();
    delete_for_good(&lost);
    wait_until_gone(&server, "goes-away");
    let without = table.get("/export").ok();

    let said = restore(&mut server, &backup, &["--table", table.id()]).unwrap();
    assert_says(&said, &["Games that it lacked: 1.", "are as they are now"]);
    assert_eq!(table.get("/export").ok(), without);
    assert_eq!(send(lost.request("POST", "/restore")).ok()["number"], 1);
    assert_eq!(table.get("/export").ok(), whole);
}

#[test]
fn such_a_game_gets_a_new_number_if_its_own_has_been_given_again() {
    let first = Server::start();
    let table = first.table();
    let mut server = backup::restore(&backup_of(&first.data())).unwrap();
    for name in ["Anna", "Bo"] {
        table.start("svarteper", &[name, "Ola"], json!({}));
    }
    let table = at(&server, &table);
    table.start("svarteper", &["Cia", "Ola"], json!({}));
    restore(&mut server, &backup_of(&first.data()), &["--table", table.id()]).unwrap();
    for game in table.get("/bin").ok()["games"].as_array().unwrap() {
        send(table.game_of(game).request("POST", "/restore")).ok();
    }
    table.start("svarteper", &["Dag", "Ola"], json!({}));
    let line = |game: Value| format!("{} {}", game["number"], text(&game["players"][0]));
    let games = Vec::from_iter(table.all("games").into_iter().map(line));
    assert_eq!(games, ["4 Dag", "3 Bo", "2 Anna", "1 Cia"]);
}

#[test]
fn what_lay_in_the_bin_of_an_old_backup_gets_30_new_days() {
    let (mut server, least) = (Server::start(), Timestamp::now() + SignedDuration::from_hours(719));
    let said = restore(&mut server, &format_3::backup(), &[]).unwrap();
    assert_says(&said, &[" days ago.", "in the bin: 1. Games: 1. Joins of players: 1."]);
    let bin = server.table_of(&format_3::keys()).get("/bin").ok();
    for list in ["games", "joins"] {
        assert!(text(&bin[list][0]["goes_at"]).parse::<Timestamp>().unwrap() > least, "{bin}");
    }
}

#[test]
fn a_backup_of_version_1_is_dated_by_its_latest_entry() {
    let file = sample("1", "backup.jsonl");
    for args in [&[][..], &["--table", "Stugan på Ø"]] {
        let args = [&["restore", file.to_str().unwrap()], args].concat();
        let said = operator(TempDir::new().unwrap().path(), &args).unwrap();
        assert_says(&said, &["undated, but its latest entry was made on 2026-12-25 at 03:34 UTC"]);
    }
}
