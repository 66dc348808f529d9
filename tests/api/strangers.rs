//! Who gets in, and that keys stay secret.

use std::fs::{self, File};
use std::path::Path;
use std::process::Child;

use super::*;

/// Every operation that needs no key. The description is not asked, lest a mistake there excuse one.
const OPEN: [&str; 7] = [
    "GET /health",
    "GET /v1/kinds",
    "GET /v1/lessons",
    "POST /v1/name-keys",
    "POST /v1/screens",
    "POST /v1/tables",
    "POST /v1/tables/import",
];

/// The method and path of each operation that the server describes, with this game's ids.
fn operations(game: &Resource) -> Vec<(String, Resource)> {
    let description = send(HTTP.get(format!("{}/openapi.json", game.server))).ok();
    let (now, mut operations) = (game.now(), Vec::new());
    for (path, methods) in description["paths"].as_object().unwrap() {
        let path =
            path.replace("{table}", &text(&now["table"])).replace("{game}", &text(&now["id"]));
        let path = path.replace("{code}", "123456").replace("{join}", "1");
        let path = path.replace("{id}", "1").replace("{n}", "0");
        assert!(!path.contains('{'), "{path} has a parameter that this walk cannot fill");
        for method in methods.as_object().unwrap().keys() {
            operations
                .push((method.to_uppercase(), Resource { path: path.clone(), ..game.clone() }));
        }
    }
    assert!(operations.len() > 20);
    operations
}

/// Those that need a table's key. No such key opens a screen: screens.rs tries that door.
fn guarded(game: &Resource) -> impl Iterator<Item = (String, Resource)> + use<> {
    operations(game).into_iter().filter(|(method, at)| {
        let route = format!("{method} {}", at.path);
        !OPEN.contains(&&*route) && !route.starts_with("GET /v1/screens/")
    })
}

#[test]
fn no_route_lets_a_stranger_in_or_a_watcher_write() {
    let (server, table, game) = komet();
    let (before, watch_key, other) = (everything(&table), table.as_watcher().key, server.table());
    let no_such_game = Resource { path: format!("/v1/games/{}", "0".repeat(20)), ..table.clone() };
    let no_such_game = no_such_game.get("").refused(404, "not_found");
    let [plays, watches] = other.links_to(&other.start("komet", THREE, json!({})));
    let others = [other.as_watcher().key, other.key, plays.key, watches.key];
    for (method, at) in guarded(&game) {
        println!("{method} {}", at.path);
        let bare = || server.request(&method, &at.path);
        for request in [
            bare(),
            bare().bearer_auth("0".repeat(32)),
            bare().bearer_auth(table.id()),
            bare().basic_auth(&table.key, None::<&str>),
            bare().query(&[("key", &table.key)]),
        ] {
            let reply = send(request);
            assert_eq!(reply.headers["www-authenticate"], "Bearer");
            reply.refused(401, "unauthorized");
        }
        if at.path != "/v1/tables/current" {
            for key in &others {
                assert_eq!(send(bare().bearer_auth(key)).json, no_such_game);
            }
        }
        let watching = bare().bearer_auth(&watch_key);
        match &*method {
            "GET" if at.path.ends_with("/live") => {
                assert_eq!(watching.send().unwrap().status(), 200)
            }
            "GET" if at.path.ends_with("/pair-check") || at.path.ends_with("/players/record") => {
                assert_eq!(send(watching).status, 400)
            }
            "POST" if at.path.ends_with("/screens") => assert_eq!(send(watching).status, 400),
            "GET" => assert!(!send(watching).ok().to_string().contains(&table.key)),
            _ => drop(refused_in_three(watching, 403, "watch_only")),
        }
    }
    refused_in_three(server.request("GET", &game.path), 401, "unauthorized");
    assert_eq!(everything(&table), before);
}

#[test]
fn no_route_lets_a_games_key_past_that_game() {
    let (_server, table, game) = komet();
    let other = table.start("komet", &["Dag", "Eva"], json!({}));
    let (keys, before) = (table.links_to(&game), everything(&table));
    for ((method, own), (_, others)) in guarded(&game).zip(guarded(&other)) {
        let route = format!("{method} {}", own.path);
        println!("{route}");
        let start = json!({"kind": "komet", "players": THREE});
        for (key, plays) in keys.iter().zip([true, false]) {
            let ask = |at: &Resource| match (&*method, at.path.ends_with("/games")) {
                ("POST", true) => at.through(key).request("POST", "").json(&start),
                _ => at.through(key).request(&method, ""),
            };
            if own.path == "/v1/tables/current" {
                let current = send(ask(&own)).ok();
                assert_eq!((&current["game"], current.get("watch_key")), (&json!(game.id()), None));
            } else if own.path.starts_with("/v1/tables/") {
                let is_write = !plays && route.starts_with("POST") && route.ends_with("/games");
                refused_in_three(ask(&own), 403, if is_write { "watch_only" } else { "game_only" });
            } else {
                send(ask(&others)).refused(404, "not_found");
                let reply = send(ask(&own));
                match &*method {
                    _ if method == "DELETE" || route.ends_with("/restore") => {
                        drop(reply.refused(403, "game_only"))
                    }
                    "GET" => assert!([200, 400].contains(&reply.status), "{}", reply.text),
                    _ if plays => assert!([200, 400].contains(&reply.status), "{}", reply.text),
                    _ => drop(reply.refused(403, "watch_only")),
                }
            }
        }
    }
    for key in &keys {
        for route in ["/live", "/games/running"] {
            key.get(&format!("{route}?game={}", other.id())).refused(404, "not_found");
        }
        key.get(&format!("/links?game={}", game.id())).refused(403, "game_only");
    }
    assert_eq!(everything(&table), before);
}

#[test]
fn no_route_but_the_way_back_opens_a_table_in_the_bin() {
    let (_server, table, game) = komet();
    let (routes, [plays, watches]) = (guarded(&game), table.links_to(&game));
    let keys = [table.as_watcher(), plays, watches, table.clone()];
    table.delete("").ok();
    for (method, at) in routes {
        let route = format!("{method} {}", at.path);
        let is_way_back = at.path == format!("{}/restore", table.path);
        for key in keys.iter().filter(|it| it.key != table.key || !is_way_back) {
            let problem = send(at.through(key).request(&method, "")).refused(401, "unauthorized");
            let told = (key.key == table.key).then(|| json!(table.id()));
            assert_eq!(problem.get("binned_table"), told.as_ref(), "{route}");
        }
    }
}

#[test]
fn no_route_takes_a_parameter_or_a_field_that_it_does_not_know() {
    let (_server, _, game) = komet();
    for (method, at) in operations(&game).iter().filter(|it| it.1.path.starts_with("/v1")) {
        let problem = send(at.request(method, "?colour=red")).refused(400, "bad_request");
        assert_eq!(problem["field"], "colour", "{method} {}", at.path);
        if ["POST", "PUT", "PATCH"].contains(&&**method) {
            send(at.request(method, "").json(&json!({"colour": "red"})))
                .refused(400, "bad_request");
        }
    }
}

#[test]
fn new_keys_shut_out_the_old_ones_and_end_their_streams() {
    let (mut server, table, game) = komet();
    let old = [table.as_watcher(), table.clone()];
    let streams = old.each_ref().map(Resource::watch);
    let keys = send(table.request("POST", "/keys")).ok()["keys"].take();
    let mut new_stream = table.with_key(&keys["watch"]).watch();
    game.with_key(&keys["play"]).enter("deal");
    for stream in streams {
        assert_eq!(
            stream.map(|(_, data)| data["game"]["seq"].clone()).collect::<Value>(),
            json!([0])
        );
    }
    assert_eq!(new_stream.nth(1).unwrap().1["game"]["seq"], 1);
    for _ in ["at once", "after a restart"] {
        old.iter().for_each(|old| drop(old.current().refused(401, "unauthorized")));
        assert_eq!(table.with_key(&keys["play"]).current().ok()["watch_key"], keys["watch"]);
        server.restart();
    }
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        drop((self.0.kill(), self.0.wait()));
    }
}

fn all_bytes_in(path: &Path) -> Vec<u8> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|file| all_bytes_in(&file.unwrap().path())).collect(),
        Err(_) => fs::read(path).unwrap(),
    }
}

#[test]
fn keys_are_long_and_reach_neither_the_disk_nor_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let (output, operator_key) = (folder.path().join("output"), "0123456789abcdef0123456789abcdef");
    let (mut command, file) = (crate::harness::kortbord(), File::create(&output).unwrap());
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(folder.path().join("data"));
    command
        .env("KORTBORD_OPERATOR_KEY", operator_key)
        .stdout(file.try_clone().unwrap())
        .stderr(file);
    let running = Running(command.spawn().unwrap());
    let said = || fs::read_to_string(&output).unwrap();
    wait_until("it is ready", || said().contains('\n'));
    let server = said().split_whitespace().find(|word| word.starts_with("http")).unwrap().into();
    let door = Resource { server, path: "/v1/tables".into(), key: operator_key.into() };
    let made = door.post("", json!({"name": "Hytta"})).ok();
    let table = Resource { path: format!("/v1/tables/{}", text(&made["id"])), ..door };
    let table = table.with_key(&made["keys"]["play"]);
    let game = table.start("komet", THREE, json!({}));
    send(game.entry("deal").header("idempotency-key", &table.key)).ok();
    game.get(&format!("?key={}", table.key)).refused(400, "bad_request");
    table.as_watcher().get("/links").ok();
    let of_game = table.links_to(&game).map(|it| it.key);
    let replaced = send(table.request("POST", "/keys")).ok();
    game.get("").refused(401, "unauthorized");
    drop(running);

    let kept = all_bytes_in(folder.path());
    let holds = |bytes: &[u8]| kept.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(b"Hytta"), "the search can see what is stored");
    let keys = [&made, &replaced].map(|it| ["play", "watch"].map(|key| text(&it["keys"][key])));
    for key in keys.concat().iter().chain(&of_game).map(String::as_str).chain([operator_key]) {
        let raw = hex::decode(key).unwrap();
        assert!(raw.len() >= 16 && !holds(key.as_bytes()) && !holds(&raw));
    }
}
