//! What can be made of a sentence that cannot be read. None of it is ever recorded unasked.

use strsim::jaro;

use super::matching::Sentence;
use super::slots::Found;
use super::{clauses, in_each_language, is_statement};
use crate::api::Event;
use crate::notation::grammar::{Mentioned, Misreading, loose_key, unescape};
use crate::notation::phrasebook::talk;
use crate::notation::scene::Scene;

/// With more unknown words than this, a sentence is about something else.
const MOST_UNKNOWN: usize = 3;
/// Of a misspelt name and a player's, from 0 to 1. "Roof" and "Ruth" have this much.
const LEAST_LIKENESS: f64 = 0.5;

/// A request that the referee would accept, and that is a word or two from what was said.
pub struct NearMiss {
    pub events: Vec<Event>,
    /// The word that was taken for a name or left out. None if it was a negation, a doubt or a question.
    pub slip: Option<Box<Misreading>>,
}

/// In the language that knows the most of its words.
fn best_known<'a>(text: &'a str, scene: &Scene) -> Option<Sentence<'a>> {
    in_each_language(text, scene).ok()?.into_iter().min_by_key(|it| it.unknown().count())
}

pub fn near_miss(text: &str, scene: &Scene) -> Option<NearMiss> {
    let mut sentence = best_known(text, scene)?;
    let unknown = Vec::from_iter(sentence.unknown());
    if unknown.len() > MOST_UNKNOWN {
        return None;
    }
    if let Some((events, misspelt)) = respelt(text, &sentence, &unknown, scene) {
        return Some(NearMiss {
            events,
            slip: Some(Misreading::at("say-not-a-player", &misspelt)),
        });
    }
    let is_figure = |at: &usize| sentence.tokens[*at].key.contains(|c: char| c.is_ascii_digit());
    if unknown.iter().any(is_figure) {
        return None;
    }
    for is_contrary in [false, true] {
        sentence.pass_over(&|it, at| {
            let is_talk =
                || talk(&it.tokens[at].key, it.book).is_some() && !it.has_name_in(at..at + 1);
            Vec::from_iter((unknown.contains(&at) || is_contrary && is_talk()).then_some(at + 1))
        });
        if let Some(events) = accepted(&sentence, scene) {
            let word = unknown.first().filter(|_| !is_contrary).map(|&at| sentence.tokens[at].text);
            return Some(NearMiss {
                events,
                slip: word.map(|it| Misreading::at("say-unknown", it)),
            });
        }
    }
    None
}

/// With a player's name for one word, or for all unknown words that sound like it.
fn respelt(
    text: &str,
    sentence: &Sentence<'_>,
    unknown: &[usize],
    scene: &Scene,
) -> Option<(Vec<Event>, String)> {
    let likest = |word: &str| {
        let players = scene.game.players.iter().map(|it| (jaro(&sound(word), &sound(it)), it));
        players
            .filter(|it| it.0 >= LEAST_LIKENESS)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|it| it.1)
    };
    let swaps = unknown.iter().map(|&at| {
        let word = sentence.tokens[at].text;
        likest(word).filter(|_| word.chars().all(char::is_alphabetic)).map(|player| (word, player))
    });
    let swaps = swaps.collect::<Option<Vec<_>>>()?;
    let pieces = text.split_inclusive(|c: char| !c.is_alphabetic()).map(|piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let player = swaps.iter().find(|it| it.0 == word).map_or(word, |it| it.1);
        [player, &piece[word.len()..]].concat()
    });
    let (&(word, _), text) = (swaps.first()?, String::from_iter(pieces));
    let events = in_each_language(&text, scene).ok()?.iter().find_map(|it| accepted(it, scene))?;
    Some((events, word.to_owned()))
}

/// A name as it is heard, roughly, in all three languages.
fn sound(name: &str) -> String {
    let alike = [
        ("ph", "f"),
        ("th", "t"),
        ("ch", "k"),
        ("ce", "se"),
        ("ci", "si"),
        ("c", "k"),
        ("z", "s"),
        ("w", "v"),
    ];
    let first = loose_key(name.split(' ').next().unwrap_or(name));
    alike.iter().fold(first, |sound, (spelt, heard)| sound.replace(spelt, heard))
}

/// The one reading that the referee accepts.
fn accepted(sentence: &Sentence<'_>, scene: &Scene) -> Option<Vec<Event>> {
    let readings = sentence.readings().into_iter().filter(|it| is_statement(it));
    let all = readings.filter_map(|it| clauses::events(it, scene).ok());
    let mut all = all.filter(|it| scene.tried(it).is_some());
    all.next().filter(|first| all.all(|it| it == *first))
}

/// What a line is about, however little of it can be read.
#[derive(Default)]
pub struct Gist {
    pub mentioned: Mentioned,
    /// The name of each clause, with how many words of it stand in the line.
    pub clauses: Vec<(&'static str, usize)>,
}

pub fn gist(text: &str, scene: &Scene) -> Gist {
    let Some(sentence) = best_known(text, scene) else {
        return Gist::default();
    };
    let each = |found: &[Found]| {
        Vec::from_iter(found.iter().filter_map(|it| Some(unescape(&it.last()?.1))))
    };
    let cards = (0..sentence.tokens.len()).filter_map(|at| {
        Some([&sentence.cards[at][..], &sentence.slot("rank", at)].concat().into_iter().next()?.1)
    });
    let (players, numbers) = (each(&sentence.players), each(&sentence.numbers));
    Gist {
        mentioned: Mentioned { players, numbers, cards: cards.collect() },
        clauses: sentence.beginnings(),
    }
}
