//! The limits on a request: the last value that passes, and the first that does not.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::*;

const MIB: usize = 1 << 20;

/// Sends a request's head and `rest`, and leaves the connection open.
pub fn begin(method: &str, at: &Resource, more: &str, rest: &str) -> TcpStream {
    let mut socket = TcpStream::connect(at.server.trim_start_matches("http://")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    let Resource { path, key, .. } = at;
    let head = format!("{method} {path}{more} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {key}");
    socket.write_all(format!("{head}\r\n{rest}").as_bytes()).unwrap();
    socket
}

pub fn status_on(socket: &TcpStream) -> u16 {
    let line = BufReader::new(socket).lines().next().unwrap().unwrap();
    line.split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_body_that_is_too_large_is_refused_before_it_is_sent() {
    let (_server, table, game) = komet();
    let import = Resource { path: "/v1/tables/import".into(), ..table };
    for language in LANGUAGES {
        for (at, more, most) in [(&game, "/events", MIB), (&import, "", 64 * MIB)] {
            let head =
                format!("accept-language: {language}\r\ncontent-length: {}\r\n\r\n", most + 1);
            assert_eq!(status_on(&begin("POST", at, more, &head)), 413);
        }
    }
    let padded = |size: usize| format!("{{\"type\":\"deal\"}}{}", " ".repeat(size - 15));
    let unannounced =
        format!("transfer-encoding: chunked\r\n\r\n{:x}\r\n{}", MIB + 1, padded(MIB + 1));
    assert_eq!(status_on(&begin("POST", &game, "/events", &unannounced)), 413);
    assert_eq!(send(game.request("POST", "/events").body(padded(MIB))).ok()["game"]["seq"], 1);
}

#[test]
fn deep_nesting_is_refused() {
    let (server, _, game) = komet();
    for nest in [r#"{"a":"#, r#"{"games":["#] {
        let deep = nest.repeat(50_000);
        let request = game.request("POST", "/events").body(deep.clone());
        let problem = refused_in_three(request, 400, "bad_request");
        assert!(text(&problem["detail"]).contains("16"), "{problem}");
        server.import(deep).refused(400, "bad_request");
    }
}

#[test]
fn a_batch_holds_a_thousand_events_and_the_largest_sums_are_exact() {
    let stakes = json!({"AD": 1e6 as u32, "KD": 1e6 as u32, "QD": 0, "JD": 0, "10D": 0});
    let rules = json!({"laps": 1000, "starting_chips": 1_000_000, "stakes": stakes});
    let (_server, _, game) = sit_down("komet", &["A", "B"], rules);
    let fines = |count| vec!["transfer A B 1000000"; count].join(" + ");
    refused_in_three(game.entry(&fines(1001)), 413, "too_large");
    let last = game.enter(&format!("{0}; {0}; {0}; deal + claim B AD", fines(1000)));
    assert_eq!(scores(&last["game"]), "B 3002000000, A -3001000000");
}

#[test]
fn a_batch_holds_fifty_amendments() {
    let (_server, _, game) = sit_down("svarteper", &["A", "B"], json!({}));
    game.enter("deal + loser A");
    let amendments = |count| game.batch(&vec![event("loser B amends:1"); count]);
    amendments(51).refused(413, "too_large");
    assert_eq!(scores(&amendments(50).ok()["game"]), "A 0, B 1");
}

#[test]
fn a_number_out_of_range_names_its_field() {
    let (_server, table, game) = komet();
    let start = |kind, rules| {
        table
            .request("POST", "/games")
            .json(&json!({"kind": kind, "players": THREE, "rules": rules}))
    };
    let pictures = |pairs| json!({"variant": "pictures", "picture_pairs": pairs});
    for (request, field) in [
        (start("komet", json!({"laps": 0})), "rules.laps"),
        (start("komet", json!({"laps": 1001})), "rules.laps"),
        (start("komet", json!({"starting_chips": 1_000_001})), "rules.starting_chips"),
        (start("komet", json!({"stakes": {"AD": 1_000_001}})), "rules.stakes"),
        (start("svarteper", pictures(101)), "rules.picture_pairs"),
        (game.entry("extend 0"), "laps"),
        (game.entry("extend 4294967295"), "laps"),
        (game.entry("transfer Bo Cia 0"), "chips"),
        (game.entry("transfer Bo Cia 1000001"), "chips"),
        (game.entry(&format!("transfer Bo Cia 1 {}", "å".repeat(201))), "reason"),
    ] {
        assert_eq!(refused_in_three(request, 400, "bad_request")["field"], field);
    }
    send(start("svarteper", pictures(100))).ok();
    game.enter("extend 998; seating A B C D E F G H I J K L");
    for line in
        ["extend 1", "seating A B C D E F G H I J K L M", &format!("seating A {}", "å".repeat(41))]
    {
        send(game.entry(line)).refused(422, "bad_setup");
    }
}

/// A table's size is counted on this, so a longer name could make an export too large to import.
#[test]
fn no_name_takes_more_than_160_bytes_in_an_export_escapes_included() {
    let decomposed = "\"".repeat(25) + &"\u{1112}\u{1161}\u{11ab}".repeat(15);
    let (_server, table, _) = sit_down("komet", &[&decomposed, &"🂡".repeat(40)], json!({}));
    for name in list(&table.get("/export").ok()["games"][0]["players"]) {
        assert!(name.to_string().len() <= 2 + 160, "{name}");
    }
}

#[test]
#[ignore = "slow"]
fn a_stalled_body_is_timed_out_and_holds_up_nobody() {
    let (_server, _, game) = komet();
    let stalled = LANGUAGES.map(|language| {
        let rest =
            format!("accept-language: {language}\r\ncontent-length: 99\r\n\r\n{}", event("finish"));
        begin("POST", &game, "/events", &rest)
    });
    game.enter("deal + void");
    assert_eq!(stalled.each_ref().map(status_on), [408; 3]);
    assert_eq!(game.now()["seq"], 2);
}

#[test]
#[ignore = "slow"]
fn the_server_has_room_for_ten_thousand_streams() {
    assert!(rlimit::increase_nofile_limit(12_000).unwrap() >= 12_000, "raise `ulimit -Hn`");
    let server = Server::start_with(&["--new-tables-per-minute", "0"]);
    let mut streams = Vec::new();
    for table in (0..100).map(|_| server.table()) {
        streams.extend((0..100).map(|_| begin("GET", &table, "/live", "\r\n")));
        assert!(streams[streams.len() - 100..].iter().all(|stream| status_on(stream) == 200));
    }
    let table = server.table();
    table.get("/live").refused(429, "too_many_requests");
    table.start("komet", THREE, json!({})).enter("deal");
}

/// Firefox and WebKit read no reply until they have sent the whole body.
#[test]
fn a_slow_import_that_is_refused_can_be_sent_to_its_end() {
    let server = Server::start_with(&["--operator-key", OPERATOR_KEY]);
    let import =
        Resource { server: server.url.clone(), path: "/v1/tables/import".into(), key: "no".into() };
    let mut socket = begin("POST", &import, "", &format!("content-length: {}\r\n\r\n", 20 * MIB));
    for _ in 0..20 {
        socket.write_all(&vec![b' '; MIB]).unwrap();
        std::thread::sleep(Duration::from_millis(150));
    }
    assert_eq!(status_on(&socket), 401);
}
