//! Whole games, from the first command to the winner.

use serde_json::json;

use crate::harness::Kort;

#[test]
fn the_shell_example_runs_as_written() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia --laps 2; deal");
    kort.ok(r#"play Bo "hjärter kung""#).says("Bo played the ♥K").says("ace of hearts");
    assert_eq!(kort.ok("play Cia").out, "Cia played the ♥A.\nStop! Cia leads.\n");
    kort.all("stop; claim Cia AD; tally Bo Anna=3 Cia=4 --comet Cia --stake KD=Anna");
    assert_eq!(kort.scores(), "Bo 111, Cia 97, Anna 86");

    kort.all("new svarteper Ola Kari --variant joker; pair Ola 7S 7C; draw; loser Kari");
    assert_eq!(kort.scores(), "Ola 0, Kari 1");
    kort.all("undo; standings; sheet");
    kort.ok("status").says("Pairs left: 25");
    kort.save("evening.txt", "pair Kari 8H 8D; draw\nloser Ola\n");
    kort.ok("record evening.txt");
    assert_eq!(kort.scores(), "Kari 0, Ola 1");
    kort.ok("link").says("/#key=").says("█");
}

#[test]
fn a_whole_game_of_komet_shows_the_star_beside_the_standings() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia --laps 1");
    let claimed = kort.json("claim Cia A");
    assert_eq!(claimed["calls"][0]["deal"], 1, "it says which deal the entry went to");
    kort.ok("tally Bo Anna=3 Cia=4 --comet Cia").says("4 × 2 = 8");
    kort.all("claim Anna kung; comet; tally Anna Bo=2 Cia=5");
    let table = "\
#  Player  Chips  Deal 2              Star
1  Anna       97     +15  ahead       ♦A    5
2  Bo         94     −17              ♦K    0
3  Cia        92      −5  dealer      ♦Q    6
                                      ♦J    4
                                      ♦10   2
";
    assert_eq!(kort.ok("standings").out, table);
    kort.ok("standings --after-deal 1").says("1  Bo        111      ♦A    0");
    let grid = "\
Deal  Dealer  Anna   Bo  Cia  Star
   1  Anna      82  111   97    10
   2  Bo        97   94   92    17
";
    assert_eq!(kort.ok("sheet").says("--why").out, grid);
    kort.ok("sheet --why").says("Bo went out.").says("4 × 2 = 8");

    let game = &kort.json("tally Cia Anna=1 Bo=1")["game"];
    assert_eq!((&game["phase"], &game["winners"]), (&json!("finished"), &json!(["Anna"])));
    kort.run("deal").exits(1);
    kort.all("extend; deal");
    kort.ok("status").says("deal 4 of 6");
}

#[test]
fn a_whole_game_of_svarteper_with_every_pair_and_draw() {
    let (_server, kort) =
        Kort::after("new svarteper Ola Kari --variant pictures --picture-pairs 2 --laps 1");
    kort.all("pair Kari katt; draw; pair Ola");
    assert_eq!(kort.json("status")["deals_done"], 1);
    let first = kort.scores();

    // The cards ended the deal, so naming its loser must not open another.
    kort.run("loser Kari").exits(1).says("kort deal").says("--amend 1");
    assert_eq!(kort.scores(), first);
    kort.all("deal; loser Ola");
    assert_eq!(kort.json("status")["phase"], "finished");
    assert_eq!(kort.json("sheet")["rows"][1]["loser"], "Ola");
}

#[test]
fn a_deal_goes_on_after_the_server_is_killed() {
    let (mut server, kort) = Kort::after("new komet Anna Bo Cia; play Bo 10D; play Cia");
    let before = kort.ok("status").out;
    server.restart();
    assert_eq!(kort.ok("status").out, before);
    kort.all("play Anna; tally Bo Anna=3 Cia=4");
    assert_eq!(kort.scores(), "Bo 108, Cia 98, Anna 85");
}

#[test]
fn house_rules_reach_the_game() {
    let (_server, kort) = Kort::after("");
    let rules = &kort
        .json("new komet A B --laps 3 --starting-chips 7 --stake A=9,K=8 --comet-after-stop")["rules"];
    let stakes = json!({"AD": 9, "KD": 8, "QD": 3, "JD": 2, "10D": 1});
    assert_eq!(
        *rules,
        json!({"laps": 3, "starting_chips": 7, "stakes": stakes, "comet_after_stop": true,
            "refill": "add", "comet_closes_stakes": true,
            "opening_star": {"AD": 0, "KD": 0, "QD": 0, "JD": 0, "10D": 0}})
    );

    let options = "--variant old-maid --removed QH --pairing rank --first-offer dealer --after-out next_draws";
    let game = kort.json(&format!("new svarteper {options} --no-track-draws"));
    assert_eq!(game["players"], json!(["A", "B"]), "the same players again");
    let rules = json!({"laps": null, "variant": "old_maid", "removed": "QH", "pairing": "rank",
        "first_offer": "dealer", "after_out": "next_draws", "track_draws": false, "draw_from": "right"});
    assert_eq!(game["rules"], rules);
    kort.run("new komet A B --variant joker").exits(1);
}

#[test]
fn a_dry_run_shows_the_payments_and_records_nothing() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    kort.ok("tally 3 0 4k --dry-run").says("4 × 2 = 8").says("nothing is recorded");
    kort.save("two.txt", "3 0 4k A=Cia\nclaim Anna K\n0 2 5\n");
    kort.ok("record two.txt --dry-run").says("Anna       97");
    kort.run("new komet A B --dry-run").exits(2);
    kort.run("delete table --yes --dry-run").exits(2);
    assert_eq!(kort.json("status")["seq"], 0);
}

#[test]
fn kd_gets_a_remark_only_where_the_queen_of_clubs_could_be_meant() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia; deal");
    let remark = |line: &str| kort.run(&format!("{line} --dry-run")).err.contains('♣');
    assert!(remark("play Bo kd --lang sv") && remark("play Bo DK --lang nb"));
    assert!(!remark("play Bo KD --lang en") && !remark("claim Bo KD --lang sv"));
    kort.ok("play Bo QD");
    assert!(!remark("play Cia KD --lang sv"));
    kort.ok("new svarteper");
    kort.run("pair Bo KD SD --lang nb").exits(1).says("kløver dame");
}
