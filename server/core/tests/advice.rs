//! What both clients offer or ask before a request: the same again, a repeated result, a mend's
//! dealers, and which game is current.

use jiff::SignedDuration;
use kortbord_core::api::{Call, Dealers, Game, GameSummary, Kind, Phase, RunningGames};
use kortbord_core::season::{self, Basis, DealerLists};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn read<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn game(kind: Kind, rules: Value) -> Game {
    let players = read(json!(["Anna", "Bo", "Cia"]));
    Game { kind, players, rules: read(rules), ..Game::default() }
}

/// It started with 3 laps and a star, and was extended.
fn komet(star: Value) -> Game {
    let rules = json!({"laps": 4, "starting_chips": 100, "stakes": {"AD": 9, "KD": 8, "QD": 3},
        "opening_star": {"QD": 7}});
    let state = json!({"stakes": star, "dealer_pays": 0, "stakes_taken": {}, "claimable": [],
        "comet_played": false, "on_table": []});
    Game { starting_laps: Some(3), komet: read(state), ..game(Kind::Komet, rules) }
}

fn summary(id: &str, kind: Kind, rules: Value) -> GameSummary {
    read(json!(Game { id: id.to_owned(), ..game(kind, rules) }))
}

#[test]
fn the_same_again_keeps_the_starting_laps_and_no_opening_star() {
    let last = komet(json!({"AD": 0, "KD": 4}));
    let mut again = json!({"kind": "komet", "players": ["Anna", "Bo", "Cia"],
        "rules": {"laps": 3, "starting_chips": 100, "stakes": {"AD": 9, "KD": 8, "QD": 3}}});
    assert_eq!(json!(season::same_again(&last, false, false)), again);

    again["players"] = json!(["Bo", "Cia", "Anna"]);
    assert_eq!(json!(season::same_again(&last, false, true)), again);
    again["rules"]["opening_star"] = json!({"AD": 0, "KD": 4});
    assert_eq!(json!(season::same_again(&last, true, true)), again);
}

#[test]
fn only_a_star_with_chips_is_worth_offering() {
    assert_eq!(season::left_on_star(&komet(json!({"AD": 1, "KD": 4}))), Some(5));
    assert_eq!(season::left_on_star(&komet(json!({"AD": 0}))), None);
    assert_eq!(season::carried_star(&game(Kind::Svarteper, json!({}))), None);
    let huge = season::carried_star(&komet(json!({"AD": 1_i64 << 40})));
    assert_eq!(json!(huge), json!({"AD": u32::MAX}));
}

#[test]
fn typed_rules_override_the_kept_ones_card_by_card() {
    let rules = season::kept_rules(&komet(json!({})), &read(json!({"stakes": {"ess": 6}})));
    assert_eq!(json!(rules.kept), json!({"laps": 3, "stakes": {"KD": 8}}));
    assert_eq!(json!(rules.all), json!({"laps": 3, "stakes": {"ess": 6, "KD": 8}}));
}

#[test]
fn another_variant_drops_the_rules_of_the_old_one() {
    let last =
        game(Kind::Svarteper, json!({"variant": "old_maid", "removed": "QH", "draw_from": "left"}));
    let kept = |typed: Value| json!(season::kept_rules(&last, &read(typed)).kept);
    assert_eq!(kept(json!({"variant": "joker"})), json!({"laps": null, "draw_from": "left"}));
    assert_eq!(kept(json!({"variant": "old_maid"}))["removed"], "QH");
}

#[test]
fn a_game_is_alike_by_its_kind_and_by_a_title_that_is_given() {
    let plump = summary("a", Kind::Points, json!({"title": "Plump"}));
    let is_alike = |kind, typed: Value| season::is_alike(&plump, kind, &read(typed));
    assert!(is_alike(Kind::Points, json!({})) && is_alike(Kind::Points, json!({"title": "PLUMP"})));
    assert!(!is_alike(Kind::Points, json!({"title": "Chicago"})));
    assert!(!is_alike(Kind::Komet, json!({})));
}

#[test]
fn a_repeat_is_one_more_deal_like_the_last_within_90_seconds() {
    let before = Game { phase: Phase::BetweenDeals, deals_done: 1, ..Game::default() };
    let after = Game { deals_done: 2, last_deals_alike: true, ..before.clone() };
    assert!(season::repeats_last_deal(&before, &after));
    assert!(!season::repeats_last_deal(&Game { phase: Phase::Playing, ..before.clone() }, &after));
    assert!(!season::repeats_last_deal(&before, &Game { deals_done: 1, ..after.clone() }));
    assert!(!season::repeats_last_deal(&before, &Game { last_deals_alike: false, ..after }));
    assert_eq!([89, 91].map(SignedDuration::from_secs).map(season::is_just_entered), [true, false]);
}

#[test]
fn dealers_are_assumed_only_for_a_mend_that_names_none() {
    let assumed = |event: Value| season::assumed_dealers(&read(event));
    assert_eq!(assumed(json!({"type": "restate", "deal": 1})), Some(Dealers::Keep));
    assert_eq!(assumed(json!({"type": "void"})), None);
    let mut strike = read(json!({"type": "strike", "deal": 1}));
    assert_eq!(season::assumed_dealers(&strike), Some(Dealers::Rotate));
    season::set_dealers(&mut strike, Dealers::Keep);
    assert_eq!(json!(strike)["dealers"], "keep");
    assert_eq!(season::assumed_dealers(&strike), None);
}

#[test]
fn the_dealer_lists_start_where_they_differ_and_only_if_a_score_does() {
    let names = |names: &str| Vec::from_iter(names.split(' ').map(str::to_owned));
    let struck = |dealers: &str, change: i64| {
        let (dealers, changes) = (Some(names(dealers)), read(json!({"Bo": change})));
        [Call { code: "struck".to_owned(), dealers, changes, ..Call::default() }]
    };
    let (rotated, kept) = (struck("Anna Bo Cia", 5), struck("Anna Cia Anna", 20));
    let lists = DealerLists { first_deal: 4, rotated: names("Bo Cia"), kept: names("Cia Anna") };
    assert_eq!(season::dealer_lists(&rotated, &kept, 5), Some(lists));
    assert_eq!(season::dealer_lists(&rotated, &struck("Anna Cia Anna", 5), 5), None);
    assert_eq!(season::dealer_lists(&rotated, &[], 5), None);
}

#[test]
fn the_current_game_is_a_guess_only_if_it_may_be_other_peoples() {
    let listed = |id: &str| summary(id, Kind::Komet, json!({}));
    for (on, own, had, plays, current) in [
        (&["b"][..], None, None, true, ("b", Basis::MovedOn)),
        (&["b", "a"], None, None, true, ("b", Basis::Guessed)),
        (&["b", "a"], None, None, false, ("b", Basis::MovedOn)),
        (&["b"], None, Some("deleted"), true, ("b", Basis::Guessed)),
        (&["b", "a"], Some("a"), Some("a"), true, ("a", Basis::Running)),
        (&["b"], Some("a"), Some("a"), true, ("a", Basis::Over)),
        (&["b"], Some("b"), Some("a"), true, ("b", Basis::MovedOn)),
    ] {
        let running = RunningGames {
            finished: Vec::new(),
            games: on.iter().copied().map(listed).collect(),
            next: None,
            latest: Some(listed("b")),
            own: own.map(listed),
            several: on.len() > 1,
        };
        let (game, basis) = season::current_game(&running, had, plays).unwrap();
        assert_eq!((&*game.id, basis), current, "{on:?} {own:?} {had:?}");
    }
}
