//! Pages on other origins may use a key, and may not make tables.

use super::*;

const FOREIGN: &str = "https://scores.example.org";

fn is_readable_at(origin: &str, reply: &Reply) -> bool {
    reply.headers.get("access-control-allow-origin").is_some_and(|allowed| allowed == origin)
}

fn is_readable(reply: &Reply) -> bool {
    is_readable_at(FOREIGN, reply)
}

#[test]
fn every_route_with_a_key_answers_a_preflight_and_its_errors_can_be_read() {
    let (server, table, game) = komet();
    let description = send(server.request("GET", "/openapi.json").header("Origin", FOREIGN));
    assert!(is_readable(&description));
    for (path, methods) in description.json["paths"].as_object().unwrap() {
        let filled = path.replace("{table}", table.id()).replace("{game}", game.id());
        for method in methods.as_object().unwrap().keys().map(|method| method.to_uppercase()) {
            let asked = server.request("OPTIONS", &filled).header("Origin", FOREIGN);
            let preflight = send(asked.header("Access-Control-Request-Method", &method));
            let keyless = send(server.request(&method, &filled).header("Origin", FOREIGN));
            let is_shared = path != "/v1/screens";
            assert_eq!(
                [is_readable(&preflight), is_readable(&keyless)],
                [is_shared; 2],
                "{method} {path}"
            );
            if is_shared {
                let allowed = |name| {
                    preflight.headers[format!("access-control-allow-{name}")].to_str().unwrap()
                };
                assert!(preflight.status == 200 && allowed("methods").contains(&method));
                assert!(
                    ["authorization", "idempotency-key", "if-match"]
                        .iter()
                        .all(|it| allowed("headers").contains(it))
                );
                assert!(!preflight.headers.contains_key("access-control-allow-credentials"));
            }
        }
    }
    let read = send(game.request("GET", "").header("Origin", FOREIGN));
    assert!(
        is_readable(&read)
            && read.headers["access-control-expose-headers"].to_str().unwrap().contains("etag")
    );
    let page = send(HTTP.get(&server.url).header("Origin", FOREIGN));
    assert!(!page.headers.keys().any(|name| name.as_str().starts_with("access-control")));
    assert_eq!(page.headers["vary"], "accept-encoding");

    let as_proxy = game.request("OPTIONS", "").header("Origin", FOREIGN);
    let as_proxy = as_proxy.header("Access-Control-Request-Method", "GET");
    send(as_proxy.header("Access-Control-Request-Headers", "x-forwarded-for"))
        .refused(400, "bad_request");
}

/// The statuses of making a table and of importing one.
fn statuses(server: &Server, headers: &[(&str, &str)]) -> [u16; 2] {
    let export = json!({"format": "kortbord-table", "version": 1, "name": null, "games": []});
    [("", json!({})), ("/import", export)].map(|(path, body)| {
        let request = server.request("POST", &format!("/v1/tables{path}")).body(body.to_string());
        let reply = send(
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value)),
        );
        let mut origins = headers.iter().filter(|(name, _)| *name == "Origin");
        assert!(origins.all(|(_, origin)| is_readable_at(origin, &reply)));
        assert!(reply.status != 403 || reply.json["code"] == "foreign_origin");
        reply.status
    })
}

#[test]
fn only_the_servers_own_page_makes_tables() {
    let server = Server::start_with(&["--new-tables-per-minute", "12"]);
    let other_port = "http://127.0.0.1:1";
    // More than the minute's tables, none of which may count.
    for origin in [FOREIGN, "null", other_port, "", "http://"].repeat(2) {
        assert_eq!(
            statuses(&server, &[("Origin", origin), ("Authorization", "Bearer x")]),
            [403; 2],
            "{origin}"
        );
    }
    assert_eq!(
        statuses(&server, &[("Origin", FOREIGN), ("Sec-Fetch-Site", "same-site")]),
        [403; 2]
    );
    let public = ("Origin", "https://kort.home.arpa");
    for headers in [
        &[][..],
        &[("Origin", &*server.url)],
        // Caddy keeps Host. nginx does not, and then the browser's word counts.
        &[public, ("Host", "kort.home.arpa")],
        &[public, ("Host", "Kort.home.arpa:443")],
        &[public, ("X-Forwarded-Host", "kort.home.arpa")],
        &[public, ("Sec-Fetch-Site", "same-origin")],
    ] {
        assert_eq!(statuses(&server, headers), [201; 2], "{headers:?}");
    }
}

#[test]
fn a_website_that_points_its_own_name_here_makes_no_table() {
    let from = |server: &Server, host: &str, more: &[(&str, &str)]| {
        let origin = format!("http://{host}");
        statuses(server, &[&[("Origin", &*origin), ("Host", host)], more].concat())
    };
    let server = Server::start();
    for host in
        ["evil.test", "evil.test:8080", "lan.example.org", "evil.plan", "127.0.0.1.example.org"]
    {
        assert_eq!(from(&server, host, &[]), [403; 2], "{host}");
        assert_eq!(from(&server, host, &[("Sec-Fetch-Site", "same-origin")]), [403; 2], "{host}");
    }
    for host in
        ["192.168.1.5:8080", "[::1]:8080", "localhost", "raspberrypi:8080", "pi.local.", "pi.lan"]
    {
        assert_eq!(from(&server, host, &[]), [201; 2], "{host}");
    }
    let made = server.request("POST", "/v1/tables").header("Host", "evil.test");
    let problem = send(made.header("Origin", "http://evil.test")).refused(403, "foreign_origin");
    assert!(text(&problem["detail"]).contains("--public-url"));
    assert_eq!(statuses(&server, &[("Host", "kort.example.org")]), [201; 2], "no page sent it");

    let named = Server::start_with(&["--public-url", "https://kort.example.org"]);
    assert_eq!(from(&named, "kort.example.org:8080", &[]), [201; 2]);
    let locked = Server::start_with(&["--operator-key", OPERATOR_KEY]);
    assert_eq!(from(&locked, "kort.example.org", &[]), [401; 2], "the page then asks for the key");
    let key = format!("Bearer {OPERATOR_KEY}");
    assert_eq!(from(&locked, "kort.example.org", &[("Authorization", &key)]), [201; 2]);
}

#[test]
fn the_operator_lets_other_origins_in_by_name_or_by_key() {
    let listed = format!("{FOREIGN}/,http://localhost:3000");
    let server = Server::start_with(&[
        "--allow-origin",
        &listed,
        "--public-url",
        "https://kort.example.org",
    ]);
    for origin in [FOREIGN, "http://localhost:3000", "https://kort.example.org"] {
        assert_eq!(statuses(&server, &[("Origin", origin)]), [201; 2], "{origin}");
    }
    assert_eq!(statuses(&server, &[("Origin", "http://scores.example.org")]), [403; 2]);

    let server = Server::start_with(&["--operator-key", OPERATOR_KEY, "--allow-origin", FOREIGN]);
    let with =
        |origin, key: &str| statuses(&server, &[("Origin", origin), ("Authorization", key)])[0];
    assert_eq!(
        [
            with("null", &format!("Bearer {OPERATOR_KEY}")),
            with("null", "Bearer guess"),
            with(FOREIGN, "Bearer guess")
        ],
        [201, 403, 401]
    );
}
