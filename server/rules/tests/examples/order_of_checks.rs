//! An event with several faults is refused for the first: game, phase, players, cards, rule.

use crate::table::{Table, three_play_komet};

#[test]
fn in_komet() {
    three_play_komet(
        "pair Zed XX XX !! wrong_game
         draw Zed !! wrong_game
         loser Zed amends:9 !! wrong_game
         play Zed XX !! wrong_phase
         claim Zed XX !! wrong_phase
         tally Zed Anna=0 !! wrong_phase
         deal Zed Anna=1 !! unknown_player
         deal Anna=1 Zed=1 !! unknown_player
         deal + play Bo AS
         deal Zed !! wrong_phase
         comet_held Zed !! wrong_phase
         play Zed XX !! unknown_player
         play Cia XX !! unknown_card
         play Cia joker !! unknown_card
         play Bo K !! unknown_card
         play Cia AS !! card_on_table
         play Cia !! not_your_lead
         claim Zed XX !! unknown_player
         claim Cia joker !! unknown_card
         tally Bo Anna=0 XX:Bo AD:Zed !! unknown_player
         tally Bo Anna=0 comet:Zed XX:Bo !! unknown_player
         tally Bo Anna=0 KH:Bo XX:Bo !! unknown_card
         recount Anna=0 Zed=1 !! unknown_player",
    );
}

#[test]
fn in_svarteper() {
    Table::svarteper("Anna Bo Cia", "").script(
        "play Zed XX !! wrong_game
         stop !! wrong_game
         claim Zed XX !! wrong_game
         comet_played !! wrong_game
         comet_held Zed !! wrong_game
         tally Zed amends:9 !! wrong_game
         transfer Zed Zed 1 !! wrong_game
         pair Zed XX XX !! wrong_phase
         draw Zed !! wrong_phase
         loser Zed !! wrong_phase
         deal Anna=1 Bo=25 Cia=25 + pair Bo 7S 7C
         pair Zed XX XX !! unknown_player
         pair Anna 7S XX !! unknown_card
         pair Anna 8H 7S !! card_on_table
         pair Anna 8H 8S !! not_a_pair
         pair Anna 8H 8D !! not_enough_cards
         draw Anna from:Zed !! unknown_player",
    );
}
