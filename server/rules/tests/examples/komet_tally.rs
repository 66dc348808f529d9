//! Komet, told by its highlights or by its end alone.

use kortbord_rules::Refusal;

use crate::notation::request;
use crate::table::{Table, three_play_komet};

#[test]
fn two_deals_told_by_their_highlights() {
    three_play_komet(
        "deal
         claim Cia AD -> stake_taken Cia AD 5
         tally Bo Anna=3 Cia=4 comet:Cia -> deal_over Bo wins, Anna pays Bo 3, Cia pays Bo 8
         scores: Anna 82, Bo 111, Cia 97
         star: 0 4 3 2 1
         last changes: Anna -18, Bo 11, Cia -3

         deal -> deal 2 Bo pays 15
         claim Anna kung -> stake_taken Anna KD 8
         comet_played -> comet
         claim Bo AD !! impossible_stake
         tally Anna Bo=2 Cia=5
         scores: Anna 97, Bo 94, Cia 92
         star: 5 0 6 4 2
         deals won: Anna 1, Bo 1, Cia 0
         caught: Anna 0, Bo 0, Cia 1
         after deal 0: Anna 100, Bo 100, Cia 100
         after deal 1: Anna 82, Bo 111, Cia 97
         after deal 3: unknown_deal",
    );
}

#[test]
fn the_same_two_deals_told_by_their_ends() {
    three_play_komet(
        "deal + tally Bo Anna=3 Cia=4 comet:Cia ess:Cia
         deal
         tally Anna Anna=0 Bo=2 Cia=5 K:Anna -> stake_taken Anna KD 8, deal_over Anna wins, \
             Bo pays Anna 2, Cia pays Anna 5
         scores: Anna 97, Bo 94, Cia 92
         star: 5 0 6 4 2",
    );
}

#[test]
fn one_deal_told_in_all_three_ways() {
    three_play_komet(
        "deal + play Bo KH + play Cia + stop
         claim Cia AD
         tally Bo Anna=3 Cia=4 comet:Cia KD:Anna
         scores: Anna 86, Bo 111, Cia 97
         star: 0 0 3 2 1",
    );
}

#[test]
fn balances_go_below_zero_and_the_star_is_left_unclaimed() {
    Table::komet("A B C", r#""starting_chips": 0"#).script(
        "deal + tally B A=3 C=4 comet:C + finish
         scores: A -18, B 11, C -8
         star: 5 4 3 2 1
         places: 1 B, 2 C, 3 A",
    );
}

#[test]
fn a_forgotten_player_is_named() {
    let game = Table::komet("A B C", "").game;
    let refused = game.record(&request("deal + tally B A=3")).unwrap_err();
    assert_eq!(refused.refusal, Refusal::CountMissing(vec![game.state().seated()[2]]));
}

#[test]
fn a_highlight_ends_the_following_card_by_card() {
    for highlight in ["claim Cia AD", "comet_played"] {
        Table::komet("Anna Bo Cia", "").script("deal + play Bo 4H").script(highlight).script(
            "due: none
             leader: none
             hands: none
             play Cia 5H !! wrong_phase
             stop !! wrong_phase
             overrule stop !! wrong_phase
             recount Anna=17 Bo=17 Cia=16 !! wrong_phase",
        );
    }
}

#[test]
fn a_claim_needs_a_star_card_that_its_player_can_hold() {
    three_play_komet(
        "deal Anna=1 Bo=25 Cia=26
         claim Bo AH !! impossible_stake
         claim Bo 9D !! impossible_stake
         claim Anna AD
         at most: Anna 0, Bo 25, Cia 26
         claim Bo AD !! card_on_table
         claim Anna KD !! impossible_stake
         comet_played
         comet_played !! card_on_table",
    );
}

#[test]
fn the_others_each_have_from_one_card_up_to_what_they_held() {
    three_play_komet(
        "deal + claim Cia AD
         tally Bo Anna=3 !! impossible_count
         tally Bo Anna=3 Cia=0 !! impossible_count
         tally Bo Anna=3 Bo=1 Cia=4 !! impossible_count
         tally Bo Anna=3 ANNA=4 Cia=4 !! impossible_count
         tally Bo Anna=18 Cia=4 !! impossible_count, can overrule
         tally Bo Anna=3 Cia=17 !! impossible_count, can overrule
         tally Bo Anna=17 Cia=16",
    );
}

#[test]
fn the_comet_is_neither_with_the_winner_nor_in_two_places() {
    three_play_komet(
        "deal
         tally Bo Anna=3 Cia=4 comet:Bo !! impossible_comet
         comet_played
         tally Bo Anna=3 Cia=4 comet:Cia !! impossible_comet, can overrule",
    );
}

#[test]
fn a_tally_in_settling_agrees_with_the_cards_and_names_the_holder() {
    three_play_komet(
        "deal Anna=20 Bo=1 Cia=31 + play Bo 2S
         tally Anna Bo=1 Cia=31 comet:Cia !! impossible_count, can overrule
         tally Bo Anna=19 Cia=31 comet:Cia !! impossible_count, can overrule
         tally Bo Anna=20 Cia=31 !! impossible_comet, can overrule
         tally Bo Anna=20 Cia=31 comet:Cia AD:Bo !! impossible_stake, can overrule
         tally Bo Anna=20 Cia=31 comet:Cia
         scores: Anna 65, Bo 182, Cia 38",
    );
}

#[test]
fn a_recorded_stake_stays_and_is_paid_once() {
    for stakes in ["", "no_stakes", "AD:Cia"] {
        three_play_komet(&format!(
            "deal + claim Cia AD + comet_played
             tally Bo Anna=3 Cia=4 AD:Anna !! impossible_stake, can overrule
             tally Bo Anna=3 Cia=4 KD:Anna !! impossible_stake, can overrule
             tally Bo Anna=3 Cia=4 {stakes}
             scores: Anna 82, Bo 107, Cia 101"
        ));
    }
}

#[test]
fn each_further_stake_is_a_star_card_that_left_its_takers_hand() {
    three_play_komet(
        "deal + claim Cia AD
         tally Bo Anna=3 Cia=4 KH:Anna !! impossible_stake
         tally Bo Anna=3 Cia=4 KD:Anna kung:Bo !! impossible_stake
         tally Bo Anna=3 Cia=16 KD:Cia !! impossible_stake, can overrule
         tally Bo Anna=3 Cia=15 KD:Cia QD:Cia !! impossible_stake, can overrule
         tally Bo Anna=16 Cia=15 AD:Cia KD:Cia QD:Anna JD:Bo
         star: 0 0 0 0 1",
    );
}

#[test]
fn house_stakes_replace_only_those_they_name() {
    Table::komet("Anna Bo", r#""starting_chips": 50, "stakes": {"ess": 10, "10D": 0}"#).script(
        "deal -> deal 1 Anna pays 19
         star: 10 4 3 2 0
         scores: Anna 31, Bo 50",
    );
}
