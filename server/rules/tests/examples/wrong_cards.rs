//! A card of Komet that was entered as another, or never played.

use crate::table::{Table, three_play_komet};

#[test]
fn a_wrong_lead_takes_its_sequence_along_and_the_stakes_follow() {
    three_play_komet(
        "deal + play Bo QH + play Cia + play Anna + play Anna 2C + play Bo
         replace KH KD -> replaced QD to AD, stake_taken Anna AD 5, stake_taken Cia KD 4, stake_taken Bo QD 3
         on table: QD KD AD 2C 3C
         due: 4C
         replace QD QS
         scores: Anna 85, Bo 100, Cia 100
         undo
         scores: Anna 90, Bo 103, Cia 104",
    );
}

#[test]
fn stops_are_worked_out_again() {
    three_play_komet(
        "deal + play Bo KH + play Cia
         replace KH QH
         due: AH
         overrule stop
         replace QH QS
         due: AS
         replace QS KS -> replaced KS to AS, stop Cia
         play Cia JH + play Anna + overrule stop + play Anna 2C
         replace JH JS
         on table: KS AS JS QS 2C
         due: 3C",
    );
}

#[test]
fn a_comet_that_was_missed_closes_the_stakes_after_it() {
    three_play_komet(
        "deal + play Bo KH + play Cia + play Cia AD
         replace AH 9D -> replaced 9D to 9D, stake_returned Cia AD 5
         on table: KH 9D AD
         replace 9D 2S !! must_follow
         replace 9D AH
         scores: Anna 85, Bo 100, Cia 105",
    );
}

#[test]
fn a_comet_that_was_missed_ends_a_deal_that_waits_for_its_holder() {
    three_play_komet(
        "deal Anna=25 Bo=2 Cia=25 + play Bo AH + play Bo AS
         replace AH AC
         phase: settling
         replace AC 9D
         deals won: Anna 0, Bo 1, Cia 0",
    );
}

#[test]
fn a_tap_too_many_is_taken_off_and_the_others_move_down() {
    three_play_komet(
        "deal + play Bo JD + play Cia + play Cia + play Anna
         withdraw JD !! not_your_lead
         withdraw QD -> moved_down Cia QD, stake_returned Anna AD 5, stake_returned Cia KD 4, stake_taken Anna KD 4
         on table: JD QD KD
         due: AD
         hands: Anna 16, Bo 17, Cia 16
         play Bo + play Bo AS + play Bo 2C
         withdraw AS -> withdrawn AS
         withdraw KD !! must_follow
         due: 3C",
    );
}

#[test]
fn the_highlights_after_the_cards_stay() {
    three_play_komet(
        "deal + play Bo KH + play Cia + claim Anna AD
         replace KH KD !! card_on_table
         replace AH 9D !! impossible_stake
         replace AD KD !! unknown_card
         replace KH QS
         withdraw AD
         due: AS",
    );
}

#[test]
fn what_could_not_have_been_entered_is_refused() {
    three_play_komet(
        "deal + play Bo QH + play Cia + play Anna + play Anna 2C + play Bo
         replace 5S 6S !! unknown_card
         replace QH JOKER !! unknown_card
         replace QH QH !! card_on_table
         replace 2C JH !! card_on_table
         replace QH KS !! must_follow
         replace 3C 2S !! must_follow
         replace QH JS !! must_follow
         replace 2C 9D !! not_your_lead",
    );
    Table::komet("Anna Bo Cia", r#""comet_after_stop": true"#).script(
        "deal + play Cia 9D
         replace 9D 9H !! not_your_lead",
    );
}
