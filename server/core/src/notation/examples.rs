//! Lines that would work now, and the one that is nearest to a line that does not.

use super::grammar::{Example, HasNotation, Mentioned, Misreading, fold};
use super::scene::Scene;
use super::sentences::{self, Gist, NearMiss};
use super::{phrasebook, readings, statements, writing};
use crate::api::Event;
use crate::state::TableGame;
use crate::text::Language;

const MOST_SHOWN: usize = 3;

/// Sentences that the referee would accept, the likeliest first.
pub fn examples(game: &TableGame, language: Language) -> Vec<String> {
    let (scene, nothing) = (Scene::new(game.clone(), language), Mentioned::default());
    let working = |all: Vec<Example>, most| {
        Vec::from_iter(all.into_iter().map(|it| it.1).filter(|it| works(it, &scene)).take(most))
    };
    let own = working(of_game(&scene, &nothing), MOST_SHOWN);
    if own.is_empty() { working(of_any_game(&scene, &nothing), 1) } else { own }
}

fn works(text: &str, scene: &Scene) -> bool {
    readings::events(&statements(text), scene).is_ok_and(|events| scene.tried(&events).is_some())
}

fn of_game(scene: &Scene, mentioned: &Mentioned) -> Vec<Example> {
    (scene.game.kind.notation().examples)(&scene.game, mentioned, scene.words())
}

fn of_any_game(scene: &Scene, Mentioned { players, numbers, .. }: &Mentioned) -> Vec<Example> {
    let (words, game) = (scene.words(), &scene.game);
    let from = players.first().or(game.dealer.as_ref()).unwrap_or(&game.players[0]);
    let to = players.iter().chain(&game.players).find(|it| *it != from).unwrap_or(from);
    let number = |most: u32| {
        numbers.iter().filter_map(|it| it.parse().ok()).find(|it| (1..=most).contains(it))
    };
    let (deal, chips) =
        (number(game.deals_done).unwrap_or(game.deals_done), number(1000).unwrap_or(2));
    let result = of_game(scene, &Mentioned::default()).into_iter();
    let result = result.filter(|it| it.0.contains(game.kind.notation().result_command));
    let amendment = |it: Example| say!(words, "say-an-amendment", deal = deal, result = it.1);
    let mut all = vec![
        ("deal", say!(words, "say-a-deal")),
        ("undo @wrong", say!(words, "say-an-undo")),
        ("extend", say!(words, "did-extend", laps = number(10).unwrap_or(1))),
        ("redo", say!(words, "say-a-redo")),
        ("void", say!(words, "say-a-misdeal")),
        ("finish", say!(words, "say-a-finish")),
        ("deal", say!(words, "did-name-dealer", player = from)),
        ("transfer", say!(words, "did-transfer", from = from, to = to, chips = chips)),
        ("strike", say!(words, "say-a-strike", deal = deal)),
        (
            "seating",
            writing::command(&Event::Seating {
                players: game.players.clone(),
                dealer: None,
                starts: None,
            }),
        ),
    ];
    all.extend(result.map(|it| ("--amend heading @wrong insert restate", amendment(it))));
    all
}

/// Gives `why` the nearest line that works, and offers it as a reading if it may well be what was meant.
pub(super) fn advise(why: &mut Misreading, text: &str, scene: &Scene) {
    why.readings.clear();
    let Some(NearMiss { events, slip }) = sentences::near_miss(text, scene) else {
        why.example = nearest(text, scene);
        return;
    };
    let mut reading = readings::shown(events, scene);
    let is_same = |it: &&String| {
        readings::events(&statements(it), scene).is_ok_and(|it| it == reading.events)
    };
    reading.line = reading.text.as_ref().filter(is_same).unwrap_or(&reading.line).clone();
    let example = Some(reading.line.clone());
    if let Some(slip) = slip {
        *why = Misreading { readings: vec![reading], ..*slip };
    }
    why.example = example;
}

/// The one that has the most in common with `text`: its clauses, and then its words but for names.
fn nearest(text: &str, scene: &Scene) -> Option<String> {
    let Gist { mentioned, clauses } = sentences::gist(text, scene);
    let first = text.split_whitespace().next().unwrap_or_default();
    let command = phrasebook::in_english(first).unwrap_or(first).to_lowercase();
    let clauses = [&clauses[..], &[(&command, 2)]].concat();
    let starts = |text: &str| {
        let (names, folded) = (scene.names(&[]), fold(&String::from_iter(text.chars().take(500))));
        let words = folded
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty() && names.exact(it).is_none());
        let start = |word: &str| {
            if word.parse::<u8>().is_ok() { "0".to_owned() } else { word.chars().take(3).collect() }
        };
        Vec::from_iter(words.map(start))
    };
    let typed = starts(text);
    let likeness = |(own, line): &Example| {
        let said = clauses.iter().filter(|it| own.split(' ').any(|name| name == it.0));
        let shared = starts(line).iter().filter(|it| typed.contains(it)).count();
        (said.map(|it| it.1).max(), shared)
    };
    let all = [
        of_game(scene, &mentioned),
        of_game(scene, &Mentioned::default()),
        of_any_game(scene, &mentioned),
    ];
    let mut ranked = Vec::from_iter(all.concat().into_iter().map(|it| (likeness(&it), it.1)));
    // Of equals, the first.
    while let Some(best) = (0..ranked.len()).rev().max_by_key(|&at| ranked[at].0) {
        let (_, example) = ranked.remove(best);
        if works(&example, scene) {
            return Some(example);
        }
    }
    None
}
