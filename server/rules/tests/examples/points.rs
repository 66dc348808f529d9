//! A game of points.

use kortbord_rules::{Kind, Refusal};

use crate::facts::fact;
use crate::notation::request;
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
         seating Anna Bo Dag -> seated Anna Bo Dag, latecomer Dag -1
         deal + points Anna=1 Bo=0 Dag=20
         scores: Anna 13, Bo 12, Cia -1, Dag 19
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

#[test]
fn a_bonus_or_a_penalty_is_no_deal_and_may_end_or_reopen_the_game() {
    three(r#""ends_at": 20"#).script(
        "deal + points Anna=12 Bo=3 Cia=0
         adjust bo -5 revoke -> adjusted Bo -5
         adjust Bo -5 -> adjusted Bo -5, repeated_adjustment
         undo
         dealer: Bo
         deals: 1 of none
         sheet: 1 Anna, adjustment
         adjust Anna 8 -> adjusted Anna 8, game_over Anna
         adjust Cia 21 -> adjusted Cia 21, game_over Cia
         adjust Cia -2
         adjust Anna -1 -> adjusted Anna -1, reopened None
         seating Anna Bo
         adjust Cia -9
         strike 1
         scores: Anna 7, Bo -5, Cia 10
         adjust Bo 0 !! bad_request
         adjust Bo 1000001 !! bad_request
         adjust Bo -9223372036854775808 !! bad_request
         adjust Dag 1 !! unknown_player",
    );
    Table::komet("Anna Bo", "")
        .script("adjust Bo 1 !! wrong_game\nchange_rules wins:lowest !! wrong_game");
}

#[test]
fn a_game_with_a_start_score_counts_down_to_0_and_the_lowest_wins() {
    three(r#""starts_at": 501"#).script(
        "scores: Anna 501, Bo 501, Cia 501
         deal + points Anna=-500 Bo=-60 Cia=10
         phase: between_deals
         deal + points Anna=-2 Bo=0 Cia=0
         winners: Anna",
    );
    three(r#""starts_at": 3, "wins": "highest""#)
        .script("deal + points Anna=-3 Bo=-1 Cia=0\nwinners: Cia");
    three(r#""starts_at": 25, "ends_at": 50"#).script(
        "deal + points Anna=-30 Bo=24 Cia=0 + deal + points Anna=0 Bo=1 Cia=0
         winners: Bo",
    );
    let refusal =
        start(Kind::Points, &["Anna", "Bo"], r#""starts_at": 9, "ends_at": 9"#).unwrap_err();
    assert_eq!(refusal.code(), "bad_request");
}

#[test]
fn a_length_in_deals_ends_the_game_and_grows_by_a_deal_for_each_seat() {
    three(r#""deals": 2"#).script(
        "deals: 0 of 2
         deal + points Anna=1 Bo=0 Cia=0 + seating Anna Bo Cia Dag
         deal + points Anna=0 Bo=0 Cia=0 Dag=0
         winners: Anna
         strike 2 -> struck 2 (none) then none, reopened Some(1)
         extend 1 -> resized 2 to 6
         finish
         extend 1 -> resized 1 to 5",
    );
    three(r#""deals": 4, "laps": 1"#).script("deals: 0 of 3\nextend 1\ndeals: 0 of 6");
}

#[test]
fn the_rules_can_be_put_right_at_any_time() {
    three("").script(
        "deal + points Anna=30 Bo=3 Cia=0 + deal + points Anna=0 Bo=1 Cia=9
         change_rules wins:lowest -> rules_changed
         places: 1 Bo, 2 Cia, 3 Anna
         change_rules ends_at:20 -> rules_changed, game_over Bo
         change_rules wins:highest -> rules_changed, game_over Anna
         undo
         change_rules ends_at:null -> rules_changed, reopened None
         change_rules ends_at:30
         extend 1 -> extended to 1, end_score_dropped 30
         change_rules title:Plump
         phase: between_deals
         change_rules ends_at:25
         restate 1 dealer:Bo
         winners: Bo
         change_rules ends_at:0 !! bad_request
         change_rules !! bad_request",
    );
}

#[test]
fn a_latecomer_starts_level_with_the_last_unless_the_table_says_otherwise() {
    three(r#""wins": "lowest""#).script(
        "seating Anna Bo -> seated Anna Bo
         deal + points Anna=30 Bo=10
         seating Anna Bo Cia Dag Eva Dag=0 -> seated Anna Bo Cia Dag Eva, latecomer Cia 30, latecomer Dag 0, latecomer Eva 30
         seating Anna Bo Cia Dag Dag=5 -> seated Anna Bo Cia Dag, latecomer Dag 5
         points Anna=40 Bo=10 amends:1
         deal + points Anna=0 Bo=0 Cia=1 Dag=1
         scores: Anna 40, Bo 10, Cia 31, Dag 6
         seating Anna Bo Cia=0 !! unknown_player
         seating Anna Bo Bo=0 !! impossible_count
         seating Bo Cia + seating Anna Bo Cia Eva
         scores: Anna 40, Bo 10, Cia 31, Dag 6, Eva 31",
    );
    Table::komet("Anna Bo", "").script("seating Anna Bo Cia Cia=5 !! wrong_game");
}

#[test]
fn someone_who_turns_out_to_have_played_before_is_no_latecomer() {
    three(r#""wins": "lowest", "ends_at": 40"#).script(
        "deal + points Anna=30 Bo=0 Cia=15 + seating Anna Bo Sia + deal + points Anna=0 Bo=0 Sia=5
         join Sia Cia
         scores: Anna 30, Bo 0, Cia 20
         seating Anna Bo Cia Dag
         restate 2 players:Anna,Bo,Cia,Dag / points Anna=0 Bo=0 Cia=5 Dag=12
         scores: Anna 30, Bo 0, Cia 20, Dag 12
         phase: between_deals",
    );
}

#[test]
fn a_seating_that_was_accepted_once_keeps_its_result_and_can_be_sent_anew() {
    let game = start(Kind::Points, &["Anna", "Bo"], r#""wins": "lowest""#).unwrap();
    let game = game.record(&request("deal + points Anna=30 Bo=10")).unwrap().game;
    let old = request("seating Anna Bo Cia");
    for after in [game.rehear(&old), game.record(&game.spelled_out(&old))] {
        assert_eq!(fact(&after.unwrap().game, "scores"), "Anna 30, Bo 10, Cia 0");
    }
}

#[test]
fn a_deal_that_repeats_the_totals_draws_a_remark() {
    three("").script(
        "deal + points Anna=10 Bo=0 Cia=1 + deal + points Anna=2 Bo=3 Cia=0 + deal
         points Anna=12 Bo=3 Cia=1 -> repeated_totals, deal_over (Anna 12, Bo 3, Cia 1)",
    );
}
