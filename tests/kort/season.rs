//! The end of the week, and several games at once.

use serde_json::json;

use super::running::Running;
use super::{guest, join};
use crate::harness::Kort;

const WEEK: &str = "new komet Anna Bo Cia --date 12.7.2025; tally 3 0 4; finish;\
    new komet Cia Anna Bo; tally 9 0 1; finish";

#[test]
fn settle_says_who_pays_whom_and_how_it_adds_up() {
    let (_server, kort) = Kort::after(WEEK);
    let expected = "\
1 game, 12 July 2025
Player  Net chips  From the star  In all
Bo              7              5      12
Cia            −4              5       1
Anna          −18              5     −13
Sum           −15             15       0
A chip is worth 0.50 kr.
Left on the star: 15 chips, shared equally in each game. Odd chips go to the lowest scores.

Anna pays Bo 6.00 kr
Anna pays Cia 0.50 kr
";
    assert_eq!(kort.ok("settle --game 1 --chip-value 0,50").out, expected);
    assert_eq!(kort.ok(r#"settle --until "31 dec 2025" --chip-value 0.50"#).out, expected);
    kort.ok("settle").says("2 games").says("--tonight");
    kort.ok("settle --tonight --leftover winner --lang sv").says("Cia betalar Anna 24 marker");
    kort.ok("settle --since 2199-01-01").says("Nothing to settle");
    kort.run("settle --chip-value -1").exits(2).says("A chip’s value");
    kort.run("settle --since 2026-02-02 --until 2026-01-01").exits(2).says("comes after");
    kort.run("settle --week --year").exits(2);
}

#[test]
fn standings_players_and_guests() {
    let (_server, kort) = Kort::after(WEEK);
    let first = |line: &str| kort.json(line)["komet"][0]["player"].clone();
    assert_eq!([first("standings --tonight"), first("standings --games 1")], ["Anna", "Bo"]);
    assert_eq!(first("standings --order net-chips"), "Bo");
    kort.ok("standings --all-time --semicolon").says("Komet;1;Bo;2;1;2;1;6;0;");
    kort.ok("player bo").says("Won 1 of 2 finished, or 50 %").says("▁█▇  6").says("Cia          2");
    kort.ok("guest Bo");
    kort.ok("standings --all-time").says("1  Anna").says("with --guests: Bo");
    assert_eq!(first("standings --guests"), "Bo");
    kort.ok("guest Bo --show");
    assert_eq!(first("standings --all-time"), "Bo");
    kort.run("standings --after-deal 1 --week").exits(2);
}

#[test]
fn games_are_listed_by_the_day_played_and_for_scripts_by_number() {
    let (_server, kort) = Kort::after(&format!("{WEEK}; new komet Anna Bo --date 1.1.2020"));
    let listed = kort.ok("games").out;
    let numbers = Vec::from_iter(listed.lines().skip(1).map(|line| line[..3].trim()));
    assert_eq!(numbers, ["2", "1", "* 3"]);
    assert_eq!(kort.json("games")["games"][0]["number"], 3);
}

#[test]
fn a_games_details_are_shown_and_replayed() {
    let (_server, kort) = Kort::after(WEEK);
    kort.ok(r#"game 1 --note "a=b; --from #paper" --leave-out"#).says("left out");
    kort.ok("games").says("2025-07-12  ").says("(left out) a=b; --from #paper");
    kort.run("game --date 3/4/2026").exits(2).says("3 April 2026 or 4 March 2026");
    assert_eq!(kort.json("settle")["games"], json!([2]));

    kort.record(kort.ok("log --replay --game 1").out).exits(0);
    let copy = kort.json("game");
    let details = json!([copy["number"], copy["played_on"], copy["note"], copy["counts"]]);
    assert_eq!(details, json!([3, "2025-07-12", "a=b; --from #paper", false]));
    kort.ok("game 1 --count");
    assert_eq!(kort.json("settle")["games"], json!([1, 2]));
}

#[test]
fn a_new_game_has_this_computers_day() {
    let (_server, kort) = Kort::after("table new");
    let day_in = |zone: &str| {
        kort.run_with("TZ", zone, "new komet Anna Bo").exits(0);
        kort.json("status")["played_on"].clone()
    };
    // They are more than a day apart.
    assert_ne!(day_in("EAST-14"), day_in("WEST12"));
}

#[test]
fn a_game_that_begins_in_the_small_hours_is_of_the_evening_before() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    let now = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now());
    // Where it is about one in the morning of the same day.
    let zone = format!("NIGHT{:+}", now.hour() - 1);
    kort.run_with("TZ", &zone, "new komet").exits(0);
    assert_eq!(kort.json("status")["played_on"], now.date().yesterday().unwrap().to_string());
}

#[test]
fn import_with_a_table_adds_to_it_and_leaves_the_game_that_is_on() {
    let (_server, kort) =
        Kort::after(&format!("{WEEK}; export cabin.json; table new Home; new svarteper Ola Kari"));
    kort.ok("import cabin.json --table Home").says("2 games were added");
    kort.ok("import cabin.json --table Home").says("No game was added");
    assert_eq!(kort.json("loser Ola")["game"]["number"], 1);
    assert_eq!(kort.count("tables"), 2);
    assert_eq!(kort.json("settle")["games"], json!([2, 3]));
}

#[test]
fn import_says_how_to_choose_between_copies_that_have_parted() {
    let (_server, kort) = Kort::after(
        "table new Cabin; new svarteper Ola Kari; loser Ola; export cabin.json; loser Ola; export later.json; \
         table new Home; import cabin.json --table Home",
    );
    kort.ok("loser Kari --game 1");
    kort.ok("import later.json --table Home").says("gone on differently").says("--keep file");
    kort.run("import later.json --keep file").exits(2).says("--table");
    kort.ok("import later.json --table Home --keep file").says("Game 2 counts");
    assert_eq!(kort.json("status --game 1")["counts"], false);
}

#[test]
fn a_games_link_keeps_kort_and_its_watch_on_that_game() {
    let (server, kort) = Kort::after("new svarteper Anna Bo; new svarteper Ola Kari");
    let group = Kort::at(&server.url);
    group.ok(&join(&kort, "link --game 1", "play")).says("Staying on game 1");

    let bystander = guest(&kort, "watch");
    let (mut chosen, mut newest) = (Running::watch(&group), Running::watch(&bystander));
    chosen.until("Game 1: Svarteper");
    newest.until("Game 2: Svarteper");
    kort.ok("loser Ola");
    group.ok("loser Bo");
    kort.ok("loser Kari");
    assert!(!chosen.until("Bo was left").contains("Ola"));
    assert!(!newest.until("Kari was left").contains("Bo"));

    group.ok("new svarteper").says("Anna, Bo");
    kort.all("new komet Dag Eva; delete game 1 --yes");
    assert_eq!(group.json("status")["number"], 3);
    chosen.until("has been deleted");
    assert_eq!(chosen.exit_code(), 3);
}
