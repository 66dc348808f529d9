//! What `kort` must not do without a word: change a text, drop an option, or join two players.

use serde_json::json;

use crate::harness::Kort;

#[test]
fn text_is_stored_as_typed_and_a_minus_is_still_a_number() {
    let (_server, kort) = Kort::after("");
    let game = kort.json(r#"new points A B --note "-5 grader" --title -1"#);
    assert_eq!((&game["note"], &game["rules"]["title"]), (&json!("-5 grader"), &json!("-1")));
    kort.all("points -3, 4; say -1 -2; --lang sv points 5 -6");
    assert_eq!(kort.scores(), "A 1, B -4");
    kort.run("points 1,5 2").exits(2).says("“1,5” may be one number");

    kort.ok("new komet A B");
    for reason in ["-5 grader", "−5 – öl, två", "2 öl"] {
        kort.ok(&format!(r#"transfer A B 1 "{reason}""#));
        assert_eq!(kort.events().pop().unwrap()["reason"], reason);
    }
    kort.run("transfer A B 1 000").exits(2).says("“1 000” may be one number");
}

#[test]
fn commas_part_names_and_a_list_with_two_readings_shows_both() {
    let (_server, kort) = Kort::after("");
    let three = json!(["Anna Berg", "Bo Ek", "Cia Lund"]);
    for command in ["new komet", "seating"] {
        let line = format!("{command} Anna Berg, Bo Ek och Cia Lund");
        kort.ok(&line);
        assert_eq!(kort.json("status")["players"], three, "{line}");
        kort.record(format!("seating X Y\n{line}")).exits(0);
        assert_eq!(kort.json("status")["players"], three, "{line}");
        for names in ["Dag Alm och Eva", "Dag Alm, Eva"] {
            kort.run(&format!("{command} {names}"))
                .exits(2)
                .says(r#""Dag Alm" Eva"#)
                .says("Dag Alm Eva");
        }
    }
    assert_eq!(
        kort.json("seating Bo Ek och Anna Berg")["game"]["players"],
        json!(["Bo Ek", "Anna Berg"])
    );
    for (line, stray) in [("A B --date 12 juli", "juli"), ("--chips 1 000 A B", "000")] {
        kort.run(&format!("new komet {line}")).exits(2).says(&format!("“{stray}” may belong"));
    }
    assert_eq!(kort.count("games"), 2);
}

#[test]
fn two_players_become_one_only_with_a_yes() {
    let (_server, kort) =
        Kort::after("new svarteper Anna Bo; loser Bo; new svarteper Dag Bo; loser Bo");
    kort.run("rename Anna Dag").exits(2).says("one player").says("--yes");
    kort.record("rename Anna Dag").exits(2);
    assert_eq!(kort.json("standings --all-time")["players"], json!(["Dag", "Bo", "Anna"]));
    kort.all("rename Bo Bosse; rename Anna Dag --yes");
    assert_eq!(kort.json("standings --all-time")["players"], json!(["Dag", "Bosse"]));
}

#[test]
fn an_option_is_honoured_or_refused() {
    let (_server, kort) = Kort::after("new komet A B; tally 0 1; new komet; tally 0 2");
    assert_eq!(kort.json("settle --tonight --game 1")["games"], json!([1]));
    assert_eq!(kort.json("standings --tonight --game 1")["games"], 1);
    assert_eq!(kort.json("link --watch")["play"], json!(null));
    for line in [
        "settle --games 2 --game 1",
        "rename A C --game 1",
        "export --game 1",
        "delete table --yes --game 1",
        "delete game 2 --yes --game 1",
        "new komet C D --game 1",
        "table new --table 1",
        "sheet --csv --json",
    ] {
        kort.run(line).exits(2).says("would have no effect");
    }
    assert_eq!(kort.count("games"), 2);
}

#[test]
fn talk_plays_no_card() {
    let (_server, kort) = Kort::after("new komet Maja Jan Bo; play Jan 2H");
    kort.run("say ja ja ja").exits(2).says("If you mean Jan");
    kort.run("say Maja!").exits(2);
    kort.run("say Maja --forms sentences").exits(2);
    assert_eq!(kort.json("say Maja")["game"]["seq"], 3);
}
