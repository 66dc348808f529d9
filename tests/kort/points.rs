//! A game of points from the shell.

use serde_json::json;

use crate::harness::Kort;

#[test]
fn a_game_is_played_mended_and_written_out_as_a_file_that_replays_it() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    kort.ok("new points --title $Plump --wins lowest --ends-at 30").says("$Plump").says("has 30");
    kort.ok("points -3 12 0 --json");
    kort.ok("say Anna 5, Bo -1, Cia -2").says("Anna +5, Bo −1, Cia −2");
    kort.run("points Anna=1 Bo=2").exits(1).says("missing for Cia");
    kort.all("points Bo=10 --amend 1; insert 1 -1 -1 -1; strike 1");
    assert!(kort.record("-20 21 0\n").out.contains("Anna wins"));
    let standings = kort.json("status")["standings"].clone();
    kort.ok("games").says("$Plump");
    kort.ok("standings --all-time").says("$Plump").says("-18");

    kort.save("evening.txt", kort.ok("log --replay").out);
    kort.ok("record evening.txt");
    let copy = kort.json("status");
    assert_eq!((&copy["number"], &copy["standings"]), (&json!(3), &standings));
    assert_eq!(copy["rules"]["title"], "$Plump");
}

#[test]
fn a_finished_game_is_shown_with_its_recap() {
    let (_server, kort) = Kort::after("new points Anna Bo Cia");
    kort.record("10 0 5\n10 0 5\n0 30 0\n");
    let comeback = "Bo was last after deal 2, and still won.";
    assert!(!kort.ok("status").out.contains(comeback));
    kort.ok("finish").says("The lead changed hands once.").says(comeback);
    kort.ok("status").says(comeback);
}

#[test]
fn the_next_game_keeps_the_rules_of_its_own_title() {
    let (_server, kort) = Kort::after("new poäng Anna Bo --title Hjärter --wins lowest");
    let rules = |line| kort.json(line)["rules"].clone();
    assert_eq!(rules("new points --title Chicago --ends-at 52")["wins"], "highest");
    assert_eq!(
        rules("new points"),
        json!({"laps": null, "title": "Chicago", "wins": "highest", "ends_at": 52})
    );
    assert_eq!(
        rules("new points --title hjärter"),
        json!({"laps": null, "title": "hjärter", "wins": "lowest"})
    );
}
