//! An option for each house rule that the games describe.

use std::sync::LazyLock;

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use kortbord_core::notation::{spellings, unescape};
use kortbord_rules::{HouseRule, Kind, Takes};
use serde_json::{Map, Value};

use super::choice;
use crate::text::Message;

/// The option for one house rule. A flag has one to turn it on, and one to turn it off.
pub struct RuleOption {
    pub id: String,
    pub rule: &'static HouseRule,
    /// What a flag is set to.
    pub sets: Option<bool>,
    /// The games that have the rule.
    pub kinds: Vec<Kind>,
}

pub fn rule_options() -> &'static [RuleOption] {
    static OPTIONS: LazyLock<Vec<RuleOption>> = LazyLock::new(|| {
        let mut options: Vec<RuleOption> = Vec::new();
        for &kind in Kind::ALL {
            let ways = |rule: &'static HouseRule| match rule.default.as_bool() {
                Some(default) => vec![(rule, Some(!default)), (rule, Some(default))],
                None => vec![(rule, None)],
            };
            for (rule, sets) in kind.house_rules().iter().flat_map(ways) {
                let id = if sets == Some(false) {
                    format!("no_{}", rule.name)
                } else {
                    rule.name.to_owned()
                };
                match options.iter_mut().find(|option| option.id == id) {
                    Some(option) => option.kinds.push(kind),
                    None => options.push(RuleOption { id, rule, sets, kinds: vec![kind] }),
                }
            }
        }
        options
    });
    &OPTIONS
}

impl RuleOption {
    /// Its long name, and any alias.
    pub(super) fn spelling(&self) -> (String, Option<&'static str>) {
        let mut spellings = self.kinds.iter().flat_map(|&kind| spellings(kind).options);
        match spellings.find(|spelling| spelling.0 == self.rule.name) {
            Some(&(_, long, alias)) => (long.to_owned(), Some(alias)),
            None => (self.id.replace('_', "-"), None),
        }
    }

    pub(super) fn arg(&self) -> Arg {
        let (long, alias) = self.spelling();
        let arg = Arg::new(self.id.clone()).long(long).aliases(alias);
        match &self.rule.takes {
            Takes::Number(_) => arg.value_name("N").value_parser(value_parser!(u32)),
            Takes::NumberPerCard(_) => {
                arg.value_name("CARD=N").action(ArgAction::Append).value_delimiter(',')
            }
            Takes::Flag if self.sets == Some(false) => {
                arg.action(ArgAction::SetTrue).conflicts_with(self.rule.name)
            }
            Takes::Flag => arg.action(ArgAction::SetTrue),
            Takes::Choice(choices) => {
                let named = |&name: &&'static str| {
                    (name, PossibleValue::new(name).alias(name.replace('_', "-")))
                };
                arg.value_name("CHOICE")
                    .ignore_case(true)
                    .value_parser(choice(choices.iter().map(named)))
            }
            Takes::Card(_) => arg.value_name("CARD"),
            Takes::Text(_) => arg.value_name("TEXT").allow_hyphen_values(true),
        }
    }

    pub(super) fn typed(&self, matches: &ArgMatches) -> Typed {
        let id = self.id.as_str();
        match self.rule.takes {
            Takes::Number(_) => Typed::Number(matches.get_one(id).copied()),
            Takes::NumberPerCard(_) => {
                Typed::PerCard(matches.get_many(id).unwrap_or_default().cloned().collect())
            }
            Takes::Flag => Typed::Flag(matches.get_flag(id)),
            Takes::Choice(_) => Typed::Choice(matches.get_one(id).copied()),
            Takes::Card(_) => Typed::Card(matches.get_one(id).cloned()),
            Takes::Text(_) => Typed::Text(matches.get_one(id).cloned()),
        }
    }
}

/// What was typed for one option, which may be nothing.
#[derive(Clone, Debug)]
pub(super) enum Typed {
    Number(Option<u32>),
    PerCard(Vec<String>),
    Flag(bool),
    Choice(Option<&'static str>),
    Card(Option<String>),
    Text(Option<String>),
}

impl Typed {
    /// Null if nothing was typed.
    pub fn value(&self, option: &RuleOption) -> Result<Value, Message> {
        Ok(match self {
            Typed::Number(number) => (*number).into(),
            Typed::PerCard(words) if words.is_empty() => Value::Null,
            Typed::PerCard(words) => per_card(words)?.into(),
            Typed::Flag(given) => option.sets.filter(|_| *given).into(),
            Typed::Choice(choice) => (*choice).into(),
            Typed::Card(card) => card.clone().into(),
            Typed::Text(text) => text.as_deref().map(unescape).into(),
        })
    }
}

fn per_card(words: &[String]) -> Result<Map<String, Value>, Message> {
    let mut numbers = Map::new();
    for word in words {
        let read = word.split_once('=').and_then(|(card, n)| Some((card, n.parse::<u32>().ok()?)));
        let (card, number) =
            read.ok_or_else(|| Message::new("not-a-stake-size").with("word", word))?;
        if numbers.insert(card.to_owned(), number.into()).is_some() {
            return Err(Message::new("given-twice").with("word", card));
        }
    }
    Ok(numbers)
}
