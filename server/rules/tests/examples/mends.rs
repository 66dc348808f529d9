//! Redo, and crossing out, adding and restating deals. In Komet everyone starts with no chips.

use kortbord_rules::limits::MAX_LINES_MENDED;

use crate::table::{Table, three_play_komet};

fn from_nothing() -> Table {
    Table::komet("A B C", r#""starting_chips": 0"#)
}

#[test]
fn redo_brings_back_as_many_as_were_undone_in_a_row() {
    three_play_komet(
        "redo !! nothing_to_redo
         deal + claim Cia AD
         tally Bo Anna=3 Cia=4
         undo
         undo
         redo -> redone 2
         scores: Anna 85, Bo 100, Cia 105
         redo -> redone 1
         scores: Anna 82, Bo 107, Cia 101
         standing: 3..4, 1..3
         redo !! nothing_to_redo
         undo
         deal !! wrong_phase
         redo + deal !! bad_request at 0
         claim Bo KD
         redo !! nothing_to_redo
         seq: 9",
    );
}

#[test]
fn a_deal_entered_twice_is_questioned_and_can_be_struck_either_way() {
    from_nothing().script(
        "deal + tally A B=1 C=1
         deal
         tally A B=1 C=1 -> same_as_last_deal 1, deal_over A wins, B pays A 1, C pays A 1
         deal + tally B A=2 C=3 AD:C
         deal + tally C A=1 B=1
         scores: A -29, B -13, C -3
         strike 2 -> struck 2 (A 13, B 1, C -4) then B C
         sheet: 1 A, 2 B, 3 C
         laps: 1 of 2
         dealer: A
         undo
         strike 2 dealers:keep -> struck 2 (A -2, B 16, C -4) then C A, resized 6 to 7
         laps: 0 of 2
         dealer: B",
    );
}

#[test]
fn a_struck_deal_comes_back_once_and_as_it_was() {
    from_nothing().script(
        "deal A=40 B=6 C=6 + tally B A=30 C=1 AD:C
         deal + overrule tally A B=30 C=1
         strike 1 + strike 1
         deal + tally C A=1 B=1
         insert 1 put_back / tally A B=29 C=1 !! unknown_deal
         insert 1 put_back dealer:C / tally A B=30 C=1 !! unknown_deal
         insert 2 put_back / tally A B=30 C=1 !! unknown_deal
         insert 1 put_back / tally A B=30 C=1
         insert 1 put_back / tally A B=30 C=1 !! unknown_deal
         insert 1 put_back / tally B A=30 C=1 AD:C
         sheet: 1 A, 2 B overruled, 3 C
         tally B A=35 C=1 amends:1",
    );
}

#[test]
fn one_who_sat_only_in_a_struck_deal_is_the_same_player_in_any_letter_case() {
    Table::svarteper("A B", "").script(
        "insert 1 players:A,Cia / loser Cia + strike 1
         seating A B CIA + deal + loser CIA
         insert 1 put_back / loser Cia
         scores: A 0, B 0, Cia 2",
    );
}

#[test]
fn a_struck_deal_of_two_who_have_become_one_stays_struck_until_they_are_two() {
    Table::svarteper("A B", "").script(
        "deal + loser A + strike 1 + seating A C
         join B A
         insert 1 put_back / loser A !! bad_setup
         unjoin B A
         insert 1 put_back / loser A
         scores: A 1, B 0, C 0",
    );
}

#[test]
fn only_a_komet_tally_for_three_or_more_is_a_repeat() {
    let repeats =
        |table: &mut Table, line: &str| table.says(line).iter().any(|it| it.starts_with("same"));
    let mut three = from_nothing();
    three.script("deal + claim B AD + tally A B=1 C=2");
    assert!(repeats(&mut three, "deal + tally A B=1 C=2"), "told again without its stakes");
    assert!(repeats(&mut three, "insert 1 / tally A C=2 B=1 AD:B"));
    for other in ["A B=1 C=2 KD:C", "A B=2 C=1", "A B=2 C=1 comet:B"] {
        assert!(!repeats(&mut three, &format!("deal + tally {other}")), "{other}");
    }
    let (mut two, mut svarteper) = (Table::komet("A B", ""), Table::svarteper("A B C", ""));
    assert!(!repeats(&mut two, "deal + tally A B=1 + deal + tally A B=1"));
    assert!(!repeats(&mut svarteper, "deal + loser A + deal + loser A"));
}

#[test]
fn a_forgotten_deal_takes_the_stake_that_was_carried_past_it() {
    from_nothing().script(
        "deal + tally A B=1 C=1
         deal + tally B A=2 C=3 AD:C
         scores: A -15, B -11, C 6
         insert 2 / tally C A=1 B=1 AD:B -> inserted 2 (A -1, B 9, C -18) then C
         sheet: 1 A, 2 B, 3 C
         star: 0 12 9 6 3
         insert 4 / tally B A=4 C=4 -> inserted 4 (A -19, B 8, C -4) then none
         dealer: B",
    );
}

#[test]
fn a_wrong_dealer_is_restated_and_the_later_ones_stay_unless_they_rotate() {
    from_nothing().script(
        "deal + tally A B=1 C=1
         deal + tally B A=1 C=1
         restate 1 dealer:B -> restated 1 (A 15, B -15) then B, resized 6 to 7
         undo
         restate 1 dealer:B dealers:rotate -> restated 1 (A 15, C -15) then C
         dealer: A",
    );
}

#[test]
fn a_player_left_off_the_list_is_put_in_whether_the_seats_are_changed_first_or_last() {
    let restate = "restate 3 players:A,B,C,D / tally A B=1 C=1 D=5";
    for mends in [[restate, "seating A B C D"], ["seating A B C D dealer:D", restate]] {
        from_nothing()
            .script(
                "deal + tally A B=1 C=1 + deal + tally A B=2 C=1 + deal + tally A B=1 C=1
                 restate 3 players:A,B,C,D !! result_needed",
            )
            .script(&mends.join("\n"))
            .script(
                "scores: A -3, B -19, C -18, D -5
                 laps: 0 of 2
                 dealer: D",
            );
    }
}

#[test]
fn a_mend_reopens_a_game_that_ran_out_of_laps_but_not_one_that_was_finished() {
    Table::svarteper("A B", r#""laps": 1"#).script(
        "deal + loser A + deal + loser B
         strike 1 -> struck 1 (A -1) then A, reopened Some(1)
         phase: between_deals
         insert 1 / loser B -> inserted 1 (B 1) then B, game_over A
         insert 1 / loser A + insert 1 / loser A
         laps: 2 of 1
         extend 1 -> extended to 3
         finish
         strike 4 -> struck 4 (B -1) then none, game_over B
         phase: finished",
    );
}

#[test]
fn a_mend_that_cannot_be_true_is_refused() {
    from_nothing().script(
        "strike 1 !! unknown_deal
         deal + tally A B=18 C=1 AD:C
         strike 0 !! unknown_deal
         restate 2 dealer:B !! unknown_deal
         insert 0 / tally A B=1 C=1 !! unknown_deal
         insert 3 / tally A B=1 C=1 !! unknown_deal
         insert 1 / loser A !! wrong_game
         insert 1 / deal !! bad_request
         insert 1 / tally A B=1 C=1 amends:1 !! bad_request
         insert 1 dealer:D / tally A B=1 C=1 !! unknown_player
         insert 1 players:A,B,a / tally A B=1 !! bad_setup
         insert 1 / tally A B=1 !! impossible_count
         insert 1 / tally A B=1 C=18 !! impossible_count, can overrule
         restate 1 dealer:B !! impossible_count
         restate 1 players:A,B / tally A B=1 !! impossible_stake
         restate 1 dealer:B / overrule tally A B=18 C=1
         sheet: 1 B overruled
         deal
         strike 1 !! wrong_phase
         insert 1 / tally A B=1 C=1 !! wrong_phase
         restate 1 dealer:A !! wrong_phase",
    );
}

#[test]
fn a_long_game_takes_only_so_many_mends_and_then_plays_on() {
    let mut table = Table::svarteper("A B", "");
    table.says(&vec!["deal + loser A"; 4999].join(" + "));
    for _ in 0..MAX_LINES_MENDED / 5000 {
        table.says("restate 1 dealer:B");
    }
    table.script(
        "strike 1 !! too_large
         undo
         loser B amends:1
         deal + loser A
         scores: A 4999, B 1",
    );
}

#[test]
fn a_deal_that_goes_round_the_table_does_not_come_back_to_whoever_was_skipped() {
    let five_deals = ["deal + loser A"; 5].join("\n");
    for (mends, dealers) in [
        ("restate 2 dealer:C dealers:rotate", "1 A, 2 C, 3 D, 4 A, 5 B"),
        ("restate 4 dealer:A dealers:rotate", "1 A, 2 B, 3 C, 4 A, 5 B"),
        ("restate 2 dealer:A dealers:rotate", "1 A, 2 A, 3 B, 4 C, 5 D"),
        ("restate 2 dealer:C\nstrike 3", "1 A, 2 C, 3 D, 4 A"),
        // Two who changed turns have skipped nobody.
        ("restate 2 dealer:C\nrestate 3 dealer:B dealers:rotate", "1 A, 2 C, 3 B, 4 D, 5 A"),
    ] {
        Table::svarteper("A B C D", "").script(&five_deals).script(mends).shows("sheet", dealers);
    }
}
