//! Reading replies, and what must hold of them in any test.

use std::collections::HashSet;

use reqwest::blocking::RequestBuilder;

use super::*;

pub const LANGUAGES: [&str; 3] = ["en", "sv", "nb"];

/// Those of the games in a reply that lists some.
pub fn numbers(reply: &Value) -> Value {
    column(list(&reply["games"]), "number")
}

pub fn star(stakes: &Value) -> [i64; 5] {
    ["AD", "KD", "QD", "JD", "10D"].map(|card| stakes[card].as_i64().unwrap())
}

/// The first call with this code.
#[track_caller]
pub fn call<'a>(update: &'a Value, code: &str) -> &'a Value {
    let found = list(&update["calls"]).iter().find(|call| call["code"] == code);
    found.unwrap_or_else(|| panic!("no {code} among {}", update["calls"]))
}

/// Each of the `expected` fields is there, with that value.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "{field} of {actual}");
    }
}

/// Asks in each language, and gives the English problem.
#[track_caller]
pub fn refused_in_three(request: RequestBuilder, status: u16, code: &str) -> Value {
    let mut problems = Vec::new();
    for language in LANGUAGES {
        let reply = send(request.try_clone().unwrap().header("accept-language", language));
        let said_in = reply.headers.get("content-language").cloned();
        problems.push(reply.refused(status, code));
        assert_eq!(said_in.unwrap(), language);
    }
    let details: HashSet<_> = problems.iter().map(|problem| text(&problem["detail"])).collect();
    assert_eq!(details.len(), 3, "{details:?}");
    assert_has(&problems[0], json!({"type": "about:blank", "status": status}));
    problems.swap_remove(0)
}

/// All that can be read about a table, oldest game last, without the ids that an import renews.
/// The list, the sheet and the standings must agree with each game, and no chip may be missing.
pub fn everything(table: &Resource) -> Value {
    let mut games = Vec::new();
    for summary in table.all("games") {
        let at = table.game_of(&summary);
        let (mut game, mut sheet) = (at.now(), at.get("/sheet").ok());
        assert_has(&game, summary);
        assert_eq!(sheet["standings"], game["standings"]);
        assert_eq!(at.get("/standings").ok()["standings"], game["standings"]);
        let places = list(&game["standings"]);
        let total: i64 = places.iter().map(|place| place["score"].as_i64().unwrap()).sum();
        match game["rules"]["starting_chips"].as_i64() {
            Some(chips) => {
                let on_star: i64 = star(&game["komet"]["stakes"]).iter().sum();
                let at_first: i64 =
                    game["rules"].get("opening_star").into_iter().flat_map(star).sum();
                assert_eq!(total + on_star, at_first + chips * places.len() as i64, "{game}");
            }
            None if game["kind"] == "points" => {
                let rows = list(&sheet["rows"]).iter();
                let points =
                    rows.filter_map(|row| row.get("points").unwrap_or(&row["changes"]).as_object());
                let at_first =
                    game["rules"]["starts_at"].as_i64().unwrap_or(0) * places.len() as i64;
                let written = points.flatten().map(|(_, points)| points.as_i64().unwrap());
                assert_eq!(total, at_first + written.sum::<i64>(), "{game}");
            }
            None => assert_eq!(total, game["deals_done"], "{game}"),
        }
        let log = at.all("events");
        assert_eq!(log.len(), game["seq"]);
        (game["id"], game["table"], sheet["game"]) = Default::default();
        games.push(json!({"game": game, "sheet": sheet, "log": log}));
    }
    let (all_time, export) = (table.get("/standings").ok(), table.get("/export").ok());
    json!({"games": games, "all_time": all_time, "export": export})
}
