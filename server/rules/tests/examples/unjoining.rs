//! Taking back a join of two names. In Komet everyone starts with 100 chips.

use crate::table::Table;

/// Cia played deal 1 and Sia deal 2. Sia is still seated.
fn cia_then_sia() -> Table {
    let mut table = Table::svarteper("A Cia", "");
    table.script("deal + loser Cia + seating A Sia + deal + loser Sia");
    table
}

#[test]
fn two_who_were_joined_get_back_their_chips_transfers_and_laps() {
    Table::komet("Cia A B", "").script(
        "deal + tally Cia A=1 B=2
         seating A B Sia
         transfer Cia Sia 5
         deal + play B AD + play B KH + play Sia
         join Sia Cia -> renamed Sia to Cia, resized 7 to 6
         play Cia 2S
         unjoin Sia Cia + stop !! bad_request at 0
         unjoin Cia Sia !! bad_setup
         unjoin sia cia -> unjoined Sia from Cia, resized 6 to 7
         unjoin Sia Cia !! bad_setup
         scores: A 84, B 108, Cia 83, Sia 105
         undo
         leader: Sia",
    );
}

#[test]
fn a_correction_goes_by_who_sat_in_its_deal() {
    cia_then_sia().script(
        "deal + loser A + seating A Cia + deal + loser A
         join Sia Cia
         loser Cia amends:3
         strike 2
         insert 2 put_back / loser Cia
         insert 1 / loser Cia
         unjoin Sia Cia
         scores: A 1, Cia 2, Sia 2",
    );
}

#[test]
fn a_name_that_is_seated_again_after_the_join_is_taken_at_its_word() {
    cia_then_sia().script(
        "join Sia Cia
         seating Cia A + deal + loser Cia
         seating A Cia SIA + deal + loser Cia
         seating A Sia
         seating A Cia + deal + loser Cia
         unjoin Sia Cia
         scores: A 0, Cia 3, Sia 2",
    );
}

#[test]
fn chips_go_to_the_one_who_stayed_if_neither_is_seated_unless_that_one_never_came() {
    let script = "join Sia Cia
                  transfer A Cia 5
                  unjoin Sia Cia";
    Table::komet("A Cia Sia", "")
        .script("seating A B")
        .script(script)
        .shows("scores", "A 95, B 100, Cia 105");
    Table::komet("A Sia", "")
        .script("seating A B")
        .script(script)
        .shows("scores", "A 95, B 100, Sia 105");
}

#[test]
fn undo_passes_over_it_and_brings_back_no_join() {
    cia_then_sia().script(
        "join Sia Cia
         deal + loser Cia
         finish
         unjoin Sia Cia -> unjoined Sia from Cia
         undo
         undo
         scores: A 0, Cia 1, Sia 1
         redo
         undo
         undo
         redo
         redo
         scores: A 0, Cia 1, Sia 2",
    );
}

#[test]
fn a_later_join_stays_unless_it_has_the_old_name_in_it() {
    cia_then_sia().script(
        "join Sia Cia
         join Cia Cilla
         deal + loser Cilla
         unjoin Sia Cilla -> unjoined Sia from Cia
         scores: A 0, Cilla 1, Sia 2
         join Sia Cilla
         join Cilla Sia
         unjoin Sia Cilla !! bad_setup
         unjoin Cilla Sia
         unjoin Sia Cilla
         scores: A 0, Cilla 1, Sia 2",
    );
}

#[test]
fn a_deal_whose_moves_were_all_withdrawn_is_open_or_not_as_the_table_saw_it() {
    for (deal, phase) in [("deal B", "between_deals"), ("deal Cia", "playing")] {
        // After deal 2 Sia is due, but as one player with Cia she has dealt, and B is.
        Table::komet("Cia A B", "")
            .script("deal + tally A Cia=1 B=1 + seating A Sia B + deal + tally A Sia=1 B=1")
            .script(&format!("join Sia Cia\n{deal} + claim A AD\nwithdraw AD\nphase: {phase}"))
            .script("unjoin Sia Cia")
            .shows("phase", phase);
    }
}

#[test]
fn it_needs_room_for_each_mend_since_the_join() {
    let mut table = cia_then_sia();
    table.says(&vec!["deal + loser A"; 4999].join(" + "));
    table.says("join Sia Cia");
    table.script(&["restate 1 dealer:A"; 35].join("\n"));
    table.script("unjoin Sia Cia !! too_large").script("undo\nundo\nundo\nundo\nunjoin Sia Cia");
    table.script("join Sia Cia !! too_large");
}
