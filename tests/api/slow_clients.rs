//! Clients that send or read slowly hold little, block nobody, and keep no rights that they have lost.

use std::io::{Read, Write};

use super::limits::{begin, status_on};
use super::*;

/// With an export of about `megabytes`, in 20 games.
fn large_table(server: &Server, megabytes: usize) -> Resource {
    let at = "2026-07-12T19:00:00Z";
    let transfer = json!({"type": "transfer", "from": "Anna", "to": "Bo", "chips": 1, "reason": "🂡".repeat(200)});
    let requests = vec![json!({"at": at, "events": vec![transfer; 3]}); 20 * megabytes];
    let game = json!({"created_at": at, "kind": "komet", "players": THREE, "rules": {}, "requests": requests});
    let file = json!({"format": "kortbord-table", "version": 2, "games": vec![game; 20]});
    let import = server.request("POST", "/v1/tables/import").body(file.to_string());
    server.table_of(&send(import.timeout(std::time::Duration::from_secs(600))).ok())
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn exports_that_nobody_reads_take_little_memory_and_hold_up_no_other() {
    let mut server = Server::start();
    let table = large_table(&server, 11);
    server.restart();
    let (before, watcher) = (server.peak_megabytes(), table.as_watcher());
    let sockets = Vec::from_iter((0..40).map(|_| begin("GET", &watcher, "/export", "\r\n")));
    sockets.iter().for_each(|socket| assert_eq!(status_on(socket), 200));
    let file = table.get("/export");
    assert!(file.text.len() > 11_000_000 && list(&file.json["games"]).len() == 20);
    assert!(server.peak_megabytes() < before + 100, "{before} {}", server.peak_megabytes());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_reader_that_has_stalled_loses_its_connection() {
    let server = Server::start();
    let table = large_table(&server, 20);
    let open_files = || std::fs::read_dir(format!("/proc/{}/fd", server.pid())).unwrap().count();
    let socket = begin("GET", &table, "/export", "\r\n");
    assert_eq!(status_on(&socket), 200);
    std::thread::sleep(std::time::Duration::from_secs(2));
    let with_it = open_files();
    let mut seen = 0;
    wait_until("it is dropped", || {
        seen = if open_files() < with_it { seen + 1 } else { 0 };
        seen > 100
    });
    let mut rest = Vec::new();
    assert!((&socket).read_to_end(&mut rest).is_err() && rest.len() < 19_000_000);
}

#[test]
#[ignore = "slow"]
fn a_slow_export_is_of_the_moment_it_began_or_breaks_off() {
    let server = Server::start();
    let table = large_table(&server, 20);
    let (whole, last) = (table.get("/export").text, table.game_of(&table.all("games")[0]));
    let slow = table.request("GET", "/export").send().unwrap();
    last.enter("transfer Anna Bo 1");
    table.rename("Anna", "Ylva").ok();
    assert!(slow.text().unwrap() == whole);

    let slow = table.request("GET", "/export").send().unwrap();
    send(table.request("POST", "/keys")).ok();
    assert!(slow.text().is_err());
}

#[test]
fn a_dripping_import_holds_up_no_other() {
    let server = Server::start();
    let table = server.table();
    let mut dripping = begin("POST", &table, "/import", "content-length: 3000000\r\n\r\n");
    let file = json!({"format": "kortbord-table", "version": 2, "games": []}).to_string();
    dripping.write_all(&vec![b' '; 2_000_000]).unwrap();
    large_table(&server, 2);
    write!(dripping, "{}{file}", " ".repeat(1_000_000 - file.len())).unwrap();
    assert_eq!(status_on(&dripping), 200);
}

#[test]
fn a_write_whose_body_ends_after_the_keys_were_replaced_is_refused() {
    let (server, table, game) = komet();
    let before = table.get("/export").text;
    let writes = [
        ("POST", &game, "/events", json!({"type": "deal"})),
        ("POST", &game, "/events/batch", json!({"events": [{"type": "deal"}]})),
        ("POST", &game, "/say", json!({"text": "deal"})),
        ("PATCH", &game, "", json!({"note": "Late"})),
        ("PATCH", &table, "", json!({"name": "Late"})),
        ("POST", &table, "/games", json!({"kind": "komet", "players": THREE})),
        ("POST", &table, "/import", before.parse().unwrap()),
        ("POST", &table, "/players/rename", json!({"from": "Bo", "to": "Late"})),
        ("POST", &table, "/players/guest", json!({"player": "Bo", "guest": true})),
        ("POST", &table, "/keys", json!({})),
    ];
    let begun = writes.map(|(method, at, more, body)| {
        let body = body.to_string();
        (
            more,
            begin(method, at, more, &format!("content-length: {}\r\n\r\n ", body.len() + 1)),
            body,
        )
    });
    std::thread::sleep(std::time::Duration::from_millis(200));
    let table = server.table_of(&send(table.request("POST", "/keys")).ok());
    for (more, mut socket, body) in begun {
        socket.write_all(body.as_bytes()).unwrap();
        assert_eq!(status_on(&socket), 401, "{more}");
    }
    assert_eq!(table.get("/export").text, before);
}
