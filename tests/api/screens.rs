//! A television gets in by a short code, which opens nothing by itself.

use std::sync::LazyLock;

use reqwest::blocking::{Client, RequestBuilder};
use reqwest::redirect::Policy;

use super::*;

fn new_screen(server: &Server) -> RequestBuilder {
    server.request("POST", "/v1/screens")
}

/// The screen's code, and its own resource with its secret.
fn television(server: &Server) -> (String, Resource) {
    let made = send(new_screen(server)).ok();
    assert_eq!(made["expires_in"], 600);
    let (code, key) = (text(&made["code"]), text(&made["secret"]));
    assert!(code.len() == 6 && key.len() == 32, "{made}");
    (
        code.clone(),
        Resource { server: server.url.clone(), path: format!("/v1/screens/{code}"), key },
    )
}

fn pair(table: &Resource, code: &str) -> RequestBuilder {
    table.request("POST", "/screens").json(&json!({ "code": code }))
}

fn another_than(code: &str) -> &'static str {
    if code == "000000" { "000001" } else { "000000" }
}

#[test]
fn either_key_gives_a_screen_the_watch_key() {
    let (server, table, game) = komet();
    let given = json!({"table": game.now()["table"], "watch_key": table.as_watcher().key});
    for sender in [table.clone(), table.as_watcher()] {
        let (code, screen) = television(&server);
        assert_eq!(screen.get("").ok(), json!({"table": null, "watch_key": null}));
        for typed in [format!(" {} {}", &code[..3], &code[3..]), code] {
            assert_eq!(send(pair(&sender, &typed)).status, 204);
            assert_eq!(screen.get("").ok(), given);
        }
    }
}

#[test]
fn a_code_opens_nothing_without_the_secret() {
    let (mut server, table, _) = komet();
    let (code, screen) = television(&server);
    send(pair(&table, &code)).ok();
    let unknown =
        Resource { path: format!("/v1/screens/{}", another_than(&code)), ..screen.clone() };
    let unknown = refused_in_three(unknown.request("GET", ""), 404, "not_found");
    for key in [code.clone(), table.key.clone(), television(&server).1.key] {
        let guess = Resource { key, ..screen.clone() };
        assert_eq!(refused_in_three(guess.request("GET", ""), 404, "not_found"), unknown);
    }
    send(server.request("GET", &screen.path)).refused(401, "unauthorized");
    table.through(&screen).current().refused(401, "unauthorized");

    send(pair(&server.table(), &code)).refused(404, "not_found");
    assert_eq!(screen.get("").ok()["watch_key"], table.as_watcher().key);
    server.restart();
    screen.get("").refused(404, "not_found");
}

#[test]
fn after_ten_wrong_codes_an_address_must_wait_with_the_right_one_too() {
    let server = Server::start_with(&["--behind-proxy"]);
    let (table, (code, screen)) = (server.table(), television(&server));
    for typed in ["", "12345", "1234567", "+12345", "12345x", "１２３４５６"] {
        assert_eq!(send(pair(&table, typed)).refused(400, "bad_request")["field"], "code");
    }
    refused_in_three(pair(&table, "123"), 400, "bad_request");
    refused_in_three(
        pair(&table, another_than(&code)).header("x-forwarded-for", "192.0.2.1"),
        404,
        "not_found",
    );
    for _ in 0..10 {
        send(pair(&table, another_than(&code))).refused(404, "not_found");
    }
    refused_in_three(pair(&table, &code), 429, "too_many_requests");
    assert!(send(pair(&table, &code)).headers.contains_key("retry-after"));
    assert_eq!(screen.get("").ok()["table"], Value::Null);
    send(pair(&table, &code).header("x-forwarded-for", "192.0.2.2")).ok();
}

#[test]
fn an_address_has_twenty_codes_at_a_time() {
    let server = Server::start_with(&["--behind-proxy"]);
    let screens: Vec<_> = (0..20).map(|_| television(&server).1).collect();
    refused_in_three(new_screen(&server), 429, "too_many_requests");
    screens[0].get("").ok();
    send(new_screen(&server).header("x-forwarded-for", "192.0.2.1")).ok();
}

#[test]
fn tv_leads_to_the_page_however_a_remote_control_spells_it() {
    let server = Server::start();
    // It installs the ciphers that any client needs.
    LazyLock::force(&HTTP);
    let staying = Client::builder().no_proxy().tls_certs_only([]).redirect(Policy::none());
    let staying = staying.build().unwrap();
    for path in ["/tv", "/tv/", "/TV", "/Tv"] {
        let reply = send(staying.get(server.url.clone() + path));
        assert_eq!((reply.status, reply.headers["location"].to_str().unwrap()), (307, "/#tv"));
    }
}
