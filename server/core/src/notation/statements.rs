//! What can be told of a text with no game at hand: its statements, and which are commands.

use super::commands::{self, OTHER_COMMANDS};
use super::grammar::{
    Argument, DRY_RUN, Given, HasNotation, Misreading, Read, Segment, is_count, split,
};
use super::phrasebook::in_english;
use crate::api::Kind;

/// Between entries that are one request.
pub(super) const AND: &str = "--and";

/// One command, short form or sentence.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Its line, from 1.
    pub line: usize,
    /// Its place among those that `;` separates on that line, from 1.
    pub part: usize,
    pub words: Vec<String>,
    /// The same, with the commas of a list of names or of a text.
    pub punctuated: Vec<String>,
    /// As it was written, without any comment.
    pub text: String,
    /// Why its line cannot be split into words.
    pub fault: Option<Box<Misreading>>,
}

#[derive(Clone, Debug)]
pub enum Form {
    Command(Given),
    /// With `--and` between them.
    Together(Vec<Form>),
    /// No command: bare names, or a sentence.
    Words(Vec<String>),
}

pub fn statements(text: &str) -> Vec<Statement> {
    let text = text.replace("\r\n", "\n");
    let mut statements = Vec::new();
    for (line, text) in (1..).zip(text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])) {
        match split(text) {
            Ok(parts) => statements.extend((1..).zip(parts).map(
                |(part, Segment { words, commas, text })| {
                    let has_comma = Vec::from_iter(
                        (0..words.len()).map(|at| commas.binary_search(&at).is_ok()),
                    );
                    let words = tidy(words);
                    let punctuated =
                        with_commas(&words, &has_comma[has_comma.len() - words.len()..]);
                    Statement { line, part, words, punctuated, text, fault: None }
                },
            )),
            Err(why) => {
                let words = text.split_whitespace().map(str::to_owned).collect();
                statements.push(Statement {
                    line,
                    part: 1,
                    words,
                    punctuated: Vec::new(),
                    text: text.to_owned(),
                    fault: Some(why),
                });
            }
        }
    }
    statements
}

impl Statement {
    pub fn form(&self) -> Result<Form, Box<Misreading>> {
        self.form_in(Kind::default())
    }

    /// The game matters only to a line that starts with a number.
    pub(super) fn form_in(&self, kind: Kind) -> Read<Form> {
        self.fault.clone().map_or_else(|| form(&self.punctuated, kind), Err)
    }

    /// Why it can be read in no game. A faulty command with no options may still be a sentence.
    pub fn certain_fault(&self) -> Option<Box<Misreading>> {
        let has_options = self.words.iter().any(|word| word.starts_with("--") && word != DRY_RUN);
        let is_command = self.words.len() == 1 || has_options;
        let is_certain =
            |why: &Misreading| is_command && !["say-out-of-place", "say-value"].contains(&why.id);
        self.fault.clone().or_else(|| self.form().err().filter(|why| is_certain(why)))
    }

    /// Puts `command` in the place of its first word.
    pub fn rename(&mut self, command: &str) {
        for first in [self.words.first_mut(), self.punctuated.first_mut()].into_iter().flatten() {
            command.clone_into(first);
        }
    }

    pub fn is_dry_run(&self) -> bool {
        match self.form() {
            Ok(Form::Command(given)) => given.dry_run,
            _ => self.words.iter().any(|word| word == DRY_RUN),
        }
    }
}

/// Puts back the commas between those `words` in which they mean something.
fn with_commas(words: &[String], has_comma: &[bool]) -> Vec<String> {
    let (mut words, mut start) = (words.to_vec(), 0);
    for command in words.split_mut(|word| word == AND) {
        let has_comma = &has_comma[start..start + command.len()];
        start += command.len() + 1;
        let Some(from) = has_comma.contains(&true).then(|| commas_from(&command[0])).flatten()
        else {
            continue;
        };
        for at in from..command.len() - 1 {
            if has_comma[at] && !command[at + 1].starts_with("--") {
                command[at].push(',');
            }
        }
    }
    words
}

/// The place of the first such word in a command.
fn commas_from(command: &str) -> Option<usize> {
    match in_english(command).unwrap_or(command) {
        "new" => Some(2),
        name => Some(1 + commands::find(name)?.arguments.iter().position(Argument::keeps_commas)?),
    }
}

/// Drops a leading `kort`, and puts the command and its options in small letters.
fn tidy(mut words: Vec<String>) -> Vec<String> {
    if words.len() > 1 && words[0].eq_ignore_ascii_case("kort") {
        words.remove(0);
    }
    let is_command = |word: &str| {
        commands::find(word).is_some() || OTHER_COMMANDS.contains(&&*word.to_lowercase())
    };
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

pub(super) fn form(words: &[String], kind: Kind) -> Read<Form> {
    if words.iter().all(|word| word != AND) {
        return one_form(words, kind);
    }
    let parts = words.split(|word| word == AND).map(|part| match &tidy(part.to_vec())[..] {
        part @ [first, ..] if !OTHER_COMMANDS.contains(&first.as_str()) => one_form(part, kind),
        _ => Err(Misreading::at("say-and-joins-entries", AND)),
    });
    Ok(Form::Together(parts.collect::<Read<_>>()?))
}

fn one_form(words: &[String], kind: Kind) -> Read<Form> {
    let first = &words[0];
    if let Some(command) = commands::find(first) {
        command.read(&words[1..]).map(Form::Command)
    } else if OTHER_COMMANDS.contains(&first.as_str()) {
        Err(Misreading::at("say-no-entry", first))
    } else if is_count(first) {
        counts(words, kind)
    } else {
        let names = Vec::from_iter(words.iter().filter(|word| *word != DRY_RUN).cloned());
        if names.is_empty() { Err(Misreading::new("say-empty")) } else { Ok(Form::Words(names)) }
    }
}

/// A deal's end with no command before it. If the game's has no numbers, it is taken for another's,
/// since the referee has the best words for that.
pub(super) fn counts(words: &[String], kind: Kind) -> Read<Form> {
    let own = if kind.notation().result_is_numbers { kind } else { Kind::default() }.notation();
    form(&[&[own.result_command.to_owned()], words].concat(), kind)
}
