//! `kort`'s home as each release left it, just after a reply was lost. The request had landed.

use std::fs;

use super::backup::restore;
use super::files::Files;
use super::formats::{read, sample};
use crate::harness::Kort;

/// Runs `check` on each release's home of this name, with the server that it was used with.
fn in_each_release(home: &str, check: impl Fn(&Kort)) {
    for release in ["1", "2"] {
        let server = restore(&read(release, "kort/server.jsonl.gz")).unwrap();
        let kort = Kort::at(&server.url);
        fs::create_dir(kort.path("home")).unwrap();
        for (name, bytes) in Files::of(&sample(release, "kort").join(home)).0 {
            kort.save(&format!("home/{name}"), bytes);
        }
        kort.save("evening.txt", read(release, "kort/evening.txt"));
        check(&kort);
    }
}

#[test]
fn its_tables_open_and_an_unanswered_entry_counts_once_in_the_chosen_game() {
    in_each_release("entry", |kort| {
        kort.ok("tally Bo Åsa=3 Cia=4 --comet Cia").says("earlier try");
        assert_eq!(kort.scores(), "Bo 111, Cia 92, Åsa 82");
        kort.ok("table use Stugan");
        assert_eq!(kort.scores(), "Kari 0, Ola 1");
    });
}

#[test]
fn another_entry_is_not_taken_for_the_unanswered_one() {
    in_each_release("entry", |kort| {
        kort.ok("tally Bo Åsa=3 Cia=4");
        assert_eq!(kort.json("status")["deals_done"], 2);
    });
}

#[test]
fn an_unanswered_start_counts_once() {
    in_each_release("start", |kort| {
        assert_eq!(kort.json("new svarteper Ola Kari --variant old-maid --laps 2")["number"], 1);
    });
}

#[test]
fn an_unfinished_file_goes_on_where_it_stopped() {
    in_each_release("file", |kort| {
        kort.ok("record evening.txt").says("Going on from line 3");
        assert_eq!(kort.scores(), "Ola 1, Kari 2");
        assert_eq!(kort.json("status")["number"], 1);
    });
}

#[test]
fn a_games_key_opens_its_game_beside_that_of_a_deleted_table() {
    let server = restore(&read("3", "backup.jsonl.gz")).unwrap();
    let kort = Kort::at(&server.url);
    fs::create_dir(kort.path("home")).unwrap();
    kort.save("home/tables.json", read("3", "kort/tables.json"));
    assert_eq!(kort.scores(), "Cia 114, Anna 100, Dag 96, Bo 90");
    kort.ok("tables").says("play, one game");
}
