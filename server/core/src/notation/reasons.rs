//! The free text that follows a number in a command, and must not be taken for more of it.

use super::grammar::{Argument, Given, Misreading, Operand, Read, escape, escape_char, unescape};
use super::phrasebook::goes_on_counting;

pub const REASON: Argument = Argument::optional("reason", "REASON", Operand::Words);

/// `number` is the argument before it.
pub fn read(given: &Given, number: &str) -> Read<Option<String>> {
    if let Some(word) = given.word(REASON.id).filter(|word| goes_on_counting(word)) {
        return Err(Misreading::at("say-one-number", &format!("{} {word}", given.the(number))));
    }
    Ok(given.has(REASON.id).then(|| unescape(&given.words(REASON.id).join(" "))))
}

pub fn written(reason: &str) -> String {
    let mut letters = reason.chars();
    match letters.next().filter(|_| goes_on_counting(reason)) {
        Some(first) => escape_char(first) + &escape(letters.as_str()),
        None => escape(reason),
    }
}
