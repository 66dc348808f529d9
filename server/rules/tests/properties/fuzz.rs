//! Mangled cards and events. Nothing panics, and what gets through is still a sound game.

use fastrand::Rng;
use kortbord_rules::points::level_score;
use kortbord_rules::{Card, Event, Game, Kind, Phase, Recorded, Refusal, SheetLine, Standings};
use serde_json::{Value, json};

use super::chatter::{new_table, next_line, next_mend};
use super::log::{Logged, view};
use crate::notation::event;
use crate::seen::Seen;

const ODD_LETTERS: &str =
    "0179aAdDkKrsSø -_♦♠🃏ßİǅﷺ한\u{0}\n\u{308}\u{fe0f}\u{202e}\u{a0}\u{10ffff}";

fn mangle(text: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let (at, odd) = (rng.usize(..=letters.len()), Vec::from_iter(ODD_LETTERS.chars()));
    match rng.u8(..6) {
        0 => letters.truncate(at),
        1 => letters.rotate_left(at),
        2 => letters = letters.repeat(rng.usize(..30)),
        3 => return text.to_uppercase(),
        _ => letters.insert(at, rng.choice(odd).unwrap()),
    }
    String::from_iter(letters)
}

#[test]
fn a_mangled_card_is_a_card_or_is_refused_as_typed() {
    let (rng, mut seen) = (&mut Rng::with_seed(1), Seen::default());
    let spellings = "10D|♦9|ruternia|kløver sju|queen of hearts|Kn♠|komet|JOKER|hjärter ess";
    for spelling in spellings.split('|').cycle().take(20_000) {
        let text = (0..rng.u8(1..4)).fold(spelling.to_owned(), |text, _| mangle(&text, rng));
        match Card::read(&text) {
            Ok(card) => {
                assert_eq!(Card::read(&format!(" {text}\t")), Ok(card), "{text:?}");
                assert_eq!(Card::read(&card.to_string()), Ok(card), "{text:?}");
                seen.note("read");
            }
            Err(refusal) => {
                assert_eq!(refusal, Refusal::NotACard(text.clone()));
                seen.note("refused");
            }
        }
        // A stored card has one spelling only.
        if let Ok(card) = serde_json::from_value::<Card>(json!(text)) {
            assert_eq!(card.to_string(), text);
        }
    }
    seen.at_least(1000, "read, refused");
}

/// Changes one thing somewhere in an event, but not its type.
fn mutate(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::String(text) => *text = mangle(text, rng),
        Value::Number(_) => *value = json!(rng.choice([0, 1, 51, 255, 1000, 65535, u32::MAX])),
        Value::Array(items) if rng.bool() => {
            rng.choice(items).into_iter().for_each(|it| mutate(it, rng))
        }
        Value::Array(items) => items.resize(rng.usize(..15), json!("Bo")),
        Value::Object(fields) => {
            let keys = Vec::from_iter(fields.keys().filter(|&key| key != "type").cloned());
            let Some(key) = rng.choice(keys) else { return };
            match rng.u8(..6) {
                0 => drop(fields.remove(&key)),
                1 => drop(fields.insert(mangle(&key, rng), fields[&key].clone())),
                _ => mutate(&mut fields[&key], rng),
            }
        }
        Value::Bool(_) | Value::Null => {}
    }
}

#[test]
fn any_event_at_any_moment_is_refused_or_leaves_a_sound_game() {
    let mut seen = Seen::default();
    // Events that were meant for another moment, or another game.
    let mut overheard = vec![Event::Undo {}];
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let mut log = Logged::new(new_table(rng).game);
        for _ in 0..200 {
            overheard.push(event(&next_line(&log.game, rng)));
            let mut said = match rng.u8(..28) {
                0..=1 => json!(overheard.first()),
                2..=6 => json!(rng.choice(&overheard)),
                7..=13 => next_mend(&log.game, rng),
                _ => json!(overheard.last()),
            };
            (0..rng.u8(..3)).for_each(|_| mutate(&mut said, rng));
            if let Ok(event) = serde_json::from_value(said) {
                declare(&mut log, event, &mut seen);
            }
        }
        log.assert_replays();
        log.assert_can_be_declared_again();
    }
    seen.at_least(2000, "accepted, refused in a batch");
    seen.at_least(5, "redo, strike, insert, restate, reassign, withdraw, join, unjoin");
    seen.at_least(3, "replace, move_pair, adjust, change_rules");
    seen.at_least(
        3,
        "bad_request, bad_setup, wrong_game, wrong_phase, unknown_player, unknown_card,
         card_on_table, not_your_lead, must_follow, card_needed, not_a_stop, not_a_pair,
         not_your_draw, not_enough_cards, impossible_count, impossible_comet, impossible_stake,
         nothing_to_undo, unknown_deal, nothing_to_redo, result_needed",
    );
}

fn declare(log: &mut Logged, event: Event, seen: &mut Seen) {
    match log.game.record(std::slice::from_ref(&event)) {
        Ok(recorded) => {
            assert_sound(&recorded.game);
            assert_undoes(&log.game, &recorded.game, &event);
            seen.note("accepted");
            seen.note(json!(event)["type"].as_str().unwrap());
            // The notation could not go on with a space in a name.
            if !recorded.game.roster().all().concat().contains(' ') {
                log.keep(recorded);
            }
        }
        Err(refused) => {
            assert_fails_a_batch(&log.game, &event, &refused.refusal, seen);
            let way_on = event.overruling().is_some_and(|it| log.game.record(&[it]).is_ok());
            assert_eq!(refused.can_overrule, way_on, "{event:?}");
            seen.note(refused.refusal.code());
        }
    }
}

/// An accepted event leaves nothing behind once it is taken back, and a redo brings all of it back.
fn assert_undoes(before: &Game, after: &Game, event: &Event) {
    let Ok(Recorded { game: undone, .. }) = after.record(&[Event::Undo {}]) else {
        return assert!(
            matches!(event, Event::Undo {} | Event::Join { .. } | Event::Unjoin { .. }),
            "{event:?}"
        );
    };
    if !matches!(event, Event::Undo {} | Event::Join { .. } | Event::Unjoin { .. }) {
        assert_eq!(view(&undone), view(before), "{event:?}");
    }
    assert_eq!(view(&undone.record(&[Event::Redo {}]).unwrap().game), view(after), "{event:?}");
}

/// A refused event is refused alike at the end of a batch, and so takes the batch down with it.
fn assert_fails_a_batch(game: &Game, event: &Event, refusal: &Refusal, seen: &mut Seen) {
    let Some(last) = game.last_request() else { return };
    let after_a_join = game.standing_seqs().next() != game.undoable_seqs();
    if after_a_join || matches!(event, Event::Redo {} | Event::Join { .. } | Event::Unjoin { .. }) {
        return;
    }
    let mut batch: Vec<Event> = last.iter().map(|entry| entry.declared(game.roster())).collect();
    batch.push(event.clone());
    let earlier = game.record(&[Event::Undo {}]).unwrap().game;
    let refused = earlier.record(&batch).expect_err("the batch was accepted");
    assert_eq!((refused.index, &refused.refusal), (last.len(), refusal), "{batch:?}");
    seen.note("refused in a batch");
}

pub fn assert_sound(game: &Game) {
    let (state, standings) = (game.state(), game.state().standings());
    let start = state.rules().starting_score();
    let moved: i64 = standings.places.iter().map(|place| place.score - start).sum();
    let on_star = |at: &Standings| Some(at.star?.iter().map(|point| point.1).sum::<i64>());
    match on_star(&standings).zip(on_star(&state.standings_after(0).unwrap())) {
        Some((now, at_first)) => assert_eq!(moved + now, at_first),
        None if state.rules().kind() == Kind::Points => {
            let has_played = |player| {
                state.sheet().iter().any(|row| {
                    !matches!(row.line, SheetLine::Seating(_) | SheetLine::OpenDeal(_))
                        && row.changes.iter().any(|it| it.0 == player)
                })
            };
            let is_reached = |end: i64| {
                let is_past = |score: i64| (score - end) * (end - start) >= 0;
                standings
                    .places
                    .iter()
                    .any(|place| is_past(place.score) && has_played(place.player))
            };
            let last = standings.places.iter().rfind(|place| place.seated);
            assert_eq!(Some(level_score(state)), last.map(|place| place.score));
            let is_over = state.end_score().is_some_and(is_reached);
            assert!(!is_over || state.phase() != Phase::BetweenDeals);
        }
        None => assert_eq!(moved, i64::from(state.deals_done())),
    }
    assert!(state.dealer().is_none_or(|dealer| state.seated().contains(&dealer)));
    let has_twins =
        |players: &[_]| (1..players.len()).any(|at| players[..at].contains(&players[at]));
    assert!(state.seated().len() >= 2 && !has_twins(state.seated()));
    // The sheet explains every score.
    let sheet = state.sheet();
    for place in &standings.places {
        let changes = sheet.iter().flat_map(|row| &row.changes).filter(|it| it.0 == place.player);
        assert_eq!(start + changes.map(|change| change.1).sum::<i64>(), place.score);
    }
    let deals = sheet.iter().filter(|row| matches!(row.line, SheetLine::Deal(_)));
    assert_eq!(deals.count() as u32, state.deals_done());
}
