//! What goes wrong at real tables, as far as it concerns the shell.

use serde_json::{Value, json};

use crate::harness::Kort;

const NEW: &str = "new komet A B C --starting-chips 0";

fn star(standings: &Value) -> i64 {
    standings["stakes"].as_object().unwrap().values().map(|chips| chips.as_i64().unwrap()).sum()
}

#[test]
fn payments_are_worked_out_and_negative_totals_show_everywhere() {
    let (_server, kort) = Kort::after(NEW);
    kort.ok("tally B A=3 C=4 --comet C");
    assert_eq!(kort.scores(), "B 11, C -8, A -18");
    assert_eq!(star(&kort.json("standings")), 15);
    for view in
        ["standings", "status", "sheet", "sheet --csv", "sheet --semicolon", "standings --all-time"]
    {
        let (minus, other) = if view.contains("--csv") || view.contains("--semi") {
            ('-', '−')
        } else {
            ('−', '-')
        };
        let shown = kort.ok(view).says(&format!("{minus}18")).says(&format!("{minus}8")).out;
        assert!(!shown.contains(&format!("{other}18")), "{shown}");
    }
}

#[test]
fn a_forgotten_player_is_named_and_no_deal_is_opened() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    kort.run("tally Bo Anna=3").exits(1).says("Cia");
    kort.run("tally Bo Anna=3 --overrule").exits(1).says("Cia");
    assert_eq!(kort.json("status")["seq"], 0);
}

#[test]
fn views_agree_on_what_is_left_on_the_star() {
    let (_server, kort) = Kort::after(&format!("{NEW}; tally 3 0 4k A=C; finish"));
    assert_eq!(kort.scores(), "B 11, C -3, A -18");
    assert_eq!((star(&kort.json("standings")), star(&kort.json("sheet"))), (10, 10));
    kort.ok("sheet").says("−18  11  −3    10");
    kort.ok("sheet --csv").says("-18").says("10");
}

#[test]
fn an_old_deal_is_mended_and_the_next_payout_follows() {
    let deals = "tally 1 0 1; tally 1 0 1 --stake A=C; tally 1 0 1 --stake A=A; tally 1 0 1";
    let (_server, kort) = Kort::after(&format!("{NEW}; {deals}"));
    assert_eq!(kort.scores(), "B -7, C -9, A -29");
    kort.ok("tally --amend 2 --stake A=-");
    assert_eq!(kort.scores(), "B -7, A -19, C -19");
}

#[test]
fn the_dealer_is_shown_also_after_an_undo() {
    let (_server, kort) = Kort::after(&format!("{NEW}; {}", "tally 1 0 1;".repeat(4)));
    let sheet = kort.ok("sheet").out;
    let dealers = sheet.lines().skip(1).take(4).map(|row| row.split_whitespace().nth(1).unwrap());
    assert_eq!(dealers.collect::<String>(), "ABCA");
    assert!(kort.ok("undo").out.lines().last().unwrap().contains("A deals"));
}

#[test]
fn players_come_and_go_and_earlier_deals_stay() {
    let (_server, kort) = Kort::after(&format!("{NEW}; tally 1 0 1; tally 0 2 2"));
    let before = kort.json("standings --after-deal 2");
    kort.ok("seating A D B C").says("C deals");
    kort.all("tally 1 0 1 1; tally 1 1 1 0");
    kort.ok("seating A D B").says("B deals");
    assert_eq!(kort.json("standings --after-deal 2"), before);
}

#[test]
fn a_rename_reaches_old_games_and_keeps_one_row() {
    let (_server, kort) = Kort::after(&format!("{NEW}; tally 0 1 1; new komet; tally 0 1 1"));
    kort.ok("rename A Åsa").says("2 games");
    kort.ok("sheet --game 1").says("Åsa");
    let all_time = kort.json("standings --all-time");
    let rows = all_time["komet"].as_array().unwrap();
    let asa = rows.iter().find(|row| row["player"] == "Åsa").unwrap();
    assert_eq!((rows.len(), &asa["games"]), (3, &json!(2)));
}
