//! A game of points, with all that the other games have.

use super::*;

const FIRST: &str = "deal + points Anna=12 Bo=-3 Cia=0";

#[test]
fn its_deals_are_on_the_sheet_in_the_spreadsheet_and_in_an_export() {
    let rules = json!({"title": "=Plump", "wins": "lowest", "ends_at": 100, "laps": null});
    let (server, table, game) = sit_down("points", THREE, rules.clone());
    let update = game.enter(FIRST);
    assert_eq!(call(&update, "deal_over")["text"], "Deal 1 is over: Anna +12, Bo −3, Cia 0.");
    let goal = "The lowest score wins. The game ends when someone has 100.";
    let part = json!({"ends_at": 100, "goal": goal});
    assert_has(
        &update["game"],
        json!({"rules": rules, "points": part, "dealer": "Bo", "hands": null}),
    );
    assert_eq!(update["game"]["last_deal"]["points"], json!({"Anna": 12, "Bo": -3, "Cia": 0}));

    game.enter(
        "deal + points Anna=1 Bo=2.0 Cia=-4.0; undo; redo; points Anna=10 Bo=-3 Cia=0 amends:1",
    );
    game.enter(&format!(
        "insert before:1 result:{}; strike deal:1",
        event("points Anna=9 Bo=9 Cia=9")
    ));
    assert_eq!(column(list(&game.now()["standings"]), "score"), json!([-4, -1, 11]));
    assert!(game.get("/sheet.csv").text.contains("2,Bo,11,-1,-4,1,2,-4,"));
    assert!(table.get("/standings.csv").text.contains("'=Plump,1,Cia,1,0,2,,,,,-4"));
    assert_eq!(table.get("/settlement").ok()["games"], json!([]));

    assert_eq!(table.get("/export").ok()["version"], 3);
    assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
}

#[test]
fn bad_input_is_refused_in_three_languages_and_changes_nothing() {
    let (_server, table, game) = sit_down("points", THREE, json!({}));
    game.enter(FIRST);
    let before = everything(&table);
    for (line, status, code, facts) in [
        ("points Anna=1 Cia=1", 422, "impossible_count", json!({"player": "Bo"})),
        ("points Anna=1 Bo=-1000001 Cia=1", 400, "bad_request", json!({"player": "Bo"})),
        ("points Anna=1 Bo=1.5 Cia=1", 400, "bad_request", json!({})),
        ("points Anna=1 Bo=1e30 Cia=1", 400, "bad_request", json!({})),
        ("points Anna=1 Bo=1 Cia=1 overrule", 400, "bad_request", json!({})),
        ("points Anna=1 Bo=1 Cia=1 Dag=1", 422, "unknown_player", json!({})),
        ("loser Bo", 422, "wrong_game", json!({})),
    ] {
        assert_has(&refused_in_three(game.entry(&format!("deal + {line}")), status, code), facts);
    }
    for (kind, rules, status, code) in [
        ("points", json!({"ends_at": 0}), 400, "bad_request"),
        ("points", json!({"wins": "most"}), 400, "bad_request"),
        ("points", json!({"title": "x".repeat(41)}), 422, "bad_setup"),
        ("points", json!({"starting_chips": 5}), 422, "bad_setup"),
        ("komet", json!({"title": "Plump"}), 422, "bad_setup"),
    ] {
        let new = json!({"kind": kind, "players": THREE, "rules": rules});
        refused_in_three(table.request("POST", "/games").json(&new), status, code);
    }
    assert_eq!(everything(&table), before);
}

#[test]
fn standings_and_a_players_record_go_by_title() {
    let (_server, table, _) = komet();
    for rules in [
        json!({"title": "plump"}),
        json!({"title": "Femhundra", "wins": "lowest"}),
        json!({}),
        json!({"title": " Plump"}),
    ] {
        table.start("points", THREE, rules).enter(&format!("{FIRST}; finish"));
    }
    let all = table.get("/standings").ok();
    let line = |it: &Value| {
        format!("{} {} {} {}", it["title"], text(&it["player"]), it["wins"], it["points"])
    };
    assert_eq!(
        Vec::from_iter(list(&all["points"]).iter().map(line)).join(", "),
        r#""Plump" Anna 2 24, "Plump" Cia 0 0, "Plump" Bo 0 -6, null Anna 1 12, null Cia 0 0, null Bo 0 -3, "#.to_owned()
            + r#""Femhundra" Bo 1 -3, "Femhundra" Cia 0 0, "Femhundra" Anna 0 12"#
    );
    let record = table.get("/players/record?player=Anna").ok();
    assert_eq!(column(list(&record["kinds"]), "title"), json!(["Plump", null, "Femhundra"]));
    assert_eq!(column(list(&record["kinds"]), "wins"), json!([2, 1, 0]));
}
