//! A stake or a comet that was entered by mistake, or in the wrong order.

use crate::table::three_play_komet;

#[test]
fn the_first_of_three_stakes_goes_in_one_entry_and_one_undo_brings_it_back() {
    three_play_komet(
        "deal + claim Cia AD
         claim Bo KD
         claim Anna QD
         withdraw AD -> stake_returned Cia AD 5, withdrawn AD
         scores: Anna 88, Bo 104, Cia 100
         on table: KD QD
         withdraw AD !! unknown_card
         undo
         scores: Anna 88, Bo 104, Cia 105",
    );
}

#[test]
fn a_deal_goes_with_its_only_entry_unless_the_table_has_said_more_of_it() {
    for (dealing, phase) in [
        ("deal", "between_deals"),
        ("deal Bo", "playing"),
        ("deal Anna=50 Bo=1 Cia=1", "playing"),
        ("deal + recount Anna=50 Bo=1 Cia=1", "playing"),
    ] {
        for (entry, card) in [("claim Cia AD", "AD"), ("comet_played", "9D")] {
            let script = format!("{dealing} + {entry}\nwithdraw {card}\nphase: {phase}");
            three_play_komet(&script);
        }
    }
}

#[test]
fn play_goes_on_card_by_card_once_no_highlight_is_left() {
    three_play_komet(
        "deal + play Bo 10D + play Cia + claim Anna AD + comet_played
         withdraw QD !! unknown_card
         withdraw 9D -> withdrawn 9D
         play Bo !! wrong_phase
         withdraw AD
         due: QD
         hands: Anna 17, Bo 17, Cia 16",
    );
}

#[test]
fn a_stake_can_be_put_before_a_comet_that_was_only_called() {
    three_play_komet(
        "deal
         claim Cia AD before_comet !! unknown_card
         comet_played
         claim Cia AD !! impossible_stake
         claim Cia AD before_comet -> stake_taken Cia AD 5
         on table: AD 9D
         claim Bo KD !! impossible_stake
         void + deal + play Bo 9D
         claim Cia AD before_comet !! unknown_card",
    );
}
