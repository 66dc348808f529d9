//! What the Tab key offers at the prompt: commands, their options and the players.

use clap::{CommandFactory, Subcommand};
use kortbord_core::notation::{command_words, fold, in_english, quote};
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use crate::args::{Look, RecordedCommand};
use crate::show::terminal::harmless;
use crate::text;

pub struct Completion {
    pub players: Vec<String>,
}

impl Completion {
    /// Where the last word of `typed` starts, and what it could become.
    fn offers(&self, typed: &str) -> (usize, Vec<String>) {
        let statement = typed.rsplit(';').next().unwrap_or(typed).trim_start();
        let word = statement.rsplit([' ', '=', ',']).next().unwrap_or(statement);
        let grammar = Look::augment_subcommands(RecordedCommand::command());
        let command = statement
            .split(' ')
            .next()
            .and_then(|name| grammar.find_subcommand(in_english(name).unwrap_or(name)));
        let mut words = self.players.clone();
        if word == statement {
            words.extend(grammar.get_subcommands().map(|command| command.get_name().to_owned()));
            let own = command_words(text::language()).iter().map(|it| it.0);
            words.extend(own.chain(["join"]).map(str::to_owned));
        } else if let Some(command) = command {
            words.extend(command.get_subcommands().map(|inner| inner.get_name().to_owned()));
            for arg in command.get_arguments().chain(grammar.get_arguments()) {
                words.extend(
                    arg.get_long()
                        .filter(|_| word.starts_with('-'))
                        .map(|long| format!("--{long}")),
                );
                let values = arg
                    .get_possible_values()
                    .into_iter()
                    .filter(|_| arg.get_action().takes_values());
                words.extend(values.map(|value| value.get_name().to_owned()));
            }
        }
        let start = fold(word.trim_start_matches('"'));
        words.retain(|offer| fold(offer).starts_with(&start));
        (typed.len() - word.len(), words.iter().map(|offer| harmless(&quote(offer))).collect())
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.offers(&line[..at]))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offers_commands_options_values_and_players() {
        let completion = Completion { players: vec!["Åse Marie".into(), "Tage".into()] };
        for (typed, start, offers) in [
            ("ta", 0, vec!["Tage", "tally", "tables"]),
            ("draw; pair å", 11, vec!["\"Åse Marie\""]),
            ("tally 3 0 A=t", 12, vec!["Tage"]),
            ("loser Tage --a", 11, vec!["--amend"]),
            ("new sv", 4, vec!["svarteper"]),
        ] {
            let (at, offered) = completion.offers(typed);
            assert_eq!((at, offered.iter().map(String::as_str).collect()), (start, offers));
        }
    }
}
