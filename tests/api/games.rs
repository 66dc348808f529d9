//! Starting a game, and finding it again.

use super::*;

#[test]
fn a_new_game_has_the_promised_shape_and_defaults() {
    let server = Server::start();
    let table = server.table();
    let reply = table.post("/games", json!({"kind": "komet", "players": THREE}));
    let (game, stakes) = (&reply.json, json!({"AD": 5, "KD": 4, "QD": 3, "JD": 2, "10D": 1}));
    assert_eq!(reply.status, 201);
    assert_eq!(reply.headers["location"], table.game_of(game).path);
    let place = |player| json!({"player": player, "rank": 1, "score": 100, "seated": true});
    assert_has(
        game,
        json!({
            "table": table.current().ok()["id"], "kind": "komet", "seq": 0, "phase": "between_deals",
            "rules": {"laps": 2, "starting_chips": 100, "stakes": stakes, "comet_after_stop": false,
                "refill": "add", "comet_closes_stakes": true,
                "opening_star": {"AD": 0, "KD": 0, "QD": 0, "JD": 0, "10D": 0}},
            "players": THREE, "deals_done": 0, "laps_done": 0, "deals_total": 6, "dealer": "Anna",
            "hands": null, "standings": [place("Anna"), place("Bo"), place("Cia")], "winners": [],
            "undo": null, "last_deal": null,
        }),
    );
    assert_eq!((star(&game["komet"]["stakes"]), game.get("svarteper")), ([0; 5], None));
    let read = table.game_of(game).get("");
    assert_eq!(&read.json, game);

    let game = table.start("svarteper", THREE, json!({})).now();
    assert_eq!(
        game["rules"],
        json!({
            "laps": null, "variant": "norwegian", "removed": "JC", "pairing": "rank_and_colour",
            "first_offer": "left_of_dealer", "after_out": "next_offers", "track_draws": true, "draw_from": "right",
        })
    );
    assert_eq!((&game["svarteper"]["odd_cards"], game.get("komet")), (&json!(["JS"]), None));
    let some_stakes = table.start("komet", THREE, json!({"stakes": {"ess": 9}})).now();
    assert_eq!(star(&some_stakes["rules"]["stakes"]), [9, 4, 3, 2, 1]);
}

#[test]
fn names_and_cards_come_back_in_one_spelling() {
    let (_server, _, game) = sit_down("komet", &[" Åse ", "李"], json!({}));
    game.enter("deal");
    for card in ["♥2", "h3", "hjärter fyra", "HJERTER FEM", "six of hearts", "7h", "hjarter atta"]
    {
        let player = if card == "♥2" { "李" } else { "a\u{30a}SE " };
        game.record(json!({"type": "play", "player": player, "card": card})).ok();
    }
    let now = game.enter("play ÅSE komet")["game"].take();
    assert_eq!(now["komet"]["on_table"], json!(["2H", "3H", "4H", "5H", "6H", "7H", "8H", "9D"]));
    assert_has(&now, json!({"players": ["Åse", "李"], "hands": {"Åse": 19, "李": 25}}));
}

#[test]
fn games_come_newest_first_in_pages_that_hold_while_games_come_and_go() {
    let server = Server::start();
    let table = server.table();
    assert_eq!(table.get("/games").ok(), json!({"games": [], "next": null}));
    let games: Vec<_> = (0..104).map(|_| table.start("komet", THREE, json!({}))).collect();
    let first = table.get("/games").ok();
    assert_eq!(numbers(&first), (5..=104).rev().collect::<Value>());
    table.start("svarteper", THREE, json!({}));
    for gone in [4, 2] {
        games[gone].delete("").ok();
    }
    let last = table.get(&format!("/games?limit=3&after={}", first["next"])).ok();
    assert_eq!(numbers(&last), json!([4, 2, 1]));
    assert_has(&last, json!({"next": null}));
}

#[test]
fn games_by_the_day_played_come_in_pages_that_hold_while_games_come_and_go() {
    let server = Server::start();
    let table = server.table();
    let start = |day: &str| {
        let game = table.start("komet", THREE, json!({}));
        game.change(json!({"played_on": day})).ok();
        game
    };
    let days = ["2025-07-12", "2024-12-31", "2025-07-12", "2025-08-01", "2025-01-01", "2024-12-31"];
    let games = days.map(start);
    let page = |query: &str| {
        let page = table.get(&format!("/games?{query}")).ok();
        json!([numbers(&page), page["next"]])
    };
    assert_eq!(page(""), json!([[6, 5, 4, 3, 2, 1], null]));
    assert_eq!(page("order=played_on&limit=6"), json!([[4, 3, 1, 5, 6, 2], null]));
    assert_eq!(page("order=played_on&limit=2"), json!([[4, 3], 3]));

    start("2025-09-01");
    start("2020-01-01");
    for gone in [2, 4] {
        games[gone].delete("").ok();
    }
    assert_eq!(page("order=played_on&limit=2&after=3"), json!([[1, 6], 6]));
    assert_eq!(page("order=played_on&limit=2&after=6"), json!([[2, 8], null]));

    for (query, field) in [("order=played_on&after=9", "after"), ("order=day", "order")] {
        let refusal = table.get(&format!("/games?{query}")).json;
        assert_has(&refusal, json!({"code": "bad_request", "field": field}));
    }
}

#[test]
fn a_game_does_not_grow_with_its_deals() {
    let (_server, _, game) = sit_down("komet", THREE, json!({"laps": 100}));
    let lap = ["deal + tally Bo Anna=1 Cia=1"; 3].join(" + ");
    let early = game.enter(&lap)["game"].to_string().len();
    let late = game.enter(&[&*lap; 90].join(" + "))["game"].to_string().len();
    assert!(late < early + 100, "{early} bytes became {late}, which is more than longer numbers");
}

#[test]
fn the_pair_check_follows_the_games_rules() {
    let (_server, table, game) = sit_down("svarteper", THREE, json!({}));
    let old_maid = table.start("svarteper", THREE, json!({"variant": "old_maid"}));
    let check = |game: &Resource, other| game.get(&format!("/pair-check?first=7S&second={other}"));
    assert_eq!(check(&game, "kløver+sju").ok()["pair"], true);
    assert_eq!(check(&game, "7H").ok()["pair"], false);
    assert_eq!(check(&old_maid, "7H").ok()["pair"], true);
    check(&game, "banan").refused(422, "unknown_card");
    check(&table.start("komet", THREE, json!({})), "7C").refused(422, "wrong_game");
}
