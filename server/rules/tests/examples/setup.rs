//! Starting a game.

use kortbord_rules::Kind::{Komet, Svarteper};
use serde_json::json;

use crate::table::{Table, start};

#[test]
fn the_defaults_are_filled_in() {
    let in_force =
        |table: Table| json!(table.game.state().rules().declared(table.game.state().laps()));
    assert_eq!(
        in_force(Table::komet("Anna Bo", "")),
        json!({"laps": 2, "starting_chips": 100, "comet_after_stop": false,
               "stakes": {"AD": 5, "KD": 4, "QD": 3, "JD": 2, "10D": 1},
               "refill": "add", "comet_closes_stakes": true,
               "opening_star": {"AD": 0, "KD": 0, "QD": 0, "JD": 0, "10D": 0}})
    );
    assert_eq!(
        in_force(Table::svarteper("Anna Bo", "")),
        json!({"laps": null, "variant": "norwegian", "removed": "JC", "pairing": "rank_and_colour",
               "first_offer": "left_of_dealer", "after_out": "next_offers", "track_draws": true,
               "draw_from": "right"})
    );
}

#[test]
fn a_game_needs_2_to_12_different_names() {
    let many: Vec<&str> = "A B C D E F G H I J K L M".split(' ').collect();
    let long = "x".repeat(41);
    for players in [&many[..0], &many[..1], &many, &["Åse", " åSE"], &["A", " "], &["A", &long]] {
        assert_eq!(start(Komet, players, "").unwrap_err().code(), "bad_setup", "{players:?}");
    }
    assert!(start(Komet, &many[..12], "").is_ok());
}

#[test]
fn rules_that_make_no_game_are_refused() {
    for (kind, rules, code) in [
        (Komet, r#""variant": "joker""#, "bad_setup"),
        (Komet, r#""track_draws": true"#, "bad_setup"),
        (Komet, r#""stakes": {"AH": 1}"#, "bad_setup"),
        (Komet, r#""stakes": {"AD": 1, "ess": 2}"#, "bad_setup"),
        (Komet, r#""stakes": {"AD": 1000001}"#, "bad_request"),
        (Komet, r#""starting_chips": 1000001"#, "bad_request"),
        (Komet, r#""laps": 0"#, "bad_request"),
        (Svarteper, r#""starting_chips": 5"#, "bad_setup"),
        (Svarteper, r#""picture_pairs": 5"#, "bad_setup"),
        (Svarteper, r#""removed": "joker""#, "bad_setup"),
        (Svarteper, r#""variant": "joker", "removed": "JC""#, "bad_setup"),
        (Svarteper, r#""variant": "pictures", "pairing": "rank""#, "bad_setup"),
        (Svarteper, r#""variant": "pictures", "picture_pairs": 1"#, "bad_setup"),
        (Svarteper, r#""variant": "pictures", "picture_pairs": 101"#, "bad_request"),
    ] {
        assert_eq!(start(kind, &["A", "B", "C", "D"], rules).unwrap_err().code(), code, "{rules}");
    }
}
