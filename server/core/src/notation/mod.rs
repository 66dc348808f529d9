//! Lines of text: commands, short forms and sentences, read into events for the referee.
//!
//! docs/say.md describes the language. [`understand`] takes any text, and never guesses.

mod commands;
mod examples;
pub(crate) mod grammar;
mod line;
mod mends;
mod name_list;
mod run;
mod scene;
mod sentences;
mod statements;
pub mod writing;

pub use commands::{OTHER_COMMANDS, commands};
pub use examples::examples;
pub use line::{Understood, understand};
pub use mends::dealers_word;
pub use name_list::{NameList, listed_names};
pub use sentences::{command_words, in_english};
pub use statements::{Form, Statement, statements};

use crate::api::Game;
use crate::games;
pub use crate::games::svarteper::two_cards;
pub use crate::notation::grammar::{
    Argument, Command, Given, Misreading, Takes, escape, fold, quote, unescape, verbatim,
};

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
    let may_name_queen = (games::notation(game.kind).may_name_queen)(command, game);
    statement.words.iter().skip(1).find(|word| may_name_queen && reads_two_ways(word))
}
