//! The games' descriptions of themselves, with their labels.
//!
//! A game's catalogue has `kind-KIND`, `kind-KIND-about` and `kind-KIND-score`. For each house rule it
//! has `rule-NAME`, `rule-NAME-CHOICE` for each choice, and `rule-NAME-unset` if there is no default.

use std::ops::RangeInclusive;

use kortbord_rules::{self as rules, EventType, Kind, Takes};

use super::house_rules::label;
use crate::api::{HouseRule, KindDescription, KindList};
use crate::text::{Language, Words};

pub fn kinds(language: Language) -> KindList {
    let words = Words::without_players(language);
    KindList { kinds: Kind::ALL.iter().map(|&kind| described(kind, words)).collect() }
}

fn described(kind: Kind, words: Words<'_>) -> KindDescription {
    let text = |end: &str| say!(words, &format!("kind-{}{end}", kind.code()));
    let events = |wanted: fn(EventType) -> bool| {
        let types = EventType::all_in(kind).filter(|&event| wanted(event));
        types.map(|event| <&str>::from(event).to_owned()).collect()
    };
    KindDescription {
        kind: kind.code().to_owned(),
        name: text(""),
        about: text("-about"),
        score_label: text("-score"),
        has_chips: kind.has_chips(),
        house_rules: kind.house_rules().iter().map(|rule| house_rule(rule, words)).collect(),
        opens_deal: events(EventType::opens_deal),
        ends_deal: events(EventType::ends_deal),
    }
}

fn house_rule(rule: &rules::HouseRule, words: Words<'_>) -> HouseRule {
    let text = |end: &str| label(rule, end, words);
    let depends = rule.depends.as_ref();
    let defaults = depends.map(|depends| depends.defaults.iter().cloned());
    let of_type = |value_type: &str| HouseRule {
        name: rule.name.to_owned(),
        value_type: value_type.to_owned(),
        label: text(""),
        default: rule.default.clone(),
        unset_label: (rule.default.is_null() && depends.is_none()).then(|| text("-unset")),
        depends_on: depends.map(|depends| depends.on.to_owned()),
        defaults: defaults.map(|all| all.map(|(choice, it)| (choice.to_owned(), it)).collect()),
        ..HouseRule::default()
    };
    let within = |range: &RangeInclusive<u32>, rule| HouseRule {
        least: Some(*range.start()),
        most: Some(*range.end()),
        ..rule
    };
    match &rule.takes {
        Takes::Number(range) => within(range, of_type("number")),
        Takes::NumberPerCard(range) => within(range, of_type("number_per_card")),
        &Takes::Text(most) => HouseRule { most: Some(most), ..of_type("text") },
        Takes::Flag => of_type("flag"),
        Takes::Choice(choices) => {
            let labelled = choices.iter().map(|&it| (it.to_owned(), text(&format!("-{it}"))));
            HouseRule { choices: Some(labelled.collect()), ..of_type("choice") }
        }
        Takes::Card(cards) => HouseRule {
            cards: Some(cards.iter().map(|card| card.code()).collect()),
            ..of_type("card")
        },
    }
}
