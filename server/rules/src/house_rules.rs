//! House rules as data. The referee refuses a rule that a game does not describe, and clients draw
//! their forms and options from the descriptions.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::limits::LAPS;
use crate::{Card, Kind, Refusal, Rules};

/// One choice that a table may make when it starts a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseRule {
    /// Its field in [`Rules`].
    pub name: &'static str,
    pub takes: Takes,
    /// As [`Rules`] takes it, with every other rule at its default too. Null if there is none.
    pub default: Value,
    pub depends: Option<Dependence>,
}

/// The values that a house rule takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    Number(RangeInclusive<u32>),
    /// A number for any of the cards that the default names.
    NumberPerCard(RangeInclusive<u32>),
    Flag,
    Choice(Vec<&'static str>),
    Card(Vec<Card>),
    /// One line, of at most so many characters.
    Text(u32),
}

/// How a rule depends on the choice that another rule makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dependence {
    pub on: &'static str,
    /// The choices with which the rule exists, and its default with each.
    pub defaults: Vec<(&'static str, Value)>,
}

impl Takes {
    pub(crate) fn choice_of<T: VariantArray + Copy + Into<&'static str>>() -> Takes {
        Takes::Choice(T::VARIANTS.iter().map(|&choice| choice.into()).collect())
    }
}

impl HouseRule {
    pub(crate) fn new(name: &'static str, takes: Takes, default: impl Serialize) -> HouseRule {
        HouseRule { name, takes, default: json!(default), depends: None }
    }

    /// A rule that exists only with those choices of the rule `on` that give it a default.
    pub(crate) fn depending<C: VariantArray + Copy + Default + Into<&'static str>, D: Serialize>(
        name: &'static str,
        takes: Takes,
        on: &'static str,
        default: impl Fn(C) -> Option<D>,
    ) -> HouseRule {
        let with = |&choice: &C| Some((choice.into(), json!(default(choice)?)));
        let defaults = C::VARIANTS.iter().filter_map(with).collect();
        let depends = Some(Dependence { on, defaults });
        HouseRule { depends, ..HouseRule::new(name, takes, default(C::default())) }
    }

    fn exists_with(&self, declared: &Value) -> bool {
        self.depends.as_ref().is_none_or(|depends| match declared[depends.on].as_str() {
            Some(chosen) => depends.defaults.iter().any(|&(choice, _)| choice == chosen),
            None => !self.default.is_null(),
        })
    }
}

impl Kind {
    /// `laps`, and then the game's own. A rule comes after the one that it depends on.
    pub fn house_rules(self) -> &'static [HouseRule] {
        static ALL: LazyLock<Vec<Vec<HouseRule>>> = LazyLock::new(|| {
            let described = Kind::ALL.iter().map(|kind| kind.definition()).map(|game| {
                let laps = HouseRule::new("laps", Takes::Number(LAPS), game.laps);
                [laps].into_iter().chain((game.house_rules)()).collect()
            });
            described.collect()
        });
        &ALL[self as usize]
    }

    /// What `rule` comes to if it is left out of `declared`, unless the referee refuses the rest.
    pub fn default_among(self, rule: &HouseRule, declared: &Value) -> Option<Value> {
        let mut others = declared.clone();
        others.as_object_mut()?.remove(rule.name);
        let rules = (self.definition().decide)(&serde_json::from_value(others).ok()?).ok()?;
        Some(json!(rules.declared(self.definition().laps))[rule.name].take())
    }
}

/// Refuses a rule of another game, or of another variant of this one.
pub(crate) fn refuse_foreign(kind: Kind, declared: &Rules) -> Result<(), Refusal> {
    let declared = json!(declared);
    let own = |kind: Kind| kind.house_rules().iter().skip(1);
    let has: Vec<&str> =
        own(kind).filter(|rule| rule.exists_with(&declared)).map(|rule| rule.name).collect();
    let mut known = Kind::ALL.iter().flat_map(|&kind| own(kind)).map(|rule| rule.name);
    match known.find(|rule| !declared[rule].is_null() && !has.contains(rule)) {
        Some(rule) => Err(Refusal::ForeignRule { rule, has }),
        None => Ok(()),
    }
}
