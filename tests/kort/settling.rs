//! Recording what is owed, ticking it, and reopening it.

use serde_json::{Value, json};

use super::relay::relayed;
use super::{MONDAY, guest};
use crate::harness::Kort;
use crate::harness::api::{column, list};

fn paid(kort: &Kort) -> Value {
    let ticks = |it: &Value| column(list(&it["payments"]), "paid");
    list(&kort.json("settle list")["settlements"]).iter().map(ticks).collect()
}

#[test]
fn monday_is_not_charged_again_on_sunday_and_the_chip_keeps_its_value() {
    let (_server, kort) = Kort::after(MONDAY);
    kort.ok("settle").says("Anna pays Bo 12 chips").says("--record");
    kort.ok("settle list").says("No settlement is recorded");
    kort.run("settle --record --dry-run").exits(2);
    kort.ok("settle --chip-value 50 öre --record")
        .says("Anna pays Bo 6.00 kr")
        .says("Recorded as settlement 1")
        .says("kort settle paid Anna Bo");
    kort.run("settle --record").exits(3);
    assert_eq!(paid(&kort), json!([[false, false]]));

    kort.all("settle paid anna bo; new komet Cia Anna Bo; tally 9 0 1");
    let owed = kort.json("settle");
    assert_eq!((&owed["games"], &owed["chip_value"]), (&json!([2]), &json!("0.50")));
    assert_eq!(kort.json("settle --in-chips")["chip_value"], json!(null));

    let shown = kort.ok("settle").out;
    let notice = owed["notices"][0]["text"].as_str().unwrap();
    assert_eq!(
        (shown.matches(notice).count(), &owed["notices"][0]["code"]),
        (1, &json!("unfinished"))
    );
    assert!(shown.find(notice) < shown.find("Cia pays Anna"), "{shown}");
    let (_, earlier) = shown.split_once("Still to be paid from settlement 1").unwrap();
    assert!(earlier.contains("[ ] Anna pays Cia 0.50 kr") && !earlier.contains("Bo"), "{shown}");
    kort.ok("settle list 1").says("[x] Anna pays Bo 6.00 kr").says("From the star");
    kort.run("settle list 2").exits(2).says("no settlement 2");
}

#[test]
fn a_payment_goes_by_its_players_and_the_same_command_twice_changes_one_tick() {
    let (_server, kort) = Kort::after(&format!("{MONDAY}; settle --record; {MONDAY}"));
    assert_eq!(kort.json("settle --record")["id"], "2");
    kort.run("settle paid Anna Bo").exits(2).says("kort settle paid Anna Bo --settlement 1");
    kort.run("settle paid Bo").exits(2).says("No recorded payment");
    kort.run("settle --week paid Anna Bo").exits(2).says("no effect");
    guest(&kort, "watch").run("settle paid Anna Bo --settlement 1").exits(3);
    assert_eq!(paid(&kort), json!([[false, false], [false, false]]));

    kort.all("settle paid Anna Bo --settlement 2; settle paid Anna Bo; settle paid Anna Bo");
    assert_eq!(paid(&kort), json!([[true, false], [true, false]]));
    kort.all("settle unpaid Anna Bo; settle unpaid Anna Bo");
    assert_eq!(paid(&kort), json!([[false, false], [true, false]]));
}

#[test]
fn a_reopened_settlement_is_owed_again_less_what_was_paid() {
    let (_server, kort) = Kort::after(&format!("{MONDAY}; settle --record; settle paid Anna Bo"));
    kort.run("settle reopen 1").exits(2).says("--yes");
    kort.ok("settle reopen 1 --yes");
    kort.run("settle reopen 1 --yes").exits(2).says("no settlement 1");
    let payments = || list(&kort.json("settle")["payments"]).len();
    kort.ok("settle").says("Already paid").says("Anna pays Cia 1 chip");
    assert_eq!(payments(), 1);
    kort.ok("settle unpaid Anna Bo");
    assert_eq!(payments(), 2);
}

#[test]
fn a_settlement_whose_reply_is_lost_is_recorded_once() {
    let (_server, relay, kort) = relayed(MONDAY);
    relay.lose_reply_after(0);
    kort.ok("settle --record").says("Recorded as settlement 1");
    kort.all(MONDAY);
    relay.break_after(0);
    kort.run("settle --record").exits(3).says("may or may not");
    relay.mend();
    kort.run("settle --record").exits(3);
    assert_eq!(paid(&kort), json!([[false, false], [false, false]]));
}

#[test]
fn households_are_set_one_at_a_time_and_settle_as_one() {
    let (_server, kort) = Kort::after(&format!(r#"{MONDAY}; new svarteper "Dag Alm" Eva"#));
    let households = || kort.json("settle household")["households"].clone();
    kort.ok("settle household").says("Everyone settles for themselves");
    kort.ok("settle household Bo och Anna").says("Bo pays and is paid for Anna");
    kort.ok("settle").says("Bo pays and is paid for Anna").says("Bo pays Cia 1 chip");
    kort.all(r#"settle household "Dag Alm" Eva; settle household anna Bo"#);
    assert_eq!(households(), json!([["Dag Alm", "Eva"], ["Anna", "Bo"]]));

    kort.run("settle household Cia").exits(2).says("--clear");
    kort.run("settle household Cia Nobody").exits(1).says("Nobody");
    kort.run("settle household Cia --clear").exits(2).says("in no household");
    kort.ok("settle household Eva --clear");
    assert_eq!(households(), json!([["Anna", "Bo"]]));
    kort.ok("settle households --clear");
    assert_eq!(households(), json!([]));
}

#[test]
fn the_standings_name_the_chips_without_the_star_and_with_it() {
    let (_server, kort) = Kort::after(MONDAY);
    kort.ok("standings --all-time").says("Net chips  With the star").says(" 7             12");
}
