//! A table over time: all-time standings, renames and deleted games.

use super::*;

/// Two finished games of Komet, oldest first, and one of Svarteper.
fn a_season() -> (Server, Resource, [Resource; 3]) {
    let (server, table, first) = komet();
    first.enter("deal + tally Bo Anna=3 Cia=4 comet_holder:Cia AD:Cia; finish");
    let second = table.start("komet", &["BO", "Anna"], json!({"starting_chips": 0, "laps": 1}));
    second.enter("deal + tally Anna Bo=2 comet_holder:Bo; deal + tally Anna Bo=1 AD:Anna");
    let third = table.start("svarteper", &["Anna", "Dag", "Bo"], json!({}));
    third.enter("deal + loser Dag; deal + loser Dag; finish");
    (server, table, [first, second, third])
}

#[test]
fn all_time_standings_add_up_each_kind_of_game() {
    let (_server, table, _) = a_season();
    let expected = json!({
        "komet": [
            {"player": "Bo", "rank": 1, "games": 2, "wins": 1, "deals": 3, "deals_won": 1, "net_chips": -9,
             "with_star": 4, "caught_with_comet": 1},
            {"player": "Anna", "rank": 2, "games": 2, "wins": 1, "deals": 3, "deals_won": 2, "net_chips": -18,
             "with_star": -4, "caught_with_comet": 0},
            {"player": "Cia", "rank": 3, "games": 1, "wins": 0, "deals": 1, "deals_won": 0, "net_chips": -3,
             "with_star": 0, "caught_with_comet": 1},
        ],
        "svarteper": [
            {"player": "Anna", "rank": 1, "games": 1, "wins": 1, "deals": 2, "left_with_svarteper": 0},
            {"player": "Bo", "rank": 1, "games": 1, "wins": 1, "deals": 2, "left_with_svarteper": 0},
            {"player": "Dag", "rank": 3, "games": 1, "wins": 0, "deals": 2, "left_with_svarteper": 2},
        ],
    });
    assert_has(&table.get("/standings").ok(), expected.clone());

    let owed = table.get("/settlement").ok();
    assert_eq!(column(list(&owed["players"]), "chips"), json!([4, 0, -4]));

    // A game with no finished deal counts for nothing, not even what its dealer has paid.
    table.start("komet", &["Cia", "Eva"], json!({})).enter("deal");
    let all_time = table.get("/standings").ok();
    assert_has(&all_time, expected);
    assert_eq!(all_time["players"], json!(["Cia", "Eva", "Anna", "Dag", "Bo"]));
}

#[test]
fn a_rename_reaches_every_game_and_changes_nothing_else() {
    let (mut server, table, games) = a_season();
    let neighbour = server.table().start("komet", THREE, json!({}));
    let expected = everything(&table).to_string().replace("Anna", "Annika");
    assert_eq!(table.rename("anna", " Annika ").ok()["games"], 3);
    assert_eq!(everything(&table).to_string(), expected);
    server.restart();
    assert_eq!(everything(&table).to_string(), expected);
    assert_eq!(neighbour.now()["players"][0], "Anna");
    send(games[0].entry("transfer Anna Bo 1")).refused(422, "unknown_player");
    games[0].enter("transfer Annika Bo 1");
}

#[test]
fn a_rename_is_all_or_none_and_may_join_two_who_never_met() {
    let (_server, table, _) = a_season();
    let before = everything(&table);
    table.rename("Anna", "cia").refused(422, "bad_setup");
    table.rename("Anna", " ").refused(422, "bad_setup");
    let stranger = table.request("POST", "/players/rename").json(&json!({"from": "X", "to": "Y"}));
    refused_in_three(stranger, 422, "unknown_player");
    let unasked =
        table.request("POST", "/players/rename").json(&json!({"from": "Dag", "to": "cia"}));
    refused_in_three(unasked, 409, "would_join");
    assert_eq!(everything(&table), before);
    table.join("Dag", "Cia").ok();
    table.rename("Bo", "bo").ok();
    assert_eq!(table.get("/standings").ok()["players"], json!(["Anna", "Cia", "bo"]));
}

#[test]
fn a_deleted_game_leaves_the_list_the_standings_and_the_export() {
    let (mut server, table, [_, second, _]) = a_season();
    assert_eq!(second.delete("").status, 204);
    for _ in ["at once", "after a restart"] {
        for request in
            [second.request("GET", ""), second.entry("undo"), second.request("DELETE", "")]
        {
            send(request).refused(404, "not_found");
        }
        let left = everything(&table);
        assert_eq!(column(list(&left["export"]["games"]), "kind"), json!(["komet", "svarteper"]));
        assert_eq!(column(list(&left["all_time"]["komet"]), "net_chips"), json!([11, -3, -18]));
        server.restart();
    }
}
