//! Everything that the referee can say is said here, in all three languages.

use kortbord_core::api::Kind;

use super::*;

/// A game's kind and rules, and its requests. `!code` marks a refusal, and `?code` a call.
pub const EVENINGS: &[(&str, &str, &str)] = &[
    (
        "komet",
        r#"{"laps": 1}"#,
        "undo !nothing_to_undo; stop !wrong_phase; draw !wrong_game; deal + undo !bad_request
        tally Bo Anna=1 Cia=1 amends:1 !unknown_deal; extend 1000 !bad_setup; extend 1 ?extended
        deal Anna=1 Bo=1 Cia=1 !impossible_count; deal Anna=0 Bo=26 Cia=26 !impossible_count
        deal Anna=17 anna=1 Bo=17 Cia=17 !impossible_count; deal Dag !unknown_player
        deal ?dealt; deal !wrong_phase; stop !not_a_stop; comet_held Bo !wrong_phase
        play Cia 4H !not_your_lead; play Bo !card_needed; play Bo banan !unknown_card
        play Bo JOKER !unknown_card; play Bo 4H; play Cia 4H !card_on_table
        play Cia 6H !must_follow; stop !not_a_stop; stop overrule ?overruled; play Bo AH ?stop
        play Bo 9D ?comet; play Bo AD ?stake_closed; claim Bo KD !impossible_stake
        tally Bo Anna=3 Cia=4 comet_holder:Cia !impossible_comet; void ?voided; undo ?undone
        recount Anna=1 Bo=1 Cia=46 ?recounted; play Bo 2S ?deal_over
        deal Anna ?dealt_twice; claim Cia AD ?stake_taken; play Bo 2H !wrong_phase
        recount Anna=17 Bo=17 Cia=17 !wrong_phase; claim Cia 2D !impossible_stake
        tally Bo Anna=3 !impossible_count; tally Bo Anna=3 Bo=1 Cia=4 !impossible_count
        tally Bo Anna=30 Cia=4 !impossible_count; tally Bo Anna=30 Cia=30 overrule !impossible_count
        tally Bo Anna=3 Cia=4 comet_holder:Bo !impossible_comet
        tally Bo Anna=3 Cia=4 AD:Bo !impossible_stake
        tally Bo Anna=3 Cia=4 KD:Bo K:Cia !impossible_stake
        tally Bo Anna=17 Cia=4 KD:Anna !impossible_stake; comet_played ?comet
        tally Bo Anna=3 Cia=4 AD:Bo overrule ?stake_returned
        tally Cia Anna=1 Bo=2 amends:2 ?amended; tally Cia Anna=1 Bo=2 amends:2 ?amended
        deal Anna=25 Bo=26 Cia=1; claim Cia AD; claim Cia KD !impossible_stake; void
        deal Anna=25 Bo=26 Cia=1 + play Cia 2H ?player_out; play Bo !wrong_phase
        tally Bo Anna=25 Cia=1 !impossible_count; tally Cia Anna=2 Bo=26 !impossible_count
        tally Cia Anna=25 Bo=26 !impossible_comet; comet_held Bo ?payment
        transfer Bo Bo 1 !impossible_count; transfer Bo Cia 1 + transfer Bo Cia 2 + transfer Bo Cia 3
        transfer Bo Cia 0 !bad_request; transfer Bo Cia 2 a\tb !bad_request
        transfer Bo Cia 2 kaffe ?transferred; transfer Bo Cia 2 ?repeated_transfer
        seating Anna !bad_setup; seating Bo BO !bad_setup
        seating Anna Bo Cia Dag ?seated; finish ?uneven_finish; deal !wrong_phase",
    ),
    (
        "svarteper",
        r#"{"laps": 1}"#,
        "stop !wrong_game; deal Anna=47 Bo=2 Cia=2; pair Bo 7S !not_a_pair; pair Bo 7S 7S !not_a_pair
        pair Bo 7S 7H !not_a_pair; pair Bo JS JC !unknown_card; draw Anna !not_your_draw
        draw Anna overrule !not_your_draw; draw ?missed_pair; pair Bo 7S 7C !not_enough_cards
        pair Anna 7S 7C ?late_pair; move_pair Anna !card_on_table; move_pair Cia 8S !unknown_card
        move_pair Cia 7C ?reassigned; recount Anna=49 Bo=0 Cia=0; draw !not_enough_cards
        draw Anna from:Bo overrule !not_enough_cards; loser Bo !not_enough_cards
        loser Anna; deal + loser Bo; deal + loser Anna ?game_over",
    ),
    (
        "svarteper",
        r#"{"variant": "old_maid"}"#,
        "deal; pair Bo 7S 8S !not_a_pair; loser Bo; finish ?game_over",
    ),
    (
        "svarteper",
        r#"{"variant": "pictures", "picture_pairs": 2, "track_draws": false}"#,
        "seating A B C D E F !bad_setup; deal; draw !wrong_game; pair Bo katt hund !not_a_pair
        pair Bo a\tb a\tb !unknown_card; pair Bo katt Katt ?paired; pair Bo katt katt !card_on_table
        pair Cia; pair Cia !wrong_phase",
    ),
    (
        "komet",
        "{}",
        "seating A B C D E F G H I J K L; seating M N O P Q R S T U V W X
        seating a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 b2 b3; seating b4 b5 !bad_setup; seating a\tb Bo !bad_setup",
    ),
    (
        "komet",
        r#"{"refill": "top_up"}"#,
        r#"finish ?game_over; undo; redo ?redone; redo !nothing_to_redo; undo
        deal Anna=25 Bo=2 Cia=25 + play Bo 2H + play Cia + play Anna + play Bo
        tally Bo Anna=23 Cia=25 comet_holder:Cia !impossible_count; reassign Cia 2H !not_your_lead
        reassign Cia 3H !impossible_count; reassign Bo 3H !impossible_count
        reassign Bo 2S !unknown_card; reassign Anna 3H ?reassigned; comet_held Cia
        deal + tally Bo Anna=1 Cia=1 AD:Bo; deal + tally Bo Anna=1 Cia=1 ?same_as_last_deal
        strike deal:3 ?struck; insert before:1 result:{"type":"undo"} !bad_request
        insert before:9 result:{"type":"tally","winner":"Bo","cards_left":{}} !unknown_deal
        insert before:1 players:["Bo","Cia"] result:{"type":"tally","winner":"Bo","cards_left":{"Cia":1}} ?inserted
        restate deal:3 players:["Anna","Cia"] !result_needed; restate deal:3 dealer:Anna ?restated
        restate deal:3 players:["Anna","Cia"] result:{"type":"tally","winner":"Cia","cards_left":{"Anna":1}} !impossible_stake
        seating Anna Bo Sia; join from:Sia to:Cia ?renamed"#,
    ),
    (
        "svarteper",
        "{}",
        r#"deal + loser Bo; strike deal:1; seating Anna Cia; join from:Bo to:Anna
        insert before:1 put_back:true result:{"type":"loser","player":"Anna"} !bad_setup
        seating Cia Sia; join from:Sia to:Bo; unjoin from:Bo to:Anna !bad_setup
        unjoin from:Sia to:Bo ?unjoined; unjoin from:Bo to:Anna; unjoin from:Bo to:Anna !bad_setup
        insert before:1 put_back:true result:{"type":"loser","player":"Bo"} ?inserted
        insert before:1 put_back:true result:{"type":"loser","player":"Bo"} !unknown_deal"#,
    ),
    (
        "komet",
        r#"{"laps": 1}"#,
        "deal + play Bo 2H + comet_played; withdraw card:3H !unknown_card
        replace card:9D really:9H !unknown_card; void + deal + play Bo QH + play Cia + play Cia + play Cia 2C
        replace card:QH really:QH !card_on_table; replace card:2C really:KH !card_on_table
        replace card:QH really:KS !must_follow; replace card:QH really:JS !must_follow
        replace card:QH really:9D !not_your_lead; replace card:QH really:QS ?replaced
        void + deal + play Bo JH + play Cia + play Anna; withdraw card:QH ?withdrawn
        claim Bo AD; replace card:QH really:9D !impossible_stake
        void + deal + play Bo 9D; claim Cia AD before_comet:true !unknown_card; void + deal + comet_played
        claim Cia AD before_comet:true ?stake_taken; withdraw card:9D ?withdrawn; withdraw card:AD ?withdrawn
        deal + tally Bo Anna=1 Cia=1; deal + tally Cia Anna=1 Bo=1; restate deal:2 dealer:Anna ?resized; undo
        deal + tally Bo Anna=1 Cia=1 ?game_over; strike deal:1 ?reopened",
    ),
    (
        "points",
        r#"{"title": "Plump", "ends_at": 20}"#,
        "stop !wrong_game; deal; points Anna=1 !impossible_count; points Anna=1000001 !bad_request
        points Anna=12 Bo=-3 Cia=0 ?deal_over; points Anna=20 Bo=-3 Cia=0 amends:1 ?game_over
        extend 1 ?end_score_dropped; deal + points Anna=20 Bo=-3 Cia=0 ?same_as_last_deal",
    ),
    (
        "points",
        r#"{"starts_at": 501}"#,
        r#"adjust Bo 5 oj ?adjusted; adjust Bo 5 ?repeated_adjustment; adjust Bo -10; adjust Bo 0 !bad_request
        deal + points Anna=-500 Bo=-490 Cia=-1; deal + points Anna=0 Bo=0 Cia=-1
        deal + points Anna=1 Bo=11 Cia=499 ?repeated_totals; seating Anna Bo Bo=1 !impossible_count
        seating Anna Bo Dag Dag=9000000000000000 !bad_request; seating Anna Bo Cia Dag ?latecomer
        deal + points Anna=60 Bo=0 Cia=45 Dag=1 ?counts_up
        change_rules rules:{} !bad_request; change_rules rules:{"ends_at":501} !bad_request
        change_rules rules:{"title":"Pil","wins":"highest","ends_at":1} ?rules_changed
        change_rules rules:{"title":null,"ends_at":null}"#,
    ),
];

/// Each request of a script, and its mark.
pub fn steps(script: &str) -> impl Iterator<Item = (&str, &str)> {
    script.split([';', '\n']).map(str::trim).map(|step| {
        let (line, mark) = step.split_at(step.find(['!', '?']).unwrap_or(step.len()));
        (line.trim(), mark)
    })
}

/// Every reply of the evenings, as one text.
fn hear(table: &Resource, language: &str) -> String {
    let mut heard = String::new();
    let mut ask = |request: reqwest::blocking::RequestBuilder| {
        let reply = send(request.header("accept-language", language));
        heard.push_str(&reply.text);
        reply
    };
    for (kind, rules, script) in EVENINGS {
        let game = table.start(kind, THREE, rules.parse().unwrap());
        for (line, expected) in steps(script) {
            let reply = ask(game.entry(line));
            let refusal = reply.json["code"].as_str().map(|code| format!("!{code}"));
            assert_eq!(
                refusal.as_deref(),
                Some(expected).filter(|it| it.starts_with('!')),
                "{line}"
            );
            if let Some(code) = expected.strip_prefix('?') {
                call(&reply.json, code);
            }
        }
        for view in ["/sheet.csv", "/pair-check?first=7S&second=7C"] {
            ask(game.request("GET", view));
        }
    }
    let unread = "3 0 4 --stake A; 3 0 4 A=-; tally Anna=1; 1k 0 1k; Bo tog tvåan; Bo spelar kungen; Bo ut, stopp; Bo ut, Cia esset";
    for (kind, lines) in [
        ("komet", unread),
        ("svarteper", "Bo; insert 1 Bo Cia"),
        ("points", "Bo; 1 2 3k; Bo 1, the rest 2, 3 4"),
    ] {
        let game = table.start(kind, THREE, json!({}));
        for text in lines.split("; ") {
            ask(game.request("POST", "/say").json(&json!({ "text": text })))
                .refused(422, "not_understood");
        }
    }
    for (kind, rules) in [
        ("komet", json!({"variant": "joker"})),
        ("komet", json!({"stakes": {"2H": 1}})),
        ("svarteper", json!({"removed": "JOKER"})),
    ] {
        let new = json!({"kind": kind, "players": THREE, "rules": rules});
        ask(table.request("POST", "/games").json(&new)).refused(422, "bad_setup");
    }
    ask(HTTP.get(format!("{}/v1/kinds", table.server)));
    let rename =
        |to| table.request("POST", "/players/rename").json(&json!({"from": "Bo", "to": to}));
    ask(rename("Cia")).refused(422, "bad_setup");
    for wins in ["highest", "lowest"] {
        table
            .start("points", THREE, json!({ "wins": wins }))
            .enter("deal + points Anna=1 Bo=2 Cia=3");
    }
    ask(table.request("GET", "/standings"));
    heard
}

/// The shared catalogue, and each game's.
fn catalogues(language: &str) -> Vec<String> {
    let core = concat!(env!("CARGO_MANIFEST_DIR"), "/server/core");
    let games = Kind::ALL.iter().map(|kind| format!("src/games/{}", kind.code()));
    let folders = games.chain(["locales".to_owned()]);
    folders
        .map(|it| std::fs::read_to_string(format!("{core}/{it}/{language}.ftl")).unwrap())
        .collect()
}

/// Each message's id, and the longest run of plain words on its lines.
fn wordings(catalogue: &str) -> Vec<(&str, &str)> {
    let mut wordings = Vec::new();
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        let start = line.split_once(" = ").filter(|_| !line.starts_with(' '));
        wordings.extend(start.map(|(id, _)| (id, "")));
        let words = start.map_or(line, |start| start.1).split(['{', '}', '[', ']', '"']);
        let words = words.filter(|run| !run.contains('$') && !line.trim().starts_with(['[', '*']));
        if let Some((_, longest)) = wordings.last_mut() {
            *longest = words.map(str::trim).chain([*longest]).max_by_key(|run| run.len()).unwrap();
        }
    }
    wordings
}

#[test]
fn every_call_refusal_and_prompt_is_said_in_every_language() {
    // These belong to `If-Match`, to `say`, and to a game that has room for no more mends.
    let said_elsewhere = "did-undo did-redo did-join did-unjoin did-overrule did-rotate \
        did-keep-dealers did-make-up-turns no-too-many-mends";
    let said_elsewhere = Vec::from_iter(said_elsewhere.split(' '));
    let server = Server::start();
    for language in LANGUAGES {
        let table = server.table();
        let standings = table.request("GET", "/standings.csv").header("accept-language", language);
        let heard = hear(&table, language) + &send(standings).text;
        let catalogues = catalogues(language);
        let referees = catalogues.iter().map(|all| all.split("## For forms and lists").next());
        let mut unsaid: Vec<_> = referees.flatten().flat_map(wordings).collect();
        assert!(unsaid.len() > 100);
        // Only the page's module words an entry that is not accepted, and `card` is `card-name`.
        unsaid.retain(|(id, _)| !id.starts_with("entry-") && *id != "card");
        unsaid.retain(|(id, words)| !heard.contains(words) && !said_elsewhere.contains(id));
        assert_eq!(unsaid, [], "never said in {language}");
    }
}

#[test]
fn a_refusal_names_the_card_and_the_player_and_offers_overrule_only_where_it_would_pass() {
    let (_server, _, game) = komet();
    game.enter("deal + play Bo QH");
    for (language, card) in
        LANGUAGES.into_iter().zip(["king of hearts", "hjärter kung", "hjerter konge"])
    {
        let problem = send(game.entry("stop").header("accept-language", language));
        let problem = problem.refused(422, "not_a_stop");
        assert!(text(&problem["detail"]).contains(card), "{problem}");
        assert_has(&problem, json!({"card": "KH", "can_overrule": true}));
    }
    let forgotten = refused_in_three(game.entry("tally Bo Anna=3"), 422, "impossible_count");
    assert!(text(&forgotten["detail"]).contains("Cia"), "{forgotten}");
    assert_eq!((&forgotten["player"], forgotten.get("can_overrule")), (&json!("Cia"), None));
}
