//! Lines that would work now.

use super::grammar::{HasNotation, fold};
use super::scene::Scene;
use super::{readings, statements};
use crate::state::TableGame;
use crate::text::{Language, Words};

/// Sentences that the referee would accept, the likeliest first.
pub fn examples(game: &TableGame, language: Language) -> Vec<String> {
    working(&Scene::new(game.clone(), language))
}

fn working(scene: &Scene) -> Vec<String> {
    let words = Words::new(scene.language, scene.table_game.refereed.roster());
    let works = |text: &String| {
        readings::events(&statements(text), scene)
            .is_ok_and(|events| scene.tried(&events).is_some())
    };
    let mut own = (scene.game.kind.notation().examples)(&scene.game, words);
    own.retain(works);
    let last_resorts = [
        say!(words, "say-a-deal"),
        say!(words, "say-an-undo"),
        say!(words, "did-extend", laps = 1u8),
    ];
    if own.is_empty() { last_resorts.into_iter().filter(works).take(1).collect() } else { own }
}

/// The one that has the most in common with `text`, names aside.
pub(super) fn nearest(text: &str, scene: &Scene) -> Option<String> {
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
    let shared = |example: &String| starts(example).iter().filter(|it| typed.contains(it)).count();
    working(scene).into_iter().rev().max_by_key(shared)
}
