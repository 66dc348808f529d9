//! Putting things right.

use crate::table::{Table, three_play_komet};

#[test]
fn undo_takes_back_one_request_at_a_time() {
    three_play_komet(
        "undo !! nothing_to_undo
         deal + claim Cia AD
         tally Bo Anna=3 Cia=4
         finish
         standing: 4..5, 3..4, 1..3
         undo -> undone 1
         phase: between_deals
         undo
         scores: Anna 85, Bo 100, Cia 105
         undo -> undone 2
         scores: Anna 100, Bo 100, Cia 100
         seq: 7
         undo !! nothing_to_undo
         deal
         standing: 8..9",
    );
}

#[test]
fn a_batch_is_all_or_none_and_holds_no_undo() {
    three_play_komet(
        "deal + play Bo 4H + stop !! not_a_stop at 2, can overrule
         deal + undo !! bad_request at 1
         undo + deal !! bad_request at 0",
    );
}

#[test]
fn amending_an_old_deal_moves_the_next_payout_of_its_stake() {
    Table::komet("A B C", r#""starting_chips": 0"#).script(
        "deal + tally A B=1 C=1
         deal + tally A B=1 C=1 AD:B
         deal + tally A B=1 C=1
         deal + tally A B=1 C=1 AD:C
         scores: A -22, B -9, C -9
         tally A B=1 C=1 no_stakes amends:2 -> amended 2 (B -10, C 10)
         scores: A -22, B -19, C 1
         after deal 2: A -11, B -17, C -2
         star: 0 16 12 8 4
         sheet: 1 A, 2 B amended, 3 C, 4 A
         undo
         scores: A -22, B -9, C -9",
    );
}

#[test]
fn an_amendment_is_checked_against_the_dealing_alone_and_keeps_the_takers() {
    three_play_komet(
        "deal + claim Cia AD + comet_played
         tally Bo Anna=3 Cia=4 amends:1 !! unknown_deal
         tally Bo Anna=3 Cia=4
         tally Bo Anna=3 Cia=4 amends:0 !! unknown_deal
         tally Bo Anna=18 Cia=4 amends:1 !! impossible_count, can overrule
         tally Bo Anna=3 Cia=17 amends:1 !! impossible_stake, can overrule
         tally Bo Anna=3 Cia=4 comet:Cia amends:1 -> amended 1 (Bo 4, Cia -4)
         star: 0 4 3 2 1
         tally Bo Anna=3 Cia=4 comet:Cia KD:Anna amends:1 -> amended 1 (Anna 4, Cia -5)
         overrule tally Bo Anna=18 Cia=4 amends:1
         star: 5 0 3 2 1
         sheet: 1 Anna amended overruled",
    );
}

#[test]
fn an_amendment_reaches_a_stake_claimed_in_the_open_deal() {
    three_play_komet(
        "deal + tally Bo Anna=3 Cia=4
         deal + claim Anna AD
         tally Bo Anna=3 Cia=4 AD:Cia amends:1 -> amended 1 (Anna -5, Cia 5)
         phase: playing",
    );
}

#[test]
fn an_amendment_is_among_that_deals_players_and_may_change_the_winner() {
    Table::svarteper("Anna Bo Cia", "").script(
        "deal + loser Anna
         seating Anna Bo Dag + deal + loser Dag + finish
         winners: Bo
         loser Dag amends:1 !! unknown_player
         loser Cia amends:1 -> amended 1 (Anna -1, Cia 1), game_over Anna Bo",
    );
}

#[test]
fn an_overruling_tally_must_still_make_sense_by_itself() {
    three_play_komet(
        "overrule tally Bo Anna=3 Cia=4 !! wrong_phase
         deal + claim Cia AD + comet_played
         overrule tally Bo Anna=3 !! impossible_count
         overrule tally Bo Anna=3 Cia=0 !! impossible_count
         overrule tally Bo Anna=26 Cia=26 !! impossible_count
         overrule tally Bo Anna=3 Cia=4 comet:Bo !! impossible_comet
         overrule tally Bo Anna=26 Cia=25 comet:Cia -> overruled, deal_over Bo wins, \
             Anna pays Bo 26, Cia pays Bo 50
         scores: Anna 59, Bo 176, Cia 55
         sheet: 1 Anna overruled",
    );
}

#[test]
fn an_overruling_tally_that_gives_stakes_replaces_them_all_and_says_so() {
    three_play_komet(
        "deal + claim Cia AD + claim Cia KD
         overrule tally Bo Anna=3 Cia=4 AD:Anna -> overruled, stake_returned Cia AD 5, \
             stake_returned Cia KD 4, stake_taken Anna AD 5, deal_over Bo wins, \
             Anna pays Bo 3, Cia pays Bo 4
         scores: Anna 87, Bo 107, Cia 96
         star: 0 4 3 2 1",
    );
}

#[test]
fn a_misdeal_gives_back_the_chips_the_number_and_the_deal() {
    three_play_komet(
        "void !! wrong_phase
         deal Cia + claim Bo AD
         void -> voided Cia
         scores: Anna 100, Bo 100, Cia 100
         star: 0 0 0 0 0
         sheet: none
         deal -> deal 1 Cia pays 15",
    );
}

#[test]
fn transfers_amendments_and_extensions_outlive_the_deal_they_came_in() {
    three_play_komet(
        "deal + transfer Bo Cia 2 + tally Bo Anna=3 Cia=4
         deal + transfer Anna Cia 10 + extend 1
         tally Bo Anna=1 Cia=1 amends:1
         void
         scores: Anna 74, Bo 100, Cia 111
         laps: 0 of 3",
    );
}

#[test]
fn a_recount_adds_up_to_the_cards_in_hand() {
    three_play_komet(
        "recount Anna=17 Bo=18 Cia=17 !! wrong_phase
         deal + play Bo 4H
         recount Anna=17 Bo=18 Cia=17 !! impossible_count
         recount Anna=25 Bo=26 !! impossible_count
         recount Anna=25 Bo=26 Cia=0 !! impossible_count
         recount Anna=25 Bo=25 Cia=1 -> recounted
         due: 5H
         play Cia -> player_out Cia",
    );
}

#[test]
fn a_transfer_may_come_at_any_time_between_two_players() {
    three_play_komet(
        "transfer Bo Cia 2 forgot -> Bo pays Cia 2
         transfer Bo bo 2 !! impossible_count
         transfer Bo Cia 0 !! bad_request
         transfer Bo Cia 1000001 !! bad_request
         transfer Bo Cia 1 \u{1b}[2J !! bad_request
         deal + tally Cia Anna=1 Bo=1 + finish
         transfer Cia Anna 30 -> Cia pays Anna 30, game_over Anna",
    );
}

#[test]
fn a_leaver_who_only_paid_a_fine_stays_so_that_the_chips_add_up() {
    three_play_komet(
        "transfer Cia Bo 2 + seating Anna Bo
         scores: Anna 100, Bo 102, Cia 98",
    );
}

#[test]
fn a_reason_has_at_most_200_characters() {
    let reason = "å".repeat(200);
    three_play_komet(&format!(
        "transfer Bo Cia 1 {reason}
         transfer Bo Cia 1 {reason}a !! bad_request"
    ));
}
