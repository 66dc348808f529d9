//! Mending the sheet from the shell.

use serde_json::json;

use crate::harness::Kort;

const START: &str = "new komet Anna Bo Cia";

#[test]
fn a_muddled_evening_is_mended_into_the_clean_one() {
    let (_server, kort) = Kort::after(&format!(
        "{START}; tally 3 0 4k; tally 0 2 5 A=Cia; tally 1 6 0 A,K=Bo; tally 2 0 2"
    ));
    let clean = kort.scores();
    kort.all("new komet; tally 3 0 4k");
    let repeated = kort.json("tally 3 0 4k --dry-run")["calls"].as_array().unwrap().clone();
    let call = repeated.iter().find(|call| call["code"] == "same_as_last_deal").unwrap();
    kort.record("3 0 4k; 1 6 0 A,K=Bo; 2 0 2").exits(0).says(call["text"].as_str().unwrap());

    let muddled = kort.scores();
    kort.ok("strike 2 --dry-run").says("add --dealers keep").says("Bo −20");
    assert_eq!(kort.scores(), muddled);
    kort.ok("strike 2").says("rotate: Bo, Cia (").says("keep:   Cia, Anna (").says("Taking rotate");
    assert_eq!(kort.ok("insert 2 0 2 5 a=c --dealers rotate").err, "");
    assert_eq!(kort.scores(), clean);

    kort.ok("undo").says("“redo” brings it back");
    kort.ok("status").says("“redo” brings back");
    kort.ok("redo");
    assert_eq!(kort.scores(), clean);
    kort.run("redo --json").exits(1).says("nothing_to_redo");

    assert_eq!(kort.ok("restate 4 --dealer c").err, "", "no deal is later");
    let sheet = kort.ok("sheet").out;
    let marks = sheet.lines().take(6).map(|line| line.split_once(" (").map_or("", |it| it.1));
    let mut marks = Vec::from_iter(marks);
    marks[2..4].sort();
    assert_eq!(
        marks,
        ["", "", "added later)", "crossed out)", "", "other dealer or players)"],
        "{sheet}"
    );
    kort.ok("sheet --lang sv").says("(struken)");
}

#[test]
fn nothing_is_said_of_the_later_dealers_where_they_change_no_score() {
    for evening in [
        "new svarteper Ola Kari Per; loser o; loser k; loser p",
        "new points Ola Kari Per; points 1 2 3; points 4 5 6; points 7 8 9",
    ] {
        let (_server, kort) = Kort::after(evening);
        let last_dealer = || kort.json("sheet")["rows"][1]["dealer"].take();
        assert_eq!(kort.ok("strike 2").err, "");
        assert_eq!(last_dealer(), "Kari");
        kort.all("undo; strike 2 --dealers keep");
        assert_eq!(last_dealer(), "Per");
    }
}

#[test]
fn a_restated_result_starts_from_what_is_recorded_of_those_who_still_sit() {
    let (_server, kort) = Kort::after(&format!("{START}; tally 3 0 4k A=Cia K=Anna"));
    let result = || {
        let row = &kort.json("sheet")["rows"][0];
        json!([row["cards_left"], row["comet_holder"], row["stakes_taken"]])
    };
    kort.run("restate 1 --players Anna,Bo,Cia,Ann --json").exits(1).says("result_needed");
    kort.ok("restate 1 --players Anna,Bo,Cia,Ann Ann=2");
    assert_eq!(
        result(),
        json!([{"Anna": 3, "Cia": 4, "Ann": 2}, "Cia", {"AD": "Cia", "KD": "Anna"}])
    );
    kort.ok("restate 1 --players Anna,Bo tally Bo");
    assert_eq!(result(), json!([{"Anna": 3}, null, {"KD": "Anna"}]));
}

#[test]
fn a_mend_that_is_not_understood_says_how_to_write_it() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari Per; loser Kari");
    for (line, code, said) in [
        ("insert 1", 2, "say how it ended"),
        ("insert 1 Ola Kari", 2, "one name"),
        ("insert 1 Ola --comet Per", 2, "“--comet” is not understood"),
        ("restate 1", 2, "Say what was different"),
        ("restate 1 --players Ola Kari", 2, "Put commas"),
        ("restate 7 Ola", 1, "7"),
        ("strike 1 --dealers both", 2, "rotate, keep"),
        ("join Ola", 2, "both spellings"),
        ("deal --and", 2, "each side"),
        ("deal --and status", 2, "each side"),
        ("deal 17 17 17 --and draw", 2, "with its name"),
    ] {
        kort.record(line).exits(code).says(said);
    }
    assert_eq!(kort.events().len(), 2);
    kort.record("insert 1 p; insert 3 loser o").exits(0);
    assert_eq!(kort.scores(), "Ola 1, Kari 1, Per 1");
}

#[test]
fn a_suggested_line_can_be_typed_as_it_is() {
    let (_server, kort) = Kort::after(r#"new komet Anna "Bo Ek" O'Hara"#);
    kort.record("b 2H a a a a").exits(0);
    let refused = kort.run("tally b Anna=14 o=16").exits(1).says("--overrule").err;
    let line = refused.lines().find(|line| line.ends_with(r#""O'Hara""#));
    let line = line.unwrap_or_else(|| panic!("{refused}")).trim();
    kort.ok(line.strip_prefix("kort ").unwrap());
    kort.ok("tally b Anna=14 o=16");
}

#[test]
fn one_who_has_left_can_be_paid_and_joined() {
    let (_server, kort) =
        Kort::after("new komet Anna Anders Sia; tally 3 0 4; seating Anna Bo Cia; tally 0 1 2");
    kort.all("transfer and b 7; transfer an b 1; join Sia Cia");
    assert_eq!(kort.scores().matches("ia ").count(), 1);
    let payers = kort.events().into_iter().filter_map(|event| event.get("from").cloned());
    assert_eq!(Vec::from_iter(payers), ["Anders", "Anna", "Sia"]);
}

#[test]
fn a_game_can_end_with_no_winner() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari; loser Ola; seating Per Siv; finish");
    kort.ok("games").says("(nobody)");
    kort.ok("status").says("finished after 1 deal");
}
