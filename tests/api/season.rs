//! Standings for a period, settling up, a player's record, and guests.

use super::*;

const CLOCK: &str = "now=2026-07-15T21:00";

/// A finished game of one deal, in which the first player deals and the second goes out.
fn played(table: &Resource, day: &str, players: &[&str], cards: &[u32]) -> Resource {
    let game = table.start_on(day, "komet", players);
    let others = players.iter().enumerate().filter(|it| it.0 != 1).map(|it| *it.1);
    let left = Value::from_iter(others.zip(cards.iter().copied()));
    let tally = json!({"type": "tally", "winner": players[1], "cards_left": left});
    game.batch(&[event("deal"), tally, event("finish")]).ok();
    game
}

/// Bo wins twice and Cia once, but by more.
fn summer() -> (Server, Resource) {
    let server = Server::start();
    let table = server.table();
    played(&table, "2025-12-31", THREE, &[1, 1]);
    played(&table, "2026-07-12", &["Cia", "Bo", "Anna"], &[1, 2]);
    played(&table, "2026-07-14", &["Bo", "Cia", "Anna"], &[17, 17]);
    (server, table)
}

fn rows(items: &Value, fields: &[&str]) -> String {
    let cell = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let row = |row: &Value| Vec::from_iter(fields.iter().map(|it| cell(&row[it]))).join(" ");
    Vec::from_iter(list(items).iter().map(row)).join(", ")
}

fn places(table: &Resource, query: &str) -> String {
    rows(&table.get(&format!("/standings?{query}")).ok()["komet"], &["rank", "player", "net_chips"])
}

#[test]
fn standings_follow_the_period_and_the_order() {
    let (_server, table) = summer();
    assert_eq!(places(&table, ""), "1 Bo -27, 2 Cia 17, 3 Anna -35");
    assert_eq!(places(&table, "order=net_chips"), "1 Cia 17, 2 Bo -27, 3 Anna -35");
    assert_eq!(places(&table, "since=12.7.2026&until=2026-07-12"), "1 Bo 3, 2 Anna -2, 3 Cia -16");
    assert_eq!(places(&table, "games=2"), places(&table, "since=2026-01-01&until=2026-07-13"));

    let counted = |query: &str| table.get(&format!("/settlement?{query}")).ok()["games"].clone();
    for (query, games) in [
        ("period=tonight&now=2026-07-14T20:00", json!([3])),
        ("period=tonight&now=2026-07-15T05:59", json!([3])),
        ("period=tonight&now=2026-07-15T06:00", json!([])),
        ("period=week&now=2026-07-19T23:00", json!([3])),
        ("period=week&now=2026-07-13T01:00", json!([2])),
        ("period=year&now=2026-07-15T12:00", json!([2, 3])),
        ("period=year&now=2026-01-01T00:30", json!([1])),
        ("period=all", json!([1, 2, 3])),
        (&format!("since=i+går&{CLOCK}"), json!([3])),
        (&format!("since=1+juli&until=31+juli&{CLOCK}"), json!([2, 3])),
        ("games=3,+1", json!([1, 3])),
        ("games=2-9&until=2026-07-13", json!([2])),
    ] {
        assert_eq!(counted(query), games, "{query}");
    }
}

#[test]
fn those_who_are_equal_share_a_place() {
    let server = Server::start();
    let table = server.table();
    played(&table, "2026-07-12", &["Anna", "Bo", "Cia", "Dag"], &[1, 2, 2]);
    assert_eq!(places(&table, ""), "1 Bo 5, 2 Cia -2, 2 Dag -2, 4 Anna -16");
}

#[test]
fn a_bad_choice_names_its_field_and_an_empty_one_says_so() {
    let (_server, table) = summer();
    for route in ["/standings?", "/standings.csv?", "/settlement?", "/players/record?player=Bo&"] {
        for (query, field, said) in [
            ("since=2026-07-14&until=2026-07-12", "since", "14 July 2026, comes after"),
            ("until=03/04/2026", "until", "3 April 2026 or 4 March 2026"),
            ("since=2026-02-30", "since", "cannot be read as the first day"),
            ("games=1,4", "games", "no game 4"),
            ("games=3-1", "games", "like 3,4"),
            ("games=", "games", "like 3,4"),
            ("period=month", "period", "tonight"),
            ("period=week&now=noon", "now", "own clock"),
        ] {
            let problem = table.get(&format!("{route}{query}")).refused(400, "bad_request");
            assert_eq!(problem["field"], field);
            assert!(text(&problem["detail"]).contains(said), "{problem}");
        }
    }
    for (query, field) in [("chip_value=1,000", "chip_value"), ("leftover=burn", "leftover")] {
        assert_eq!(
            table.get(&format!("/settlement?{query}")).refused(400, "bad_request")["field"],
            field
        );
    }
    let empty = table.get("/standings?since=2027-01-01").ok();
    assert_eq!(
        empty["summary"],
        "There are no games to count in this period. The latest evening with one is 14 July 2026."
    );
    assert_eq!((&empty["komet"], &empty["games"]), (&json!([]), &json!(0)));
    let empty = table.get("/settlement?since=2027-01-01").ok();
    assert_eq!(
        empty["text"],
        "Nothing to settle: there are no games for chips in this period. The latest evening with one is 14 July 2026."
    );
}

#[test]
fn a_settlement_shares_the_star_and_says_who_pays_whom() {
    let server = Server::start();
    let table = server.table();
    played(&table, "2026-07-12", &["Anna", "Bo", "Cia", "Dag"], &[3, 4, 1]);
    table.start("svarteper", THREE, json!({})).enter("deal");
    // The dealer has paid, but the deal is not finished.
    table.start("komet", THREE, json!({})).enter("deal");

    let reply = table.get("/settlement?chip_value=0,50").ok();
    assert_eq!(reply, table.get("/settlement?chip_value=0.50").ok());
    assert_eq!((&reply["games"], &reply["leftover"]), (&json!([1]), &json!(15)));
    assert_eq!(
        rows(&reply["players"], &["player", "net", "share", "chips", "amount"]),
        "Bo 8 3 11 5.50, Dag -1 4 3 1.50, Cia -4 4 0 0.00, Anna -18 4 -14 -7.00"
    );
    let swedish =
        table.request("GET", "/settlement?chip_value=0.5").header("accept-language", "sv");
    assert_eq!(
        send(swedish).ok()["text"],
        "Vi gör upp: 1 parti, 12 juli 2026\n\nAnna betalar Bo 5,50 kr\nAnna betalar Dag 1,50 kr\n\n\
         En mark är värd 0,50 kr.\n\
         Kvar på stjärnan: 15 marker, som delas lika i varje parti. Udda marker går till dem som ligger sist.\n\
         Marker netto, utan stjärnan: Bo +8, Dag -1, Cia -4, Anna -18.\n\
         Marker totalt: Bo +11, Dag +3, Cia 0, Anna -14."
    );
    let reply = table.get("/settlement?leftover=winner").ok();
    assert_eq!(
        rows(&reply["payments"], &["from", "to", "chips"]),
        "Anna Bo 18, Cia Bo 4, Dag Bo 1"
    );
    assert_eq!(
        reply["payments"][2],
        json!({"from": "Dag", "to": "Bo", "chips": 1, "text": "Dag pays Bo 1 chip"})
    );
}

#[test]
fn a_players_record_goes_by_the_day_played() {
    let (_server, table) = summer();
    played(&table, "2026-01-02", &["Dag", "ANNA"], &[5]);
    let record = table.get("/players/record?player=anna").ok();
    let komet = &record["kinds"][0];
    assert_eq!((&record["player"], &komet["win_rate"]), (&json!("ANNA"), &json!(25)));
    assert_eq!(
        rows(&komet["games"], &["number", "net", "total"]),
        "1 -16 -16, 4 5 -11, 2 -2 -13, 3 -17 -30"
    );
    let rivals = rows(&komet["rivals"], &["player", "ahead", "level", "behind"]);
    assert_eq!(rivals, "Bo 1 0 2, Cia 1 0 2, Dag 1 0 0");
    table.get("/players/record?player=Eva").refused(422, "unknown_player");
}

#[test]
fn a_guest_is_hidden_but_settles_up() {
    let (mut server, table) = summer();
    let owed = table.get("/settlement").ok();
    assert_eq!(table.set_guest("bo", true).ok(), json!({"guests": ["bo"]}));
    table.set_guest("Eva", true).refused(422, "unknown_player");
    server.restart();
    assert_eq!(places(&table, ""), "1 Cia 17, 2 Anna -35");
    assert_eq!(places(&table, "guests=true"), "1 Bo -27, 2 Cia 17, 3 Anna -35");
    assert_eq!(table.get("/settlement").ok(), owed);

    table.rename("Bo", "Bosse").ok();
    let file = table.get("/export");
    assert_eq!(file.json["version"], 3);
    for table in [&table, &server.imported(&file.json)] {
        let all = table.get("/standings").ok();
        assert_eq!((&all["players"], &all["guests"]), (&json!(["Cia", "Anna"]), &json!(["Bosse"])));
    }
    assert_eq!(table.set_guest("Bosse", false).ok(), json!({"guests": []}));

    // A guest who turns out to be a regular under another name does not hide the regular.
    played(&table, "2026-07-15", &["Sia", "Anna"], &[1]);
    table.set_guest("Sia", true).ok();
    table.join("Sia", "Cia").ok();
    assert_eq!(table.get("/standings").ok()["guests"], json!([]));
}

#[test]
fn the_guests_have_a_limit() {
    let server = Server::start();
    let table = server.table();
    let names = Vec::from_iter(('😀'..).take(31).map(|it| it.to_string().repeat(40)));
    for (number, name) in names.iter().enumerate() {
        table.start("komet", &["Anna", name], json!({}));
        let reply = table.set_guest(name, true);
        assert_eq!(reply.status, if number < 30 { 200 } else { 413 });
    }
}

#[test]
fn the_standings_open_in_a_spreadsheet_as_text() {
    let server = Server::start();
    let table = server.table();
    played(&table, "2026-07-12", &["=1+1", "Berg, Bo", "Cia;Lind"], &[1, 2]);
    table.start("svarteper", &["Ola", "Kari"], json!({})).enter("deal + loser Ola");
    let expected = "\u{feff}Game;Place;Player;Games;Wins;Deals;Deals won;Net chips;Left with the comet;Losses;Points\r\n\
        Komet;1;\"Berg, Bo\";1;1;1;1;3;0;;\r\n\
        Komet;2;\"Cia;Lind\";1;0;1;0;-2;0;;\r\n\
        Komet;3;'=1+1;1;0;1;0;-16;0;;\r\n\
        Svarteper;1;Kari;1;0;1;;;;0;\r\n\
        Svarteper;2;Ola;1;0;1;;;;1;\r\n";
    assert_eq!(table.get("/standings.csv?separator=semicolon").text, expected);
    assert!(table.get("/standings.csv").text.contains("Komet,2,\"Cia;Lind\",1"));
    let first = table.game_of(&table.get("/games").ok()["games"][1]);
    assert!(first.get("/sheet.csv?separator=semicolon").text.contains(";\"Berg, Bo\";"));
}

#[test]
fn an_evening_runs_from_six_to_six_and_a_game_is_in_just_one() {
    let (server, table) = summer();
    let mut file = table.get("/export").ok();
    // In Sweden they begin at 21:00 on Sunday, and at 00:30 and 06:00 on Monday.
    for (at, began, day) in [(0, "12T19:00", 12), (1, "12T22:30", 13), (2, "13T04:00", 13)] {
        file["games"][at]["created_at"] = json!(format!("2026-07-{began}:00Z"));
        file["games"][at]["played_on"] = json!(format!("2026-07-{day}"));
    }
    let table = server.imported(&file);
    for (period, now, games) in [
        ("tonight", "13T01:00", json!([1, 2])),
        ("tonight", "13T21:00", json!([3])),
        ("tonight", "14T05:59", json!([3])),
        ("week", "13T01:00", json!([1, 2])),
        ("week", "13T21:00", json!([3])),
    ] {
        let settled = table.get(&format!("/settlement?period={period}&now=2026-07-{now}%2B02:00"));
        assert_eq!(settled.ok()["games"], games, "{period} at {now}");
    }
    let none = table.get("/settlement?period=tonight&now=2026-07-20T21:00+02:00").ok();
    assert!(
        text(&none["summary"]).ends_with("The latest evening with one is 13 July 2026."),
        "{none}"
    );
}

#[test]
fn a_carried_star_is_shared_once_and_nobody_pays_for_winning() {
    let (_server, table, first) = komet();
    first.enter("deal + tally Anna Bo=9 Cia=9 + deal + tally Cia Anna=1 Bo=1 + finish");
    let second =
        table.start("komet", THREE, json!({"opening_star": first.now()["komet"]["stakes"]}));
    second.enter("deal + tally Bo Anna=1 Cia=1 AD:Bo KD:Bo QD:Bo + finish");
    for (query, shares, leftover) in [
        ("leftover=winner", "Bo 9, Cia 0, Anna 0", 9),
        ("leftover=split", "Bo 3, Cia 3, Anna 3", 9),
        ("leftover=winner&games=2", "Bo -1, Cia -10, Anna -10", -21),
        ("leftover=split&games=2", "Bo -7, Cia -7, Anna -7", -21),
        ("leftover=winner&games=1", "Anna 30, Cia 0, Bo 0", 30),
    ] {
        let settled = table.get(&format!("/settlement?{query}")).ok();
        let got = (rows(&settled["players"], &["player", "share"]), &settled["leftover"]);
        assert_eq!(got, (shares.to_owned(), &json!(leftover)), "{query}");
    }
}
