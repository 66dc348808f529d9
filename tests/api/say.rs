//! A line of text, as a chat bot would send it. The core's tests have the language itself.

use super::*;

#[test]
fn a_line_opens_its_deal_and_one_undo_takes_it_back() {
    let (_server, _, game) = komet();
    let reply = game.say("Cia tog esset och kungen");
    assert_eq!(reply.headers["etag"], game.get("").headers["etag"]);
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
    assert_eq!(list(&readings).len(), 2);
    for (reading, player) in list(&readings).iter().zip(["Åsa", "Äsa"]) {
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

#[test]
fn the_text_tells_all_that_was_recorded() {
    let (_server, table, komet) = komet();
    let points = table.start("points", THREE, json!({}));
    for (game, line, told) in [
        (&komet, "Cia ger, Bo tog esset", "Cia dealt, Bo took the ace of diamonds"),
        (&komet, "undo", "an entry was taken back: Bo took the ace"),
        (&komet, "gör om", "an entry was brought back: Bo took the ace"),
        (&komet, "felgiv", "the misdeal"),
        (&komet, "deal --dealer Anna 18 17 17", "Anna dealt: Anna 18, Bo 17, Cia 17"),
        (&komet, "Bo 4H; stop --overrule", "Bo played the 4 of hearts, the stop (entered anyway)"),
        (&points, "1 2 3; 4 5 6", "Anna +1, Bo +2, Cia +3, Bo dealt, Anna +4, Bo +5, Cia +6"),
        (
            &points,
            "restate 1 --dealer Bo --dealers rotate --make-up-turns",
            "the dealer or players of deal 1: Anna, Bo and Cia, Bo dealt, the deal went round the table, \
             skipped turns are made up",
        ),
        (&points, "strike 1 --dealers keep", "crossing out deal 1: later dealers as recorded"),
        (
            &points,
            "seating Anna Bo Dag --dealer Dag --start Dag=-7",
            "the new seating: Anna, Bo and Dag, Dag deals, Dag starts at −7",
        ),
    ] {
        assert_eq!(game.say(line).ok()["text"], told);
    }
}

#[test]
fn a_question_is_answered_and_records_nothing_however_the_game_has_moved_on() {
    let (_server, table, game) = komet();
    game.say("3 0 4").ok();
    let (before, mut stream) = (game.now(), table.watch());
    let asked =
        game.request("POST", "/say").json(&json!({"text": "Vem leder?", "forms": "sentences"}));
    let said = send(asked.header("if-match", "\"0\"").header("idempotency-key", "k")).ok();
    let text = "Bo is ahead with 107 chips.";
    assert_has(&said, json!({"events": [], "text": text, "game": before}));
    assert_eq!(call(&said, "answer")["text"], text);
    send(game.entry("deal").header("idempotency-key", "k")).ok();
    assert_eq!(stream.nth(1).unwrap().1["game"]["seq"], 3);
}
