//! The parts that lines of text are made of. Each game builds its own forms from them, and
//! `notation` reads whole lines.

mod command;
mod counts;
mod escapes;
mod names;
mod words;

pub use crate::failure::Misreading;
pub(crate) use crate::failure::{Guess, Read};
pub(crate) use command::{AMEND, DRY_RUN, OVERRULE, PLAYER};
pub use command::{Argument, Command, Given, Takes};
pub(crate) use counts::*;
pub(crate) use escapes::escape_char;
pub use escapes::{escape, unescape};
pub use names::fold;
pub(crate) use names::{Names, loose_key, loose_keys};
pub(crate) use words::{DASHES, GROUPING, Part, in_quotes, split};
pub use words::{quote, verbatim};

use crate::api::{Event, Game, SheetRow};
use crate::text::Language;
use crate::text::Words;

/// A command with its arguments, or a clause of a sentence in the same form.
pub(crate) type Clause = Vec<String>;

/// How a game is typed and spoken.
pub(crate) struct Notation {
    pub commands: &'static [Command],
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
