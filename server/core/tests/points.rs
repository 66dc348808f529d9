//! A deal's points as a line of text.

mod scenes;

use kortbord_core::text::Language::English;
use scenes::{assert_reads, game, meant, recorded};
use serde_json::json;

const TABLE: &str = "points Anna,Bo,Cia";

#[test]
fn points_are_read_by_name_in_seat_order_and_in_three_languages() {
    let game = game(TABLE);
    let expected = meant(&game, "points Anna=12 Bo=-3 Cia=0");
    assert_eq!(
        json!(expected[1]),
        json!({"type": "points", "points": {"Anna": 12, "Bo": -3, "Cia": 0}})
    );
    for line in [
        "12 -3 0",
        "+12, −3, 0",
        "A=12 c=0 B=−3",
        "points Anna 12, Bo -3, Cia 0",
        "poäng 12 -3 0",
        "Anna 12 Bo -3 Cia 0",
        "Anna: +12; Bo: –3; Cia: 0",
        "Anna got twelve points, Bo minus three and Cia zero.",
        "Anna plus 12, Bo minus 3, the rest 0",
        "Anna fick tolv poäng, Bo tre minuspoäng och de andra noll",
        "Poäng: Bo 3 minus, Anna 12, Cia 0",
        "tolv, minus tre och noll",
        "Anna fikk tolv poeng, Bo minus tre og resten null",
        "10+5-3 2−5 0",
        "points Anna=6+6 Bo=-1-2 Cia 4-4",
        "Anna 10+2, Bo -1-2, Cia 0",
        "Anna 10 + 5 minus 3, Bo 2 minus 5, Cia 0",
        "Anna fick tio plus två poäng, Bo minus tre, resten noll",
    ] {
        assert_eq!(recorded(&game, line, English).expect(line), expected, "{line}");
    }
    assert_reads(&game, "Bo och Cia fick fem var, Anna -300", "-300 5 5");
    assert_reads(&game, "Anna hundra tjugo, Bo tvåhundrafem, Cia 3", "120 205 3");
    assert_eq!(meant(&game, "Bo ger. Alla fick 7")[1], meant(&game, "7 7 7")[1]);
}

#[test]
fn a_line_that_could_mean_other_points_records_nothing() {
    let game = game(TABLE);
    for (line, code) in [
        ("Anna 12, Bo - 3, Cia 0", "not_understood"),
        ("Anna 12, Bo-3, Cia 0", "not_understood"),
        ("12 - 3 0", "not_understood"),
        ("Anna 12, Bo minus -3, Cia 0", "not_understood"),
        ("1 000 500", "not_understood"),
        ("Anna 1,5 Bo 2 Cia 3", "not_understood"),
        ("Anna 1.5, Bo 2, Cia 3", "not_understood"),
        ("Anna hundra, tjugo, Bo 2, Cia 3", "not_understood"),
        ("Anna 5, de andra tre fick 2", "not_understood"),
        ("Anna har 52, Bo 2, Cia 3", "not_understood"),
        ("Anna fick inte 5, Bo 2, Cia 3", "not_understood"),
        ("Anna 1, Anna 2, resten 0", "not_understood"),
        ("Anna 1, resten 0, resten 2", "not_understood"),
        ("3 0 4k", "not_understood"),
        ("12 -3", "not_understood"),
        ("Anna", "not_understood"),
        ("99999999999999999999 0 0", "not_understood"),
        ("insert 1 1 2 3 --comet Bo", "not_understood"),
        ("Anna 12, Bo 3", "impossible_count"),
        ("2000000 0 0", "bad_request"),
        ("tally Bo Anna=1 Cia=1", "wrong_game"),
    ] {
        assert_reads(&game, line, code);
    }
    let komet = scenes::game("komet Anna,Bo,Cia");
    for (game, line) in [(&game, "tally 1 2 3"), (&komet, "points 1 2")] {
        assert!(
            recorded(game, line, English).unwrap_err().detail.contains("another game"),
            "{line}"
        );
    }
}

#[test]
fn a_correction_needs_only_the_points_that_change() {
    let game = game(&format!("{TABLE} | 12 -3 0; seating Anna Bo Dag"));
    let amendment = meant(&game, "points 12 3 0 --amend 1");
    for line in ["Bo=3 --amend 1", "Rätta giv 1: Bo fick tre", "12 3 0 --amend 1"] {
        assert_eq!(meant(&game, line), amendment, "{line}");
    }
    let restated = json!(meant(&game, "restate 1 Dag=-4 --players Anna,Bo,Dag"));
    assert_eq!(restated[0]["result"]["points"], json!({"Anna": 12, "Bo": -3, "Dag": -4}));
    let inserted = json!(meant(&game, "insert 1 -1 -2 -3 --players Anna,Bo,Cia"));
    assert_eq!(inserted[0]["result"]["points"], json!({"Anna": -1, "Bo": -2, "Cia": -3}));
}

#[test]
fn a_bonus_is_good_and_a_penalty_bad_whichever_score_wins() {
    let (highest, lowest) = (game(TABLE), game(&format!("{TABLE} | change-rules --wins lowest")));
    for (line, points) in [
        ("Bo gets a bonus of 10", 10),
        ("bonus Bo 10", 10),
        ("Bo gets 5 penalty points", -5),
        ("Bo får tio i bonus", 10),
        ("straff för Bo 5", -5),
        ("Bo fikk 10 bonuspoeng", 10),
        ("Bo får fem i straff", -5),
    ] {
        assert_reads(&highest, line, &format!("adjust Bo {points}"));
        assert_reads(&lowest, line, &format!("adjust Bo {}", -points));
    }
    for line in [
        "adjust Bo -2-3 did not follow",
        "adjust B −5 \"did not follow\"",
        "penalty for Bo 5 for \"did not follow\"",
    ] {
        let event =
            json!({"type": "adjust", "player": "Bo", "points": -5, "reason": "did not follow"});
        assert_eq!(json!(meant(&highest, line)), json!([event]), "{line}");
    }
    for line in ["Bo gets no bonus of 10", "Bo får 5 i straff?", "bonus Bo -5", "adjust Bo"] {
        assert_reads(&highest, line, "not_understood");
    }
}

#[test]
fn the_rules_are_put_right_only_when_a_line_says_to() {
    let game = game(TABLE);
    for (line, rules) in [
        ("change to lowest wins", json!({"wins": "lowest"})),
        ("ändra till att lägst poäng vinner", json!({"wins": "lowest"})),
        ("endre poenggrensen til 100", json!({"ends_at": 100})),
        ("kalla spelet \"Plump\"", json!({"title": "Plump"})),
        ("change-rules --title \"\" --ends-at None", json!({"title": null, "ends_at": null})),
    ] {
        assert_eq!(json!(meant(&game, line))[0]["rules"], rules, "{line}");
    }
    for line in ["lowest wins", "lägst vinner", "change-rules --ends-at 1,5"] {
        assert_reads(&game, line, "not_understood");
    }
}
