//! What the service says of games and names before there is a table.

use super::*;

fn kinds(server: &Server, language: &str) -> Value {
    let request = server.request("GET", "/v1/kinds");
    send(request.header("accept-language", language)).ok()["kinds"].take()
}

#[test]
fn a_house_rule_has_a_name_a_type_a_default_a_range_and_a_label() {
    let server = Server::start();
    let [komet, svarteper] = [0, 1].map(|at| kinds(&server, "sv")[at].take());
    assert_has(
        &svarteper,
        json!({"kind": "svarteper", "name": "Svarte Petter", "score_label": "Förluster"}),
    );
    assert_eq!(
        komet["house_rules"][1],
        json!({"name": "starting_chips", "type": "number", "label": "Marker från start", "default": 100,
               "least": 0, "most": 1000000})
    );
    assert_has(
        &svarteper["house_rules"][0],
        json!({"default": null, "unset_label": "Ingen bestämd längd"}),
    );
    let removed = &svarteper["house_rules"][2];
    let defaults = json!({"norwegian": "JC", "old_maid": "QC"});
    assert_has(removed, json!({"type": "card", "depends_on": "variant", "defaults": defaults}));
    assert_eq!(list(&removed["cards"]).len(), 52);
    assert_eq!(svarteper["house_rules"][3]["choices"]["rank"], "Samma valör");
}

#[test]
fn what_is_said_to_open_or_end_a_deal_does() {
    let (server, _, game) = komet();
    let komet = kinds(&server, "en")[0].take();
    let lines = [
        "play Bo 2H",
        "claim Bo A",
        "comet_played",
        "tally Bo Anna=1 Cia=1",
        "recount Anna=17 Bo=17 Cia=18",
        "stop",
        "comet_held Bo",
        "void",
    ];
    for line in lines {
        let is_in = |field: &str| list(&komet[field]).contains(&event(line)["type"]);
        send(game.entry(line)).refused(422, "wrong_phase");
        let reply = send(game.entry(&format!("deal + {line}")).query(&[("dry_run", true)]));
        // A misdeal could come first, but there would be nothing to call off.
        assert_eq!(reply.status == 200 && line != "void", is_in("opens_deal"), "{line}");
        if reply.status == 200 {
            assert_eq!(
                reply.json["game"]["phase"] == "between_deals",
                is_in("ends_deal"),
                "{line}"
            );
        }
    }
}

#[test]
fn two_names_have_one_key_exactly_when_a_game_refuses_them_as_twins() {
    let server = Server::start();
    let table = server.table();
    for (names, same) in [
        (["O'Brien", "O’Brien"], true),
        (["Strauß", " STRAUSS"], true),
        (["Åse", "a\u{30a}se"], true),
        (["Åse", "Ase"], false),
    ] {
        let request = server.request("POST", "/v1/name-keys");
        let keys = send(request.json(&json!({"names": names}))).ok()["keys"].take();
        let started = table.post("/games", json!({"kind": "komet", "players": names}));
        assert_eq!((keys[0] == keys[1], started.status == 422), (same, same), "{names:?}");
    }
}
