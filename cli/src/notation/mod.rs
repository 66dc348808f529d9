//! The notation of commands and record files: from what was typed to events for the referee.
//!
//! Nothing here does I/O or reaches outside this folder, so a fuzz target can include it with
//! `#[path]`. [`read`] takes any bytes, and [`events`] takes what it gives.

mod counts;
mod escapes;
mod events;
mod games;
mod grammar;
pub mod house_rules;
mod mends;
mod message;
mod names;
mod new_game;
mod rule_options;
mod run;
mod season;
mod usage;
mod words;
pub mod writing;

use std::cell::RefCell;

use clap::{CommandFactory, FromArgMatches};
use kortbord::text_file::{self, NotText};

pub use escapes::unescape;
pub use events::{doubtful_card, events, reads_two_ways};
pub use games::svarteper::two_cards;
pub use grammar::{Entry, Line, Step, View};
pub use mends::dealers_word;
pub use message::Message;
pub use names::fold;
pub use new_game::{NewGame, kinds};
pub use rule_options::{RuleOption, choice, rule_options};
pub use season::{ChosenGames, Details, Ranking, Terms};
pub use usage::explain;
pub use words::quote;

/// Between entries that are one request.
const AND: &str = "--and";

/// One command in a record file.
#[derive(Debug)]
pub struct Statement {
    /// Its line, from 1.
    pub line: usize,
    /// Its place among the commands that `;` separates on that line, from 1.
    pub part: usize,
    pub words: Vec<String>,
    pub meaning: Result<Line, Message>,
}

/// Reads a record file, in whatever encoding it was saved.
pub fn read(bytes: &[u8]) -> Result<Vec<Statement>, NotText> {
    Ok(statements(&text_file::decode(bytes)?))
}

/// The commands in `text`. One that cannot be read is among them, with the reason.
pub fn statements(text: &str) -> Vec<Statement> {
    let text = text.replace("\r\n", "\n");
    let mut statements = Vec::new();
    for (line, text) in (1..).zip(text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])) {
        match words::split(text) {
            Ok(parts) => statements.extend((1..).zip(parts).map(|(part, words)| {
                let words = tidy(words);
                Statement { line, part, meaning: meaning(&words), words }
            })),
            Err(why) => {
                let words = text.split_whitespace().map(str::to_owned).collect();
                statements.push(Statement { line, part: 1, words, meaning: Err(why) });
            }
        }
    }
    statements
}

// Building it takes far longer than parsing a line.
thread_local!(static GRAMMAR: RefCell<clap::Command> = RefCell::new(Line::command()));

fn is_command(word: &str) -> bool {
    GRAMMAR.with_borrow(|grammar| grammar.find_subcommand(word.to_lowercase()).is_some())
}

/// Drops a leading `kort`, and puts the command and its options in small letters.
fn tidy(mut words: Vec<String>) -> Vec<String> {
    if words.len() > 1 && words[0].eq_ignore_ascii_case("kort") {
        words.remove(0);
    }
    for (place, word) in words.iter_mut().enumerate() {
        if place == 0 && is_command(word) {
            *word = word.to_lowercase();
        } else if word.starts_with("--") {
            let (option, value) = word.split_at(word.find('=').unwrap_or(word.len()));
            *word = option.to_lowercase().replace('_', "-") + value;
        }
    }
    words
}

fn meaning(words: &[String]) -> Result<Line, Message> {
    if words.iter().all(|word| word != AND) {
        return one_command(words);
    }
    let (mut entries, mut dry_run) = (Vec::new(), false);
    for part in words.split(|word| word == AND) {
        let line = (!part.is_empty()).then(|| one_command(&tidy(part.to_vec()))).transpose()?;
        let Some(Line { step: Step::Entry(entry), dry_run: is_tried }) = line else {
            return Err(Message::new("and-joins-entries"));
        };
        entries.push(entry);
        dry_run |= is_tried;
    }
    Ok(Line { step: Step::Entry(Entry::Together(entries)), dry_run })
}

fn one_command(words: &[String]) -> Result<Line, Message> {
    let parse = |command: Option<&str>| {
        let words = command.into_iter().chain(words.iter().map(String::as_str));
        let matches = GRAMMAR.with_borrow_mut(|grammar| grammar.try_get_matches_from_mut(words));
        matches
            .and_then(|matches| Line::from_arg_matches(&matches))
            .map_err(|error| explain(&error))
    };
    if is_command(&words[0]) {
        parse(None)
    } else if counts::is_count(&words[0]) {
        parse(Some("tally"))
    } else {
        let is_dry_run = |word: &String| word == "--dry-run";
        let names = words.iter().filter(|word| !is_dry_run(word)).cloned().collect();
        Ok(Line { step: Step::Entry(Entry::Run(names)), dry_run: words.iter().any(is_dry_run) })
    }
}
