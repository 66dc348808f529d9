//! What the games say of themselves is what the referee does. These tests cover any new game.

use kortbord_rules::{Event, EventType, Game, HouseRule, Kind, Refusal, Rules, Takes};
use serde_json::{Value, json};
use utoipa::PartialSchema;

fn start(kind: Kind, rules: &Value) -> Result<Game, Refusal> {
    let rules: Rules = serde_json::from_value(rules.clone()).unwrap();
    Game::start(kind, &["Anna".to_owned(), "Bo".to_owned()], &rules)
}

fn in_force(kind: Kind, rules: &Value) -> Value {
    let setup = start(kind, rules).unwrap().setup().clone();
    json!(setup.rules.declared(setup.laps))
}

fn every_rule() -> impl Iterator<Item = (Kind, &'static HouseRule)> {
    Kind::ALL.iter().flat_map(|&kind| kind.house_rules().iter().map(move |rule| (kind, rule)))
}

/// The rule at `value`, with a choice under which it exists.
fn with(rule: &HouseRule, value: Value) -> Value {
    let mut rules = json!({ rule.name: value });
    if let Some(depends) = &rule.depends {
        rules[depends.on] = depends.defaults[0].0.into();
    }
    // A game may end at any score but the one that it starts at.
    if rule.name == "ends_at" {
        rules["starts_at"] = 5.into();
    }
    rules
}

#[test]
fn every_field_of_the_rules_is_described_by_some_game() {
    let schema = json!(Rules::schema());
    for field in schema["properties"].as_object().unwrap().keys() {
        assert!(every_rule().any(|(_, rule)| rule.name == field), "{field}");
    }
}

#[test]
fn a_rule_that_is_left_out_gets_its_described_default() {
    for (kind, rule) in every_rule() {
        assert_eq!(in_force(kind, &json!({}))[rule.name], rule.default, "{}", rule.name);
        let Some(depends) = &rule.depends else { continue };
        let governing = kind.house_rules().iter().find(|other| other.name == depends.on).unwrap();
        let Takes::Choice(choices) = &governing.takes else {
            panic!("{} is no choice", depends.on)
        };
        for choice in choices {
            let mut rules = json!({ depends.on: choice });
            let default = depends.defaults.iter().find(|default| default.0 == *choice);
            assert_eq!(in_force(kind, &rules).get(rule.name), default.map(|default| &default.1));
            rules[rule.name] = depends.defaults[0].1.clone();
            assert_eq!(start(kind, &rules).is_ok(), default.is_some(), "{rules}");
        }
    }
}

#[test]
fn a_rule_takes_what_it_describes_and_nothing_past_its_range() {
    for (kind, rule) in every_rule() {
        let number = |number: u32| match rule.default.as_object() {
            Some(cards) => cards.keys().map(|card| (card.clone(), number)).collect(),
            None => json!(number),
        };
        let taken: Vec<Value> = match &rule.takes {
            Takes::Number(range) | Takes::NumberPerCard(range) => {
                for outside in range.start().checked_sub(1).into_iter().chain([range.end() + 1]) {
                    let refusal = start(kind, &with(rule, number(outside))).unwrap_err();
                    assert!(matches!(refusal, Refusal::OutOfRange { .. }), "{refusal:?}");
                }
                vec![number(*range.start()), number(*range.end())]
            }
            &Takes::Text(most) => {
                let text = |length: u32| json!("å".repeat(length as usize));
                assert!(start(kind, &with(rule, text(most + 1))).is_err());
                vec![text(1), text(most)]
            }
            Takes::Flag => vec![true.into(), false.into()],
            Takes::Choice(choices) => choices.iter().map(|choice| json!(choice)).collect(),
            Takes::Card(cards) => cards.iter().map(|card| json!(card)).collect(),
        };
        for value in taken {
            assert_eq!(in_force(kind, &with(rule, value.clone()))[rule.name], value);
        }
    }
}

#[test]
fn a_move_a_recount_or_a_result_opens_a_deal_and_an_amendment_does_not() {
    let opening = |kind| {
        let types = EventType::all_in(kind).filter(|event| event.opens_deal());
        types.map(<&str>::from).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(opening(Kind::Komet), "play claim comet_played tally recount");
    assert_eq!(opening(Kind::Svarteper), "pair draw loser recount");
    let loser = |amends| Event::Loser { player: "Bo".to_owned(), amends, overrule: false };
    assert!(loser(None).opens_deal() && !loser(Some(1)).opens_deal());
}
