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
    kort.ok("standings --all-time").says("$Plump").says("−18");

    kort.save("evening.txt", kort.ok("log --replay").out);
    kort.ok("record evening.txt");
    let copy = kort.json("status");
    assert_eq!((&copy["number"], &copy["standings"]), (&json!(3), &standings));
    assert_eq!(copy["rules"]["title"], "$Plump");
}

#[test]
fn a_finished_game_is_shown_with_its_recap() {
    let (_server, kort) = Kort::after("new points Anna Bo Cia");
    kort.record("10 0 5\n10 0 5\n0 30 0\n").exits(0);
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

#[test]
fn sums_bonuses_latecomers_and_changed_rules_replay_from_the_log() {
    let (_server, kort) =
        Kort::after("new points Anna Bo --starts-at 100 --deals 5 --wins highest");
    kort.ok("points -20-5 -3").says("Anna −25");
    kort.ok("adjust Bo -5 \"late, again\"").says("Bo gets 5 points taken off (late, again).");
    kort.ok("seating Anna Bo Cia Dag --start Dag=90").says("Cia starts at 75");
    kort.ok("change-rules --title Pil --ends-at none").says("the game is called Pil");
    kort.ok("sheet").says("Dag starts at 90");
    kort.save("evening.txt", kort.ok("log --replay").out);
    let rules = kort.json("status")["rules"].clone();
    kort.ok("record evening.txt");
    assert_eq!(
        (kort.scores(), kort.json("status")["rules"].clone()),
        ("Bo 92, Dag 90, Anna 75, Cia 75".into(), rules)
    );
}

#[test]
fn a_spreadsheet_is_imported_and_never_recorded_line_by_line() {
    let (_server, kort) = Kort::after("");
    kort.save("plain.csv", "Anna;Bo\n12;-3\n5+5;40\n");
    kort.run("import plain.csv").exits(2).says("--scores per_deal or --scores totals");
    kort.ok("import plain.csv --scores totals --dry-run")
        .says("Nothing is saved yet")
        .says("Bo 40, Anna 10");
    assert_eq!(kort.json("tables")["tables"], json!([]));
    kort.ok("import plain.csv --scores per-deal --title Plump --date 2025-07-12")
        .says("Bo 37, Anna 22");
    kort.ok("import plain.csv").says("Nothing is added");
    assert_eq!(kort.json("games")["games"][0]["played_on"], "2025-07-12");

    kort.ok("new points Anna Bo");
    for pasted in ["Anna\tBo\n12\t3\n", "12\t3\n4\t5\n16\t8\n", "12\t3\n16\t8\n20\t8\n"] {
        kort.record(pasted).exits(2).says("kort import");
    }
    assert_eq!(kort.json("status")["seq"], 0);
    kort.save("deals.txt", "12 3\n4 5\n16 8\n");
    kort.ok("record deals.txt --from 1").says("Those are everyone’s totals");
}
