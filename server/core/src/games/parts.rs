//! What a game gives as plain data.

use kortbord_rules::Event;

use crate::notation::grammar::Notation;
use crate::season::Ranking;
use crate::text::{Language, Words};

/// A lesson is no part of it, so that a program that gives none does not carry their text.
pub struct Parts {
    pub catalogues: &'static [fn(Language) -> &'static str],
    pub brief: fn(&Event, Words<'_>) -> String,
    pub notation: Notation,
    pub ranking: Ranking,
}
