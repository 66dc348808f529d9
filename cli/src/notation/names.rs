//! Players by the start of their names.

use kortbord::api::{Game, name_key};
use unicode_normalization::UnicodeNormalization;

use super::{Message, unescape};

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
        let everyone = || self.seated.iter().chain(self.in_game());
        let typed = unescape(typed);
        let folded = fold(&typed);
        let as_written = everyone().find(|name| **name == typed);
        as_written.or_else(|| everyone().find(|name| fold(name) == folded))
    }

    fn in_game(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.game.standings.iter().map(|standing| &standing.player)
    }

    /// A name that may be a newcomer's, and so the start of another.
    pub fn whole(&self, typed: &str) -> String {
        self.exact(typed).cloned().unwrap_or_else(|| unescape(typed))
    }

    /// As [`full`](Names::full), and if nobody who is seated fits, among those who have left.
    pub fn anyone(&self, typed: &str) -> Result<String, Message> {
        let everyone: Vec<String> = self.in_game().cloned().collect();
        self.find(typed)?.map_or_else(|| Names::new(&everyone, self.game).full(typed), Ok)
    }

    /// The one player whose name is, or starts with, `typed`.
    pub fn find(&self, typed: &str) -> Result<Option<String>, Message> {
        if let Some(name) = self.exact(typed) {
            return Ok(Some(name.clone()));
        }
        let start = fold(&unescape(typed));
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
        Ok(self.find(typed)?.unwrap_or_else(|| unescape(typed)))
    }

    pub fn full_if_given(&self, typed: &Option<String>) -> Result<Option<String>, Message> {
        typed.as_deref().map(|typed| self.full(typed)).transpose()
    }
}
