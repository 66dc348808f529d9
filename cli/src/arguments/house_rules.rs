//! A game's house rules: which of them are not the usual, and what the next game keeps of them.

use kortbord_core::api::{Kind, Rules, star_card_code};
use kortbord_core::notation::escape;
use kortbord_rules::HouseRule;
use serde_json::{Map, Value, json};

use super::rule_options;

/// The rules that differ from their defaults.
fn unusual(kind: Kind, rules: &Rules) -> Vec<(&'static HouseRule, Value)> {
    let rules = json!(rules);
    let differing = |rule: &'static HouseRule| {
        let mut dependent = rule.depends.iter().flat_map(|depends| {
            depends.defaults.iter().filter(|(choice, _)| rules[depends.on] == *choice)
        });
        let default = dependent.next().map_or(&rule.default, |(_, default)| default);
        let mut value = rules[rule.name].clone();
        if let Value::Object(cards) = &mut value {
            cards.retain(|card, number| default[card] != *number);
        }
        let is_usual = value.is_null() || value == *default || value == json!({});
        (!is_usual).then_some((rule, value))
    };
    kind.house_rules().iter().filter_map(differing).collect()
}

/// The options of `new` that give these rules.
pub fn as_options(kind: Kind, rules: &Rules) -> Vec<String> {
    let words = |(rule, value): (&HouseRule, Value)| {
        let mut options = rule_options().iter().filter(|option| option.rule.name == rule.name);
        let option = options.find(|option| option.sets == value.as_bool());
        let option = format!("--{}", option.expect("each rule has an option").spelling().0);
        [option].into_iter().chain((!value.is_boolean()).then(|| written(&value)))
    };
    unusual(kind, rules).into_iter().flat_map(words).collect()
}

/// A rule's value as it is typed.
pub fn written(value: &Value) -> String {
    match value {
        Value::String(text) => escape(text),
        Value::Object(cards) => {
            Vec::from_iter(cards.iter().map(|(card, n)| format!("{card}={n}"))).join(",")
        }
        other => other.to_string(),
    }
}

/// What a game whose rules are `typed` keeps of the `earlier` game's, and all of its rules with that.
pub fn keeping(kind: Kind, earlier: &Rules, typed: &Rules) -> (Rules, Rules) {
    let (before, mut all, mut kept) = (json!(earlier), json!(typed), Map::new());
    for (rule, mut value) in unusual(kind, earlier) {
        let is_changed = |name: &str| !all[name].is_null() && all[name] != before[name];
        // The card that one variant takes out says nothing of another.
        if rule.depends.as_ref().is_some_and(|depends| is_changed(depends.on)) {
            continue;
        }
        match (&mut all[rule.name], &mut value) {
            (own @ Value::Null, value) => *own = value.clone(),
            (Value::Object(own), Value::Object(cards)) => {
                cards.retain(|card, _| {
                    own.keys().all(|it| star_card_code(it).as_ref() != Some(card))
                });
                own.extend(cards.clone());
            }
            _ => continue,
        }
        kept.insert(rule.name.to_owned(), value);
    }
    let rules = |value| serde_json::from_value(value).expect("each value came from a rule");
    (rules(kept.into()), rules(all))
}
