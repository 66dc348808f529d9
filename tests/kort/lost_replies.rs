//! An entry whose reply is lost lands once.

use std::process::Stdio;

use super::relay::relayed;
use crate::harness::Kort;

const START: &str = "new svarteper Ola Kari";

#[test]
fn a_lost_reply_is_asked_for_again_at_once() {
    let (_server, relay, kort) = relayed(START);
    relay.lose_reply_after(0);
    kort.ok("loser Kari").says("earlier try");
    assert_eq!(kort.scores(), "Ola 0, Kari 1");

    relay.lose_reply_after(0);
    assert_eq!(kort.json("new komet")["number"], 2);
}

#[test]
fn the_same_command_after_a_restart_counts_once() {
    let (mut server, relay, kort) = relayed(START);
    relay.break_after(0);
    kort.run("loser Kari").exits(3).says("may or may not");
    server.restart();
    relay.mend();
    kort.ok("say Loser KARI").says("earlier try");
    assert_eq!(kort.scores(), "Ola 0, Kari 1");
    kort.ok("loser Kari");
    assert_eq!(kort.scores(), "Ola 0, Kari 2");
}

#[test]
fn a_file_that_the_server_dies_in_counts_every_line_once() {
    for (answered, line) in [(0, "line 1"), (2, "line 3")] {
        let (mut server, relay, kort) = relayed(START);
        kort.save("evening.txt", "new svarteper Ola Kari\nloser Kari\nloser Kari\nloser Ola\n");
        relay.break_after(answered);
        kort.run("record evening.txt").exits(3).says(line).says("may or may not be");
        server.kill();
        kort.run("record evening.txt").exits(3).says("Nothing was recorded this time");
        server.restart();
        relay.mend();
        kort.ok("record evening.txt");
        assert_eq!(kort.scores(), "Ola 1, Kari 2");
        assert_eq!(kort.json("status")["number"], 2);
    }
}

#[test]
fn a_file_that_kort_is_killed_in_counts_every_line_once() {
    let (_server, kort) = Kort::after(START);
    kort.save("evening.txt", "loser Kari\n".repeat(60));
    let mut child = kort.command("record evening.txt").stdout(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0; 500]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    if kort.scores() != "Ola 0, Kari 60" {
        kort.ok("record evening.txt").says("Going on from");
    }
    assert_eq!(kort.scores(), "Ola 0, Kari 60");
}

#[test]
fn entries_made_at_the_same_time_from_one_home_all_count() {
    let (_server, kort) = Kort::after(START);
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| kort.ok("loser Kari"))));
    assert_eq!(kort.scores(), "Ola 0, Kari 4");
}

#[test]
fn new_keys_whose_reply_is_lost_still_arrive() {
    let (mut server, relay, kort) = relayed(START);
    let link = || kort.json("link")["play"]["url"].clone();
    let first = link();
    relay.lose_reply_after(0);
    kort.ok("table new-keys --yes").says("has new keys");
    let second = link();
    assert_ne!(second, first);

    relay.break_after(0);
    kort.run("table new-keys --yes").exits(3).says("may or may not");
    kort.run("standings").exits(3);
    server.restart();
    relay.mend();
    kort.ok("loser Kari").says("has new keys");
    assert_ne!(link(), second);
}
