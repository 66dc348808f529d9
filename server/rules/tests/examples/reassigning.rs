//! A card that was credited to the wrong player.

use crate::notation::request;
use crate::table::{Table, three_play_komet};

#[test]
fn the_card_and_its_stake_move_and_the_later_cards_stay() {
    three_play_komet(
        "deal + play Bo 10D + play Cia + play Anna + play Anna
         reassign JD Bo -> reassigned JD from Cia to Bo, stake_returned Cia JD 2, stake_taken Bo JD 2
         hands: Anna 15, Bo 16, Cia 17
         scores: Anna 92, Bo 103, Cia 100
         on table: 10D JD QD KD
         due: AD",
    );
}

#[test]
fn a_stop_takes_its_lead_along() {
    three_play_komet(
        "deal + play Bo KH + play Cia
         reassign AH Anna -> reassigned AH from Cia to Anna, stop Anna
         play Anna AS + play Anna 2C + play Bo
         reassign AS Cia -> reassigned AH AS 2C from Anna to Cia
         hands: Anna 17, Bo 16, Cia 14
         due: 4C",
    );
}

#[test]
fn it_can_put_someone_back_in_and_take_someone_out() {
    three_play_komet(
        "deal Anna=48 Bo=2 Cia=2 + play Bo 2H + play Cia + play Bo
         phase: settling
         reassign 4H Anna
         phase: playing
         due: 5H
         reassign 4H Cia -> reassigned 4H from Anna to Cia, player_out Cia
         comet_held Anna
         deals won: Anna 0, Bo 0, Cia 1",
    );
}

#[test]
fn a_recount_has_already_put_the_hands_right() {
    three_play_komet(
        "deal + play Bo 10D + play Cia + play Cia
         recount Anna=16 Bo=17 Cia=16
         reassign JD Anna
         hands: Anna 16, Bo 17, Cia 16
         scores: Anna 87, Bo 101, Cia 103",
    );
}

#[test]
fn what_cannot_be_true_is_refused() {
    three_play_komet(
        "reassign 2H Bo !! wrong_phase
         deal Anna=1 Bo=26 Cia=25 + play Bo 2H + play Cia + play Bo
         reassign 2H Cia !! not_your_lead
         reassign 3H Cia !! impossible_count
         reassign 3H Anna !! impossible_count
         reassign 3H Dag !! unknown_player
         reassign 5H Cia !! unknown_card
         comet_played
         reassign 9D Cia !! unknown_card",
    );
}

#[test]
fn refused_counts_name_the_cards_that_would_explain_them() {
    let mut table = Table::komet("Anna Bo Cia", "");
    table.script(
        "deal Anna=25 Bo=2 Cia=25 + play Bo 2H + play Cia + play Anna + play Cia + play Bo",
    );
    let suggested = |line| {
        let (game, events) = (&table.game, request(line));
        let entries = game.suggestions(&events, &game.record(&events).unwrap_err());
        Vec::from_iter(entries.iter().map(|entry| entry.declared(game.roster())))
    };
    let either = request("reassign 3H Anna + reassign 5H Anna");
    assert_eq!(suggested("tally Bo Anna=23 Cia=24 comet:Cia"), either);
    assert_eq!(suggested("tally Bo Anna=22 Cia=25 comet:Cia"), []);
    assert_eq!(suggested("tally Bo Anna=24 Cia=23"), []);
}
