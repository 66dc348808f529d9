//! Tables, their games, links and keys, and data out and in.

use std::fs;

use super::relay::Relay;
use super::{guest, join};
use crate::harness::api::{send, text};
use crate::harness::{Kort, Server};

#[test]
fn a_link_lets_a_guest_play_or_only_watch() {
    let (_server, host) = Kort::after("new svarteper Ola Kari");
    host.ok("link").says("--lan");
    guest(&host, "play").ok("loser Ola");
    let watcher = guest(&host, "watch");
    assert_eq!(watcher.scores(), "Kari 0, Ola 1");
    watcher.run("loser Kari").exits(3);
    assert!(!watcher.ok("link").out.contains("To play"));

    host.ok(&join(&host, "link", "watch"));
    host.ok("loser Kari");
    host.run(&format!("join {}/", host.server)).exits(2).says("#key=");
    host.run(&format!("join {}/#key=nobodys", host.server)).exits(3);
}

#[test]
fn a_television_is_let_in_by_its_code() {
    let (server, kort) = Kort::after("new svarteper Ola Kari");
    kort.ok("link").says(&format!("{}/tv ", server.url));
    kort.run("tv 123456").exits(3).says("No television is waiting");
    kort.run("tv 123").exits(2).says("6 digits");
    let made = send(server.request("POST", "/v1/screens")).ok();
    let code = text(&made["code"]);
    let ask = server.request("GET", &format!("/v1/screens/{code}"));
    kort.ok(&format!("tv {} {}", &code[..3], &code[3..])).says("television");
    let key = text(&send(ask.bearer_auth(text(&made["secret"]))).ok()["watch_key"]);
    assert!(text(&kort.json("link")["watch"]["url"]).ends_with(&key));
}

#[test]
fn a_table_with_no_name_goes_by_its_newest_games_players_and_day() {
    let (_server, host) = Kort::after("new svarteper Ola Kari");
    let day = host.ok("games").out.split_whitespace().find(|it| it.len() == 10).unwrap().to_owned();
    let phone = guest(&host, "play");
    for kort in [&host, &phone] {
        kort.ok("tables").says(&format!("Ola, Kari ({day})"));
    }
    phone.ok("new komet Anna Bo");
    host.ok("status");
    let id = text(&host.json("tables")["tables"][0]["id"]);
    host.ok(&format!("table use {}", &id[..8])).says("Anna, Bo (");
    host.ok("table rename Hytta");
    assert!(!host.ok("tables").says("Hytta").out.contains("Anna"));
}

#[test]
fn a_new_game_says_how_long_it_is_and_what_was_left_unfinished() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari; loser Ola");
    kort.ok("new komet Anna Bo Cia --laps 2").says("deal 1 of 6").says("kort finish --game 1");
    kort.ok("finish --game 1").says("Kari");
    assert_eq!(kort.ok("new svarteper").err, "", "nothing was played in game 2");
    kort.all("loser Bo; finish");
    assert_eq!(kort.ok("new komet").err, "");
}

#[test]
fn it_stays_on_its_own_game_and_goes_on_with_the_same_players() {
    let (_server, kort) = Kort::after("new komet A B C; claim A K");
    let (theirs, ours) = (guest(&kort, "play"), guest(&kort, "play"));
    theirs.all("new komet D E F; claim D K");
    kort.ok("games").says("* 1");
    assert_eq!(kort.json("undo")["game"]["number"], 1);
    assert_eq!(kort.json("say B tog esset")["game"]["number"], 1);
    ours.ok("status").says("no game of its own here, and takes game 2");

    kort.all("void; finish");
    kort.ok("standings").says("Another game is on: game 2");
    ours.ok("new komet C A B");
    kort.ok("standings").says("Now on game 3");
    assert_eq!(kort.ok("standings").err, "");
    assert_eq!(theirs.json("status")["seq"], 2);
}

#[test]
fn a_chosen_game_stays_until_another_is_chosen() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari");
    let phone = guest(&kort, "play");
    phone.ok("new komet Anna Bo");
    kort.ok("use 1");
    phone.ok("new komet Cia Dag");
    kort.ok("loser Ola");
    kort.ok("games").says("* 1").says("Cia, Dag");
    kort.ok("standings --game 2").says("Anna");
    kort.run("use 9").exits(2);

    phone.ok("delete game 1 --yes");
    kort.run("loser Ola").exits(3).says("kort use");
    kort.ok("use").says("game 3");
}

#[test]
fn tables_are_made_chosen_renamed_and_forgotten() {
    let (_server, kort) =
        Kort::after("table new Hytta; new svarteper Ola Kari; table new; new komet Anna Bo");
    kort.ok("table rename Fredag");
    kort.ok("tables").says("  1  Hytta").says("* 2  Fredag");
    kort.ok("standings --table hytta").says("Ola");
    kort.ok("standings").says("Anna");
    kort.ok("table use 1");
    kort.ok("standings").says("Ola");
    kort.ok("table forget --yes").says("Fredag");
    assert_eq!(kort.count("tables"), 1);
}

#[test]
fn nothing_is_deleted_without_a_yes() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari; new komet Anna Bo");
    for line in ["delete game", "delete table", "table new-keys", "table forget"] {
        kort.run(line).exits(2).says("--yes");
    }
    kort.ok("delete game --yes").says("game 2");
    kort.ok("standings").says("Ola");
    let phone = guest(&kort, "play");
    kort.ok("delete table --yes");
    kort.run("status").exits(3).says("knows no table");
    phone.run("status").exits(3).says("kort bin restore table");
    kort.ok("bin delete table --yes");
    phone.run("status").exits(3).says("kort join");
}

#[test]
fn new_keys_shut_out_the_old_links() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari");
    let phone = guest(&kort, "play");
    kort.all("table new-keys --yes; loser Ola");
    phone.run("status").exits(3).says("new keys");
}

#[test]
fn an_export_imports_whole_however_it_was_saved() {
    let (_server, kort) =
        Kort::after("new komet Åsa Bo; tally 0 3; tally 2 0; undo; export table.json");
    let (log, text) = (kort.json("log"), fs::read_to_string(kort.path("table.json")).unwrap());
    assert_eq!(kort.ok("export").out.trim_end(), text.trim_end());
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for form in [text.as_bytes(), &utf16, &encoding_rs::WINDOWS_1252.encode(&text).0] {
        kort.save("saved.json", form);
        kort.ok("import saved.json");
        assert_eq!(kort.json("log"), log);
    }
    kort.save("cut.json", &text.as_bytes()[..text.len() / 2]);
    kort.run("import cut.json").exits(3).says("Nothing from cut.json");
    assert_eq!(kort.count("tables"), 4);
}

#[test]
fn a_locked_server_makes_tables_for_its_operator() {
    let key = "the-operators-key-0123456789abcdef";
    let server = Server::start_with(&["--operator-key", key]);
    let kort = Kort::at(&server.url);
    kort.run("new komet Anna Bo").exits(3).says("KORT_OPERATOR_KEY");
    kort.run_with("KORT_OPERATOR_KEY", key, "new komet Anna Bo").exits(0);
    kort.all("new komet; export table.json");
    kort.run("import table.json").exits(3).says("KORT_OPERATOR_KEY");
}

#[test]
fn a_key_follows_its_server_to_a_new_port_and_goes_to_no_other() {
    let (server, mut kort) = Kort::after("new svarteper Ola Kari");
    let (other, new_port) = (Server::start(), Relay::to(&server));
    kort.server = other.url.clone();
    kort.run("status").exits(3).says("knows no table");
    kort.server = new_port.url.clone();
    kort.ok("loser Ola");
    kort.ok("tables").says(&new_port.url);
}

#[cfg(unix)]
#[test]
fn keys_are_readable_by_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let (_server, kort) = Kort::after("new svarteper Ola Kari; loser Ola");
    let files = kort.path("home").read_dir().unwrap().map(|file| file.unwrap().path());
    for path in files.chain([kort.path("home"), kort.path("home/tables.json")]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[test]
fn a_damaged_keyring_is_never_written_over() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari");
    kort.save("home/tables.json", "{\"tables\": [");
    kort.run("new komet Anna Bo").exits(3).says("tables.json");
    assert_eq!(fs::read_to_string(kort.path("home/tables.json")).unwrap(), "{\"tables\": [");
}
