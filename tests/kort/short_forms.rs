//! The short forms of `kort record`.

use serde_json::json;

use crate::harness::Kort;

#[test]
fn a_deal_of_five_ends_in_thirty_keystrokes() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia Dag Eva");
    let typed = "3 0 4k 2 5 a=c k,q=b j=d t=e\n";
    assert!(typed.len() <= 30);
    kort.record(typed).exits(0);
    let tally = json!({"type": "tally", "winner": "Bo", "comet_holder": "Cia",
        "cards_left": {"Anna": 3, "Cia": 4, "Dag": 2, "Eva": 5},
        "stakes": {"AD": "Cia", "KD": "Bo", "QD": "Bo", "JD": "Dag", "10D": "Eva"}});
    assert_eq!(kort.events()[1], tally);
}

#[test]
fn every_way_to_write_a_deals_end_means_the_same() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    for line in [
        "3 0 4*",
        "3 - 4c",
        "tally b 3 4k",
        "tally bo a=3 c=4k",
        "tally Anna=3 Bo=0 Cia=4 --comet c",
    ] {
        kort.record(line).exits(0);
        assert_eq!(kort.scores(), "Bo 111, Cia 92, Anna 82", "{line}");
        kort.ok("undo");
    }
}

#[test]
fn a_run_of_names_is_a_sequence_and_one_undo() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    kort.record("b hjärter knekt c c a\nan 2s\nb\nc komet").exits(0);
    let on_table = || kort.json("status")["komet"]["on_table"].clone();
    assert_eq!(on_table(), json!(["JH", "QH", "KH", "AH", "2S", "3S", "9D"]));
    kort.record("c KS a b").exits(1).says("Nothing on this line");
    kort.all("undo; undo; undo");
    assert_eq!(on_table(), json!(["JH", "QH", "KH", "AH"]));
    kort.ok("undo");
    assert_eq!(kort.json("status")["phase"], "between_deals");
}

#[test]
fn a_bare_name_answers_what_the_referee_asks() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia; deal 25 1 26");
    kort.record("b 2h\nc").exits(0);
    assert_eq!(kort.json("status")["last_deal"]["comet_holder"], "Cia");

    kort.ok("new svarteper Ola Kari Per");
    kort.record("kari").exits(2).says("loser");
    kort.record("o 7s 7c\np o\nk spar åtte kløver åtte").exits(0);
    let kinds: Vec<_> = kort.events().iter().map(|event| event["type"].clone()).collect();
    assert_eq!(kinds, ["deal", "pair", "draw", "draw", "pair"]);
}

#[test]
fn what_could_mean_two_things_is_not_guessed() {
    let (_server, kort) = Kort::after("new komet Ann Anna Thomas Tor; play Anna 9H");
    for (line, why) in [
        ("t", "Thomas, Tor"),
        ("ann th", "Thomas or a card"),
        ("3 0 4", "Ann, Anna, Thomas, Tor"),
        ("3k 0 4k 1", "one comet"),
        ("tally Tor Ann=1 ann=2", "twice"),
        ("tally Tor Ann=300", "not a number"),
        ("taly Tor", "Did you mean “tally”"),
    ] {
        kort.record(line).exits(2).says(why);
    }
    assert_eq!(kort.json("play ann")["game"]["undo"]["event"]["player"], "Ann");

    // One who has left is still herself, and not the start of someone else.
    kort.all("tally 1 0 1 1; seating Anna Thomas Tor");
    kort.run("claim Ann A").exits(1);
}
