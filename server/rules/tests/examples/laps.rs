//! Dealers, laps and the end of the game. Svarteper keeps the deals short.

use crate::table::Table;

#[test]
fn komet_lasts_two_laps_and_most_chips_wins() {
    Table::komet("Anna Bo", "").script(
        "deals: 0 of 4
         deal + tally Bo Anna=1 + deal + tally Bo Anna=1 + deal + tally Anna Bo=1
         laps: 1 of 2
         winners: none
         deal
         tally Bo Anna=2 -> deal_over Bo wins, Anna pays Bo 2, game_over Bo
         phase: finished
         dealer: none
         deals: 4 of 4
         scores: Anna 67, Bo 73
         deal !! wrong_phase
         finish !! wrong_phase
         seating Bo Anna !! wrong_phase",
    );
}

#[test]
fn the_deal_goes_left_and_an_undo_gives_it_back() {
    Table::svarteper("A B C", "").script(
        "deal + loser A
         deal + loser A
         deal + loser A
         deal + loser A
         sheet: 1 A, 2 B, 3 C, 4 A
         laps: 1 of none
         dealer: B
         undo
         dealer: A",
    );
}

#[test]
fn the_deal_passes_over_those_who_have_dealt_in_this_lap() {
    Table::svarteper("Anna Bo Cia Dag", r#""laps": 1"#).script(
        "deal Bo + loser Bo
         dealer: Cia
         deal Anna + loser Bo
         dealer: Cia
         deal Bo -> deal 3 Bo pays 0, dealt_twice Bo
         deals: 2 of 5
         loser Bo
         deal + loser Bo + deal + loser Bo
         sheet: 1 Bo, 2 Anna, 3 Bo, 4 Cia, 5 Dag
         phase: finished",
    );
}

#[test]
fn fewest_losses_wins_and_equals_share() {
    Table::svarteper("Anna Bo Cia", r#""laps": 1"#).script(
        "deal + loser Anna + deal + loser Anna + deal
         loser Anna -> deal_over Anna loses, game_over Bo Cia
         places: 1 Bo, 1 Cia, 3 Anna",
    );
}

#[test]
fn a_finish_in_mid_lap_says_who_led_after_the_last_full_one() {
    Table::svarteper("Anna Bo", "").script(
        "deal
         finish !! wrong_phase
         loser Anna
         finish -> uneven_finish none, game_over Bo
         undo
         deal + loser Anna
         finish -> game_over Bo
         undo
         deal + loser Bo + deal Anna + loser Bo + deal Anna + loser Bo
         finish -> uneven_finish Bo, game_over Anna
         undo
         deal + loser Bo + deal + loser Anna
         finish -> uneven_finish Anna, game_over Anna",
    );
}

#[test]
fn extending_adds_to_the_length_and_reopens_the_game() {
    Table::svarteper("Anna Bo", r#""laps": 1"#).script(
        "deal + loser Bo + deal + loser Bo
         extend 1 -> extended to 2
         winners: none
         dealer: Anna
         deal + extend 2
         laps: 1 of 4
         extend 0 !! bad_request
         extend 997 !! bad_setup",
    );
}

#[test]
fn with_no_length_or_after_a_finish_extending_counts_from_the_laps_done() {
    Table::svarteper("Anna Bo", "").script(
        "deal + loser Bo + deal + loser Bo + deal + loser Bo
         extend 5
         laps: 1 of 6
         finish + extend 1
         laps: 1 of 2
         dealer: Bo
         deal + loser Bo
         phase: finished",
    );
}
