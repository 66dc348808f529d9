//! Why a line or a spreadsheet records nothing, before it is put into a language.

use std::fmt::Display;

use kortbord_rules::limits::MAX_NAME_LENGTH;
use kortbord_rules::name::is_control;

use crate::api::Reading;

pub(crate) type Read<T> = Result<T, Box<Misreading>>;

/// A word as it was typed, and the player that it is taken for. With no player it is a card.
pub(crate) type Guess = (String, Option<String>);

#[derive(Clone, Debug, Default)]
pub struct Misreading {
    /// A message of the core's catalogues, with its arguments.
    pub(crate) id: &'static str,
    pub(crate) facts: Vec<(&'static str, String)>,
    /// Where the reading stopped.
    pub(crate) word: Option<String>,
    /// What that word could stand for, if it is in doubt.
    pub(crate) choices: Vec<Guess>,
    pub(crate) readings: Vec<Reading>,
    /// Every word was understood, and the fault is in what they say.
    pub(crate) is_parsed: bool,
    /// A line that the referee would accept now.
    pub(crate) example: Option<String>,
}

impl Misreading {
    pub(crate) fn new(id: &'static str) -> Box<Misreading> {
        Box::new(Misreading { id, ..Misreading::default() })
    }

    pub(crate) fn at(id: &'static str, word: &str) -> Box<Misreading> {
        Box::new(Misreading { id, word: Some(word.to_owned()), ..Misreading::default() })
    }

    pub(crate) fn with(mut self: Box<Self>, name: &'static str, value: impl Display) -> Box<Self> {
        self.facts.push((name, value.to_string()));
        self
    }

    /// For a user's text, which may be of any length.
    pub(crate) fn with_text(self: Box<Self>, name: &'static str, text: &str) -> Box<Self> {
        let plain = text.chars().filter(|&c| !is_control(c)).take(MAX_NAME_LENGTH);
        self.with(name, String::from_iter(plain))
    }

    pub fn code(&self) -> &'static str {
        match self.id {
            "say-already-counted" => "wrong_phase",
            "sheet-ambiguous" => "ambiguous",
            _ if self.readings.len() > 1 => "ambiguous",
            _ => "not_understood",
        }
    }
}
