//! Who can win, who can be paid, and when two names are one player.

use kortbord_rules::Kind;

use crate::table::{Table, start};

#[test]
fn only_those_who_played_can_win() {
    Table::svarteper("Ola Kari Per", "").script(
        "finish -> game_over none
         undo
         deal + loser Ola + deal + loser Kari + deal + loser Per
         deal + loser Ola + deal + loser Kari + deal + loser Per
         seating Ola Kari Per Siv
         finish -> game_over Ola Kari Per",
    );
}

#[test]
fn a_stand_in_takes_over_the_chips_of_one_who_has_left() {
    Table::komet("A B C", "").script(
        "deal + tally C A=9 B=9
         seating A B D
         transfer C D 18
         transfer E D 18 !! unknown_player
         scores: A 76, B 91, C 100, D 118",
    );
}

#[test]
fn two_names_that_never_sat_together_join_with_one_lot_of_starting_chips() {
    Table::komet("Cia A B", "").script(
        "deal + tally Cia A=1 B=2
         seating A B Sia
         transfer Cia Sia 5
         deal + play B AD + play B KH + play Sia
         join Sia A !! bad_setup
         join Cia B !! bad_setup
         join Sia Cia + stop !! bad_request at 0
         join Sia Cia -> renamed Sia to Cia, resized 7 to 6
         scores: A 84, B 108, Cia 88
         leader: Cia
         sheet: 1 Cia, seating, 2 A open
         tally Cia A=1 B=1 + deal + tally A B=1 Cia=1
         laps: 1 of 2",
    );
}

#[test]
fn undo_and_redo_pass_over_a_join() {
    Table::svarteper("A Cia", "").script(
        "deal + loser Cia
         seating A Sia
         deal + loser Sia
         join Sia Cia
         undo -> undone 2
         scores: A 0, Cia 1
         seated: A Cia
         redo -> redone 2
         scores: A 0, Cia 2
         undo
         undo
         undo
         undo !! nothing_to_undo
         seated: A Cia",
    );
}

#[test]
fn new_names_that_look_the_same_are_one_player() {
    for players in [["Per Olof", "Per\u{a0}Olof"], ["Anna", "An\u{ad}na"], ["Bo", "\u{200b}"]] {
        assert_eq!(start(Kind::Komet, &players, "").unwrap_err().code(), "bad_setup");
    }
    Table::svarteper("Anna-Lena Bo", "").script(
        "deal + loser Anna\u{2011}Lena
         seating B\u{200b}o Anna–Lena
         scores: Anna-Lena 1, Bo 0",
    );
}
