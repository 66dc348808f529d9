//! The command that starts a game.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use kortbord_core::api::{Kind, Rules};
use serde_json::Value;

use super::rule_options::{RuleOption, Typed, rule_options};
use super::{DetailArgs, Identity, kinds, names};
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct NewGameArgs {
    pub kind: Kind,
    first_players: Vec<String>,
    /// A word after an option's value that may be more of that value, and no player.
    stray: Option<String>,
    pub default_rules: bool,
    pub carry_star: bool,
    pub next_dealer: bool,
    pub details: DetailArgs,
    /// For each of [`rule_options`].
    typed: Vec<Typed>,
}

impl NewGameArgs {
    pub fn is_again(&self) -> bool {
        self.first_players.is_empty()
    }

    pub fn players(&self) -> Result<Vec<String>, Message> {
        if let Some(word) = &self.stray {
            return Err(Message::new("stray-name").with("word", word));
        }
        names(&self.first_players)
    }

    /// The house rules that were named. The service fills in the others.
    pub fn rules(&self) -> Result<Rules, Message> {
        let named = rule_options()
            .iter()
            .zip(&self.typed)
            .map(|(option, typed)| Ok((option.rule.name, typed.value(option)?)))
            .filter(|named| !matches!(named, Ok((_, Value::Null))));
        let rules = named.collect::<Result<Value, Message>>()?;
        Ok(serde_json::from_value(rules).expect("a rule takes what it describes"))
    }

    pub fn identity(&self) -> Identity {
        let DetailArgs { date, note, leave_out } = &self.details;
        let identity = Identity::named("new")
            .with("kind", [self.kind.code()])
            .with("first_players", self.first_players.iter().map(|it| it.trim_end_matches(',')))
            .with_flag("default_rules", self.default_rules)
            .with_flag("carry_star", self.carry_star)
            .with_flag("next_dealer", self.next_dealer)
            .with("date", date)
            .with("note", note)
            .with_flag("leave_out", *leave_out);
        let options = rule_options().iter().map(|option| &option.id).zip(&self.typed);
        options.fold(identity, |all, (id, typed)| match typed {
            Typed::Number(number) => all.with(id, number),
            Typed::PerCard(words) => all.with(id, words),
            Typed::Flag(given) => all.with_flag(id, *given),
            Typed::Choice(choice) => all.with(id, choice),
            Typed::Card(text) | Typed::Text(text) => all.with(id, text),
        })
    }

    /// The cards that were given as a rule's value.
    pub fn cards(&self) -> impl Iterator<Item = &String> {
        self.typed
            .iter()
            .filter_map(|typed| if let Typed::Card(card) = typed { card.as_ref() } else { None })
    }
}

impl Args for NewGameArgs {
    fn augment_args(command: Command) -> Command {
        let kind = Arg::new("kind").value_name("KIND").required(true).ignore_case(true);
        let flag =
            |id: &'static str| Arg::new(id).long(id.replace('_', "-")).action(ArgAction::SetTrue);
        let command = command
            .arg(kind.value_parser(kinds()))
            .arg(
                Arg::new("first_players")
                    .value_name("PLAYERS")
                    .action(ArgAction::Append)
                    .num_args(1..),
            )
            .arg(flag("default_rules"))
            .arg(flag("carry_star").conflicts_with("opening_star"))
            .arg(flag("next_dealer").conflicts_with("first_players"))
            .args(rule_options().iter().map(RuleOption::arg));
        DetailArgs::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        NewGameArgs::augment_args(command)
    }
}

impl FromArgMatches for NewGameArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<NewGameArgs, clap::Error> {
        Ok(NewGameArgs {
            kind: *matches.get_one("kind").expect("it is required"),
            first_players: matches.get_many("first_players").unwrap_or_default().cloned().collect(),
            stray: stray(matches),
            default_rules: matches.get_flag("default_rules"),
            carry_star: matches.get_flag("carry_star"),
            next_dealer: matches.get_flag("next_dealer"),
            details: DetailArgs::from_arg_matches(matches)?,
            typed: rule_options().iter().map(|option| option.typed(matches)).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        NewGameArgs::from_arg_matches(matches).map(|new| *self = new)
    }
}

/// As "juli" in `Anna Bo --date 12 juli`, or "000" in `--chips 1 000 Anna Bo`.
fn stray(matches: &ArgMatches) -> Option<String> {
    let mut runs = matches.get_occurrences::<String>("first_players")?.map(Vec::from_iter);
    let is_figure = |word: &&String| word.bytes().all(|c| c.is_ascii_digit());
    let names = runs.next()?;
    let follows_option = matches.index_of("first_players")? > matches.index_of("kind")? + 1;
    let figure =
        names.first().filter(|it| follows_option && is_figure(it) && !names.iter().all(is_figure));
    runs.flatten().next().or(figure.copied()).cloned()
}
