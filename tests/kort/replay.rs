//! `kort log --replay` gives the same game again, however muddled it is.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::api::Resource;
use crate::harness::{Kort, Server};

/// Each of them could pass for something else in the notation.
#[rustfmt::skip]
const NAMES: [&str; 30] = [
    "Anna", "Ann", "Bo Ek", "3", "4k", "-", "-x", "--and", "--overrule", "–dash", "A", "KD", "A=Bo",
    "=", "a,b", "Cia,", "'t Hooft", "O’Brien", "“Åsa”", "A\u{30a}ke", "#1; undo", "back\\slash\"",
    "tally", "loser", "kort", "{U+41}", "$HOME `x`", "Per\u{a0}Olof", "👩\u{200d}🚀", "//",
];
const STAR: [&str; 5] = ["AD", "KD", "QD", "JD", "10D"];

fn some_names(rng: &mut Rng, among: &[&str]) -> Vec<String> {
    let mut names = among.to_vec();
    rng.shuffle(&mut names);
    names[..rng.usize(2..=4)].iter().map(|name| name.to_string()).collect()
}

fn result(rng: &mut Rng, is_komet: bool, players: &[String]) -> Value {
    let anyone = |rng: &mut Rng| rng.choice(players).unwrap();
    let (out, overrule) = (anyone(rng), rng.u8(..4) == 0);
    if !is_komet {
        return json!({"type": "loser", "player": out, "overrule": overrule});
    }
    let others = Vec::from_iter(players.iter().filter(|name| *name != out));
    let cards_left = Value::from_iter(others.iter().map(|name| (*name, rng.u8(1..6))));
    let stakes = STAR.map(|card| (card, anyone(rng).as_str()));
    let stakes = Value::from_iter(stakes.into_iter().filter(|_| rng.u8(..3) == 0));
    let holder = rng.bool().then_some(others[0]);
    json!({"type": "tally", "winner": out, "cards_left": cards_left, "stakes": stakes,
        "comet_holder": holder, "overrule": overrule})
}

/// Some events that stand a fair chance, in a game where `seated` sit.
fn guess(rng: &mut Rng, now: &Value, cast: &[&str], seated: &mut Vec<String>) -> Vec<Value> {
    let is_komet = now["kind"] == "komet";
    let deal = rng.u64(1..=now["deals_done"].as_u64().unwrap().max(1));
    // Often they are those of the earlier deals too.
    let sat: Vec<String> =
        serde_json::from_value(now["last_deal"]["players"].clone()).unwrap_or(seated.clone());
    let (one, text) = (rng.choice(&*seated).unwrap().clone(), rng.choice(NAMES).unwrap());
    let (others, dealers) = (some_names(rng, cast), rng.choice(["rotate", "keep"]));
    let opening = (now["phase"] == "between_deals").then(|| json!({"type": "deal"}));
    let in_deal = |event: Value| Vec::from_iter(opening.clone().into_iter().chain([event]));
    let event = match rng.u8(..24) {
        _ if now["phase"] == "finished" && rng.bool() => json!({"type": "extend", "laps": 3}),
        0..=5 => return in_deal(result(rng, is_komet, seated)),
        6 if is_komet => {
            return in_deal(json!({"type": "claim", "player": one, "card": rng.choice(STAR)}));
        }
        7 if is_komet => {
            let card = now["komet"]["due"].as_str().unwrap_or("10D");
            return in_deal(json!({"type": "play", "player": one, "card": card}));
        }
        6 => return in_deal(json!({"type": "pair", "player": one, "cards": [text, text]})),
        7 | 8 if !is_komet => return in_deal(json!({"type": "draw"})),
        8 => {
            let card = rng.choice(STAR);
            let mut events = in_deal(json!({"type": "claim", "player": one, "card": card}));
            events.push(json!({"type": "reassign", "card": card, "player": seated[0]}));
            return events;
        }
        9 | 10 => {
            let mut amendment = result(rng, is_komet, &sat);
            amendment["amends"] = deal.into();
            amendment
        }
        11 | 12 => json!({"type": "undo"}),
        _ if now["redo"].is_object() && rng.bool() => json!({"type": "redo"}),
        13 => json!({"type": "strike", "deal": deal, "dealers": dealers}),
        14 => json!({"type": "insert", "before": deal, "result": result(rng, is_komet, &others),
            "players": others, "dealers": dealers}),
        15 => {
            json!({"type": "restate", "deal": deal, "dealer": rng.choice(&sat), "dealers": dealers})
        }
        16 => json!({"type": "restate", "deal": deal, "result": result(rng, is_komet, &others),
            "players": others}),
        17 => json!({"type": "restate", "deal": deal, "result": result(rng, is_komet, &sat)}),
        18 | 19 => {
            *seated = others;
            json!({"type": "seating", "players": seated})
        }
        20 => json!({"type": "join", "from": others[0], "to": others[1]}),
        21 if is_komet => {
            json!({"type": "transfer", "from": others[0], "to": one, "chips": 2, "reason": text})
        }
        22 => json!({"type": "finish"}),
        _ => return in_deal(json!({"type": "void"})),
    };
    vec![event]
}

fn muddled(rng: &mut Rng, table: &Resource, seed: usize) -> Resource {
    let cast = &NAMES[seed % 5 * 6..][..6];
    let (kind, rules) = match seed % 4 {
        0 => (
            "komet",
            json!({"laps": 9, "stakes": {"KD": 0}, "refill": "top_up", "opening_star": {"AD": 3}}),
        ),
        1 => {
            ("svarteper", json!({"variant": "pictures", "picture_pairs": 30, "draw_from": "left"}))
        }
        2 => ("komet", json!({"starting_chips": 7, "comet_closes_stakes": false})),
        _ => ("svarteper", json!({"variant": "old_maid", "removed": "JC", "track_draws": false})),
    };
    let first = some_names(rng, cast);
    let game = table.start(kind, &Vec::from_iter(first.iter().map(String::as_str)), rules);
    let mut now = game.get("").ok();
    for _ in 0..70 {
        let mut seated = serde_json::from_value(now["players"].clone()).unwrap();
        let guesses = (0..1 + rng.u8(..4) / 3).flat_map(|_| guess(rng, &now, cast, &mut seated));
        let reply = match &Vec::from_iter(guesses)[..] {
            [event] => game.record(event.clone()),
            events => game.post("/events/batch", json!({"events": events})),
        };
        assert!(reply.status < 500, "{}", reply.text);
        now = reply.json.get("game").cloned().unwrap_or(now);
    }
    game
}

/// All that there is to know of a game, but for its times and ids.
fn essence(game: &Resource) -> Value {
    let (page, sheet) = (game.get("/requests?limit=1000").ok(), game.get("/sheet").ok());
    let requests = page["requests"].as_array().unwrap().iter().map(|it| it["events"].clone());
    let start = [&page["kind"], &page["players"], &page["rules"]];
    json!({"start": start, "requests": Vec::from_iter(requests), "rows": sheet["rows"], "struck": sheet["struck"]})
}

#[test]
fn a_muddled_game_is_replayed_request_by_request() {
    let server = Server::start();
    let (table, kort) = (server.table(), Kort::at(&server.url));
    kort.ok(&format!("join {}/#key={}", server.url, table.key));
    let mut commands = BTreeSet::new();
    for seed in 0..6 {
        let game = muddled(&mut Rng::with_seed(seed as u64), &table, seed);
        let file = kort.ok(&format!("log --replay --game {}", 2 * seed + 1)).out;
        kort.record(&file).exits(0);
        let again = table.game_of(&kort.json("status"));
        assert_ne!(again.path, game.path);
        assert_eq!(essence(&again), essence(&game), "seed {seed}:\n{file}");
        commands.extend(file.split_whitespace().map(str::to_owned));
    }
    let wanted = "--and --amend --no-comet --overrule undo redo strike insert restate join reassign \
        transfer seating claim play pair draw void finish extend";
    assert_eq!(Vec::from_iter(wanted.split(' ').filter(|it| !commands.contains(*it))), [""; 0]);
}

#[test]
fn a_log_of_several_pages_comes_whole() {
    let server = Server::start();
    let (table, kort) = (server.table(), Kort::at(&server.url));
    let game = table.start("komet", &["Anna", "Bo"], json!({}));
    let fine = json!({"type": "transfer", "from": "Anna", "to": "Bo", "chips": 1});
    game.post("/events/batch", json!({"events": vec![fine; 1000]})).ok();
    kort.all(&format!("join {}/#key={}; finish", server.url, table.key));
    assert_eq!(kort.events().len(), 1001);
    kort.ok("log --replay").says("\nfinish\n");
}

#[test]
fn a_logged_amendment_says_what_it_took_away() {
    let (_server, kort) = Kort::after(
        "new komet Anna Bo Cia; tally 3 0 4k A=Cia K=Bo; tally --amend 1 A=- --no-comet",
    );
    kort.ok("log").says("Cia=4 --no-comet --stake KD=Bo --stake AD,QD,JD,10D=- --amend 1");
}

#[test]
fn a_mend_that_made_up_a_skipped_turn_is_replayed_so() {
    let (_server, kort) = Kort::after("new svarteper A B C D; loser A; loser A; loser A; loser A");
    for (option, dealers) in [("--make-up-turns", "ACDB"), ("", "ACDA")] {
        kort.ok(&format!("restate 2 --dealer C --dealers rotate {option}"));
        kort.record(kort.ok("log --replay").out).exits(0);
        let sheet = kort.json("sheet");
        let rows = sheet["rows"].as_array().unwrap().iter();
        assert_eq!(String::from_iter(rows.map(|row| row["dealer"].as_str().unwrap())), dealers);
    }
}
