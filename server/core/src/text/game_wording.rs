//! What the wording asks of a game. `games` implements it for the referee's types.

use kortbord_rules::{Entry, Event, Player};

use super::{Language, Reason, Words};
use crate::api::Call;

/// For a kind of game.
pub(crate) trait HasCatalogue {
    /// Its messages, in as many files as it has. `view::kinds` says which it must have.
    fn catalogues(self, language: Language) -> Vec<&'static str>;
}

/// For a kind of game.
pub(crate) trait HasBrief {
    /// One of its own events, such as "Cia plays the ace of diamonds".
    fn brief(self, event: &Event, words: Words<'_>) -> String;
}

/// For an entry.
pub(crate) trait HasMove {
    fn worded_move(&self) -> Option<&dyn MoveWording>;
}

pub(crate) trait MoveWording {
    /// Such as "Cia took the ace of diamonds".
    fn phrase(&self, words: Words<'_>) -> String;

    /// For where there is little room, such as "Cia took the ace".
    fn short_phrase(&self, words: Words<'_>) -> String {
        self.phrase(words)
    }

    /// For the first of the moves that the referee suggests: a sentence that offers them `all`.
    fn suggestion(&self, _all: &[Entry], _words: Words<'_>) -> Option<String> {
        None
    }
}

pub(crate) trait PlayWording {
    /// What comes next in the open deal.
    fn prompt(&self, words: Words<'_>) -> String;
}

pub(crate) trait OutcomeWording {
    /// Whom the deal's end is about, if it is about one player.
    fn player(&self) -> Option<Player>;

    /// Such as "Bo went out".
    fn phrase(&self, words: Words<'_>) -> String;

    /// A phrase with all that it holds.
    fn in_full(&self, words: Words<'_>) -> String {
        self.phrase(words)
    }
}

pub(crate) trait CallWording {
    fn worded(&self, words: Words<'_>) -> Call;
}

pub(crate) trait RefusalWording {
    fn reason(&self, words: Words<'_>) -> Reason;
}
