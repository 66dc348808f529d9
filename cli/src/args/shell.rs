//! What the shell hands over: the words of the command line, and the environment.

use std::env::args_os;
use std::ffi::OsString;

use clap::Subcommand;
use kortbord_core::notation::in_english;
use kortbord_core::text::Language;

use super::{Command, with_kind_joined, with_minus_hidden};

/// The command line, with its command in English.
pub fn words() -> Vec<OsString> {
    let Ok(mut words) = args_os().map(OsString::into_string).collect::<Result<Vec<_>, _>>() else {
        return args_os().collect();
    };
    if let Some(first) = words.get_mut(1)
        // The phrasebooks take a moment to read.
        && !Command::has_subcommand(first)
        && let Some(command) = in_english(first).filter(|command| *command != "quit")
    {
        *first = command.to_owned();
    }
    with_kind_joined(with_minus_hidden(words)).into_iter().map(OsString::from).collect()
}

/// The `--lang` of a command line that could not be parsed.
pub fn language_among_words() -> Option<Language> {
    let words: Vec<String> = args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut pieces = words.iter().flat_map(|word| word.split('='));
    Language::from_tag(pieces.by_ref().skip_while(|piece| *piece != "--lang").nth(1)?)
}

/// A setting from the environment, where empty means not set.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}
