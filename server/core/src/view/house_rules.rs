//! House rules as a form, and those in force as a list. Both are ready to draw.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use kortbord_rules::{HouseRule, Kind, Takes};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::text::{Language, Words};

/// House rules as typed. An empty one is left to the referee. Phones store these.
pub type Wishes = IndexMap<String, String>;

/// The rule for what the game before left on the star. It holds for one game, and is seldom typed.
const CARRIED: &str = "opening_star";

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RulesForm {
    pub fields: Vec<RuleField>,
    /// What the wishes mean. They can start a game unless there is a `refusal`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Rules"))]
    pub rules: Value,
    /// How many rules are wished for.
    pub changed: usize,
    /// On the first number that its rule does not take.
    pub refusal: Option<String>,
    /// The wishes that may hold for the next game too.
    pub lasting: Wishes,
}

/// What is typed is stored under `key`. A tap stores the `wishes` that it comes with.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RuleField {
    Text { key: String, label: String, value: String, placeholder: String, most: u32 },
    Number { number: NumberField },
    Row { numbers: Vec<NumberField> },
    PerCard { label: String, folded: bool, cards: Vec<NumberField> },
    Flag { key: String, label: String, on: bool, wishes: Wishes },
    Choice { key: String, label: String, value: String, options: Vec<RuleOption> },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NumberField {
    pub key: String,
    /// Among `cards`, the card's code.
    pub label: String,
    pub value: String,
    pub placeholder: String,
    pub invalid: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RuleOption {
    pub value: String,
    pub label: String,
    pub wishes: Wishes,
}

/// Each rule comes with its label.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RulesInForce {
    pub facts: Vec<(String, String)>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, Record<string, number>][]"))]
    pub per_card: Vec<(String, Value)>,
}

pub fn rules_form(kind: Kind, wishes: &Wishes, language: Language) -> RulesForm {
    let words = Words::without_players(language);
    let (mut texts, mut row, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    let (mut rules, mut refusal) = (Map::new(), None);
    let typed = |key: &str| wishes.get(key).map_or("", String::as_str);
    for rule in kind.house_rules() {
        let Some(default) = default_with(kind, rule, &typed) else { continue };
        let among_those_above = kind.default_among(rule, &Value::Object(rules.clone()));
        let default = among_those_above.as_ref().unwrap_or(default);
        let (key, text, label) = (rule.name.to_owned(), typed(rule.name), label(rule, "", words));
        let mut number = |key: String, shown: &str, default, range: &RangeInclusive<u32>| {
            let (value, placeholder) = (typed(&key).to_owned(), in_words(rule, default, words));
            let number = whole_number(&value).filter(|number| range.contains(number));
            let invalid = !value.is_empty() && number.is_none();
            if invalid && refusal.is_none() {
                let (label, least, most) = (label.as_str(), *range.start(), *range.end());
                refusal =
                    Some(say!(words, "wish-range", label = label, least = least, most = most));
            }
            let wished = (!value.is_empty()).then(|| Value::from(number));
            (NumberField { key, label: shown.to_owned(), value, placeholder, invalid }, wished)
        };
        let mut wished = (!text.is_empty()).then(|| Value::from(text));
        match &rule.takes {
            // A game's name comes before its rules, and the numbers that come first share a row.
            &Takes::Text(most) => {
                let (value, placeholder) = (text.to_owned(), in_words(rule, default, words));
                texts.push(RuleField::Text { key, label, value, placeholder, most });
            }
            Takes::Number(range) => {
                let field;
                (field, wished) = number(key, &label, default, range);
                if rest.is_empty() {
                    row.push(field);
                } else {
                    rest.push(RuleField::Number { number: field });
                }
            }
            Takes::NumberPerCard(range) => {
                let (mut cards, mut numbers) = (Vec::new(), Map::new());
                for (card, default) in default.as_object().into_iter().flatten() {
                    // Phones already keep `stakes` under the card alone.
                    let key = if key == "stakes" { card.clone() } else { format!("{key}.{card}") };
                    let (field, wished) = number(key, card, default, range);
                    cards.push(field);
                    if let Some(wished) = wished {
                        numbers.insert(card.clone(), wished);
                    }
                }
                wished = (!numbers.is_empty()).then_some(Value::Object(numbers));
                rest.push(RuleField::PerCard { label, folded: key == CARRIED, cards });
            }
            Takes::Flag => {
                wished = wished.map(|_| Value::Bool(text == "yes"));
                let on = *wished.as_ref().unwrap_or(default) == true;
                let other = if on { "no" } else { "yes" };
                let wishes = choosing(kind, rule, if *default == on { other } else { "" });
                rest.push(RuleField::Flag { key, label, on, wishes });
            }
            Takes::Choice(_) | Takes::Card(_) => {
                let option = |value: String| RuleOption {
                    label: in_words(rule, &value.as_str().into(), words),
                    wishes: choosing(kind, rule, if *default == value { "" } else { &value }),
                    value,
                };
                let options = choices(rule).into_iter().map(option).collect();
                let value = wished.as_ref().unwrap_or(default).as_str().unwrap_or("").to_owned();
                rest.push(RuleField::Choice { key, label, value, options });
            }
        }
        if let Some(wished) = wished {
            rules.insert(rule.name.to_owned(), wished);
        }
    }
    let mut fields = texts;
    // More would not leave room for their labels.
    let abreast = if row.len() > 3 { 2 } else { 3 };
    fields.extend(row.chunks(abreast).map(|it| RuleField::Row { numbers: it.to_vec() }));
    fields.append(&mut rest);
    let mut lasting = Wishes::new();
    for (key, text) in wishes.iter().filter(|it| it.0.split('.').next() != Some(CARRIED)) {
        lasting.insert(key.clone(), text.clone());
    }
    RulesForm { fields, changed: rules.len(), rules: Value::Object(rules), refusal, lasting }
}

/// `rules` are a game's, with the defaults filled in.
pub fn rules_in_force(kind: Kind, rules: &Value, language: Language) -> RulesInForce {
    let (words, mut shown) = (Words::without_players(language), RulesInForce::default());
    let chosen = |name: &str| rules[name].as_str().unwrap_or("");
    for rule in kind.house_rules().iter().filter(|it| default_with(kind, it, &chosen).is_some()) {
        let (label, value) = (label(rule, "", words), &rules[rule.name]);
        match value.as_object() {
            Some(chips) if rule.name == CARRIED && chips.values().all(|it| *it == 0) => {}
            Some(_) => shown.per_card.push((label, value.clone())),
            None => shown.facts.push((label, in_words(rule, value, words))),
        }
    }
    shown
}

/// The rule's default under what is `chosen` for the others. None if it then does not exist.
fn default_with<'a, 'b>(
    kind: Kind,
    rule: &'a HouseRule,
    chosen: &dyn Fn(&str) -> &'b str,
) -> Option<&'a Value> {
    let Some(depends) = &rule.depends else { return Some(&rule.default) };
    let choice = match chosen(depends.on) {
        "" => kind.house_rules().iter().find(|it| it.name == depends.on)?.default.as_str()?,
        choice => choice,
    };
    depends.defaults.iter().find(|it| it.0 == choice).map(|it| &it.1)
}

/// Clears the rules that depend on this one: what was chosen there may now mean something else.
fn choosing(kind: Kind, rule: &HouseRule, text: &str) -> Wishes {
    let mut wishes = Wishes::new();
    for other in kind.house_rules() {
        if other.depends.as_ref().is_some_and(|it| it.on == rule.name) {
            wishes.insert(other.name.to_owned(), String::new());
        }
    }
    wishes.insert(rule.name.to_owned(), text.to_owned());
    wishes
}

fn choices(rule: &HouseRule) -> Vec<String> {
    match &rule.takes {
        Takes::Choice(choices) => choices.iter().map(|&it| it.to_owned()).collect(),
        Takes::Card(cards) => cards.iter().map(|card| card.code()).collect(),
        _ => Vec::new(),
    }
}

/// Only plain digits, so that "1,5" is never taken for another number.
fn whole_number(text: &str) -> Option<u32> {
    Some(text.trim()).filter(|it| !it.starts_with('+'))?.parse().ok()
}

pub(super) fn label(rule: &HouseRule, end: &str, words: Words<'_>) -> String {
    say!(words, &format!("rule-{}{end}", rule.name))
}

fn in_words(rule: &HouseRule, value: &Value, words: Words<'_>) -> String {
    match (value, &rule.takes) {
        (Value::Null, _) => label(rule, "-unset", words),
        (Value::Bool(on), _) => say!(words, if *on { "flag-on" } else { "flag-off" }),
        (Value::String(card), Takes::Card(_)) => words.card_name(card),
        (Value::String(choice), Takes::Choice(_)) => label(rule, &format!("-{choice}"), words),
        (Value::String(text), _) => text.clone(),
        (number, _) => number.as_u64().unwrap_or_default().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use Kind::*;
    use serde_json::json;

    use super::*;

    fn form(kind: Kind, wishes: &str) -> Value {
        let pairs = wishes.split(';').filter_map(|pair| pair.split_once('='));
        let wishes = pairs.map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
        json!(rules_form(kind, &wishes, Language::English))
    }

    #[test]
    fn wishes_mean_rules() {
        for (kind, wishes, rules) in [
            (Komet, "laps=;variant=joker", json!({})),
            (Komet, "laps= 03 ;KD=0", json!({"laps": 3, "stakes": {"KD": 0}})),
            (Komet, "opening_star.AD=12", json!({"opening_star": {"AD": 12}})),
            (Komet, "comet_closes_stakes=no", json!({"comet_closes_stakes": false})),
            (Svarteper, "removed=2H;picture_pairs=0", json!({"removed": "2H"})),
            (Svarteper, "variant=joker;removed=2H", json!({"variant": "joker"})),
            (Points, "title=Plump", json!({"title": "Plump"})),
        ] {
            let form = form(kind, wishes);
            assert_eq!((&form["rules"], &form["refusal"]), (&rules, &Value::Null), "{wishes}");
        }
    }

    #[test]
    fn a_number_must_be_whole_and_in_range() {
        for text in ["0", "1001", "1,5", "+3", "-1", " ", "99999999999"] {
            let form = form(Komet, &format!("AD=x;laps={text}"));
            assert_eq!(form["refusal"], "Laps: choose a whole number from 1 to 1000.", "{text}");
            assert_eq!(form["fields"][0]["numbers"][0]["invalid"], true, "{text}");
        }
    }

    #[test]
    fn the_form_is_ready_to_draw() {
        let cleared = json!({"removed": "", "pairing": "", "picture_pairs": "", "variant": ""});
        for (kind, wishes, path, wanted) in [
            (Komet, "", "/fields/0/numbers/1/placeholder", json!("100")),
            (Komet, "", "/fields/1/cards/4/key", json!("10D")),
            (Komet, "", "/fields/2/wishes/comet_after_stop", json!("yes")),
            (Komet, "comet_after_stop=yes", "/fields/2/wishes/comet_after_stop", json!("")),
            (Komet, "", "/fields/5/folded", json!(true)),
            (Komet, "AD=9;opening_star.AD=1", "/lasting", json!({"AD": "9"})),
            (Svarteper, "", "/fields/1/options/0/wishes", cleared),
            (Svarteper, "variant=old_maid", "/fields/2/value", json!("QC")),
            (Svarteper, "variant=pictures", "/fields/2/number/placeholder", json!("15")),
            (Points, "", "/fields/0/placeholder", json!("No name")),
        ] {
            assert_eq!(form(kind, wishes).pointer(path), Some(&wanted), "{wishes} {path}");
        }
    }

    #[test]
    fn the_rules_in_force_are_in_words() {
        for (kind, rules, fact, per_card) in [
            (Komet, json!({}), "Yes", 1),
            (Komet, json!({"opening_star": {"AD": 1}}), "100", 2),
            (Svarteper, json!({}), "jack of clubs", 0),
            (Points, json!({}), "No end score", 0),
        ] {
            let (players, rules) = (["A".into(), "B".into()], serde_json::from_value(rules));
            let game = kortbord_rules::Game::start(kind, &players, &rules.unwrap()).unwrap();
            let rules = json!(game.setup().rules.declared(game.setup().laps));
            let shown = rules_in_force(kind, &rules, Language::English);
            assert!(shown.facts.iter().any(|it| it.1 == fact), "{shown:?}");
            assert_eq!(shown.per_card.len(), per_card, "{shown:?}");
        }
    }
}
