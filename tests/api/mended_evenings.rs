//! However an evening was muddled and mended, it ends as if it had been entered right.

#[path = "../../server/rules/tests/properties/evening/mod.rs"]
mod evening;

use std::collections::BTreeSet;

use evening::Muddle;

use super::*;

fn request(game: &Resource, events: &[Value]) -> Reply {
    match events {
        [only] => game.post("/events", only.clone()),
        events => game.batch(events),
    }
}

/// The score now and after each deal. Those who are level may come in any order.
fn outcome(game: &Resource) -> Value {
    let by_name = |mut places: Vec<Value>| {
        places.sort_by_key(|place| text(&place["player"]));
        places
    };
    let now = game.now();
    let start = now["rules"]["starting_chips"].as_i64().unwrap_or(0);
    let after = (1..=now["deals_done"].as_u64().unwrap()).map(|deal| {
        // A clean game seats for one deal those whom a mend only names in it.
        let then = game.get(&format!("/standings?after_deal={deal}")).ok();
        let moved = list(&then["standings"]).iter().filter(|place| place["score"] != start);
        let scores = moved.map(|place| json!({"player": place["player"], "score": place["score"]}));
        json!([by_name(scores.collect()), then["stakes"]])
    });
    let (places, star) = (by_name(list(&now["standings"]).to_vec()), &now["komet"]["stakes"]);
    json!([now["players"], now["dealer"], now["phase"], places, star, after.collect::<Value>()])
}

#[test]
fn a_mended_game_equals_the_clean_one_also_after_a_restart_and_an_import() {
    let mut server = Server::start();
    let (table, other_table) = (server.table(), server.table());
    let (mut outcomes, mut seen) = (Vec::new(), BTreeSet::new());
    for seed in 0..10 {
        let mut muddle = Muddle::new(seed);
        let game = table.game_of(&table.post("/games", muddle.evening.start.clone()).ok());
        for turn in 0.. {
            if turn % 8 == 7 {
                let ((events, code), before) = (muddle.false_request(), game.get("/requests").ok());
                let now = game.now();
                request(&game, &events).refused(422, code);
                assert_eq!((game.now(), game.get("/requests").ok()), (now, before), "{events:?}");
            }
            request(&game, &muddle.request()).ok();
            if turn >= 50 && !muddle.evening.deal_is_open() {
                break;
            }
        }
        let (mut shown, sheet) = (game.now(), game.get("/sheet").ok());
        let deals = list(&sheet["rows"]).iter().filter(|row| row["dealer"].is_string());
        shown["dealers"] = deals.map(|row| row["dealer"].clone()).collect();
        shown["laps"] = shown["rules"]["laps"].clone();
        assert_has(&shown, muddle.evening.expected());

        let (start, events) = muddle.evening.clean();
        let clean = other_table.game_of(&other_table.post("/games", start).ok());
        clean.batch(&events).ok();
        outcomes.insert(0, outcome(&clean));
        assert_eq!(outcome(&game), outcomes[0], "seed {seed}");
        seen.extend(muddle.cases);
    }
    let cases = "undo, redo, join, reassign, amends, seating, transfer, extend, finish, void, \
        strike rotate, strike keep, insert rotate, insert keep, restate rotate, restate keep, \
        restate dealer, restate players, restate result";
    assert!(cases.split(", ").all(|case| seen.contains(case)), "{seen:?}");

    let before = everything(&table);
    let totals = |all_time: &Value| {
        let mut records = [list(&all_time["komet"]), list(&all_time["svarteper"])].concat();
        records.sort_by_key(Value::to_string);
        records
    };
    assert_eq!(totals(&before["all_time"]), totals(&other_table.get("/standings").ok()));
    server.restart();
    for table in [copy_of(&server, &table), table] {
        assert_eq!(everything(&table), before);
        let games = table.all("games");
        assert_eq!(
            games.iter().map(|it| outcome(&table.game_of(it))).collect::<Vec<_>>(),
            outcomes
        );
    }
}
