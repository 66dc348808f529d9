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
mod notation;
mod outbox;
mod session;
mod show;
mod terminal;
mod wording;

use std::env::args_os;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use kortbord::language::Language;

use crate::arguments::Arguments;
use crate::failure::Failure;

fn main() -> ExitCode {
    let (outcome, json) = match Arguments::try_parse() {
        Ok(Arguments { command, options }) => {
            wording::choose(options.lang);
            let json = options.json;
            (commands::run(command, options), json)
        }
        Err(_) => {
            wording::choose(language_among_words());
            (help::answer(args_os()), false)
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

/// The `--lang` of a command line that could not be parsed.
fn language_among_words() -> Option<Language> {
    let words: Vec<String> = args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut pieces = words.iter().flat_map(|word| word.split('='));
    Language::from_tag(pieces.by_ref().skip_while(|piece| *piece != "--lang").nth(1)?)
}
