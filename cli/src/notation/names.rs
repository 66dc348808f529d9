//! Players by the start of their names.

use kortbord::api::{Game, name_key};
use unicode_normalization::UnicodeNormalization;

use super::Message;

/// `text` without its letter case, composition or kind of apostrophe, for comparing.
pub fn fold(text: &str) -> String {
    name_key(text).nfc().collect()
}

/// The players whom an entry can be about.
pub struct Names<'a> {
    /// Clockwise.
    pub seated: &'a [String],
    game: &'a Game,
}

impl<'a> Names<'a> {
    pub fn new(seated: &'a [String], game: &'a Game) -> Names<'a> {
        Names { seated, game }
    }

    /// The player with exactly this name. One who has left counts, so that "Ann" never turns into
    /// "Anna" when Ann goes home.
    pub fn exact(&self, typed: &str) -> Option<&'a String> {
        let everyone = || self.game.standings.iter().map(|standing| &standing.player);
        let folded = fold(typed);
        let as_written = everyone().find(|name| *name == typed);
        as_written.or_else(|| everyone().find(|name| fold(name) == folded))
    }

    /// The one player whose name is, or starts with, `typed`.
    pub fn find(&self, typed: &str) -> Result<Option<String>, Message> {
        if let Some(name) = self.exact(typed) {
            return Ok(Some(name.clone()));
        }
        let start = fold(typed);
        let fits = |name: &&String| !start.is_empty() && fold(name).starts_with(&start);
        let found: Vec<&str> = self.seated.iter().filter(fits).map(String::as_str).collect();
        match found[..] {
            [] | [_] => Ok(found.first().map(|name| name.to_string())),
            _ => {
                Err(Message::new("ambiguous").with("word", typed).with("choices", found.join(", ")))
            }
        }
    }

    /// The name in full. One that fits nobody is passed on, for the referee to refuse.
    pub fn full(&self, typed: &str) -> Result<String, Message> {
        Ok(self.find(typed)?.unwrap_or_else(|| typed.to_owned()))
    }

    pub fn full_if_given(&self, typed: &Option<String>) -> Result<Option<String>, Message> {
        typed.as_deref().map(|typed| self.full(typed)).transpose()
    }
}
