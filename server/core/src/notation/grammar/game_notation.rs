//! What the notation asks of a game. `games` implements it for each kind.

use super::{Command, CommandLine, Given, Names, Read};
use crate::api::{Event, Game, SheetRow};
use crate::text::{Language, Words};

/// A command with its arguments, or a clause of a sentence in the same form.
pub(crate) type Clause = Vec<String>;

pub(crate) trait HasNotation {
    fn notation(self) -> &'static Notation;
}

/// How `new` spells a game and its house rules.
pub struct Spellings {
    /// Other names for the game.
    pub aliases: &'static [&'static str],
    /// Options that do not go by their rule's name alone: the rule, the option, its alias.
    pub options: &'static [(&'static str, &'static str, &'static str)],
}

/// How a game is typed and spoken.
pub(crate) struct Notation {
    pub spellings: Spellings,
    pub commands: &'static [Command],
    /// The command for one of the game's own events, given whether it replaces a result. Such a one
    /// is read on top of the other, so it must say what is not so, too.
    pub write: fn(&Event, bool) -> Option<CommandLine>,
    /// The command that ends a deal.
    pub result_command: &'static str,
    /// Whether a line that starts with a number is that command's.
    pub result_is_numbers: bool,
    /// The result of a deal that is inserted or restated: these words and the mend's options, laid
    /// over what its row holds.
    pub result: fn(&[String], &Given, SheetRow, &Names) -> Read<Event>,
    /// Whether a result cannot be this deal's over again.
    pub is_new_result: fn(&Event, &SheetRow) -> bool,
    /// What a name means on a line of bare names, with the cards after it.
    pub turn: fn(String, &[String], &Game) -> Read<Event>,
    /// Whether such a line must name a card straight after its first name.
    pub card_comes_first: fn(&Game) -> bool,
    /// Whether the queen of clubs could be named by this command, or by a line that has none.
    pub may_name_queen: fn(Option<&str>, &Game) -> bool,
    /// Its words and clauses. docs/say.md has their format.
    pub phrasebook: fn(Language) -> &'static str,
    /// The clauses that are only shorthand when a line has no others.
    pub shorthand: &'static [&'static str],
    /// The commands that a sentence's clauses come to, given whether it amends a deal.
    pub compose: fn(Vec<Clause>, bool, &Game) -> Read<Vec<Clause>>,
    /// Sentences that may well work now, the likeliest first.
    pub examples: fn(&Game, Words<'_>) -> Vec<String>,
}
