//! What came of bringing games in, in words.

use crate::api::AddedGames;
use crate::text::{Language, MOST_NAMED, Words};

#[derive(Default)]
pub struct Report {
    pub games: AddedGames,
    /// Of the differing games whose entries differ: the number, and its deals here and in the file.
    pub parted: Vec<[u32; 3]>,
    /// The copy that counts and the one that is left out, of each pair that was decided.
    pub decided: Vec<[u32; 2]>,
    /// How many were added or changed.
    pub settlements: usize,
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
            said.push(say!(
                words,
                "games-extended",
                count = extended.len(),
                games = words.numbers(extended)
            ));
        }
        let is_decided = |number: &u32| self.decided.iter().any(|it| it.contains(number));
        let described = Vec::from_iter(described.iter().copied().filter(|it| !is_decided(it)));
        if !described.is_empty() {
            said.push(say!(
                words,
                "games-described",
                count = described.len(),
                games = words.numbers(&described)
            ));
        }
        if self.settlements > 0 {
            said.push(say!(words, "settlements-added", count = self.settlements));
        }
        for (from, to) in renames.take(MOST_NAMED) {
            said.push(say!(words, "games-renamed", from = from, to = to));
        }
        for &[counts, other] in self.decided.iter().take(MOST_NAMED) {
            said.push(say!(
                words,
                "games-decided",
                counts = counts.to_string(),
                other = other.to_string()
            ));
        }
        for &[game, here, file] in self.parted.iter().take(MOST_NAMED) {
            said.push(say!(
                words,
                "games-parted",
                game = game.to_string(),
                here = here,
                file = file
            ));
        }
        let is_parted = |number: &u32| self.parted.iter().any(|it| it[0] == *number);
        let at_odds = Vec::from_iter(differing.iter().copied().filter(|it| !is_parted(it)));
        if !at_odds.is_empty() {
            said.push(say!(
                words,
                "games-at-odds",
                count = at_odds.len(),
                games = words.numbers(&at_odds)
            ));
        }
        if !self.parted.is_empty() {
            said.push(say!(words, "games-choose"));
        }
        AddedGames { text: said.join(" "), ..self.games }
    }
}
