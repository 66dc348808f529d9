//! The games' names on the command line.

use clap::builder::{PossibleValue, TypedValueParser};
use kortbord_core::api::Kind;
use kortbord_core::notation::spellings;

use super::choice;

/// Parses a kind of game, by any of its names. One of two words may also have a hyphen, or nothing, between them.
pub fn kinds() -> impl TypedValueParser<Value = Kind> {
    let named = |&kind: &Kind| {
        let ways = |name: &&str| [" ", "-", "_", ""].map(|between| name.replace(' ', between));
        (
            kind,
            PossibleValue::new(kind.code()).aliases(spellings(kind).aliases.iter().flat_map(ways)),
        )
    };
    choice(Kind::ALL.iter().map(named))
}

/// `new svarte petter` with the game's name as one word.
pub fn with_kind_joined(mut words: Vec<String>) -> Vec<String> {
    let names = Vec::from_iter(Kind::ALL.iter().flat_map(|&kind| spellings(kind).aliases));
    let is_split = |it: &[String]| {
        matches!(&*it[0], "new" | "rules") && names.contains(&&&*it[1..].join(" ").to_lowercase())
    };
    if let Some(at) = words.windows(3).position(is_split) {
        let second = words.remove(at + 2);
        words[at + 1] += &format!(" {second}");
    }
    words
}
