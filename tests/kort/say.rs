//! `kort` in the table's own words.

use std::process::Stdio;

use serde_json::json;

use crate::harness::{Kort, Server};

#[test]
fn sentences_and_commands_come_in_three_languages() {
    let (_server, kort) = Kort::after("new komet Åsa Björn Cia");
    kort.ok("say Cia tog esset").says("Cia takes 5");
    kort.ok("ångra");
    kort.run("say Cia tog inte esset").exits(2).says("“inte”").says("Cia took the ace");
    kort.ok("say Cia tog esset --dry-run").says("nothing is recorded");
    kort.ok("say \"Cia tog esset --dry-run\"").says("nothing is recorded");
    let file = "Bjorn gick ut, Asa har tre och Cia fyra med kometen.\nställning\nrätta giv 1: Åsa har fem\n\
        Cia tok kongen; angre\nPlatser Åsa, Björn, Cia och Dag\nprotokoll";
    kort.record(file).exits(0).says("(changed)");
    assert_eq!(kort.scores(), "Björn 113, Dag 100, Cia 92, Åsa 80");
    kort.record("stälning").exits(2).says("Did you mean “ställning”?");
    kort.record("standngs").exits(2).says("Did you mean “standings”?");
    kort.ok("hjälp resultat").says("kort tally");
}

#[test]
fn a_players_name_comes_before_a_new_command() {
    let (_server, kort) = Kort::after("new komet Anna Loggia Angrea; play Loggia 4H");
    kort.record("logg\nangre").exits(0);
    assert_eq!(
        kort.json("status")["komet"]["played_by"],
        json!({"4H": "Loggia", "5H": "Loggia", "6H": "Angrea"})
    );
}

#[test]
fn a_tally_with_another_winner_is_the_next_deal() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia; deal 25 1 26; play Bo 2H; held Cia");
    kort.run("tally 3 0 4").exits(1).says("already counted").says("--amend 1");
    kort.run("say Bo went out, Anna 3, Cia 4").exits(1).says("amend deal 1");
    assert_eq!(kort.json("tally 0 3 4")["game"]["deals_done"], 2);
}

#[test]
fn a_list_of_players_is_read_as_people_write_it() {
    let (_server, kort) = Kort::after("");
    let four = json!(["Åsa", "Björn", "Karin", "Erik"]);
    for line in [
        "new komet Åsa, Björn, Karin och Erik",
        "new komet \"Åsa, Björn, Karin og Erik\"",
        "new komet Åsa,Björn,Karin,Erik",
        "new svarte-petter Åsa & Björn , Karin, and Erik",
        "new Svarte Petter Åsa Björn Karin OCH Erik",
    ] {
        assert_eq!(kort.json(line)["players"], four, "{line}");
    }
    kort.record("nytt svarte petter Bo, Åsa och Erik").exits(0);
    assert_eq!(kort.json("seating Åsa, Björn, Karin och Erik")["game"]["players"], four);

    let odd = json!(["Per", "Og", "Cia,", "Kari"]);
    assert_eq!(kort.json("new komet Per {U+4F}g Cia{U+2C} Kari")["players"], odd);
    kort.record(kort.ok("log --replay").out).exits(0);
    assert_eq!(kort.json("status")["players"], odd);
}

#[test]
fn a_first_game_makes_one_table_and_a_refused_one_none() {
    let server = Server::start();
    let kort = Kort::at(&server.url);
    kort.run("new komet Anna anna").exits(1).says("listed twice");
    kort.run("new komet Anna Bo --laps 0").exits(2);
    assert_eq!(kort.json("tables")["tables"], json!([]));

    let start = |_| {
        kort.command("new komet Anna Bo")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in Vec::from_iter((0..6).map(start)) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(kort.count("tables"), 1);
    assert_eq!(kort.count("games"), 6);
}

#[test]
fn a_question_is_answered_in_the_shell_and_in_a_file_and_records_nothing() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    assert_eq!(kort.ok("say who deals").out, "Anna is the dealer in deal 1.\n");
    kort.save("evening.txt", "3 0 4\nVem leder?\nCia tog esset\n");
    kort.ok("record evening.txt --dry-run").says("Cia takes");
    assert_eq!(kort.json("status")["seq"], 0);
    kort.ok("record evening.txt").says("Bo is ahead with 107 chips.");
    kort.run("say sia tog kungen").exits(2).says("Did you mean “Cia took the king of diamonds”?");
    assert_eq!(kort.json("status")["seq"], 4);
}
