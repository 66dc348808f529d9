//! However an evening was mended, it comes out as if it had been entered right.

use fastrand::Rng;
use kortbord_rules::{Entry, Event, Game};
use serde_json::json;

use super::chatter::{new_table, next_line};
use super::clean_copy::CleanCopy;
use super::log::{Logged, view};
use crate::facts::fact;
use crate::notation::event;
use crate::seen::Seen;

#[test]
fn a_mended_game_equals_its_clean_copy_also_after_a_restart_or_an_import() {
    let mut seen = Seen::default();
    (0..120).for_each(|seed| muddle_through(seed, &mut seen));
    seen.at_least(20, "deal, play, stop, claim, comet_played, comet_held, tally, transfer, pair");
    seen.at_least(20, "draw, loser, points, void, finish, extend, recount, seating");
    seen.at_least(20, "adjust, change_rules, latecomer");
    seen.at_least(100, "undo, batch, amends, overrule");
    seen.at_least(3, "long undo");
}

fn muddle_through(seed: u64, seen: &mut Seen) {
    let rng = &mut Rng::with_seed(seed);
    // An amendment may move an end score to before deals that were played. No clean copy has those.
    let mut games = std::iter::repeat_with(|| new_table(rng).game);
    let mut log = Logged::new(games.find(|game| game.state().end_score().is_none()).unwrap());
    let mut copy = CleanCopy::default();
    let mut earlier: Vec<(Game, CleanCopy)> = Vec::new();
    for _ in 0..160 {
        let undos = match rng.u32(..500) {
            0 => 70,
            1..=40 => rng.usize(1..=3),
            _ => 0,
        };
        seen.note_if(undos.min(earlier.len()) > 40, "long undo");
        for (game, copy_then) in
            earlier.split_off(earlier.len().saturating_sub(undos)).into_iter().rev()
        {
            log.keep(log.game.record(&[Event::Undo {}]).unwrap());
            assert_eq!(view(&log.game), view(&game), "seed {seed}");
            copy = copy_then;
            seen.note("undo");
        }
        let before = (log.game.clone(), copy.clone());
        let events = true_events(&log.game, &mut copy, rng, seen);
        if !events.is_empty() {
            seen.note_if(events.len() > 1, "batch");
            log.keep(log.game.record(&events).unwrap());
            earlier.push(before);
        }
        if !copy.deal_is_open() && rng.u8(..20) == 0 {
            assert_same_score(&log.game, &copy.enter(log.start.clone()), seed);
        }
    }
    log.assert_replays();
    log.assert_can_be_declared_again();
    let last = log.game.record(&[Event::Void {}]).map_or(log.game.clone(), |voided| {
        copy.take_down(&Event::Void {}, &voided);
        voided.game
    });
    let clean = copy.enter(log.start);
    assert_same_score(&last, &clean, seed);
    for deal in 0..=last.state().deals_done() {
        let what = format!("after deal {deal}");
        assert_eq!(fact(&last, &what), fact(&clean, &what), "{what}, seed {seed}");
    }
}

/// The events of one request: those of a few tries that the referee accepts one by one.
fn true_events(game: &Game, copy: &mut CleanCopy, rng: &mut Rng, seen: &mut Seen) -> Vec<Event> {
    let (mut game, mut events) = (game.clone(), Vec::new());
    for _ in 0..rng.choice([1, 1, 1, 4]).unwrap() {
        let event = event(&next_line(&game, rng));
        let Ok(recorded) = game.record(std::slice::from_ref(&event)) else { continue };
        let fields = json!(event);
        seen.note(fields["type"].as_str().unwrap());
        ["amends", "overrule"].iter().for_each(|it| seen.note_if(fields.get(it).is_some(), it));
        let is_late =
            |it: &Entry| matches!(it, Entry::Seating { starts, .. } if !starts.is_empty());
        seen.note_if(recorded.entries.iter().any(is_late), "latecomer");
        copy.take_down(&event, &recorded);
        game = recorded.game;
        events.push(event);
    }
    events
}

/// By name, since a seating that was undone has used up players' numbers.
fn assert_same_score(mended: &Game, clean: &Game, seed: u64) {
    let facts = "scores, places, winners, deals won, deals played, caught, seated, phase, laps";
    for what in facts.split(", ") {
        assert_eq!(fact(mended, what), fact(clean, what), "{what}, seed {seed}");
    }
    assert_eq!(mended.state().standings().star, clean.state().standings().star, "seed {seed}");
}
