//! Komet, card by card.

use kortbord_rules::Card;
use kortbord_rules::komet::{KometCall, KometRefusal};

use crate::notation::request;
use crate::table::{Table, three_play_komet};

#[test]
fn the_dealer_pays_the_star_and_the_left_hand_gets_the_odd_card_and_the_lead() {
    three_play_komet(
        "next hands: Anna 17, Bo 18, Cia 17
         deal -> deal 1 Anna pays 15
         next hands: none
         scores: Anna 85, Bo 100, Cia 100
         star: 5 4 3 2 1
         hands: Anna 17, Bo 18, Cia 17
         leader: Bo
         due: none
         play Cia 4H !! not_your_lead
         play Bo !! card_needed",
    );
}

#[test]
fn the_next_card_of_the_suit_is_due_from_anyone() {
    three_play_komet(
        "deal
         play Bo 9H -> none
         due: 10H
         leader: none
         play Cia JH !! must_follow
         play Cia 10S !! must_follow
         play Cia 9H !! card_on_table
         play Bo
         play Anna JH
         play Anna
         on table: 9H 10H JH QH
         hands: Anna 15, Bo 16, Cia 17",
    );
}

#[test]
fn an_ace_is_a_stop_and_so_is_the_card_below_one_that_is_played() {
    three_play_komet(
        "deal
         play Bo hjärter-kung
         play Cia -> stop Cia
         leader: Cia
         play Cia JH
         play Anna -> stop Anna
         leader: Anna
         due: none",
    );
}

#[test]
fn the_comet_cuts_in_and_the_card_that_was_due_comes_later() {
    three_play_komet(
        "deal
         play Bo 4S
         play Anna komet -> comet, stop Anna
         play Cia 5S !! not_your_lead
         play Anna 5S
         due: 6S
         play Bo komet !! card_on_table",
    );
}

#[test]
fn the_comet_is_due_on_the_eight_of_diamonds() {
    three_play_komet(
        "deal
         play Bo 8D
         due: 9D
         play Cia 10D !! must_follow
         play Cia -> comet, stop Cia
         leader: Cia",
    );
}

#[test]
fn the_comet_may_be_led_and_makes_the_eight_of_diamonds_a_stop() {
    three_play_komet(
        "deal
         play Bo 9D -> comet, stop Bo
         play Bo 7D
         play Cia -> stop Cia",
    );
}

#[test]
fn after_a_stop_the_comet_is_the_leaders_alone() {
    three_play_komet(
        "deal
         play Cia 9D !! not_your_lead
         play Bo AS
         play Cia 9D !! not_your_lead",
    );
}

#[test]
fn a_house_rule_lets_anyone_play_the_comet_for_a_lead() {
    Table::komet("Anna Bo Cia", r#""comet_after_stop": true"#).script(
        "deal
         play Cia 9D -> comet, stop Cia
         undo
         play Bo AS
         play Anna 9H !! not_your_lead
         play Anna 9D
         leader: Anna",
    );
}

#[test]
fn a_star_card_takes_its_stake_until_the_comet_falls() {
    three_play_komet(
        "deal
         play Bo JD -> stake_taken Bo JD 2
         play Cia -> stake_taken Cia QD 3
         claimable: AD KD 10D
         play Anna 9D
         claimable: none
         play Anna KD -> stake_closed KD
         play Bo -> stake_closed AD, stop Bo
         scores: Anna 85, Bo 102, Cia 103
         star: 5 4 0 0 1",
    );
}

#[test]
fn a_declared_stop_is_true_when_a_card_is_played_and_none_is_due() {
    three_play_komet(
        "deal
         stop !! not_a_stop
         play Bo KS
         stop !! not_a_stop, can overrule
         play Cia
         stop -> stop Cia
         leader: Cia
         sheet: 1 Anna open",
    );
}

#[test]
fn a_card_that_does_not_turn_up_is_overruled_and_may_come_later() {
    three_play_komet(
        "deal
         play Bo 4S + play Cia
         overrule stop -> overruled, stop Cia
         play Cia 6S
         tally Bo Anna=1 Cia=1
         sheet: 1 Anna overruled",
    );
}

#[test]
fn the_last_card_ends_the_deal_and_takes_its_stake() {
    three_play_komet(
        "deal Anna=20 Bo=2 Cia=30
         play Bo KD
         play Bo -> stake_taken Bo AD 5, player_out Bo
         phase: settling
         claimable: none
         play Cia 2S !! wrong_phase
         stop !! wrong_phase
         claim Cia QD !! wrong_phase
         comet_played !! wrong_phase
         recount Anna=20 Bo=1 Cia=29 !! wrong_phase
         comet_held Bo !! impossible_comet
         comet_held Anna -> deal_over Bo wins, Anna pays Bo 40, Cia pays Bo 30
         scores: Anna 45, Bo 179, Cia 70
         phase: between_deals",
    );
}

#[test]
fn nobody_is_asked_about_a_comet_that_has_fallen() {
    three_play_komet(
        "deal Anna=20 Bo=1 Cia=31
         comet_held Cia !! wrong_phase
         play Bo 9D -> comet, deal_over Bo wins, Anna pays Bo 20, Cia pays Bo 31
         ended by itself: true
         seating Anna Cia Bo
         ended by itself: false
         deal + tally Bo Anna=1 Cia=1
         ended by itself: false",
    );
}

#[test]
fn with_two_players_the_other_one_has_the_comet() {
    Table::komet("Anna Bo", "").script(
        "deal Anna=51 Bo=1
         play Bo 2S -> deal_over Bo wins, Anna pays Bo 102
         scores: Anna -17, Bo 202",
    );
}

#[test]
fn another_dealing_gives_everyone_a_card_and_uses_the_whole_deck() {
    three_play_komet(
        "deal Anna=26 Bo=26 !! impossible_count
         deal Anna=26 Bo=26 Cia=0 !! impossible_count
         deal Anna=17 Bo=17 Cia=17 !! impossible_count
         deal Anna=18 Bo=18 Cia=17 !! impossible_count
         deal Anna=18 anna=18 Bo=17 Cia=17 !! impossible_count
         deal Cia=18 Anna=17 Bo=17
         hands: Anna 17, Bo 17, Cia 18
         leader: Bo",
    );
}

#[test]
fn the_referee_names_the_card_that_stops_and_the_one_that_is_still_held() {
    let game = Table::komet("Anna Bo", "").game;
    let (bo, ace) = (game.state().seated()[1], Card::read("AS").unwrap());
    let calls = game.record(&request("deal + play Bo AS")).unwrap().calls;
    assert_eq!(calls.last(), Some(&KometCall::Stop { leader: bo, card: Some(ace) }.into()));
    let refused = game.record(&request("deal + play Bo KS + stop")).unwrap_err();
    assert_eq!(refused.refusal, KometRefusal::StillDue(ace).into());
}
