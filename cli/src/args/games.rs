//! How the games and their house rules are spelled on the command line.

use clap::builder::{PossibleValue, TypedValueParser};
use kortbord_core::api::Kind;

use super::choice;

pub struct Spellings {
    /// Other names for the game.
    aliases: &'static [&'static str],
    /// Options of `new` that do not go by their rule's name alone: the rule, the option, its alias.
    pub options: &'static [(&'static str, &'static str, &'static str)],
}

pub fn spellings(kind: Kind) -> Spellings {
    match kind {
        Kind::Komet => Spellings {
            aliases: &["comet", "kometen"],
            options: &[
                ("starting_chips", "starting-chips", "chips"),
                ("stakes", "stake", "stakes"),
            ],
        },
        Kind::Svarteper => Spellings {
            aliases: &["sorteper", "svarte petter", "svarte per", "sorte per"],
            options: &[],
        },
        Kind::Points => {
            Spellings { aliases: &["poäng", "poängspel", "poeng", "poengspill"], options: &[] }
        }
    }
}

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
