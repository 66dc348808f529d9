//! Players by the start of their names, or without their accents.

use kortbord_rules::name;

use super::{Guess, Misreading, Read, unescape};
use crate::api::Game;

/// `text` without its letter case, composition or kind of apostrophe, for comparing.
pub fn fold(text: &str) -> String {
    name::composed(&name::key(text))
}

/// `text` with a to z alone: `Bjørn` as `bjorn`.
pub fn loose_key(text: &str) -> String {
    spelt(text, false)
}

/// Both ways to write `text` with a to z alone: `Bjørn` as `bjorn` or `bjoern`.
pub fn loose_keys(text: &str) -> [String; 2] {
    [spelt(text, false), spelt(text, true)]
}

fn spelt(text: &str, long: bool) -> String {
    if text.bytes().all(|it| it.is_ascii_alphanumeric()) {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for letter in fold(text).chars() {
        let (short, spelt_out) = match letter {
            'å' => ("a", "aa"),
            'ä' | 'æ' => ("a", "ae"),
            'ö' | 'ø' => ("o", "oe"),
            'ü' => ("u", "ue"),
            'ð' | 'đ' => ("d", "d"),
            'þ' => ("th", "th"),
            'ł' => ("l", "l"),
            other => {
                plain.push(other);
                continue;
            }
        };
        plain += if long { spelt_out } else { short };
    }
    name::without_accents(&plain)
}

/// The players whom an entry can be about.
pub struct Names<'a> {
    /// Clockwise.
    pub seated: &'a [String],
    pub game: &'a Game,
    /// Settles words that could be several things, to show each reading.
    chosen: &'a [Guess],
    /// Those seated and then all in the game, each with its [`fold`].
    everyone: Vec<(&'a String, String)>,
}

impl<'a> Names<'a> {
    pub fn new(seated: &'a [String], game: &'a Game, chosen: &'a [Guess]) -> Names<'a> {
        let all = seated.iter().chain(game.standings.iter().map(|standing| &standing.player));
        Names { seated, game, chosen, everyone: all.map(|name| (name, fold(name))).collect() }
    }

    /// The same, for a deal that these sat in.
    pub fn among<'b>(&'b self, seated: &'b [String]) -> Names<'b> {
        Names::new(seated, self.game, self.chosen)
    }

    /// What `typed` has been settled to stand for, if it has.
    pub fn settled(&self, typed: &str) -> Option<&'a Option<String>> {
        self.chosen.iter().find(|choice| choice.0 == typed).map(|choice| &choice.1)
    }

    /// The player with exactly this name. One who has left counts, so that "Ann" never turns into
    /// "Anna" when Ann goes home.
    pub fn exact(&self, typed: &str) -> Option<&'a String> {
        let typed = unescape(typed);
        let folded = fold(&typed);
        let as_written = self.everyone.iter().find(|(name, _)| **name == typed);
        as_written.or_else(|| self.everyone.iter().find(|it| it.1 == folded)).map(|it| it.0)
    }

    /// A name that may be a newcomer's, and so the start of another.
    pub fn whole(&self, typed: &str) -> String {
        self.exact(typed).cloned().unwrap_or_else(|| unescape(typed))
    }

    /// As [`full`](Names::full), and if nobody who is seated fits, among those who have left.
    pub fn anyone(&self, typed: &str) -> Read<String> {
        let everyone = Vec::from_iter(self.game.standings.iter().map(|it| it.player.clone()));
        self.find(typed)?.map_or_else(|| self.among(&everyone).full(typed), Ok)
    }

    /// The one player whose name is, or starts with, `typed`.
    pub fn find(&self, typed: &str) -> Read<Option<String>> {
        if let Some(name) = self.exact(typed) {
            return Ok(Some(name.clone()));
        }
        let start = fold(&unescape(typed));
        self.only(typed, &|folded| !start.is_empty() && folded.starts_with(&start))
    }

    /// As [`find`](Names::find), or else the one whose name or first name it is but for the accents.
    pub fn find_loosely(&self, typed: &str) -> Read<Option<String>> {
        if let Some(name) = self.find(typed)? {
            return Ok(Some(name));
        }
        let plain = loose_key(&unescape(typed));
        let fits = |key: &String| *key == plain || key.split(' ').next() == Some(&plain);
        self.only(typed, &|folded| loose_keys(folded).iter().any(fits))
    }

    fn only(&self, typed: &str, fits: &dyn Fn(&str) -> bool) -> Read<Option<String>> {
        let seated = self.everyone[..self.seated.len()].iter();
        let found = Vec::from_iter(seated.filter(|it| fits(&it.1)).map(|it| it.0.clone()));
        if found.len() < 2 {
            return Ok(found.into_iter().next());
        }
        if let Some(player) = self.settled(typed) {
            return Ok(player.clone());
        }
        let mut doubt = Misreading::at("say-which-player", typed).with("choices", found.join(", "));
        doubt.choices = found.into_iter().map(|name| (typed.to_owned(), Some(name))).collect();
        Err(doubt)
    }

    /// The name in full. One that fits nobody is passed on, for the referee to refuse.
    pub fn full(&self, typed: &str) -> Read<String> {
        Ok(self.find_loosely(typed)?.unwrap_or_else(|| unescape(typed)))
    }

    pub fn full_if_given(&self, typed: Option<&str>) -> Read<Option<String>> {
        typed.map(|typed| self.full(typed)).transpose()
    }
}
