//! A line of text, as a chat bot would send it. The core's tests have the language itself.

use super::*;

impl Resource {
    fn say(&self, text: &str) -> Reply {
        self.post("/say", json!({ "text": text }))
    }
}

#[test]
fn a_line_opens_its_deal_and_one_undo_takes_it_back() {
    let (_server, _, game) = komet();
    let reply = game.say("Cia tog esset och kungen");
    assert_eq!(reply.headers["etag"], "\"3\"");
    let said = reply.ok();
    assert_eq!(said["events"], json!(["deal", "claim Cia AD", "claim Cia KD"].map(event)));
    assert_eq!(said["text"], "Cia took the ace of diamonds, Cia took the king of diamonds");
    assert_eq!((&said["game"], &said["calls"][0]["code"]), (&game.now(), &json!("dealt")));

    assert_eq!(game.say("Ångra!").ok()["events"], json!([event("undo")]));
    assert_eq!(game.now()["phase"], "between_deals");
    let end = game.say("Bo gick ut, Anna har tre och Cia fyra med kometen").ok();
    assert_eq!(end["events"][1], event("tally Bo Anna=3 Cia=4 comet_holder:Cia"));
    assert_eq!(end["game"]["standings"][0]["score"], 111);
    assert_eq!(end["text"], "Bo went out, Anna 3, Cia 4 with the comet");
    assert_eq!(
        game.say("Rätta giv 1: Anna hade kometen, Bo tog esset").ok()["text"],
        "the change to deal 1: Bo went out, Anna 3 with the comet, Cia 4, Bo took the ace of diamonds"
    );
}

#[test]
fn dictated_text_is_never_shorthand() {
    let (_server, _, game) = komet();
    let dictate = |text: &str| game.post("/say", json!({"text": text, "forms": "sentences"}));
    dictate("Bo spelar hjärter två").ok();
    for line in ["Cia", "3 0 4", "play Cia"] {
        dictate(line).refused(422, "not_understood");
    }
    assert_eq!(game.say("Cia").ok()["game"]["seq"], 3);
}

#[test]
fn an_undo_and_a_redo_are_told_apart_in_words() {
    let (_server, _, game) = komet();
    game.say("Cia tog esset").ok();
    assert_eq!(game.say("ångra").ok()["text"], "an entry was taken back");
    assert_eq!(game.say("gör om").ok()["text"], "an entry was brought back");
}

#[test]
fn it_takes_a_key_a_condition_and_a_dry_run() {
    let (mut server, _, game) = komet();
    let keyed = |key: &str, seen: &str, text: &str| {
        let request = game.request("POST", "/say").json(&json!({ "text": text }));
        send(request.header("Idempotency-Key", key).header("If-Match", seen))
    };
    assert_eq!(game.post("/say?dry_run=true", json!({"text": "6,0,1"})).ok()["game"]["seq"], 2);
    assert_eq!(game.say("6 0 1 --dry-run").ok()["game"]["seq"], 2);
    assert_eq!(game.now()["seq"], 0);

    keyed("a", "0", "6,0,1").ok();
    server.restart();
    let again = keyed("a", "0", "6,0,1").ok();
    assert_eq!(
        [&again["replayed"], &again["events"], &again["game"]["seq"]],
        [&json!(true), &json!([]), &json!(2)]
    );
    keyed("a", "2", "1,0,6").refused(409, "key_reused");
    keyed("b", "0", "not even a line").refused(412, "stale");
    game.as_watcher().say("undo").refused(403, "watch_only");
}

#[test]
fn a_refusal_shows_the_word_and_a_line_that_works() {
    let (_server, _, game) = komet();
    for (text, word) in [
        ("Cia tog inte esset", "inte"),
        ("Cia tog esset?", "?"),
        ("om Cia tar esset", "om"),
        ("Cia tog bussen", "bussen"),
        ("Cia tog tio", "tio"),
        ("Dag tog esset", "Dag"),
        ("ställning", "ställning"),
        ("new komet Anna Bo", "new"),
        ("Cia tog esset \u{202e}x", "\u{fffd}x"),
    ] {
        let request = game.request("POST", "/say").json(&json!({ "text": text }));
        let problem = send(request.header("Accept-Language", "sv")).refused(422, "not_understood");
        assert_eq!(problem["word"], word);
        let (detail, example) = (super::text(&problem["detail"]), super::text(&problem["example"]));
        assert!(detail.contains(word) && detail.contains(&example), "{detail}");
        game.post("/say?dry_run=true", json!({ "text": example })).ok();
    }
    game.say("").refused(422, "not_understood");
    game.post("/say", json!({"words": "stopp"})).refused(400, "bad_request");
    game.say(&"Bo ".repeat(33_334)).refused(413, "too_large");
    game.say(&"Bo ".repeat(33_333)).refused(413, "too_large");
    assert_eq!(game.now()["seq"], 0);
}

#[test]
fn two_readings_are_both_given_and_each_can_be_sent() {
    let (_server, _, game) = sit_down("komet", &["Åsa", "Bo", "Äsa"], json!({}));
    let readings = game.say("asa tog esset").refused(422, "ambiguous")["readings"].take();
    assert_eq!(readings.as_array().unwrap().len(), 2);
    for (reading, player) in readings.as_array().unwrap().iter().zip(["Åsa", "Äsa"]) {
        assert_eq!(reading["text"], format!("{player} took the ace of diamonds"));
        let tried = game.post("/say?dry_run=true", json!({"text": reading["line"]})).ok();
        assert_eq!(tried["events"], reading["events"]);
    }
    assert_eq!(game.now()["seq"], 0);
}

#[test]
fn the_referee_still_refuses_and_can_be_overruled() {
    let (_server, _, game) = komet();
    game.say("Bo spelar hjärter fyra").ok();
    assert_eq!(game.say("stopp").refused(422, "not_a_stop")["can_overrule"], true);
    assert_eq!(game.say("Stopp, vi är säkra").ok()["events"], json!([event("stop overrule")]));
}
