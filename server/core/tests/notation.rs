//! What holds of every line: the referee's own words read back, and no text breaks the reader.

mod scenes;

use std::collections::BTreeSet;

use fastrand::Rng;
use kortbord_core::api::Event;
use kortbord_core::notation::{self, writing};
use kortbord_core::state::{Submission, TableGame, Usage};
use kortbord_core::text::Language::{self, English};
use kortbord_core::view;
use kortbord_rules::{Card, EventType};
use scenes::{after, assert_reads, game, meant, recorded};
use serde_json::{Value, json};

const CASTS: [&str; 4] = [
    "Anna,Bo,Cia",
    "Åsa,Bo Ek,Anna-Lena,O’Brien",
    "Ann,Anna,Lars,Erik,Harald",
    "Jack,Will,Even,Bjørn",
];

/// An event that stands a fair chance.
fn guess(rng: &mut Rng, now: &Value) -> Value {
    let players = now["players"].as_array().unwrap();
    let (one, other) = (rng.choice(players).unwrap(), rng.choice(players).unwrap());
    let star = |rng: &mut Rng| rng.choice(["AD", "KD", "QD", "JD", "10D"]).unwrap();
    let card = Card::deck().nth(rng.usize(..52)).unwrap().code();
    let deal = rng.u64(1..=now["deals_done"].as_u64().unwrap().max(1));
    let is_komet = now["kind"] == "komet";
    let others =
        players.iter().filter(|it| *it != one).map(|it| (it.as_str().unwrap(), rng.u8(1..5)));
    let mut result =
        json!({"type": "tally", "winner": one, "cards_left": Value::from_iter(others)});
    (result["comet_holder"], result["stakes"]) =
        (json!(rng.bool().then_some(other)), json!({star(rng): other}));
    if !is_komet {
        result = json!({"type": "loser", "player": one});
    }
    if now["kind"] == "points" {
        let points = players.iter().map(|it| (it.as_str().unwrap(), rng.i16(-300..300)));
        result = json!({"type": "points", "points": Value::from_iter(points)});
    }
    let rank = &card[..card.len() - 1];
    match rng.u8(..30) {
        0..=2 => result,
        3 => {
            result["amends"] = deal.into();
            result
        }
        4 => json!({"type": "insert", "before": deal, "result": result}),
        5 => json!({"type": "restate", "deal": deal, "dealer": one}),
        6 => json!({"type": "strike", "deal": deal}),
        7 => json!({"type": rng.choice(["undo", "void", "redo", "finish"])}),
        8 => json!({"type": "extend", "laps": rng.u8(1..4)}),
        9 => json!({"type": "deal", "dealer": one}),
        10 => json!({"type": "transfer", "from": one, "to": other, "chips": rng.u8(1..)}),
        11..=13 if now["kind"] == "points" => {
            json!({"type": "adjust", "player": one, "points": rng.i8(..), "reason": rng.choice([None, Some("2 öl, -tack")])})
        }
        14 if now["kind"] == "points" => {
            let title = rng.choice(["", "--Plump", "Sju ½"]);
            json!({"type": "change_rules", "rules": {"title": title, "wins": "lowest", "ends_at": rng.bool().then_some(9000)}})
        }
        15 if now["kind"] == "points" => {
            let newcomer = format!("Dag {}", rng.alphabetic());
            json!({"type": "seating", "players": [players[0], players[1], newcomer], "starts": rng.bool().then(|| json!({&newcomer: -5}))})
        }
        11 if is_komet => json!({"type": "claim", "player": one, "card": star(rng)}),
        12 if is_komet => json!({"type": rng.choice(["comet_played", "stop"])}),
        13 if is_komet => {
            json!({"type": "reassign", "card": now["komet"]["on_table"][1].as_str().unwrap_or("AD"), "player": one})
        }
        16 if is_komet => {
            json!({"type": "withdraw", "card": now["komet"]["on_table"][0].as_str().unwrap_or("9D")})
        }
        17 if is_komet => {
            json!({"type": "replace", "card": now["komet"]["on_table"][0].as_str().unwrap_or("AD"), "really": card})
        }
        22..=23 if now["komet"]["leader"].is_string() => json!({"type": "stop"}),
        14 if is_komet => json!({"type": "comet_held", "player": one}),
        15 if is_komet => {
            let hands = players.iter().enumerate().map(|(at, it)| {
                (it.as_str().unwrap(), if at == 0 { 53 - players.len() } else { 1 })
            });
            json!({"type": "deal", "hands": Value::from_iter(hands)})
        }
        _ if is_komet => {
            json!({"type": "play", "player": one, "card": now["komet"]["due"].as_str().unwrap_or(&card)})
        }
        19..=20 => {
            json!({"type": "move_pair", "player": one, "card": now["svarteper"]["on_table"][1]})
        }
        11..=18 => json!({"type": "draw"}),
        _ if now["rules"]["variant"] == "pictures" => {
            json!({"type": "pair", "player": one, "cards": rng.bool().then(|| vec![format!("Katt nr {rank}"); 2])})
        }
        _ => {
            json!({"type": "pair", "player": one, "cards": [format!("{rank}H"), format!("{rank}D")]})
        }
    }
}

/// Whether the referee's phrase for it is a sentence that could enter it.
fn is_told_whole(event: &Event, game: &TableGame) -> bool {
    use Event::*;
    match event {
        Play { .. }
        | Claim { .. }
        | CometPlayed {}
        | CometHeld { .. }
        | Stop { .. }
        | Pair { .. } => true,
        Draw { .. } | Transfer { .. } | Extend { .. } | Void {} | Finish {} | Strike { .. } => true,
        Tally { amends, .. } => amends.is_none() && !game.refereed.state().ended_by_itself(),
        Loser { amends, .. } => amends.is_none() && !game.refereed.state().ended_by_itself(),
        Points { amends, .. } => amends.is_none(),
        Adjust { reason, .. } => reason.is_none(),
        Deal { hands, .. } => hands.is_none(),
        _ => false,
    }
}

#[test]
fn what_the_referee_says_of_an_entry_reads_back_as_that_entry() {
    let (mut written, mut told) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..16 {
        let mut rng = Rng::with_seed(seed as u64);
        let card_games = ["komet", "komet", "svarteper", "komet", "pictures"];
        let kind = if seed < 12 { card_games[seed % 5] } else { "points" };
        let mut game = game(&format!("{kind} {}", CASTS[seed % 4]));
        for _ in 0..150 {
            let event: Event =
                serde_json::from_value(guess(&mut rng, &json!(view::game(&game, English))))
                    .unwrap();
            let request = Submission::opening_deal(game.refereed.state(), event.clone());
            let Ok((next, events)) = after(&game, &request) else { continue };
            let name: &str = EventType::from(&event).into();
            assert_eq!(meant(&game, &writing::request(&events)), events, "seed {seed}");
            written.insert(name);

            let entries = game.record(&request, Default::default(), Usage::EMPTY).unwrap().entries;
            let entries = Vec::from_iter(entries.into_iter().map(|it| it.entry));
            for language in Language::ALL.into_iter().filter(|_| is_told_whole(&event, &game)) {
                let phrase = kortbord_core::text::in_full(
                    request.events(),
                    &entries,
                    &next.refereed,
                    language,
                );
                match recorded(&game, &phrase, language) {
                    // A tally's phrase also names the stakes that were on record.
                    Ok(read) if matches!(event, Event::Tally { .. }) => {
                        let told = after(&game, &Submission::of(read).unwrap()).unwrap().0;
                        let row = |game| json!(view::last_deal(game, English));
                        assert_eq!(row(&told), row(&next), "seed {seed}: {phrase}");
                    }
                    Ok(read) => assert_eq!(read, events, "seed {seed}: {phrase}"),
                    Err(why) => panic!("seed {seed}: {phrase}: {}", why.detail),
                }
                told.insert(name);
            }
            let language = rng.choice(Language::ALL).unwrap();
            if rng.u8(..8) == 0 {
                let examples = notation::examples(&next, language);
                assert!(
                    !examples.is_empty()
                        && examples.iter().all(|it| recorded(&next, it, language).is_ok())
                );
            }
            game = next;
        }
    }
    assert!(written.len() >= 20 && told.len() >= 16, "{written:?} {told:?}");
}

#[test]
fn lines_that_could_be_taken_for_something_else() {
    let (komet, one_deal) = ("komet Anna,Bo,Cia", "komet Anna,Bo,Cia | 3 0 4");
    let (lars, pictures) = ("svarteper Lars,Kari,Ola | deal", "pictures Lars,Kari,Ola");
    for (setting, text, meaning) in [
        (komet, "anna=6 bo=0 cia=1", "tally Bo Anna=6 Cia=1"),
        (komet, "6,0,1", "tally Bo Anna=6 Cia=1"),
        (komet, "6, 0, 1k", "tally Bo Anna=6 Cia=1 --comet Cia"),
        (komet, "6, 0, 1k.", "not_understood"),
        (komet, "sex noll och ett", "tally Bo Anna=6 Cia=1"),
        (komet, "komet!", "comet"),
        (komet, "Bo gick ut; Anna tre; Cia fyra", "tally Bo Anna=3 Cia=4"),
        (komet, "Bo ut Anna 3 Cia 4 komet", "tally Bo Anna=3 Cia=4 --comet Cia"),
        (komet, "Bo ut, Anna 3, Cia 4. Komet!", "not_understood"),
        (komet, "Bo ut, Anna 3, Cia 4; Cia tog esset", "ambiguous"),
        (
            komet,
            "3 0 4; 0 1 2",
            "deal --and tally Bo Anna=3 Cia=4 --and deal --and tally Anna Bo=1 Cia=2",
        ),
        (komet, "Bo gick ut, Anna -3, Cia 4", "not_understood"),
        (komet, "Bo gick ut, Anna 1,5 och Cia 4", "not_understood"),
        (komet, "Bo went out, Anna has to, Cia four", "not_understood"),
        (komet, "Cia tog tio", "not_understood"),
        (komet, "Cia tog hjärter ess", "not_understood"),
        (komet, "Cia took a", "not_understood"),
        (komet, "Bo plays kings", "not_understood"),
        (komet, "Bo plays eh", "not_understood"),
        (komet, "Bo spelar kungen", "not_understood"),
        (komet, "Bo spelar hjärter fyra och", "not_understood"),
        (komet, "tog Cia esset", "not_understood"),
        (komet, "Cia tog esset 🙂", "not_understood"),
        (komet, "platser är slut", "not_understood"),
        (komet, "seating is bad", "not_understood"),
        (komet, "Bo ger Cia esset", "not_understood"),
        (komet, "Bo ger, Cia tog esset", "deal Bo; claim Cia A"),
        (komet, "sa Cia esset", "not_understood"),
        (komet, "Cia took A", "claim Cia A"),
        (komet, "Bo ut, Anna 3, Cia 4 (kometen)", "3 0 4k"),
        (komet, "Bo gick ut, 3 och 4", "3 0 4"),
        (lars, "Kari fikk Svarteper", "loser Kari"),
        (komet, "avsluta", "not_understood"),
        (komet, "Cia tog esset, ångra", "not_understood"),
        (komet, "Bo spelar hjärter fyra, Cia femman och sexan", "Bo 4H Cia Cia"),
        (komet, "Bo spelar hjärter fyra, Cia sexan", "not_understood"),
        (
            "komet Anna,Bo,Cia | claim Cia A",
            "Bo spelade ruter kung och kometen",
            "claim Bo K; comet",
        ),
        (
            "komet Anna,Bo,Cia | claim Cia A",
            "Bo spelade ruter kung, Anna la kometen",
            "claim Bo K; comet",
        ),
        (one_deal, "Rätta giv 1: Cia hade kometen", "tally --amend 1 --comet Cia"),
        (one_deal, "Rätta giv 1: Cia tog esset", "tally --amend 1 A=Cia"),
        (one_deal, "Rätta giv 1: Bo spelar hjärter fyra", "not_understood"),
        (one_deal, "Rätta giv 1: Bo", "not_understood"),
        (one_deal, "Rätta giv 1: ny giv", "not_understood"),
        (one_deal, "Rätta giv 1", "not_understood"),
        (one_deal, "Cia tog esset, vi är säkra", "not_understood"),
        (
            "komet Anna,Bo,Cia | Bo 4H",
            "Stopp, Bo spelar spader två --overrule",
            "stop --overrule; play Bo 2S",
        ),
        ("komet Anna,Bo", "20:00", "not_understood"),
        ("komet Anna,Bo", "Bo gick ut, Anna har tjugo ett", "tally Bo Anna=21"),
        ("komet Anna,Bo", "Bo gikk ut, Anna har enogtyve", "tally Bo Anna=21"),
        ("komet Åsa,Asa,Bjørn", "Asa tog esset, Bjoern kungen", "claim Asa A; claim Bjørn K"),
        ("komet Bo Ek,Bo Alm,Cia", "Bo tog esset", "ambiguous"),
        ("komet Ann,Annika,Cia", "claim an A", "ambiguous"),
        ("komet Anna,Bo,Lars", "Bo la hjärter fyra", "play Bo 4H"),
        ("komet Anna,Bo,Lars | Bo 3H", "Bo la", "play Bo; play Lars"),
        (lars, "Ola la spar sju kløver sju", "ambiguous"),
        ("svarteper Anna,Kari,Ola | deal", "Ola a 7S 7C", "draw; pair Anna 7S 7C"),
        ("svarteper Anna,Kari,Ola | deal", "Kari a 7S 7C", "not_your_draw"),
        (lars, "Kari la spar sju kløver sju", "pair Kari 7S 7C"),
        (lars, "Kari 8s 8c 9h 9d", "pair Kari 8S 8C; pair Kari 9H 9D"),
        (lars, "Kari tapte, Ola tapte", "not_understood"),
        (pictures, "Ola katt", "pair Ola katt"),
        (pictures, "Ola tapte", "loser Ola"),
        (pictures, "Ola katt?", "not_understood"),
    ] {
        assert_reads(&game(setting), text, meaning);
    }
}

const LINES: [&str; 14] = [
    "deal Åsa=18 'Bo Ek'=17 c=17 --dealer b # first",
    "play b “hjärter kung”; c; stop --overrule",
    "b 4h c c å komet --dry-run",
    "3 0 4k a=c k,q=b",
    "tally --amend 1 c b=2 A=- --no-comet",
    "pair c spar sju kløver sju; draw b --from c",
    "loser c --amend 1; recount 1 2 3",
    "transfer b c 2 \"a \\\" fine\"",
    "insert 1 tally 3 0 4k a=c --dealer b --dealers keep",
    "restate 1 --players Åsa,Dag,{U+2D}x Dag=4; strike 1; redo",
    "deal --and tally Cia Åsa=1 --amend 1 --stake A,K=- --and undo",
    "Nu gick Bo ut, Åsa har tre och Cia fyra med kometen",
    "Cia la ned bildeparet «katt» og trakk fra Bo Ek",
    "Cia's got the comet; platser Åsa, Cia och Dag",
];
const PIECES: &str =
    " |\"|'|\\|=|;|#|-|--|,|*|0|256|99999999999|\n|\r|İ|\u{30a}|\u{feff}|?|$1|^|♥|ß";

#[test]
fn no_mutation_breaks_the_reader() {
    let games = [
        "komet Åsa,Bo Ek,Cia | 3 0 4k",
        "komet Åsa,Bo Ek,Cia | b 2H",
        "pictures Åsa,Bo Ek,Cia | loser c",
    ]
    .map(game);
    let (mut rng, mut understood) = (Rng::with_seed(9), 0);
    for _ in 0..1000 {
        let mut letters = Vec::from_iter(rng.choice(LINES).unwrap().chars());
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..=letters.len());
            let end = letters.len().min(at + rng.usize(..8));
            match rng.u8(..4) {
                0 => letters.truncate(at),
                1 => _ = letters.drain(at..end),
                _ => {
                    _ = letters.splice(
                        at..at,
                        rng.choice(Vec::from_iter(PIECES.split('|'))).unwrap().chars(),
                    )
                }
            }
        }
        let (text, game) = (String::from_iter(letters), rng.choice(&games).unwrap());
        if let Ok(events) = recorded(game, &text, English) {
            assert_eq!(meant(game, &writing::request(&events)), events, "{text:?}");
            understood += 1;
        }
    }
    assert!(understood > 50, "{understood}");
}

#[test]
fn each_language_has_words_for_kort_and_they_name_commands() {
    let known = |name: &str| {
        notation::commands().any(|it| it.name == name)
            || notation::OTHER_COMMANDS.contains(&name)
            || ["help", "quit", "settle", "player", "players", "rules"].contains(&name)
    };
    for (word, command) in Language::ALL.into_iter().flat_map(notation::command_words) {
        assert!(
            known(command) && notation::in_english(&word.to_uppercase()) == Some(command),
            "{word}"
        );
    }
}
