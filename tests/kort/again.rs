//! What a new game takes over from the one before.

use serde_json::json;

use crate::harness::Kort;

#[test]
fn house_rules_are_kept_from_the_last_game_of_the_kind_until_they_are_overridden() {
    let (_server, kort) = Kort::after(
        "new komet Anna Bo --laps 3 --stake A=9,K=8 --comet-after-stop --refill top-up \
         --no-comet-closes-stakes --opening-star Q=7; extend; \
         new svarteper Ola Kari --removed QH --draw-from left --no-track-draws",
    );
    let rules = || kort.json("status")["rules"].clone();
    kort.ok("new komet").says("kept from game 1: --laps 3 --stake AD=9,KD=8 --comet-after-stop");
    let mut kept = json!({"laps": 3, "starting_chips": 100, "comet_after_stop": true,
        "stakes": {"AD": 9, "KD": 8, "QD": 3, "JD": 2, "10D": 1},
        "refill": "top_up", "comet_closes_stakes": false,
        "opening_star": {"AD": 0, "KD": 0, "QD": 0, "JD": 0, "10D": 0}});
    assert_eq!(rules(), kept);

    kort.ok("new komet --stake ess=6 --no-comet-after-stop").says("--laps 3 --stake KD=8 --");
    (kept["stakes"]["AD"], kept["comet_after_stop"]) = (6.into(), false.into());
    assert_eq!(rules(), kept);

    kort.ok("new svarteper --variant joker --track-draws").says("game 2: --draw-from left.");
    assert_eq!((&rules()["removed"], &rules()["track_draws"]), (&json!(null), &json!(true)));

    for plain in ["new komet --default-rules", "new komet --laps 3", "new komet Anna Bo"] {
        assert!(!kort.ok(plain).out.contains("kept"), "{plain}");
    }
    assert_eq!((&rules()["laps"], &rules()["refill"]), (&json!(2), &json!("add")));
}

#[test]
fn the_star_is_carried_and_the_deal_passed_on_only_when_asked() {
    let (_server, kort) = Kort::after("new svarteper Anna Bo Cia");
    kort.run("new komet --carry-star").exits(2).says("has had one before");
    kort.all("new komet; tally 3 0 4 A=Cia");
    kort.ok("finish").says("Left on the star: 10 chips");
    kort.ok("new komet").says("Game 2 left 10 chips").says("--carry-star").says("--next-dealer");
    kort.ok("delete game --yes");
    kort.ok("new komet --carry-star --next-dealer").says("star of game 2: 10 chips");
    let game = kort.json("status");
    assert_eq!(game["players"], json!(["Bo", "Cia", "Anna"]));
    assert_eq!(game["komet"]["stakes"], json!({"AD": 0, "KD": 4, "QD": 3, "JD": 2, "10D": 1}));
    kort.run("new komet Anna Bo --next-dealer").exits(2);
}
