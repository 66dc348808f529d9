//! Svarteper.

use crate::table::Table;

fn four_play(rules: &str, script: &str) {
    Table::svarteper("Anna Bo Cia Dag", rules).script(script);
}

#[test]
fn norwegian_pairs_have_the_same_rank_and_colour() {
    four_play(
        "",
        "deal
         hands: Anna 12, Bo 13, Cia 13, Dag 13
         odd: JS
         pair Bo 7S 7H !! not_a_pair
         pair Bo 7S 8S !! not_a_pair
         pair Bo 7S ♠7 !! not_a_pair
         pair Bo 7S !! not_a_pair
         pair Bo !! not_a_pair
         pair Bo JS JC !! unknown_card
         pair Bo JS joker !! unknown_card
         pair Dag ♠7 ♣7 -> pair
         pair Anna ♥Q ♦Q -> pair
         pair Dag ♥J ♦J -> pair
         pair Bo 7C 7S !! card_on_table
         pairs left: 22
         hands: Anna 10, Bo 13, Cia 13, Dag 9",
    );
}

#[test]
fn the_joker_joins_a_whole_deck() {
    four_play(
        r#""variant": "joker""#,
        "deal
         hands: Anna 13, Bo 14, Cia 13, Dag 13
         odd: JOKER
         pair Bo joker JS !! not_a_pair
         pair Bo 7S 7H !! not_a_pair
         pair Bo JS JC
         pairs left: 25",
    );
}

#[test]
fn old_maid_pairs_by_rank_and_any_queen_may_be_left() {
    four_play(
        r#""variant": "old_maid""#,
        "deal + pair Bo 7S 7H
         odd: QS QH QD
         pair Bo QS QC !! unknown_card
         pair Bo QS QD
         odd: QH",
    );
}

#[test]
fn the_odd_card_follows_from_the_house_rules() {
    four_play(r#""pairing": "rank""#, "deal \n odd: JS JH JD");
    four_play(r#""removed": "hjerter 2""#, "deal + pair Bo JS JC \n odd: 2D");
    four_play(r#""variant": "old_maid", "pairing": "rank_and_colour""#, "deal \n odd: QS");
}

#[test]
fn pictures_pair_by_name_or_with_none() {
    four_play(
        r#""variant": "pictures""#,
        "deal
         hands: Anna 7, Bo 8, Cia 8, Dag 8
         pair Bo katt hund !! not_a_pair
         pair Bo Bjørn BJØRN
         pair Cia bjørn bjørn !! card_on_table
         pair Cia + pair Cia
         pairs left: 12
         void + deal + pair Cia bjørn bjørn",
    );
}

#[test]
fn the_draws_go_clockwise_from_the_dealers_left() {
    four_play(
        "",
        "deal
         due: Cia from Bo
         or: none
         draw Dag !! not_your_draw
         draw Cia from:Anna !! not_your_draw, can overrule
         draw -> Cia from Bo
         draw Dag -> Dag from Cia
         draw from:Dag -> Anna from Dag
         hands: Anna 13, Bo 12, Cia 13, Dag 13",
    );
    four_play(r#""first_offer": "dealer""#, "deal \n due: Bo from Anna");
}

const CIA_PAIRS_OUT: &str = "deal Anna=17 Bo=17 Cia=1 Dag=16 + draw + pair Cia 7S 7C";

#[test]
fn after_a_player_pairs_out_the_next_offers_or_may_draw() {
    Table::svarteper("Anna Bo Cia Dag", "").script(CIA_PAIRS_OUT).script(
        "due: Anna from Dag
         or: Dag from Bo
         draw Dag from:Cia !! not_your_draw
         draw -> Anna from Dag
         undo
         draw Dag -> Dag from Bo
         draw + draw
         due: Dag from Bo",
    );
}

#[test]
fn a_house_rule_makes_it_the_next_players_draw() {
    Table::svarteper("Anna Bo Cia Dag", r#""after_out": "next_draws""#)
        .script(CIA_PAIRS_OUT)
        .script("due: Dag from Bo \n draw Anna -> Anna from Dag");
}

#[test]
fn an_overruling_draw_names_both_sides_and_play_goes_on_from_it() {
    Table::svarteper("Anna Bo Cia Dag", "").script(CIA_PAIRS_OUT).script(
        "overrule draw Bo !! not_your_draw
         overrule draw Bo from:Bo !! not_your_draw
         overrule draw Bo from:Cia !! not_enough_cards
         overrule draw Cia from:Anna -> overruled, Cia from Anna
         due: Dag from Cia
         sheet: 1 Anna open overruled",
    );
}

#[test]
fn the_loser_may_be_named_early_unless_known_to_be_out() {
    Table::svarteper("Anna Bo Cia Dag", "").script(CIA_PAIRS_OUT).script(
        "loser Cia !! not_enough_cards, can overrule
         loser Bo -> deal_over Bo loses
         dealer: Bo
         undo
         overrule loser Cia
         scores: Anna 0, Bo 0, Cia 1, Dag 0",
    );
}

#[test]
fn once_drawing_has_begun_only_the_drawers_first_pair_is_on_time() {
    four_play(
        "",
        "deal + draw
         pair Bo 2S 2C -> pair, late_pair Bo
         pair Cia 3S 3C -> pair
         pair Cia 4S 4C -> pair, late_pair Cia
         draw
         pair Cia 5S 5C -> pair, late_pair Cia",
    );
}

#[test]
fn a_hand_with_more_cards_than_there_are_kinds_hides_a_pair() {
    Table::svarteper("Anna Bo", "").script(
        "deal Anna=26 Bo=25
         draw -> Anna from Bo
         draw -> Bo from Anna, missed_pair Anna",
    );
    Table::svarteper("Anna Bo Cia", r#""variant": "old_maid""#).script(
        "deal Anna=13 Bo=15 Cia=23 + pair Cia 2S 2H
         draw -> Cia from Bo, missed_pair Bo, missed_pair Cia
         undo
         pair Cia 2C 2D
         draw -> Cia from Bo, missed_pair Anna, missed_pair Bo, missed_pair Cia",
    );
}

#[test]
fn the_last_pair_ends_the_deal_and_the_card_left_names_the_loser() {
    Table::svarteper("Anna Bo Cia", r#""variant": "pictures", "picture_pairs": 1"#).script(
        "deal
         draw -> Cia from Bo, player_out Bo
         pair Cia -> pair, player_out Cia, deal_over Anna loses
         ended by itself: true
         caught: Anna 1, Bo 0, Cia 0",
    );
}

#[test]
fn a_recount_may_empty_a_hand_and_a_draw_needs_two_with_cards() {
    four_play(
        "",
        "deal + pair Bo 7S 7C
         recount Anna=51 Bo=0 Cia=0 Dag=0 !! impossible_count
         recount Anna=49 Bo=0 Cia=0 Dag=0
         due: none
         draw !! not_enough_cards",
    );
}

#[test]
fn without_tracked_draws_the_referee_asks_for_the_loser() {
    let rules = r#""variant": "pictures", "picture_pairs": 2, "track_draws": false"#;
    Table::svarteper("Anna Bo", rules).script(
        "draw !! wrong_game
         deal
         hands: none
         due: none
         overrule draw Anna from:Bo !! wrong_game
         recount Anna=2 Bo=3 !! wrong_phase
         pair Anna + pair Anna -> pair, pair
         phase: settling
         pair Bo !! wrong_phase
         loser Anna -> deal_over Anna loses",
    );
}
