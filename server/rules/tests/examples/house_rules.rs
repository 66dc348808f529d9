//! Topping up, stakes that stay open, a star that is carried over, and drawing from the left.

use crate::table::Table;

#[test]
fn topping_up_pays_only_what_is_missing_and_takes_nothing_off() {
    Table::komet("A B C", r#""refill": "top_up", "opening_star": {"AD": 12, "K": 1}"#).script(
        "star: 12 1 0 0 0
         deal -> deal 1 A pays 9
         star: 12 4 3 2 1
         tally A B=1 C=1 QD:B
         deal -> deal 2 B pays 3
         claim C AD -> stake_taken C AD 12
         tally A B=1 C=2
         deal -> deal 3 C pays 5",
    );
}

#[test]
fn stakes_can_stay_open_after_the_comet() {
    Table::komet("A B C", r#""comet_closes_stakes": false"#).script(
        "deal + play B 9D
         play B 10D -> stake_taken B 10D 1
         claimable: AD KD QD JD
         claim C KD -> stake_taken C KD 4
         tally A B=1 C=1 comet:B !! impossible_comet, can overrule
         tally A B=1 C=1 AD:A
         star: 0 0 3 2 0",
    );
}

#[test]
fn drawing_from_the_left_passes_the_turn_to_the_next_who_has_cards() {
    let rules = r#""draw_from": "left", "variant": "pictures", "picture_pairs": 3"#;
    Table::svarteper("A B C D", rules).script(
        "deal A=3 B=2 C=1 D=1
         due: B from C
         or: none
         draw B from:A !! not_your_draw, can overrule
         draw -> B from C, player_out C
         due: D from A
         draw + pair D
         due: A from B",
    );
    Table::svarteper("A B C", r#""draw_from": "left", "first_offer": "dealer""#).script(
        "deal A=2 B=24 C=25
         due: A from B
         pair A 7S 7C
         due: B from C",
    );
}
