//! Commands as data, and reading their arguments. `kort` builds its help from the same data.

use strsim::osa_distance;

use super::{Misreading, Names, Read};
use crate::api::{Event, SheetRow};
use crate::limits::MAX_SENTENCE_WORDS;

#[derive(Debug)]
pub struct Command {
    pub name: &'static str,
    /// The first is the one to show.
    pub aliases: &'static [&'static str],
    pub arguments: &'static [Argument],
    /// The row is that of the [`deal`](Given::deal) that it names, if that exists.
    pub(crate) event: fn(&Given, &Names, Option<&SheetRow>) -> Read<Event>,
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub id: &'static str,
    /// An option's name and its aliases. Empty for an argument that goes by its place.
    pub long: &'static [&'static str],
    /// Such as `NAME`.
    pub shown: &'static str,
    pub takes: Operand,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Nothing,
    Word,
    /// All that are left, or one each time that the option is given.
    Words,
    Number,
    /// The number of a finished deal, which the entry starts from.
    Deal,
    OneOf(&'static [&'static str]),
}

pub(crate) const DRY_RUN: &str = "--dry-run";
pub(crate) const PLAYER: Argument = Argument::needed("player", "PLAYER", Operand::Word);
pub(crate) const OVERRULE: Argument =
    Argument::option("overrule", &["overrule"], "", Operand::Nothing);
pub(crate) const AMEND: Argument =
    Argument::option("amend", &["amend", "amends"], "DEAL", Operand::Deal);
// Komet's. They are here since the mends, which all games share, take them too.
pub(crate) const COMET: Argument =
    Argument::option("comet", &["comet", "komet"], "NAME", Operand::Word);
pub(crate) const NO_COMET: Argument =
    Argument::option("no_comet", &["no-comet"], "", Operand::Nothing);
pub(crate) const TAKERS: Argument =
    Argument::option("takers", &["stake"], "CARD=NAME", Operand::Words);

impl Argument {
    pub(crate) const fn needed(id: &'static str, shown: &'static str, takes: Operand) -> Argument {
        Argument { id, long: &[], shown, takes, required: true }
    }

    pub(crate) const fn optional(
        id: &'static str,
        shown: &'static str,
        takes: Operand,
    ) -> Argument {
        Argument { id, long: &[], shown, takes, required: false }
    }

    pub(crate) const fn option(
        id: &'static str,
        long: &'static [&'static str],
        shown: &'static str,
        takes: Operand,
    ) -> Argument {
        Argument { id, long, shown, takes, required: false }
    }

    /// Whether its words are a list or a text, in which a comma means something.
    pub(crate) fn keeps_commas(&self) -> bool {
        matches!(self.id, "players" | "reason")
    }

    /// What sort of thing it is, as a message tells them apart.
    fn sort(&self) -> &'static str {
        match (self.takes, self.shown) {
            (Operand::Nothing, _) => "nothing",
            (Operand::Deal, _) => "deal",
            (Operand::Number, _) | (_, "N" | "POINTS") => "number",
            (_, "HANDS" | "NAME=N") => "counts",
            (_, "PLAYERS") => "players",
            (_, "RESULT") => "result",
            (_, "CHOICE" | "TEXT" | "REASON") => "word",
            (_, shown) if shown.contains("CARD") => "card",
            _ => "name",
        }
    }

    fn check(&self, word: &str) -> Read<()> {
        match self.takes {
            Operand::OneOf(choices) if !choices.iter().any(|it| it.eq_ignore_ascii_case(word)) => {
                Err(Misreading::at("say-choice", word).with("choices", choices.join(", ")))
            }
            Operand::Number if word.parse::<u32>().is_ok() => Ok(()),
            Operand::Deal if word.parse::<u16>().is_ok() => Ok(()),
            Operand::Number | Operand::Deal | Operand::Nothing => {
                Err(Misreading::at("say-value", word).with("sort", self.sort()))
            }
            Operand::Word | Operand::Words | Operand::OneOf(_) => Ok(()),
        }
    }
}

/// A command, and the words for each of its arguments.
#[derive(Clone, Debug)]
pub struct Given {
    pub command: &'static Command,
    pub values: Vec<Vec<String>>,
    pub dry_run: bool,
}

fn is_option(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()))
}

impl Command {
    pub fn is_called(&self, word: &str) -> bool {
        self.name == word || self.aliases.contains(&word)
    }

    pub(crate) fn read(&'static self, words: &[String]) -> Read<Given> {
        if words.len() > MAX_SENTENCE_WORDS {
            return Err(Misreading::new("say-too-long").with("most", MAX_SENTENCE_WORDS));
        }
        let values = vec![Vec::new(); self.arguments.len()];
        let mut given = Given { command: self, values, dry_run: false };
        let (mut words, mut options_ended) = (words.iter(), false);
        while let Some(word) = words.next() {
            match word.as_str() {
                _ if options_ended || !is_option(word) => given.take_by_place(word)?,
                "--" => options_ended = true,
                DRY_RUN => given.dry_run = true,
                _ => given.take_option(word, &mut words)?,
            }
        }
        let mut filled = self.arguments.iter().zip(&given.values);
        match filled.find(|(argument, values)| argument.required && values.is_empty()) {
            Some((argument, _)) => Err(self.lacks(argument)),
            None => Ok(given),
        }
    }

    fn lacks(&self, argument: &Argument) -> Box<Misreading> {
        Misreading::at("say-missing", self.name).with("sort", argument.sort())
    }
}

impl Given {
    fn take_by_place(&mut self, word: &str) -> Read<()> {
        let mut places = self.command.arguments.iter().zip(&mut self.values);
        let place = places.find(|(argument, values)| {
            argument.long.is_empty() && (values.is_empty() || argument.takes == Operand::Words)
        });
        let (argument, values) = place.ok_or_else(|| Misreading::at("say-out-of-place", word))?;
        argument.check(word)?;
        values.push(word.to_owned());
        Ok(())
    }

    fn take_option(&mut self, word: &str, rest: &mut std::slice::Iter<'_, String>) -> Read<()> {
        let (option, value) = word.split_once('=').map_or((word, None), |it| (it.0, Some(it.1)));
        let (arguments, name) = (self.command.arguments, option.trim_start_matches("--"));
        let Some(index) = arguments.iter().position(|argument| argument.long.contains(&name))
        else {
            let mut known = arguments.iter().flat_map(|it| it.long.first()).chain(&["dry-run"]);
            return Err(match known.find(|long| osa_distance(long, name) <= 2) {
                Some(meant) => {
                    Misreading::at("say-misspelt", option).with("meant", format!("--{meant}"))
                }
                None => Misreading::at("say-unknown", option),
            });
        };
        let (argument, values) = (&arguments[index], &mut self.values[index]);
        if !values.is_empty() && argument.takes != Operand::Words {
            return Err(Misreading::at("say-twice", option));
        }
        if argument.takes == Operand::Nothing && value.is_none() {
            values.push(String::new());
            return Ok(());
        }
        let value = value.or_else(|| rest.next().map(String::as_str).filter(|it| !is_option(it)));
        let value = value
            .ok_or_else(|| Misreading::at("say-missing", option).with("sort", argument.sort()))?;
        argument.check(value)?;
        values.push(value.to_owned());
        Ok(())
    }

    /// Empty too if the command has no such argument.
    pub(crate) fn words(&self, id: &str) -> &[String] {
        let index = self.command.arguments.iter().position(|argument| argument.id == id);
        index.map_or(&[], |index| &self.values[index])
    }

    pub(crate) fn word(&self, id: &str) -> Option<&str> {
        self.words(id).first().map(String::as_str)
    }

    /// For an argument that is required.
    pub(crate) fn the(&self, id: &str) -> &str {
        self.word(id).unwrap_or_default()
    }

    pub fn has(&self, id: &str) -> bool {
        self.word(id).is_some()
    }

    pub(crate) fn number(&self, id: &str) -> Option<u32> {
        self.word(id)?.parse().ok()
    }

    /// The finished deal that it amends or mends.
    pub(crate) fn deal(&self) -> Option<u16> {
        let argument = self.command.arguments.iter().find(|it| it.takes == Operand::Deal)?;
        self.word(argument.id)?.parse().ok()
    }

    /// Whether it can change who dealt the later deals.
    pub fn is_mend(&self) -> bool {
        self.command.arguments.iter().any(|argument| argument.id == "dealers")
    }
}
