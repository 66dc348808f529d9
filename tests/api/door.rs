//! Who may make a table, and how often.

use std::time::Instant;

use reqwest::blocking::RequestBuilder;

use super::*;

fn make(server: &Server) -> RequestBuilder {
    server.request("POST", "/v1/tables")
}

fn import(server: &Server) -> RequestBuilder {
    let empty = json!({"format": "kortbord-table", "version": 1, "games": []});
    server.request("POST", "/v1/tables/import").json(&empty)
}

#[test]
fn the_operators_key_makes_and_imports_tables_and_opens_none() {
    let server = Server::start_with(&["--operator-key", OPERATOR_KEY]);
    for request in [make, import] {
        let made = send(request(&server).bearer_auth(OPERATOR_KEY)).ok();
        let table = server.table_of(&made);
        refused_in_three(request(&server), 401, "unauthorized");
        for wrong in [&OPERATOR_KEY[1..], &format!("{OPERATOR_KEY}2"), &table.key] {
            send(request(&server).bearer_auth(wrong)).refused(401, "unauthorized");
        }
        table.with_key(&json!(OPERATOR_KEY)).get("/games").refused(401, "unauthorized");
        table.start("komet", THREE, json!({}));
    }
}

#[test]
fn an_operators_key_that_could_be_guessed_is_refused() {
    for key in ["", "x", "fifteen-letters", "passwordpassword", &"ab".repeat(20)] {
        let folder = tempfile::tempdir().unwrap();
        let (_, said) = Server::try_start_in(folder, &["--operator-key", key]).unwrap_err();
        assert!(said.contains("could be guessed") && said.contains("openssl rand"), "{said}");
    }
}

#[test]
fn an_address_gets_sixty_tables_at_once_and_then_one_a_second() {
    let (server, start) = (Server::start(), Instant::now());
    let statuses = (0..200).map(|_| send(make(&server)).status);
    let made = statuses.take_while(|&status| status != 429).count() as u64;
    assert!((60..=60 + start.elapsed().as_secs()).contains(&made), "{made}");
}

#[test]
fn tables_and_imports_share_a_limit_that_entries_do_not_have() {
    let server = Server::start_with(&["--new-tables-per-minute", "2"]);
    let game = server.table().start("komet", THREE, json!({}));
    send(import(&server)).ok();
    for request in [make, import] {
        refused_in_three(request(&server), 429, "too_many_requests");
    }
    let claiming_another_address = send(make(&server).header("x-forwarded-for", "192.0.2.1"));
    let wait = claiming_another_address.headers["retry-after"].to_str().unwrap();
    assert!((1..=60).contains(&wait.parse().unwrap()), "{wait}");
    game.enter(&["transfer Bo Cia 1"; 200].join("; "));
}

#[test]
fn behind_a_proxy_the_address_is_the_one_that_the_proxy_added() {
    let server = Server::start_with(&["--behind-proxy", "--new-tables-per-minute", "1"]);
    for (forwarded, status) in [
        ("192.0.2.1", 201),
        ("192.0.2.1", 429),
        ("192.0.2.9, 192.0.2.1", 429),
        ("192.0.2.1:50000", 429),
        ("192.0.2.1, 192.0.2.2", 201),
        ("[2001:db8::1]:50000", 201),
        ("2001:db8::2", 429),
        ("unknown", 201),
        ("hidden", 429),
    ] {
        let reply = send(make(&server).header("x-forwarded-for", forwarded));
        assert_eq!(reply.status, status, "{forwarded}");
    }
}
