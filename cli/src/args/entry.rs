//! The entries as shell commands. The core describes them, and the service reads them.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand, value_parser};
use kortbord_core::api::{Forms, Game};
use kortbord_core::notation::{self, Argument, Form, Given, Operand, Statement, verbatim};

use super::Identity;
use crate::text::catalogue;

/// A line for the service to read.
#[derive(Clone, Debug)]
pub struct TypedEntry {
    pub text: String,
    pub statements: Vec<Statement>,
    pub forms: Option<Forms>,
}

impl TypedEntry {
    pub fn new(text: String) -> TypedEntry {
        TypedEntry { statements: notation::statements(&text), text, forms: None }
    }

    /// A command with its options, and then words that are never taken for options.
    pub fn of_words(command: Vec<String>, rest: Vec<String>) -> TypedEntry {
        let rest = rest.iter().map(|word| match word.strip_prefix('-') {
            Some(after) if after.starts_with(|c: char| !c.is_ascii_digit()) => {
                format!("{{U+2D}}{after}")
            }
            _ => word.clone(),
        });
        TypedEntry::new(
            Vec::from_iter(command.into_iter().chain(rest).map(|word| verbatim(&word))).join(" "),
        )
    }

    pub fn doubtful_card(&self, game: &Game) -> Option<&String> {
        self.statements.iter().find_map(|it| notation::doubtful_card(it, game))
    }

    /// The commands among its statements.
    pub fn commands(&self) -> Vec<Given> {
        let forms = self.statements.iter().flat_map(Statement::form);
        let forms =
            forms.flat_map(|form| if let Form::Together(all) = form { all } else { vec![form] });
        forms
            .filter_map(|form| if let Form::Command(given) = form { Some(given) } else { None })
            .collect()
    }

    pub fn identity(&self) -> Identity {
        match &Vec::from_iter(self.statements.iter().map(Statement::form))[..] {
            [Ok(Form::Command(Given { command, values, .. }))] => {
                let given = command.arguments.iter().zip(values);
                given.fold(Identity::named(command.name), |all, (argument, words)| {
                    match argument.takes {
                        Operand::Nothing => all.with_flag(argument.id, !words.is_empty()),
                        _ => all.with(argument.id, words.iter().map(|it| it.trim_end_matches(','))),
                    }
                })
            }
            _ => Identity::default()
                .with(Identity::WORDS, self.statements.iter().flat_map(|it| &it.words)),
        }
    }
}

/// In the shell, `join` also takes a link.
fn described() -> impl Iterator<Item = &'static notation::Command> {
    notation::commands().filter(|command| command.name != "join")
}

fn arg(argument: &Argument) -> Arg {
    let mut arg = Arg::new(argument.id).required(argument.required);
    if let [long, aliases @ ..] = argument.long {
        arg = arg.long(long).aliases(aliases);
    }
    let named = |arg: Arg| arg.value_name(argument.shown);
    match argument.takes {
        Operand::Nothing => arg.action(ArgAction::SetTrue),
        Operand::Word => named(arg),
        Operand::Words if argument.long.is_empty() => {
            named(arg).action(ArgAction::Append).num_args(1..)
        }
        Operand::Words => named(arg).action(ArgAction::Append),
        Operand::Number => named(arg).value_parser(value_parser!(u32)),
        Operand::Deal => named(arg).value_parser(value_parser!(u16)),
        Operand::OneOf(choices) => {
            named(arg).ignore_case(true).value_parser(PossibleValuesParser::new(choices))
        }
    }
}

impl Subcommand for TypedEntry {
    fn augment_subcommands(kort: Command) -> Command {
        let examples = catalogue::examples();
        kort.subcommands(described().map(|entry| {
            let is_own =
                |line: &&str| line.split(' ').nth(1).is_some_and(|word| entry.is_called(word));
            Command::new(entry.name)
                .visible_aliases(entry.aliases.iter().take(1))
                .aliases(entry.aliases.iter().skip(1))
                .args(entry.arguments.iter().map(arg))
                .after_help(Vec::from_iter(examples.lines().filter(is_own)).join("\n"))
        }))
    }

    fn augment_subcommands_for_update(kort: Command) -> Command {
        TypedEntry::augment_subcommands(kort)
    }

    fn has_subcommand(name: &str) -> bool {
        described().any(|entry| entry.name == name)
    }
}

impl FromArgMatches for TypedEntry {
    fn from_arg_matches(matches: &ArgMatches) -> Result<TypedEntry, clap::Error> {
        let (name, matches) = matches.subcommand().expect("clap has found one");
        let entry = described().find(|entry| entry.name == name).expect("it is one of these");
        let (mut options, mut rest) = (vec![name.to_owned()], Vec::new());
        for argument in entry.arguments {
            let words = matches
                .get_raw(argument.id)
                .into_iter()
                .flatten()
                .map(|it| with_minus_shown(&it.to_string_lossy()));
            match argument.long.first() {
                Some(long) if argument.takes == Operand::Nothing => {
                    options.extend(matches.get_flag(argument.id).then(|| format!("--{long}")));
                }
                Some(long) => options.extend(words.map(|word| format!("--{long}={word}"))),
                None => rest.extend(words),
            }
        }
        Ok(TypedEntry::of_words(options, rest))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        TypedEntry::from_arg_matches(matches).map(|entry| *self = entry)
    }
}

/// No shell can pass it, so it is never a user's.
const SHIELD: char = '\0';

/// A command line where clap cannot take an entry's `-3` or `-3,` for an option.
pub fn with_minus_hidden(mut words: Vec<String>) -> Vec<String> {
    let takes_value = |word: &str| matches!(word, "--server" | "--table" | "--game" | "--lang");
    let command = words.windows(2).find(|it| !it[1].starts_with('-') && !takes_value(&it[0]));
    if command.is_some_and(|it| it[1] == "say" || TypedEntry::has_subcommand(&it[1])) {
        for at in 1..words.len() {
            if matches!(words[at].as_bytes(), [b'-', b'0'..=b'9', ..])
                && !takes_value(&words[at - 1])
            {
                words[at].insert(0, SHIELD);
            }
        }
    }
    words
}

pub fn with_minus_shown(word: &str) -> String {
    word.replace(SHIELD, "")
}
