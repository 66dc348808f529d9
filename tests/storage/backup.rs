use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::resources::at;
use super::writers::Writers;
use crate::harness::api::{Resource, send, text};
use crate::harness::{Server, kortbord};

/// What an operator's command printed: `Ok` on success.
pub fn operator(data: &Path, args: &[&str]) -> Result<String, String> {
    let output = kortbord().args(args).arg("--data").arg(data).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The file is left beside `data`.
pub fn backup_of(data: &Path) -> Vec<u8> {
    let file = data.with_file_name("backup");
    operator(data, &["backup", file.to_str().unwrap()]).unwrap();
    fs::read(file).unwrap()
}

pub fn restore(backup: &[u8]) -> Result<Server, String> {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("backup");
    fs::write(&file, backup).unwrap();
    operator(&folder.path().join("data"), &["restore", file.to_str().unwrap()])?;
    Ok(Server::start_in(folder, &[]))
}

fn first_deal(game: &Resource) -> serde_json::Value {
    let batch = json!({"events": [{"type": "deal"}, {"type": "loser", "player": "Åse"}]});
    send(game.request("POST", "/events/batch").header("idempotency-key", "first").json(&batch)).ok()
}

/// A stopped server with one game, and the backup that was taken while it ran.
fn backed_up() -> (Server, Resource, String) {
    let mut server = Server::start();
    let game = server.table().start("svarteper", &["Ola", "Åse"], json!({}));
    first_deal(&game);
    let file = server.data().with_file_name("backup");
    let said = operator(&server.data(), &["backup", file.to_str().unwrap()]);
    assert!(said.unwrap().contains("Tables in it: 1."));
    server.kill();
    (server, game, fs::read_to_string(file).unwrap())
}

/// The same server, from a backup whose lines of records have been changed by `edit`.
pub fn with_records(mut server: Server, edit: impl FnOnce(&str) -> String) -> Server {
    server.kill();
    let backup = String::from_utf8(backup_of(&server.data())).unwrap();
    let (first, rest) = backup.split_once('\n').unwrap();
    let (records, mut hash) = (edit(rest.trim_end().rsplit_once('\n').unwrap().0), Sha256::new());
    let header = first.parse::<serde_json::Value>().unwrap();
    hash.update(format!("{}\n", text(&header["kortbord_backup"]["written_at"])));
    for line in records.lines() {
        let record = &line.parse::<serde_json::Value>().unwrap()["record"];
        hash.update(format!("{}\n{}\n", record[0].as_str().unwrap(), record[1]));
    }
    let end = json!({"end": {"sha256": hex::encode(hash.finalize())}});
    restore(format!("{first}\n{records}\n{end}\n").as_bytes()).unwrap()
}

#[test]
fn a_restored_server_has_the_same_ids_keys_and_idempotency_keys() {
    let (_old, game, backup) = backed_up();
    assert!(!backup.contains(&game.key));
    let utf16: Vec<u8> =
        format!("\u{feff}{backup}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        backup.clone().into(),
        format!("\u{feff}{}", backup.replace('\n', "\r\n\r\n")).into(),
        utf16,
    ] {
        let server = restore(&file).unwrap();
        let again = first_deal(&at(&server, &game));
        assert_eq!((&again["replayed"], &again["game"]["seq"]), (&json!(true), &json!(2)));
        assert_eq!(
            again["game"]["standings"][1],
            json!({"player": "Åse", "rank": 2, "score": 1, "seated": true})
        );
    }
}

#[test]
fn a_damaged_backup_restores_nothing() {
    let (_old, _, backup) = backed_up();
    let without_the_end = &backup[..=backup.trim_end().rfind('\n').unwrap()];
    for (file, cause) in [
        (without_the_end, "cut short"),
        (&backup[..backup.len() - 9], "is damaged"),
        (&backup.replace("Ola", "Ole"), "has been changed"),
        (&backup.replacen("\"written_at\":\"2", "\"written_at\":\"1", 1), "has been changed"),
        (&backup.replacen("\"version\":2", "\"version\":3", 1), "a newer Kortbord"),
        (&format!("{backup}{backup}"), "after its end"),
        (r#"{"format": "kortbord-table"}"#, "not a backup"),
    ] {
        let said = restore(file.as_bytes()).expect_err(cause);
        assert!(said.contains("Nothing was restored") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_restore_never_overwrites_tables_and_a_backup_needs_a_real_folder() {
    let (server, _, _) = backed_up();
    let file = server.data().with_file_name("backup");
    let file = file.to_str().unwrap();
    assert!(
        operator(&server.data(), &["restore", file]).unwrap_err().contains("already holds tables")
    );
    let mistyped = server.data().with_file_name("dtaa");
    assert!(
        operator(&mistyped, &["backup", file]).unwrap_err().contains("not a Kortbord data folder")
    );
}

#[test]
fn the_operator_gives_a_table_new_keys() {
    let (mut server, game, _) = backed_up();
    let listed = operator(&server.data(), &["tables"]).unwrap();
    let row = listed.lines().find(|row| row.contains("(Ola, Åse)")).unwrap();
    let said = operator(&server.data(), &["new-keys", row.split(' ').next().unwrap()]).unwrap();
    assert!(
        operator(&server.data(), &["new-keys", "nope"])
            .unwrap_err()
            .contains("No table has the id")
    );
    server.restart();

    let with_key =
        |key: &str| Resource { key: key.lines().next().unwrap().to_owned(), ..game.clone() };
    let [play, watch] =
        said.split("#key=").skip(1).map(with_key).collect::<Vec<_>>().try_into().unwrap();
    game.get("").refused(401, "unauthorized");
    watch.record(json!({"type": "deal"})).refused(403, "watch_only");
    assert_eq!(play.record(json!({"type": "deal"})).ok()["game"]["deals_done"], 1);
}

#[test]
fn a_backup_taken_under_writers_holds_all_that_was_acknowledged_before_it() {
    let server = Server::start();
    let writers = Writers::new(&server);
    writers.during(|| {
        for _ in 0..3 {
            writers.wait_for(40);
            let before = writers.acknowledged();
            let restored = restore(&backup_of(&server.data())).unwrap();
            assert!(writers.whole_requests_at(&restored) >= before);
        }
    });
    assert!(operator(&server.data(), &["tables"]).unwrap().contains("(Anna, Bo)"));
}

#[test]
fn a_dash_is_standard_output_or_input() {
    let (server, game, _) = backed_up();
    for command in ["backup", "salvage"] {
        let folder = TempDir::new().unwrap();
        let run = |words: [&str; 2], data: &Path| {
            let mut program = kortbord();
            program.args(words).arg("--data").arg(data).current_dir(folder.path());
            program.stdout(Stdio::piped()).stderr(Stdio::piped());
            program
        };
        let mut writer = run([command, "-"], &server.data()).spawn().unwrap();
        let mut reader = run(["restore", "-"], &folder.path().join("data"));
        let read = reader.stdin(writer.stdout.take().unwrap()).output().unwrap();
        let written = writer.wait_with_output().unwrap();
        assert!(written.status.success() && read.status.success(), "{written:?} {read:?}");
        assert!(String::from_utf8(written.stderr).unwrap().contains("Tables in it: 1."));
        assert!(read.stderr.is_empty() && !folder.path().join("-").exists());
        let restored = Server::start_in(folder, &[]);
        assert_eq!(at(&restored, &game).get("").ok()["deals_done"], 1);
    }
    // A backup that nobody has taken is no success.
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let lost =
        kortbord().args(["backup", "-", "--data"]).arg(server.data()).stdout(writer).output();
    assert!(!lost.unwrap().status.success());
}
