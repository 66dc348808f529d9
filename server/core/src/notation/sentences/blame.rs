//! Which word to show when a sentence cannot be read.

use strsim::osa_distance;

use super::matching::Sentence;
use super::slots::covers;
use crate::api::Game;
use crate::notation::grammar::{Misreading, is_numeric, loose_key, not_a_number};
use crate::notation::phrasebook::talk;

const LONGEST_MISSPELT: usize = 30;

impl Sentence<'_> {
    /// The places of the words that its language lacks.
    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|&place| {
            let slots = [&self.players, &self.owners, &self.cards, &self.numbers, &self.signed];
            let mut quoted = self.tokens[..=place].iter().enumerate();
            let is_slot = slots.iter().any(|it| covers(it, place))
                || quoted.any(|(at, it)| it.quoted.is_some_and(|it| at + it.1 > place));
            !is_slot && !self.spellings[place].is_in(self.book)
        })
    }

    /// Whether it is worth reading. A number that is none on its own may be a row, such as `3,0,4`.
    pub fn has_only_known_words(&self) -> bool {
        self.unknown().all(|at| is_numeric(&self.tokens[at].key))
    }

    /// Whether all its words are known, and one of them asks.
    pub fn may_ask(&self) -> bool {
        let asks = |at: usize| {
            let key = &self.tokens[at].key;
            ["question", "asking"].iter().any(|it| self.book.is(it, key))
                && !covers(&self.players, at)
        };
        (0..self.tokens.len()).any(asks) && self.has_only_known_words()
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
        let words = self.book.words[0].values().map(String::as_str).filter(|it| it.len() > 4);
        let allowed = match token.key.chars().count() {
            ..3 | LONGEST_MISSPELT.. => return Misreading::at("say-unknown", token.text),
            3..7 => 1,
            _ => 2,
        };
        let distance = |word: &&str| osa_distance(&loose_key(word), &token.key);
        let is_near = |word: &&str| (1..=allowed).contains(&distance(word));
        let words = words.filter(is_near).filter(|it| talk(&loose_key(it), self.book).is_none());
        let word = words.min_by_key(|it| (distance(it), *it));
        match commands.chain(players).filter(is_near).chain(word).min_by_key(distance) {
            Some(meant) => Misreading::at("say-misspelt", token.text).with("meant", meant),
            None => Misreading::at("say-unknown", token.text),
        }
    }
}
