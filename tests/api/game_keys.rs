//! A game's links open that game and its sequels. strangers.rs tries them on every route.

use super::*;
use crate::harness::stream::Stream;

fn again(table: &Resource, after: &Resource) -> Reply {
    table.post("/games", json!({"kind": "komet", "players": THREE, "again_from": after.id()}))
}

#[test]
fn they_reach_the_games_that_same_again_starts_and_no_others() {
    let (mut server, table, first) = komet();
    let [plays, watches] = table.links_to(&first);
    let url =
        |at: &Resource| at.get(&format!("/links?game={}", first.id())).ok()["watch"]["url"].take();
    assert_eq!(url(&table.as_watcher()), url(&table));
    first.through(&plays).enter("deal + tally Bo Anna=3 Cia=4; strike deal:1");
    let second = table.game_of(&again(&plays, &first).ok());
    let third = table.game_of(&again(&table, &second).ok());
    let other = table.start("komet", THREE, json!({}));
    let others_sequel = table.game_of(&again(&table, &other).ok());
    again(&plays, &other).refused(404, "not_found");
    again(&watches, &first).refused(403, "watch_only");
    let [seconds, _] = table.links_to(&second);
    first.through(&seconds).get("").refused(404, "not_found");

    first.delete("?forever=true").ok();
    second.delete("?forever=true").ok();
    server.restart();
    third.through(&plays).enter("deal");
    assert_eq!(third.through(&watches).now(), third.now());
    others_sequel.through(&plays).get("").refused(404, "not_found");
    let running = watches.get(&format!("/games/running?game={}", first.id())).ok();
    assert_eq!(column(list(&running["games"]), "id"), json!([third.id()]));
    assert_eq!(
        (&running["latest"]["id"], &running["several"]),
        (&json!(third.id()), &json!(false))
    );
}

#[test]
fn a_start_that_leads_to_another_game_does_not_show_it() {
    let (_server, table, own) = komet();
    let other = table.start("komet", THREE, json!({})).now();
    let start = json!({"kind": "komet", "players": THREE, "again_from": own.id(), "started_at": other["created_at"]});
    table.links_to(&own)[0].post("/games", start).refused(404, "not_found");
}

#[test]
fn their_stream_tells_of_their_games_only() {
    let (_server, table, first) = komet();
    let other = table.start("komet", &["Dag", "Eva"], json!({}));
    let [_, watches] = table.links_to(&first);
    let stream = Stream::open(watches.request("GET", &format!("/live?game={}", first.id())));
    other.enter("deal");
    let second = table.game_of(&again(&table, &first).ok());
    second.enter("deal");
    table.start("komet", &["Dag", "Eva"], json!({}));
    other.delete("").ok();
    first.delete("").ok();
    table.rename("Dag", "Dagny").ok();
    let told = Vec::from_iter(
        stream.map(|(name, it)| (name, text(it["game"].get("id").unwrap_or(&it["id"])))),
    );
    let expected =
        [("game", &first), ("game", &second), ("game", &second), ("game_deleted", &first)];
    assert_eq!(told, expected.map(|(name, game)| (name.to_owned(), game.id().to_owned())));
}

#[test]
fn replacing_the_tables_keys_ends_them() {
    let (mut server, table, game) = komet();
    let old = table.links_to(&game);
    let stream = Stream::open(old[1].request("GET", &format!("/live?game={}", game.id())));
    let table = table.with_key(&send(table.request("POST", "/keys")).ok()["keys"]["play"]);
    assert_eq!(stream.count(), 1);
    let new = table.links_to(&game);
    for _ in ["at once", "after a restart"] {
        old.iter().for_each(|it| drop(game.through(it).get("").refused(401, "unauthorized")));
        new.iter().for_each(|it| drop(game.through(it).now()));
        server.restart();
    }
}
