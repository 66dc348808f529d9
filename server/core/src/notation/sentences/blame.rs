//! Which word to show when a sentence cannot be read.

use strsim::osa_distance;

use super::matching::Sentence;
use super::slots::Found;
use crate::api::Game;
use crate::notation::grammar::{Misreading, is_numeric, loose_key, not_a_number};
use crate::notation::phrasebook::talk;

const LONGEST_MISSPELT: usize = 30;

fn covers(found: &[Found], place: usize) -> bool {
    found[..=place].iter().flatten().any(|(end, _)| *end > place)
}

impl Sentence<'_> {
    /// The places of the words that its language lacks.
    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|&place| {
            let slots = [&self.players, &self.cards, &self.numbers, &self.signed];
            let is_slot = slots.iter().any(|it| covers(it, place));
            !is_slot && self.book.words.iter().all(|word| word.0 != self.tokens[place].key)
        })
    }

    pub fn blame(&self, game: &Game, commands: &[&'static str]) -> Box<Misreading> {
        let mut words =
            self.tokens.iter().enumerate().filter(|(at, _)| !covers(&self.players, *at));
        if let Some((id, token)) = words.find_map(|(_, it)| Some((talk(&it.key, self.book)?, it))) {
            return Misreading::at(id, token.text);
        }
        if self.tokens.iter().any(|it| it.gap.matches(',').count() > 1) {
            return Misreading::new("say-blank");
        }
        let is_figure = |place: &usize| is_numeric(&self.tokens[*place].key);
        let Some(place) = self.unknown().min_by_key(is_figure) else {
            let token = self.tokens.get(self.reached.get()).or(self.tokens.last());
            return token.map_or_else(
                || Misreading::new("say-empty"),
                |it| Misreading::at("say-out-of-place", it.text),
            );
        };
        let token = &self.tokens[place];
        if is_figure(&place) {
            return not_a_number(token.text, "say-unknown");
        }
        let commands = commands.iter().copied().filter(|_| place == 0);
        let players = game.players.iter().map(String::as_str);
        let words =
            self.book.words.iter().filter(|it| talk(&it.0, self.book).is_none()).map(|it| it.1);
        let allowed = match token.key.chars().count() {
            ..3 | LONGEST_MISSPELT.. => return Misreading::at("say-unknown", token.text),
            3..7 => 1,
            _ => 2,
        };
        let distance = |word: &&str| osa_distance(&loose_key(word), &token.key);
        let known = commands.chain(players).chain(words.filter(|word| word.len() > 4));
        match known.filter(|word| (1..=allowed).contains(&distance(word))).min_by_key(distance) {
            Some(meant) => Misreading::at("say-misspelt", token.text).with("meant", meant),
            None => Misreading::at("say-unknown", token.text),
        }
    }
}
