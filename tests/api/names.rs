//! One person, one name: joining two spellings, and stored games whose names look the same.

use super::*;

#[test]
fn a_rename_joins_two_spellings_within_a_game_for_good() {
    let (mut server, table, game) = komet();
    game.enter("deal + tally Cia Anna=3 Bo=4; seating Anna Bo Sia; deal + tally Sia Anna=1 Bo=1");
    let other = table.start("svarteper", &["Sia", "Bo"], json!({}));
    table.rename("sia", "Cia").refused(409, "would_join");
    assert_eq!(table.join("sia", "Cia").ok()["games"], 2);
    assert_eq!(other.now()["players"], json!(["Cia", "Bo"]));
    assert_eq!(scores(&game.now()), "Cia 109, Anna 81, Bo 80");
    let all_time = table.get("/standings").ok();
    assert_has(&all_time["komet"][0], json!({"player": "Cia", "games": 1, "deals": 2}));
    table.rename("Sia", "Cia").refused(422, "unknown_player");

    let before = everything(&table);
    server.restart();
    assert_eq!(everything(&table), before);
    assert_eq!(everything(&copy_of(&server, &table)), before);
    assert_eq!(scores(&game.enter("undo")["game"]), "Cia 107, Bo 96, Anna 82");
}

#[test]
fn a_rename_of_two_who_sat_together_in_any_game_changes_none() {
    let (_server, table, game) = komet();
    game.enter("deal + tally Cia Anna=3 Bo=4; seating Anna Bo Sia");
    table.start("svarteper", &["Sia", "Cia"], json!({})).enter("deal + loser Sia; seating Sia Bo");
    let before = everything(&table);
    let rename =
        table.request("POST", "/players/rename").json(&json!({"from": "Sia", "to": "Cia"}));
    refused_in_three(rename, 422, "bad_setup");
    assert_eq!(everything(&table), before);
}

#[test]
fn a_stored_game_with_names_that_look_the_same_still_imports_and_plays_on() {
    let (twin, unseen, at) = ("Per\u{a0}Olof", "\u{200b}", "2026-01-31T19:30:00Z");
    let lost = |player| json!({"at": at, "events": [{"type": "deal"}, {"type": "loser", "player": player}]});
    let seating = json!({"type": "seating", "players": ["Per Olof", twin, "Per  Olof", unseen]});
    let file = json!({"format": "kortbord-table", "version": 1, "name": null, "games": [{
        "created_at": at, "kind": "svarteper", "players": ["Per Olof", twin, unseen], "rules": {},
        "requests": [lost(twin), {"at": at, "events": [seating]}, lost("Per  Olof"), lost(unseen)],
    }]});
    let mut server = Server::start();
    let table = server.imported(&file);
    server.restart();
    let game = table.game_of(&table.all("games")[0]);
    game.record(seating).ok();
    game.enter("deal");
    game.record(json!({"type": "loser", "player": twin})).ok();
    assert_eq!(scores(&game.now()), format!("Per Olof 0, {unseen} 1, Per  Olof 1, {twin} 2"));
    let all_time = table.get("/standings").ok();
    assert_eq!(column(list(&all_time["svarteper"]), "games"), json!([1, 1]));

    table.rename(twin, "Per Olof").refused(422, "bad_setup");
    for (from, to) in [(twin, "Pelle"), ("Per  Olof", "Olle"), (unseen, "Siv")] {
        table.rename(from, to).ok();
    }
    assert_eq!(scores(&game.now()), "Per Olof 0, Siv 1, Olle 1, Pelle 2");
}

#[test]
fn a_game_that_nobody_played_has_no_winner() {
    let (_server, table, game) = komet();
    let finished = game.enter("finish");
    assert_eq!(call(&finished, "game_over")["winners"], json!([]));
    assert!(text(&finished["game"]["prompt"]).contains("Nobody wins"));
    assert_eq!(table.all("games")[0]["winners"], json!([]));
}
