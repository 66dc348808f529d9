//! Making, finding and naming a table.

use super::*;

#[test]
fn a_table_is_made_with_no_key_and_each_of_its_keys_finds_it() {
    let server = Server::start();
    let made = server.request("POST", "/v1/tables").json(&json!({"name": " Hytta "}));
    let Reply { status, json: made, .. } = send(made);
    assert_eq!((status, &made["name"]), (201, &json!("Hytta")));
    let (table, id, watch) = (server.table_of(&made), &made["id"], &made["keys"]["watch"]);
    assert_eq!(
        table.current().ok(),
        json!({"id": id, "name": "Hytta", "access": "play", "watch_key": watch})
    );
    assert_eq!(
        table.with_key(watch).current().ok(),
        json!({"id": id, "name": "Hytta", "access": "watch"})
    );
    assert_has(&server.table().current().ok(), json!({"name": null}));
}

#[test]
fn a_table_keeps_its_new_name() {
    let mut server = Server::start();
    let table = server.table();
    let name = |name: &str| table.request("PATCH", "").json(&json!({"name": name}));
    assert_eq!(send(name(&"å".repeat(80))).ok()["name"], "å".repeat(80));
    send(name("Påske")).ok();
    for bad in ["å".repeat(81), "two\nlines".into()] {
        assert_eq!(refused_in_three(name(&bad), 400, "bad_request")["field"], "name");
    }
    server.restart();
    assert_eq!(table.current().ok()["name"], "Påske");
}

#[test]
fn links_carry_the_key_after_the_hash_and_a_watcher_gets_no_play_link() {
    let server = Server::start_with(&["--public-url", "https://kort.example"]);
    let table = server.table();
    let watcher = table.as_watcher();
    let links = table.get("/links").ok();
    assert_eq!(links["play"]["url"], format!("https://kort.example/#key={}", table.key));
    assert_eq!(links["watch"]["url"], format!("https://kort.example/#key={}", watcher.key));
    assert_has(&watcher.get("/links").ok(), json!({"play": null, "watch": links["watch"]}));
    assert_eq!(links["reachable"], true);
    let on_loopback = Server::start();
    assert_eq!(on_loopback.table().get("/links").ok()["reachable"], false);
}

#[test]
fn health_and_the_docs_need_no_key() {
    let server = Server::start();
    for (path, kind) in [("/health", "json"), ("/openapi.json", "json"), ("/docs", "html")] {
        for method in ["GET", "HEAD"] {
            let reply = send(server.request(method, path));
            assert_eq!(reply.status, 200, "{method} {path}");
            assert!(reply.headers["content-type"].to_str().unwrap().contains(kind), "{path}");
        }
    }
}

#[test]
fn new_keys_can_be_asked_for_again_with_the_same_secret() {
    let (mut server, table, _) = komet();
    let replace = |table: &Resource, secret: &str| {
        send(table.request("POST", "/keys").header("idempotency-key", secret))
    };
    let (secret, other) = ("s".repeat(32), "t".repeat(32));
    let first = replace(&table, &secret).ok();
    server.restart();
    assert_eq!(replace(&table, &secret).ok(), first);
    replace(&table, &other).refused(401, "unauthorized");
    table.get("/games").refused(401, "unauthorized");
    let (renewed, stranger) = (server.table_of(&first), server.table());
    replace(&stranger.through(&table), &secret).refused(404, "not_found");

    // One that could be guessed gives no keys again, and later keys end the earlier secret's use.
    replace(&renewed, &secret[1..]).ok();
    replace(&renewed, &secret[1..]).refused(401, "unauthorized");
    replace(&table, &secret).refused(401, "unauthorized");
}

#[test]
fn head_is_answered_wherever_get_is() {
    let (_server, table, game) = komet();
    for (at, more) in [(&game, ""), (&game, "/sheet.csv"), (&table, "/export"), (&table, "/games")]
    {
        let (head, get) = (send(at.request("HEAD", more)), at.get(more));
        assert_eq!((head.status, head.text.as_str()), (200, ""), "{more}");
        for name in ["etag", "content-type", "content-length"] {
            assert_eq!(head.headers.get(name), get.headers.get(name), "{more}");
        }
    }
    assert_eq!(send(table.request("HEAD", "/live")).status, 200);
    assert_eq!(send(game.with_key(&json!("wrong")).request("HEAD", "")).status, 401);
}

#[test]
fn a_table_can_be_read_at_its_own_path_and_lists_its_players() {
    let (server, table, _) = komet();
    assert_eq!(table.get("").ok(), table.current().ok());
    assert_eq!(table.as_watcher().get("").ok()["access"], "watch");
    table.through(&server.table()).get("").refused(404, "not_found");

    table.start_on("2020-07-12", "points", &["Dag", "BO"]);
    table.start_on("2020-07-01", "points", &["Dag", "Eva"]);
    table.start_on("2020-07-20", "points", &["Dag", "Fia"]).delete("").ok();
    table.set_guest("eva", true).ok();
    let players = table.as_watcher().get("/players").ok()["players"].take();
    let rows = list(&players).iter().map(|it| json!([it["player"], it["guest"], it["games"]]));
    let mut rows = Vec::from_iter(rows.map(|it| it.to_string()));
    rows[3..].sort();
    assert_eq!(
        rows.join(" "),
        r#"["Dag",false,2] ["Eva",true,1] ["BO",false,2] ["Anna",false,1] ["Cia",false,1]"#
    );
    assert_eq!(players[0]["last_played_on"], "2020-07-12");
    assert_eq!(server.table().get("/players").ok(), json!({"players": []}));
}
