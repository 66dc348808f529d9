//! Whatever is struck, inserted, restated, joined, undone and redone, the game is the same evening
//! entered cleanly.

use kortbord_rules::{Event, Game, SheetLine, Standings};
use serde_json::{Value, json};

use super::evening::{Evening, Muddle};
use super::log::Logged;
use crate::facts::fact;
use crate::seen::Seen;

#[test]
fn any_muddle_of_mends_ends_as_the_clean_evening_also_after_a_restart_or_an_import() {
    let mut seen = Seen::default();
    for seed in 0..100 {
        let mut muddle = Muddle::new(seed);
        let mut log = Logged::new(started(&muddle.evening.start));
        let mut story = format!("seed {seed}: {}", muddle.evening.start);
        for turn in 1..=40 {
            let (request, code) = muddle.false_request();
            let refused = log.game.record(&read::<Vec<Event>>(&json!(request))).err();
            assert_eq!(refused.map(|it| it.refusal.code()), Some(code), "{story}\n{request:?}");

            let request = json!(muddle.request());
            story += &format!("\n{request}");
            let recorded = log.game.record(&read::<Vec<Event>>(&request));
            log.keep(recorded.unwrap_or_else(|why| panic!("{story}\ngot {:?}", why.refusal)));
            if !muddle.evening.deal_is_open() {
                assert_eq!(turns(&log.game), muddle.evening.expected(), "{story}");
                if turn % 8 == 0 {
                    assert_is_as_clean(&log.game, &muddle.evening, &story, &mut seen);
                }
            }
        }
        log.assert_replays();
        log.assert_can_be_declared_again();
        muddle.cases.iter().for_each(|case| seen.note(case));
    }
    seen.at_least(40, "undo, redo, join, amends, seating, transfer, extend, finish, void, loser");
    seen.at_least(40, "strike rotate, strike keep, insert rotate, insert keep, restate rotate");
    seen.at_least(40, "restate keep, restate dealer, restate players, restate result, reassign");
    seen.at_least(10, "insert before a seating, insert with other players, transfer from a leaver");
    seen.at_least(10, "seating after a deal with other players");
    seen.at_least(50, "same length, ran over");
}

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn started(start: &Value) -> Game {
    let players: Vec<String> = read(&start["players"]);
    Game::start(read(&start["kind"]), &players, &read(&start["rules"])).unwrap()
}

fn turns(game: &Game) -> Value {
    let (state, name) = (game.state(), |player| game.roster().name(player));
    let deals = (1..).map_while(|number| state.finished_deal(number));
    json!({
        "phase": state.phase(),
        "players": game.roster().names(state.seated()),
        "dealer": state.dealer().map(name),
        "deals_done": state.deals_done(),
        "laps_done": state.laps_done(),
        "laps": state.laps(),
        "dealers": Vec::from_iter(deals.map(|deal| name(deal.dealing.dealer))),
    })
}

fn assert_is_as_clean(mended: &Game, evening: &Evening, story: &str, seen: &mut Seen) {
    let (start, events) = evening.clean();
    let clean = started(&start).record_silently(&read::<Vec<Event>>(&json!(events)));
    let clean = clean.unwrap_or_else(|why| panic!("{story}\n{why:?} in {}", json!(events))).game;
    assert_eq!(outcome(mended), outcome(&clean), "{story}");
    let same_length = start == evening.start;
    seen.note(if same_length { "same length" } else { "ran over" });
    for what in
        ["dealer", "phase", "deals", "laps"].into_iter().take(if same_length { 4 } else { 2 })
    {
        assert_eq!(fact(mended, what), fact(&clean, what), "{what} in {story}");
    }
}

/// By name. Those who are level may come in any order.
fn outcome(game: &Game) -> impl PartialEq + std::fmt::Debug {
    let name = |player| game.roster().name(player).to_owned();
    let Standings { places, star } = game.state().standings();
    let mut places = Vec::from_iter(
        places.iter().map(|it| (name(it.player), it.rank, it.score, it.seated, it.record)),
    );
    places.sort_by_key(|place| place.0.clone());
    let mut winners = game.roster().names(&game.state().winners());
    winners.sort();
    let rows =
        game.state().sheet().into_iter().filter(|row| !matches!(row.line, SheetLine::Seating(_)));
    let rows = rows.map(|row| {
        let score = |player| row.scores.iter().find(|it| it.0 == player).map(|it| it.1);
        (
            Vec::from_iter(row.changes.iter().map(|&(it, change)| (name(it), change, score(it)))),
            row.star,
        )
    });
    (places, star, winners, rows.collect::<Vec<_>>())
}
