//! People come and go.

use kortbord_rules::komet::KometRefusal;
use kortbord_rules::{GameRefusal, Refusal};

use crate::notation::request;
use crate::table::{Table, three_play_komet};

#[test]
fn a_latecomer_and_a_leaver_change_no_earlier_deal() {
    Table::komet("A B C", r#""starting_chips": 0"#).script(
        "deal + tally B A=3 C=4 comet:C
         deal + tally A B=1 C=1
         seating A D B C -> seated A D B C
         scores: A -16, B -5, C -9, D 0
         dealer: C
         deal + tally D A=1 B=1 C=1
         dealer: D
         deal + tally D A=1 B=1 C=1
         laps: 1 of 2
         seating A D B
         dealer: B
         scores: A -18, B -7, C -26, D -9
         after deal 2: A -16, B -5, C -9
         deals played: A 4, B 4, C 4, D 2
         sheet: 1 A, 2 B, seating, 3 C, 4 D, seating",
    );
}

#[test]
fn a_newcomer_gets_the_starting_chips_and_a_leaver_comes_back_to_the_same() {
    three_play_komet(
        "deal + tally Bo Anna=3 Cia=4
         seating Anna Cia Dag
         scores: Anna 82, Bo 107, Cia 96, Dag 100
         deal Bo !! unknown_player
         seating BO Anna Cia
         seated: Bo Anna Cia
         scores: Anna 82, Bo 107, Cia 96",
    );
}

#[test]
fn a_leaver_keeps_a_place_but_cannot_win() {
    three_play_komet(
        "deal + tally Bo Anna=3 Cia=4
         seating Anna Cia + finish
         places: 1 Bo, 2 Cia, 3 Anna
         winners: Cia",
    );
}

#[test]
fn the_dealer_is_the_one_named_or_due_or_else_the_first_who_has_not_dealt() {
    Table::svarteper("Anna Bo Cia Dag", "").script(
        "deal + loser Bo
         seating Dag Cia Bo Anna
         dealer: Bo
         seating Anna Dag Cia
         dealer: Dag
         seating Anna Dag Cia dealer:Cia
         dealer: Cia
         seating Anna Dag dealer:Cia !! unknown_player",
    );
}

#[test]
fn the_lap_and_perhaps_the_game_is_over_when_the_last_to_deal_leaves() {
    let played = "deal + loser Bo + deal + loser Bo";
    Table::svarteper("Anna Bo Cia", r#""laps": 1"#)
        .script(played)
        .script("seating Anna Bo -> seated Anna Bo, game_over Anna");
    Table::svarteper("Anna Bo Cia", "").script(played).script(
        "seating Bo Anna
         laps: 1 of none
         dealer: Bo",
    );
}

#[test]
fn a_seating_comes_between_deals_and_must_make_a_game() {
    Table::svarteper("Anna Bo", r#""variant": "pictures", "picture_pairs": 1"#).script(
        "seating Anna !! bad_setup
         seating Anna Bo anna !! bad_setup
         seating Anna Bo Cia Dag !! bad_setup
         deal
         seating Bo Anna !! wrong_phase",
    );
}

#[test]
fn a_new_name_holds_for_the_whole_game_unless_it_is_taken() {
    let mut table = Table::svarteper("Anna Bo", "");
    table.says("deal + loser Anna");
    assert_eq!(table.game.roster().renamed("Anna", "BO").unwrap_err().code(), "bad_setup");
    table.game = table.game.with_roster(table.game.roster().renamed("anna", "Åse").unwrap());
    table.script(
        "sheet: 1 Åse
         deal + loser Anna !! unknown_player at 1
         deal + loser a\u{30a}SE
         scores: Bo 0, Åse 2",
    );
}

#[test]
fn a_newcomer_is_known_again_in_any_letter_case() {
    Table::svarteper("Anna Bo", "").script(
        "seating Anna Bo Dag + deal + loser Dag + seating Anna Bo
         seating Anna Bo DAG
         scores: Anna 0, Bo 0, Dag 1",
    );
}

#[test]
fn a_game_has_room_for_40_names() {
    let mut table = Table::svarteper("Anna Bo", "");
    for guest in 3..=40 {
        table.says(&format!("seating Anna Guest{guest}"));
    }
    table.script("seating Anna Guest41 !! bad_setup \n seating Anna Bo Guest40");
}

#[test]
fn a_refusal_can_name_a_player_who_was_seated_in_the_same_batch() {
    let game = Table::komet("Anna Bo", "").game;
    let refused = game.record(&request("seating Anna Dag + deal + play Anna 2S")).unwrap_err();
    let Refusal::Game(GameRefusal::Komet(KometRefusal::NotYourLead { leader })) = refused.refusal
    else {
        panic!("{refused:?}")
    };
    assert_eq!(refused.roster.name(leader), "Dag");
}
