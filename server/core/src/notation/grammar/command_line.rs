//! A command, as it is written out.

use std::fmt::Display;

use indexmap::IndexMap;

use super::escapes::escape;
use super::splitting::{in_quotes, quote};

/// Its words, each quoted as it needs.
#[derive(Default)]
pub struct CommandLine(pub Vec<String>);

impl CommandLine {
    pub fn of(command: &str) -> CommandLine {
        CommandLine(vec![command.to_owned()])
    }

    pub fn and(mut self, words: impl IntoIterator<Item = impl ToString>) -> CommandLine {
        // A shell should read it as a record file does.
        let typed = |word: String| {
            let steers_a_shell = word.contains(|c| "'&|<>()*?[]~".contains(c));
            if steers_a_shell { in_quotes(&word) } else { quote(&word) }
        };
        self.0.extend(words.into_iter().map(|word| typed(word.to_string())));
        self
    }

    pub fn names<'a>(self, names: impl IntoIterator<Item = &'a String>) -> CommandLine {
        self.and(names.into_iter().map(known_name))
    }

    pub fn option(
        self,
        name: &str,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> CommandLine {
        values.into_iter().fold(self, |line, value| line.and([name]).and([value]))
    }

    pub fn flag(self, name: &str, is_set: bool) -> CommandLine {
        self.and(is_set.then_some(name))
    }

    /// As `NAME=N`.
    pub fn counts(self, counts: &IndexMap<String, impl Display>) -> CommandLine {
        self.and(counts.iter().map(|(name, count)| format!("{}={count}", known_name(name))))
    }

    pub fn amending(self, deal: Option<u16>) -> CommandLine {
        self.option("--amend", deal)
    }

    pub fn overruling(self, overrule: bool) -> CommandLine {
        self.flag("--overrule", overrule)
    }
}

/// A player who is in the game already, where either apostrophe will do.
pub fn known_name(name: impl AsRef<str>) -> String {
    escape(&name.as_ref().replace('’', "'"))
}
