//! A pair that was credited to the wrong player.

use crate::table::Table;

#[test]
fn the_pair_moves_and_the_later_entries_stay() {
    Table::svarteper("Anna Bo Cia", "").script(
        "deal Anna=47 Bo=2 Cia=2 + pair Anna 7S 7C + pair Anna 8S 8C
         move_pair Cia 7C -> pair_moved from Anna to Cia, player_out Cia
         hands: Anna 45, Bo 2, Cia 0
         move_pair Cia 8S !! not_enough_cards
         move_pair Cia 7S !! card_on_table
         move_pair Bo 9S !! unknown_card
         move_pair Bo 7S from:Anna !! unknown_card
         move_pair Bo from:Cia
         hands: Anna 45, Bo 0, Cia 2
         recount Anna=45 Bo=1 Cia=1
         move_pair Cia 7S
         hands: Anna 45, Bo 1, Cia 1",
    );
}

#[test]
fn pictures_go_by_name_or_by_who_laid_them() {
    Table::svarteper("Anna Bo Cia", r#""variant": "pictures""#).script(
        "deal + pair Bo + pair Bo katt katt + pair Cia
         move_pair Anna from:Bo
         move_pair Cia KATT -> pair_moved from Bo to Cia
         move_pair Anna from:Bo !! unknown_card
         hands: Anna 8, Bo 11, Cia 6",
    );
}
