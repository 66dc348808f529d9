//! Putting things right from the shell.

use serde_json::json;

use crate::harness::Kort;

const ONE_DEAL: &str = "new komet Anna Bo Cia; tally 3 0 4k A=Cia K=Anna";

#[test]
fn an_amendment_changes_only_what_it_names() {
    let (_server, kort) = Kort::after(ONE_DEAL);
    let row = || kort.json("sheet")["rows"][0].clone();

    kort.ok("tally --amend 1 Anna=5");
    assert_eq!(row()["cards_left"], json!({"Anna": 5, "Cia": 4}));
    assert_eq!(row()["comet_holder"], "Cia");
    assert_eq!(row()["stakes_taken"], json!({"AD": "Cia", "KD": "Anna"}));

    kort.ok("tally --amend 1 --stake ess=Bo");
    assert_eq!(row()["stakes_taken"], json!({"AD": "Bo", "KD": "Anna"}));
    kort.run("tally --amend 1 Cia Bo=2").exits(1).says("--no-comet");
    kort.ok("tally --amend 1 Cia Bo=2 --no-comet K=-");
    assert_eq!(kort.scores(), "Cia 107, Bo 103, Anna 80");
    kort.ok("sheet").says("(changed)");
    kort.run("tally --amend 7 Anna=1 --json").exits(1).says("unknown_deal");
}

#[test]
fn an_overruling_tally_keeps_the_stakes_already_taken() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia; claim Cia A; comet");
    kort.run("tally 3 0 4 K=Anna").exits(1).says("--overrule");
    kort.ok("tally 3 0 4 K=Anna --overrule");
    assert_eq!(kort.json("sheet")["rows"][0]["stakes_taken"], json!({"AD": "Cia", "KD": "Anna"}));
    kort.ok("sheet").says("(entered anyway)");
}

#[test]
fn an_overruling_tally_starts_from_the_counted_hands() {
    let (_server, kort) =
        Kort::after("new komet Anna Bo Cia; deal Anna=25 Bo=1 Cia=26; play Bo 2H");
    kort.ok("tally Anna=20 --comet Cia --overrule");
    assert_eq!(kort.json("sheet")["rows"][0]["cards_left"], json!({"Anna": 20, "Cia": 26}));
}

#[test]
fn the_log_shows_every_kind_of_entry_as_its_command() {
    let (_server, kort) = Kort::after(r#"new komet Anna "Bo Ek" Cia"#);
    kort.all("deal Cia; recount 20 16 16; play An 4H; stop --overrule; void; transfer b c 2 for the fine");
    kort.all(
        "deal 25 1 26 --dealer a; play b 2H; held c; seating Anna Dag Cia --dealer d; finish; extend 2; undo",
    );
    let log = kort.ok("log").out;
    for command in [
        "--dealer Cia",
        r#"recount Anna=20 "Bo Ek=16" Cia=16"#,
        "play Anna 4H",
        "stop --overrule",
        r#"transfer "Bo Ek" Cia 2 "for the fine""#,
        "comet-held Cia",
        "seating Anna Dag Cia --dealer Dag",
        "extend 2  (undone)",
    ] {
        assert!(log.contains(command), "{command} in {log}");
    }
    kort.ok("standings").says("Bo Ek (left)");
}

#[test]
fn svarteper_is_amended_overruled_and_asked_about() {
    let (_server, kort) =
        Kort::after("new svarteper Ola Kari Per; loser Kari; loser Per --amend 1");
    assert_eq!(kort.scores(), "Ola 0, Kari 0, Per 1");
    kort.run("draw Kari --from Per").exits(1).says("--overrule");
    kort.ok("draw Kari --from Per --overrule");
    assert_eq!(kort.json("check spar sju kløver sju")["pair"], true);
    assert_eq!(kort.json("check 7S 7H")["pair"], false);
}
