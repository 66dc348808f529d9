//! What came of bringing games in, in words.

use crate::api::AddedGames;
use crate::season::about_games;
use crate::text::{Language, MOST_NAMED, Words};

#[derive(Default)]
pub struct Report {
    pub games: AddedGames,
    pub parted: Vec<Parted>,
    /// The copy that counts and the one that is left out, of each pair that was decided.
    pub decided: Vec<[u32; 2]>,
    /// How many were added or changed.
    pub settlements: usize,
}

/// A game whose two copies each have entries that the other lacks.
pub struct Parted {
    pub number: u32,
    pub deals_here: u32,
    pub deals_in_file: u32,
}

impl Report {
    /// `renames` are the file's names and the table's.
    pub fn reply<'a>(
        self,
        renames: impl Iterator<Item = (&'a str, &'a str)>,
        language: Language,
    ) -> AddedGames {
        let words = Words::without_players(language);
        let AddedGames { added, already, extended, described, differing, .. } = &self.games;
        let mut said = Vec::new();
        if !added.is_empty() || extended.len() + described.len() + differing.len() == 0 {
            said.push(say!(words, "games-added", count = added.len()));
        }
        if !already.is_empty() {
            said.push(say!(words, "games-already", count = already.len()));
        }
        if !extended.is_empty() {
            said.push(about_games("games-extended", extended, words));
        }
        let is_decided = |number: &u32| self.decided.iter().any(|it| it.contains(number));
        let described = Vec::from_iter(described.iter().copied().filter(|it| !is_decided(it)));
        if !described.is_empty() {
            said.push(about_games("games-described", &described, words));
        }
        if self.settlements > 0 {
            said.push(say!(words, "settlements-added", count = self.settlements));
        }
        for (from, to) in renames.take(MOST_NAMED) {
            said.push(say!(words, "games-renamed", from = from, to = to));
        }
        for pair in self.decided.iter().take(MOST_NAMED) {
            let [counts, other] = pair.map(|number| number.to_string());
            said.push(say!(words, "games-decided", counts = counts, other = other));
        }
        for it in self.parted.iter().take(MOST_NAMED) {
            let (game, here, file) = (it.number.to_string(), it.deals_here, it.deals_in_file);
            said.push(say!(words, "games-parted", game = game, here = here, file = file));
        }
        let is_parted = |number: &u32| self.parted.iter().any(|it| it.number == *number);
        let at_odds = Vec::from_iter(differing.iter().copied().filter(|it| !is_parted(it)));
        if !at_odds.is_empty() {
            said.push(about_games("games-at-odds", &at_odds, words));
        }
        if !self.parted.is_empty() {
            said.push(say!(words, "games-choose"));
        }
        AddedGames { text: said.join(" "), ..self.games }
    }
}
