//! House rules, written as the options of `new`.

use kortbord_core::api::{Kind, Rules};
use kortbord_core::notation::escape;
use kortbord_core::season::unusual_rules;
use kortbord_rules::HouseRule;
use serde_json::Value;

use super::rule_options;

/// The options of `new` that give these rules.
pub fn as_options(kind: Kind, rules: &Rules) -> Vec<String> {
    let words = |(rule, value): (&HouseRule, Value)| {
        let mut options = rule_options().iter().filter(|option| option.rule.name == rule.name);
        let option = options.find(|option| option.sets == value.as_bool());
        let option = format!("--{}", option.expect("each rule has an option").spelling().0);
        [option].into_iter().chain((!value.is_boolean()).then(|| written(&value)))
    };
    unusual_rules(kind, rules).into_iter().flat_map(words).collect()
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
