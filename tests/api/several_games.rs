//! Several games at one table: which are being played, and their links.

use super::*;

#[test]
fn a_client_stays_on_its_game_and_goes_on_only_with_the_same_people() {
    let (_server, table, first) = sit_down("svarteper", THREE, json!({}));
    let own = |more: &str| {
        let query = format!("/games/running?game={}{more}", first.id());
        table.get(&query).ok()["own"]["number"].clone()
    };
    table.start("svarteper", &["Ola", "Kari"], json!({}));
    first.enter("finish");
    assert_eq!(own(""), 1);
    table.start_on("2025-07-12", "komet", THREE);
    assert_eq!(own(""), 1);
    table.start("komet", &["cia", "Anna", "Bo"], json!({}));
    assert_eq!((own(""), own("&after=4")), (json!(4), json!(1)));
    first.delete("").ok();
    assert_eq!(own(""), Value::Null);
}

#[test]
fn a_clients_game_is_found_behind_the_newest_two_hundred() {
    let (_server, table, first) = sit_down("svarteper", THREE, json!({}));
    for _ in 0..200 {
        table.start("svarteper", &["Ola", "Kari"], json!({}));
    }
    let query = format!("/games/running?game={}", first.id());
    assert_eq!(table.get(&query).ok()["own"]["number"], 1);
    first.delete("").ok();
    assert_eq!(table.get(&query).ok()["own"], Value::Null);
}

#[test]
fn games_that_were_played_side_by_side_are_several_until_one_starts_alone() {
    let (_server, table, first) = sit_down("svarteper", THREE, json!({}));
    let shown = || {
        std::thread::sleep(std::time::Duration::from_millis(2));
        let list = table.get("/games/running").ok();
        json!([list["several"], list["latest"]["number"]])
    };
    assert_eq!(shown(), json!([false, 1]));
    let second = table.start("svarteper", &["Ola", "Kari"], json!({}));
    assert_eq!(shown(), json!([true, 2]));
    for (game, entry, latest) in
        [(&second, "finish", 1), (&first, "finish", 1), (&second, "undo", 2), (&second, "redo", 2)]
    {
        game.enter(entry);
        assert_eq!(shown(), json!([true, latest]), "{entry}");
    }
    table.start("svarteper", THREE, json!({}));
    assert_eq!(shown(), json!([false, 3]));
}

#[test]
fn a_finished_game_is_listed_until_its_players_go_on() {
    let (_server, table, first) = sit_down("svarteper", THREE, json!({}));
    let second = table.start("svarteper", &["Ola", "Kari"], json!({}));
    let finished = || column(list(&table.get("/games/running").ok()["finished"]), "number");
    assert_eq!(finished(), json!([]));
    first.enter("finish");
    second.enter("finish");
    assert_eq!(finished(), json!([2, 1]));
    table.start("komet", THREE, json!({}));
    assert_eq!(finished(), json!([2]));
    second.enter("undo");
    assert_eq!(finished(), json!([]));
}

#[test]
fn a_game_is_running_until_it_ends_or_its_players_go_on() {
    let (server, table, first) = sit_down("svarteper", THREE, json!({}));
    let running = |table: &Resource| numbers(&table.get("/games/running").ok());
    let second = table.start("svarteper", &["Ola", "Kari", "Anna"], json!({}));
    assert_eq!(running(&table), json!([2, 1]));
    table.start("komet", &["bo", "Anna", "Dag"], json!({}));
    assert_eq!(running(&table), json!([3, 2]));
    second.enter("finish");
    std::thread::sleep(std::time::Duration::from_millis(2));
    first.enter("deal + loser Bo");
    assert_eq!(running(&table), json!([3, 1]));

    table.start_on("2025-07-12", "svarteper", THREE).enter("finish");
    assert_eq!(running(&table), json!([3, 1]));

    let mut file = table.get("/export").ok();
    file["games"][2]["created_at"] = json!("2026-01-31T19:30:00Z");
    assert_eq!(running(&server.imported(&file)), json!([1]));
}

#[test]
fn a_link_can_name_one_of_the_tables_games() {
    let (server, table, game) = komet();
    let id = game.id();
    let links = table.get(&format!("/links?game={id}")).ok();
    let key = table.links_to(&game)[0].key.clone();
    assert!(text(&links["play"]["url"]).ends_with(&format!("/#key={key}&game={id}")));
    assert!(text(&links["watch"]["url"]).ends_with(id));
    assert_ne!(links["play"]["qr"], table.get("/links").ok()["play"]["qr"]);
    server.table().get(&format!("/links?game={id}")).refused(404, "not_found");
    assert_eq!(table.get("/links?game=1").refused(400, "bad_request")["field"], "game");
}
