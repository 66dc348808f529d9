//! Seeded mutations of real requests. None may break the server or a game.

use fastrand::Rng;

use super::export::a_well_used_table;
use super::*;

/// With a game that has every kind of mend in it, and a settlement.
fn a_mended_table(server: &Server) -> Resource {
    let table = a_well_used_table(server);
    let rules =
        json!({"refill": "top_up", "comet_closes_stakes": false, "opening_star": {"KD": 2}});
    let result = event("tally Ola Åsa=2 AD:Åsa");
    table.start("komet", &["Åsa", "Ola"], rules).enter(&format!(
        "deal + tally Åsa Ola=4; insert before:1 result:{result}; undo; redo; seating Åsa Olle; \
         deal; claim Olle KD; reassign Åsa KD; tally Åsa Olle=1; strike deal:2 dealers:keep; \
         restate deal:2 dealer:Ola players:[\"Ola\",\"Åsa\"] result:{result}; join from:Olle to:Ola"
    ));
    send(table.request("PUT", "/households").json(&json!({"households": [["Åsa", "Ola"]]}))).ok();
    send(table.request("POST", "/settlements?chip_value=2")).ok();
    table
}

/// The JSON pointer of every value inside `value`.
fn places(value: &Value, at: &str) -> Vec<String> {
    let inside: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index| index.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.iter().map(|(name, it)| (name.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let below = inside.into_iter().flat_map(|(name, it)| places(it, &format!("{at}/{name}")));
    below.chain([at.to_owned()]).collect()
}

/// `original` with one value changed, or with its bytes mangled.
fn mutated(original: &Value, rng: &mut Rng) -> Vec<u8> {
    let odd = json!([
        null,
        true,
        -1,
        0,
        1,
        2,
        51,
        255,
        256,
        65535,
        1_000_000,
        u32::MAX,
        u64::MAX,
        0.5,
        [],
        {},
        "",
        " ",
        "\0",
        "ÅSA",
        "Ola",
        "Cia",
        "komet",
        "KD",
        "JOKER",
        "undo",
        "redo",
        "void",
        "strike",
        "rotate",
        "joker",
        "ß",
        "{ $x }",
        "9999-12-31T23:59:59Z",
        "1970-01-01T00:00:00+01:00",
        "x".repeat(41),
    ]);
    let (places, mut copy) = (places(original, ""), original.clone());
    let donor = original.pointer(rng.choice(&places).unwrap()).unwrap().clone();
    let (how, odd) = (rng.u8(..10), rng.choice(list(&odd)).unwrap().clone());
    match copy.pointer_mut(rng.choice(&places).unwrap()).unwrap() {
        _ if how < 2 => {}
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (rng.usize(..items.len()), rng.usize(..items.len()));
            match how % 3 {
                0 => items.swap(one, other),
                1 => items.insert(one, items[other].clone()),
                _ => drop(items.remove(one)),
            }
        }
        Value::Object(fields) if how < 7 => fields.retain(|_, _| rng.u8(..4) > 0),
        Value::Object(fields) => {
            let field = rng
                .choice(["overrule", "amends", "dealer", "dealers", "result", "ÅSA", "AD"])
                .unwrap();
            fields.insert(field.into(), odd);
        }
        Value::Number(number) if how < 7 => *number = rng.u8(..30).into(),
        value => *value = if how < 8 { odd } else { donor },
    }
    let mut bytes = copy.to_string().into_bytes();
    let at = rng.usize(..bytes.len());
    match how {
        0 => bytes[at] = rng.u8(..),
        1 => drop(bytes.drain(at..rng.usize(at..=bytes.len()))),
        _ => {}
    }
    bytes
}

/// Whether it was accepted. If not, it must have got a proper refusal.
fn accepted(reply: &Reply, body: &[u8]) -> bool {
    let refused = [400, 413, 422].contains(&reply.status) && reply.json["detail"].is_string();
    assert!(refused || reply.status < 300, "{reply:?} to {}", String::from_utf8_lossy(body));
    !refused
}

#[test]
fn whatever_imports_is_a_consistent_table() {
    let server = Server::start_with(&["--new-tables-per-minute", "0"]);
    let (export, mut imported) = (a_mended_table(&server).get("/export").ok(), 0);
    for seed in 0..200 {
        let file = mutated(&export, &mut Rng::with_seed(seed));
        let reply = server.import(file.clone());
        if accepted(&reply, &file) {
            let table = server.table_of(&reply.json);
            assert_eq!(everything(&copy_of(&server, &table)), everything(&table), "seed {seed}");
            table.get("/settlement").ok();
            table.get("/settlements").ok();
            imported += 1;
        }
    }
    assert!((15..150).contains(&imported), "{imported}");
}

#[test]
fn whatever_the_event_routes_take_leaves_a_consistent_game() {
    let mut server = Server::start();
    let (export, table) = (a_mended_table(&server).get("/export").ok(), server.table());
    let (rng, mut landed) = (&mut Rng::with_seed(1), 0);
    for original in list(&export["games"]).iter().cycle().take(12) {
        let new = ["kind", "players", "rules"].map(|field| (field, original[field].clone()));
        let game = table.game_of(&table.post("/games", Value::from_iter(new)).ok());
        for request in list(&original["requests"]) {
            let (route, real) = match list(&request["events"]) {
                [only]
                    if ["undo", "redo", "join"].contains(&&*text(&only["type"])) || rng.bool() =>
                {
                    ("/events", only.clone())
                }
                events => ("/events/batch", json!({"events": events})),
            };
            // The real request comes last, so that the game gets on if no mutation lands.
            let mutations = [(); 5].map(|()| mutated(&real, rng));
            for body in mutations.into_iter().filter(|it| *it != real.to_string().as_bytes()) {
                let request = game.request("POST", route).body(body.clone());
                let language = rng.choice(LANGUAGES).unwrap();
                landed +=
                    u32::from(accepted(&send(request.header("accept-language", language)), &body));
            }
            accepted(&game.post(route, real), b"the real request");
        }
    }
    assert!(landed >= 20, "{landed}");
    let before = everything(&table);
    server.restart();
    assert_eq!(everything(&table), before);
    assert_eq!(everything(&copy_of(&server, &table)), before);
}
