//! A game of points.

use kortbord_rules::{Kind, Refusal};

use crate::table::{Table, start};

fn three(rules: &str) -> Table {
    Table::new(Kind::Points, "Anna Bo Cia", rules)
}

#[test]
fn points_add_up_and_the_deal_goes_left() {
    three("").script(
        "deal -> deal 1 Anna pays 0
         hands: none
         points cia=0 Anna=12 Bo=-3 -> deal_over (Anna 12, Bo -3, Cia 0)
         deal + points Anna=0 Bo=15 Cia=-1
         places: 1 Anna, 1 Bo, 3 Cia
         dealer: Cia
         deals: 2 of none
         seating Anna Bo Dag
         deal + points Anna=1 Bo=0 Dag=20
         scores: Anna 13, Bo 12, Cia -1, Dag 20
         finish
         winners: Dag",
    );
}

#[test]
fn the_lowest_may_win_and_laps_may_end_the_game() {
    Table::new(Kind::Points, "Anna Bo", r#""wins": "lowest", "laps": 1"#).script(
        "deal + points Anna=5 Bo=-2 + deal
         points Anna=0 Bo=1 -> deal_over (Anna 0, Bo 1), game_over Bo",
    );
}

#[test]
fn what_cannot_be_written_down_is_refused() {
    three("").script(
        "points Anna=1 Bo=1 Cia=1 !! wrong_phase
         deal Anna=1 Bo=1 Cia=1 !! wrong_game
         deal
         points Anna=1 Bo=1 !! impossible_count
         points Anna=1 anna=2 Bo=1 Cia=1 !! impossible_count
         points Anna=1 Bo=1 Cia=1 Dag=1 !! unknown_player
         points Anna=1000001 Bo=1 Cia=1 !! bad_request
         points Anna=-9223372036854775808 Bo=1 Cia=1 !! bad_request
         points Anna=1 Bo=1 Cia=1 amends:1 !! unknown_deal
         tally Bo Anna=1 Cia=1 !! wrong_game
         loser Bo !! wrong_game
         transfer Bo Cia 1 !! wrong_game
         recount Anna=1 Bo=1 Cia=1 !! wrong_game
         points Anna=1000000 Bo=-1000000 Cia=0
         insert 1 / loser Bo !! wrong_game",
    );
    Table::komet("Anna Bo", "").script("deal\npoints Anna=1 Bo=1 !! wrong_game");
}

#[test]
fn the_end_score_ends_the_game_and_every_correction_asks_again() {
    three(r#""ends_at": 20, "wins": "lowest""#).script(
        "deal + points Anna=19 Bo=3 Cia=4 + deal
         points Anna=1 Bo=0 Cia=0 -> deal_over (Anna 1, Bo 0, Cia 0), game_over Bo
         deals: 2 of 2
         deal !! wrong_phase
         undo
         phase: playing
         redo -> redone 1, game_over Bo
         points Anna=18 Bo=3 Cia=4 amends:1 -> amended 1 (Anna -1), reopened None
         dealer: Cia
         insert 1 / points Anna=0 Bo=17 Cia=0 -> inserted 1 (Bo 17) then Bo Cia, game_over Cia
         strike 1
         phase: between_deals
         deal
         points Anna=30 Bo=3 Cia=4 amends:1
         phase: playing
         void -> game_over Bo",
    );
}

#[test]
fn an_extension_plays_on_past_an_end_score_only_if_it_was_reached() {
    three(r#""ends_at": 20, "laps": 1000"#).script(
        "deal + points Anna=20 Bo=20 Cia=0
         winners: Anna Bo
         extend 1 -> extended to 1, end_score_dropped 20
         deal + points Anna=5 Bo=0 Cia=0
         restate 1 dealer:Anna
         deals: 2 of 3
         deal + points Anna=0 Bo=0 Cia=0
         winners: Anna",
    );
    three(r#""ends_at": 20, "laps": 1"#).script(
        "extend 1 -> extended to 2
         deal + points Anna=20 Bo=0 Cia=0
         winners: Anna",
    );
}

#[test]
fn a_joined_player_has_the_points_of_both_names() {
    three(r#""ends_at": 20"#).script(
        "deal + points Anna=0 Bo=0 Cia=15 + seating Anna Bo Sia + deal + points Anna=0 Bo=0 Sia=5
         join Sia Cia -> renamed Sia to Cia, game_over Cia",
    );
}

#[test]
fn a_title_is_trimmed_and_blank_is_none() {
    let title = |text: &str| {
        let game = start(Kind::Points, &["Anna", "Bo"], &format!(r#""title": "{text}""#));
        game.map(|game| game.state().rules().title().map(str::to_owned))
    };
    assert_eq!(title(" Plump "), Ok(Some("Plump".to_owned())));
    assert_eq!(title(" "), Ok(None));
    assert_eq!(title(&"🃏".repeat(40)), Ok(Some("🃏".repeat(40))));
    assert_eq!(title("a\\nb"), Err(Refusal::BadTitle("a\nb".to_owned())));
}
