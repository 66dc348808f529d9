//! What was deleted, joined or struck, and the way back.

use serde_json::json;

use super::join;
use crate::harness::Kort;

#[test]
fn a_deleted_game_comes_back_by_its_number_until_it_is_deleted_for_good() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari; loser Ola; new komet Anna Bo");
    let before = kort.json("status --game 1");
    kort.ok("bin").says("The bin is empty");
    kort.ok("delete game 1 --yes").says("kort bin restore 1");
    kort.run("status --game 1").exits(2).says("kort bin restore 1");
    kort.ok("bin").says("game 1 (Svarteper: Ola, Kari)").says("kort bin restore 1");
    kort.all("bin restore 1; bin restore 1");
    assert_eq!(kort.json("status --game 1"), before);

    kort.run("bin delete 1 --yes").exits(2).says("The bin has no game 1");
    kort.run("delete game 1 --forever").exits(2).says("for good").says("--yes");
    kort.ok("delete game 1 --yes");
    kort.run("bin delete 1").exits(2).says("--yes");
    kort.all("bin delete 1 --yes; delete game 2 --yes; delete game 2 --forever --yes");
    kort.run("bin restore 1").exits(2);
    kort.run("bin restore first").exits(2);
    assert_eq!(kort.json("bin")["games"], json!([]));
}

#[test]
fn a_deleted_tables_key_is_kept_to_bring_it_back() {
    let (_server, kort) = Kort::after("table new Hytta; new svarteper Ola Kari; loser Ola");
    kort.ok("delete table --yes").says("kort bin restore table");
    assert_eq!(kort.json("tables")["tables"], json!([]));
    kort.ok("bin").says("the table Hytta");
    kort.run("table use Hytta").exits(2).says("kort bin restore table");

    kort.all("new komet Anna Bo; table rename Hytta");
    kort.ok("standings --table Hytta").says("Anna");
    kort.ok("bin restore table").says("Brought back the table Hytta");
    assert_eq!(kort.scores(), "Kari 0, Ola 1");
    kort.run("bin restore table").exits(2).says("no table in the bin");

    kort.all("delete table --yes; bin delete table --yes");
    kort.run("bin restore table").exits(2);
    kort.run("bin delete table --table Hytta --yes").exits(2).says("not in the bin");
    assert_eq!(kort.scores(), "Anna 100, Bo 100");
    kort.ok("delete table --forever --yes").says("for good");
    kort.run("bin restore table").exits(3).says("knows no table");
}

#[test]
fn whoever_has_the_play_link_is_shown_the_way_back() {
    let (server, kort) = Kort::after("new svarteper Ola Kari; loser Ola");
    let join = join(&kort, "link", "play");
    let (seated, late) = (Kort::at(&server.url), Kort::at(&server.url));
    seated.ok(&join);
    for (other, line) in [(&seated, "status"), (&late, &join)] {
        kort.ok("delete table --yes");
        other.run(line).exits(3).says("kort bin restore table");
        other.ok("bin restore table");
        assert_eq!(other.scores(), "Kari 0, Ola 1");
        // It is being played at again, whatever this home remembers.
        kort.run("bin delete table --yes").exits(2).says("not in the bin");
        assert_eq!(kort.scores(), "Kari 0, Ola 1");
    }
}

#[test]
fn a_join_is_taken_back_and_its_game_is_still_replayed() {
    let (_server, kort) = Kort::after("new svarteper Sia Bo; loser Sia; seating Cia Bo; loser Cia");
    let apart = kort.scores();
    kort.ok("rename Sia Cia --yes").says("kort bin unjoin Sia");
    assert_eq!(kort.scores(), "Bo 0, Cia 2");
    kort.ok("bin").says("Sia, who was made one with Cia");
    kort.run("bin unjoin Bo").exits(2).says("kort bin");
    kort.ok("bin unjoin sia").says("two players again");
    kort.run("bin unjoin Sia").exits(2);
    assert_eq!(kort.scores(), apart);

    let events = kort.events();
    kort.ok("log").says("unjoin");
    kort.record(kort.ok("log --replay").out).exits(0);
    assert_eq!((kort.events(), kort.scores()), (events, apart));
}

#[test]
fn the_sheet_shows_a_struck_deal_and_the_command_that_puts_it_back() {
    let deals = "tally 3 0 4k A=Cia; tally 0 2 5; tally 1 1 0";
    let (_server, kort) = Kort::after(&format!("new komet Anna Bo Cia; {deals}"));
    let whole = kort.scores();
    kort.all("strike 1 --dealers keep; new svarteper Ola Kari");
    let sheet = kort.ok("sheet --why --game 1").says("Anna −18, Bo +11, Cia −3").out;
    kort.ok(sheet.split_once("To put it back: kort ").unwrap().1.lines().next().unwrap());
    kort.ok("use 1");
    assert_eq!(kort.scores(), whole);
    assert!(!kort.ok("sheet --why").out.contains("put it back"));
}
