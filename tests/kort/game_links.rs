//! `kort` with the link to one game.

use serde_json::{Value, json};

use super::join;
use super::running::Running;
use crate::harness::Kort;
use crate::harness::api::{column, list};

const CLUB: &str = "table new Club; new komet Anna Bo Cia; new svarteper Ola Kari";

fn listed(kort: &Kort, name: &str, field: &str) -> Value {
    column(list(&kort.json(name)[name]), field)
}

#[test]
fn it_plays_mends_and_goes_on_but_says_what_the_link_cannot_do() {
    let (server, host) = Kort::after(CLUB);
    host.ok("link").says("opens the whole table");
    host.ok("link --game 1").says("opens only game 1");
    let kort = Kort::at(&server.url);
    kort.ok(&join(&host, "link --game 1", "play")).says("opens only one game");
    kort.all("tally 3 0 4; tally 0 1 1; strike 2; tally --amend 1 Anna=5; sheet; log --replay");
    kort.all("status; standings; game --note Bord1");
    assert!(!kort.ok("finish").out.contains("kort settle"));
    for _ in 0..3 {
        kort.all("new komet; tally 3 0 4; finish");
    }
    assert_eq!(listed(&kort, "games", "number"), json!([5, 4, 3, 1]));
    kort.ok("sheet --game 3");

    kort.run("use 2").exits(2).says("opens only one game");
    for line in [
        "settle",
        "settle list",
        "standings --all-time",
        "link",
        "export",
        "bin",
        "rename Anna Ann",
        "new komet Dag Eva",
        "delete game --yes",
        "delete table --yes",
        "table new-keys --yes",
    ] {
        kort.run(line).exits(3).says("the table’s own link");
    }

    host.all("delete game 1 --yes; delete game 5 --yes");
    assert_eq!(kort.json("status")["number"], 4);
    host.ok("table new-keys --yes");
    kort.run("status").exits(3).says("new keys");
}

#[test]
fn a_games_watch_link_follows_the_same_again_and_no_other_game() {
    let (server, host) = Kort::after(CLUB);
    let kort = Kort::at(&server.url);
    kort.all(&format!("{}; use", join(&host, "link --game 2", "watch")));
    let mut watch = Running::watch(&kort);
    watch.until("Game 2: Svarteper");
    host.all("loser Ola; finish; new svarteper Dag Eva; use 2; new svarteper");
    assert!(!watch.until("Game 4: Svarteper").contains("Dag"));
    assert_eq!(kort.json("status")["number"], 4);
    kort.run("loser Ola").exits(3);
}

#[test]
fn a_games_link_never_costs_a_key_that_opens_something_else() {
    let (server, host) = Kort::after(CLUB);
    let first = join(&host, "link --game 1", "play");
    host.ok(&first).says("Staying on game 1");
    assert_eq!(listed(&host, "tables", "game"), json!([null]));
    host.ok("settle");

    let kort = Kort::at(&server.url);
    kort.ok(&join(&host, "link", "watch"));
    kort.ok(&first);
    kort.ok(&join(&host, "link --game 2", "play"));
    kort.ok(&join(&host, "link --game 1", "watch"));
    assert_eq!(listed(&kort, "tables", "access"), json!(["watch", "play", "play"]));
    kort.ok("tables").says("play, one game");
    kort.all("tally 3 0 4 --table 2; loser Ola --table 3; standings --all-time --table 1");

    kort.ok(&join(&host, "link", "play"));
    assert_eq!(listed(&kort, "tables", "game"), json!([null]));

    // A table's key that no longer works costs no game's key.
    host.ok("table new-keys --yes");
    kort.ok(&join(&host, "link --game 2", "play"));
    kort.all("table use 1; table use 2; loser Kari");
}
