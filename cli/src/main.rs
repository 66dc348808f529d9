//! `kort`: Kortbord from the shell. It sends what the table declares, and shows what the service says.

mod address;
mod arguments;
mod client;
mod clock;
mod commands;
mod failure;
mod help;
mod home;
mod keyring;
mod message;
mod migration;
mod outbox;
mod session;
mod show;
mod terminal;
mod wording;

use std::env::args_os;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use kortbord_core::notation::in_english;
use kortbord_core::text::Language;

use crate::arguments::{Arguments, Command, with_kind_joined, with_minus_hidden};
use crate::failure::Failure;

fn main() -> ExitCode {
    let words = words();
    let (outcome, json) = match Arguments::try_parse_from(&words) {
        Ok(Arguments { command, options }) => {
            wording::choose(options.lang);
            let json = options.json;
            (commands::run(command, options), json)
        }
        Err(_) => {
            wording::choose(language_among_words());
            (help::answer(words), false)
        }
    };
    let unwritten = terminal::fault().map(|error| Failure::writing(Path::new("stdout"), error));
    match outcome.err().or(unwritten) {
        Some(failure) => {
            failure.report(json);
            ExitCode::from(failure.exit as u8)
        }
        None => ExitCode::SUCCESS,
    }
}

/// The command line, with its command in English.
fn words() -> Vec<OsString> {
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
fn language_among_words() -> Option<Language> {
    let words: Vec<String> = args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut pieces = words.iter().flat_map(|word| word.split('='));
    Language::from_tag(pieces.by_ref().skip_while(|piece| *piece != "--lang").nth(1)?)
}
