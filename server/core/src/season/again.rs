//! What a new game takes over from an earlier one: its seats, its house rules and its star.

use indexmap::IndexMap;
use kortbord_rules::{HouseRule, name};
use serde_json::{Map, Value, json};

use crate::api::{Game, GameSummary, Kind, NewGame, Rules, star_card_code};

/// `last` once more, with its players and all of its lasting rules.
pub fn same_again(last: &Game, carry_star: bool, next_dealer: bool) -> NewGame {
    let opening_star = carried_star(last).filter(|_| carry_star);
    NewGame {
        kind: last.kind,
        players: next_seats(&last.players, next_dealer),
        rules: Some(Rules { opening_star, ..lasting_rules(last) }),
    }
}

/// Whether a new game of `kind`, with the `typed` rules, may take after `earlier`. Plump's rules say
/// nothing of Chicago's.
pub fn is_alike(earlier: &GameSummary, kind: Kind, typed: &Rules) -> bool {
    let is_its = |title: &String| earlier.rules.title.iter().any(|it| name::same(it, title));
    earlier.kind == kind && typed.title.as_ref().is_none_or(is_its)
}

/// The same seats. With `next_dealer` they turn by one, since the first deals first.
pub fn next_seats(players: &[String], next_dealer: bool) -> Vec<String> {
    let first = usize::from(next_dealer);
    players.iter().cycle().skip(first).take(players.len()).cloned().collect()
}

/// The chips that the next game could start with, if there are any.
pub fn left_on_star(game: &Game) -> Option<i64> {
    Some(game.komet.as_ref()?.stakes.values().sum()).filter(|&chips| chips > 0)
}

/// The `opening_star` of a game that takes over `last`'s. None if its kind has no star.
pub fn carried_star(last: &Game) -> Option<IndexMap<String, u32>> {
    // More than a rule can hold is for the referee to refuse.
    let held = |chips: i64| u32::try_from(chips).unwrap_or(u32::MAX);
    let stakes = last.komet.as_ref()?.stakes.iter();
    Some(stakes.map(|(card, &chips)| (card.clone(), held(chips))).collect())
}

/// More laps and an opening star hold for one game only.
fn lasting_rules(last: &Game) -> Rules {
    Rules { laps: last.starting_laps, opening_star: None, ..last.rules.clone() }
}

/// The rules that differ from their defaults.
pub fn unusual_rules(kind: Kind, rules: &Rules) -> Vec<(&'static HouseRule, Value)> {
    let rules = json!(rules);
    let differing = |rule: &'static HouseRule| {
        let default = kind.default_among(rule, &rules).unwrap_or_else(|| rule.default.clone());
        let mut value = rules[rule.name].clone();
        if let Value::Object(cards) = &mut value {
            cards.retain(|card, number| default[card] != *number);
        }
        let is_usual = value.is_null() || value == default || value == json!({});
        (!is_usual).then_some((rule, value))
    };
    kind.house_rules().iter().filter_map(differing).collect()
}

pub struct KeptRules {
    /// The earlier game's unusual rules that were not overridden.
    pub kept: Rules,
    /// Those and the typed ones together.
    pub all: Rules,
}

/// What a game whose rules are `typed` keeps of `last`'s.
pub fn kept_rules(last: &Game, typed: &Rules) -> KeptRules {
    let earlier = lasting_rules(last);
    let (before, mut all, mut kept) = (json!(earlier), json!(typed), Map::new());
    for (rule, mut value) in unusual_rules(last.kind, &earlier) {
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
    KeptRules { kept: rules(kept.into()), all: rules(all) }
}
