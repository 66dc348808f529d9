//! Lines of text: commands, short forms and sentences, read into events for the referee.
//!
//! docs/playing/saying-it.md has examples. [`understand`] takes any text, and never guesses.

mod answers;
mod bare_names;
mod commands;
mod examples;
pub(crate) mod grammar;
mod line;
mod mends;
mod name_list;
mod phrasebook;
mod readings;
pub(crate) mod reasons;
mod scene;
mod sentences;
mod statements;
pub mod writing;

pub use commands::{OTHER_COMMANDS, commands, commands_of};
pub use examples::examples;
pub use grammar::{
    Argument, Command, Given, Operand, Spellings, escape, fold, quote, sum, two_cards, unescape,
    verbatim,
};
pub use line::{Understood, answer, understand};
pub use mends::dealers_word;
pub use name_list::{ListedNames, listed_names};
pub use phrasebook::{command_words, in_english};
pub use statements::{Form, Statement, statements};

use crate::api::{Game, Kind};
use grammar::HasNotation;

pub fn spellings(kind: Kind) -> &'static Spellings {
    &kind.notation().spellings
}

/// Whether Swedes and Norwegians could read `card` as the queen of clubs, not the king of diamonds.
pub fn reads_two_ways(card: &str) -> bool {
    matches!(card.to_uppercase().replace(' ', "").as_str(), "KD" | "DK")
}

/// The first `KD` or `DK` that stands where the queen of clubs could.
pub fn doubtful_card<'a>(statement: &'a Statement, game: &Game) -> Option<&'a String> {
    let command = match statement.form() {
        Ok(Form::Command(given)) => Some(given.command.name),
        _ => None,
    };
    let may_name_queen = (game.kind.notation().may_name_queen)(command, game);
    statement.words.iter().skip(1).find(|word| may_name_queen && reads_two_ways(word))
}
