//! The command that starts a game.

use std::fmt;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use kortbord_core::api::{Kind, Rules};
use kortbord_core::notation::{listed_names, unescape};
use serde_json::Value;

use super::entry::without_commas;
use super::rule_options::{RuleOption, Typed, rule_options};
use super::{Details, kinds};
use crate::message::Message;

#[derive(Clone)]
pub struct NewGame {
    pub kind: Kind,
    first_players: Vec<String>,
    pub default_rules: bool,
    pub carry_star: bool,
    pub next_dealer: bool,
    pub details: Details,
    /// For each of [`rule_options`].
    typed: Vec<Typed>,
}

impl NewGame {
    pub fn players(&self) -> Vec<String> {
        listed_names(&self.first_players, &|_| false).iter().map(|name| unescape(name)).collect()
    }

    /// For one that was typed in the shell.
    pub fn without_commas(self) -> NewGame {
        NewGame { first_players: without_commas(self.first_players.iter()).collect(), ..self }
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

    /// The cards that were given as a rule's value.
    pub fn cards(&self) -> impl Iterator<Item = &String> {
        self.typed
            .iter()
            .filter_map(|typed| if let Typed::Card(card) = typed { card.as_ref() } else { None })
    }
}

impl Args for NewGame {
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
        Details::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        NewGame::augment_args(command)
    }
}

impl FromArgMatches for NewGame {
    fn from_arg_matches(matches: &ArgMatches) -> Result<NewGame, clap::Error> {
        Ok(NewGame {
            kind: *matches.get_one("kind").expect("it is required"),
            first_players: matches.get_many("first_players").unwrap_or_default().cloned().collect(),
            default_rules: matches.get_flag("default_rules"),
            carry_star: matches.get_flag("carry_star"),
            next_dealer: matches.get_flag("next_dealer"),
            details: Details::from_arg_matches(matches)?,
            typed: rule_options().iter().map(|option| option.typed(matches)).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        NewGame::from_arg_matches(matches).map(|new| *self = new)
    }
}

/// The options that format 1 of `kort`'s home names also when they were not given.
const ALWAYS_IN_IDENTITY: &str = "laps starting_chips stakes comet_after_stop variant removed pairing \
    picture_pairs first_offer after_out no_track_draws";

/// This is kept: see [`Step::identity`](super::Step::identity).
impl fmt::Debug for NewGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("NewGame");
        fields.field("kind", &self.kind).field("first_players", &self.first_players);
        for (option @ RuleOption { id, .. }, typed) in rule_options().iter().zip(&self.typed) {
            let left_out = matches!(typed.value(option), Ok(Value::Null));
            if left_out && ALWAYS_IN_IDENTITY.split(' ').all(|always| always != id) {
                continue;
            }
            match typed {
                Typed::Number(number) => fields.field(id, number),
                Typed::PerCard(words) => fields.field(id, words),
                Typed::Flag(given) => fields.field(id, given),
                Typed::Choice(Some(name)) => {
                    fields.field(id, &format_args!("Some({})", name.replace('_', "")))
                }
                Typed::Choice(none) => fields.field(id, none),
                Typed::Card(text) | Typed::Text(text) => fields.field(id, text),
            };
        }
        let flags = [
            ("default_rules", self.default_rules),
            ("carry_star", self.carry_star),
            ("next_dealer", self.next_dealer),
        ];
        for (id, given) in flags.iter().filter(|(_, given)| *given) {
            fields.field(id, given);
        }
        if self.details != Details::default() {
            fields.field("details", &self.details);
        }
        fields.finish()
    }
}
