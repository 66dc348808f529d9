//! Recording a settlement, so that nobody pays twice.

use super::*;

fn played(table: &Resource, day: &str) -> Resource {
    let game = table.start_on(day, "komet", THREE);
    game.enter(&format!("{DEAL}; finish"));
    game
}

fn monday() -> (Server, Resource, Resource) {
    let server = Server::start();
    let table = server.table();
    let game = played(&table, "2026-07-06");
    (server, table, game)
}

fn record(table: &Resource, query: &str) -> Reply {
    send(table.request("POST", &format!("/settlements?{query}")))
}

fn tick(table: &Resource, settlement: &str, payment: u32, paid: bool) -> Reply {
    let path = format!("/settlements/{settlement}/payments/{payment}");
    send(table.request("PATCH", &path).json(&json!({"paid": paid})))
}

fn said(list_of: &Value) -> String {
    Vec::from_iter(list(list_of).iter().map(|it| text(&it["text"]))).join("; ")
}

fn owed(table: &Resource) -> Value {
    table.get("/settlement").ok()
}

#[test]
fn monday_is_not_charged_again_on_sunday() {
    let (mut server, table, _) = monday();
    let (seen, standings) =
        (table.get("/settlement?chip_value=50 öre").ok(), table.get("/standings").ok());
    assert_eq!(said(&seen["payments"]), "Anna pays Bo 6.00 kr; Anna pays Cia 0.50 kr");
    let reply = record(&table, "chip_value=0,50");
    assert_eq!(reply.status, 201);
    let mut expected = seen.clone();
    (0..2).for_each(|n| expected["payments"][n]["paid"] = false.into());
    assert_has(&reply.json, expected);
    assert_eq!(table.get("/standings").ok(), standings);
    assert_has(
        &owed(&table),
        json!({"games": [], "payments": [], "summary": "Nothing to settle: every game is settled."}),
    );
    refused_in_three(table.request("POST", "/settlements"), 409, "nothing_to_settle");

    played(&table, "2026-07-12");
    let week = table.get("/settlement?since=2026-07-06&chip_value=last").ok();
    assert_has(&week, json!({"games": [2], "payments": seen["payments"], "chip_value": "0.50"}));

    let ticked = tick(&table, "1", 0, true).ok();
    assert_eq!(column(list(&ticked["payments"]), "paid"), json!([true, false]));
    assert!(text(&ticked["text"]).contains("Anna pays Bo 6.00 kr (paid)\nAnna pays Cia 0.50 kr\n"));
    record(&table, "").ok();
    server.restart();
    assert_eq!(table.all("settlements")[1], ticked);
    let page = table.get("/settlements?limit=1").ok();
    assert_eq!(
        (column(list(&page["settlements"]), "id"), &page["next"]),
        (json!(["2"]), &json!(2))
    );
    tick(&table, "1", 1, true).ok();
    let unpaid = table.get("/settlements?unpaid=true").ok();
    assert_eq!(column(list(&unpaid["settlements"]), "id"), json!(["2"]));
    for (settlement, payment) in [("1", 2), ("3", 0), ("0", 0), ("one", 0), ("99999999999", 0)] {
        tick(&table, settlement, payment, true).refused(404, "not_found");
    }
}

#[test]
fn only_what_the_table_saw_is_recorded_and_only_once() {
    let (mut server, table, game) = monday();
    let seen = table.get("/settlement");
    assert_eq!(seen.headers["etag"], format!("\"{}\"", text(&seen.json["tag"])));
    let request = |tag: &Value, query: &str| {
        let request = table.request("POST", &format!("/settlements?{query}"));
        request.header("if-match", format!("\"{}\"", text(tag))).header("idempotency-key", "once")
    };
    game.enter("tally Bo Anna=5 Cia=4 amends:1");
    refused_in_three(request(&seen.json["tag"], ""), 412, "stale");
    let tag = &owed(&table)["tag"];
    send(request(tag, "chip_value=2")).refused(412, "stale");
    let first = send(request(tag, "now=2026-07-06T21:00")).ok();
    server.restart();
    assert_eq!(send(request(tag, "now=2026-07-06T21:05")).ok(), first);
    send(request(tag, "games=1")).refused(409, "key_reused");
    assert_eq!(table.all("settlements"), [first]);
}

#[test]
fn a_change_to_a_settled_game_brings_only_the_difference_and_says_why() {
    let (_server, table, game) = sit_down("komet", THREE, json!({}));
    game.enter(DEAL);
    assert_eq!(record(&table, "").ok()["notices"][0]["code"], "unfinished");
    let counts = |counts: bool| drop(game.change(json!({"counts": counts})).ok());
    let amend = || drop(game.enter("tally Bo Anna=5 Cia=4 amends:1"));
    let steps: [(&dyn Fn(), &str, &str); 6] = [
        (&amend, "amended", "Anna pays Bo 2 chips"),
        (
            &|| drop(game.enter("deal + tally Cia Anna=1 Bo=1; finish")),
            "played_on",
            "Bo pays Cia 7 chips; Bo pays Anna 4 chips",
        ),
        (&|| counts(false), "left_out", "Cia pays Anna 8 chips; Bo pays Anna 3 chips"),
        (&|| counts(true), "counts_again", "Anna pays Cia 8 chips; Anna pays Bo 3 chips"),
        (&|| drop(game.delete("").ok()), "deleted", "Cia pays Anna 8 chips; Bo pays Anna 3 chips"),
        (
            &|| drop(game.post("/restore", json!({})).ok()),
            "counts_again",
            "Anna pays Cia 8 chips; Anna pays Bo 3 chips",
        ),
    ];
    for (change, why, payments) in steps {
        change();
        let elsewhere = table.get("/settlement?until=2000-01-01").ok();
        assert_eq!(column(list(&elsewhere["notices"]), "code"), json!(["elsewhere"]));
        let reasons = LANGUAGES.map(|it| {
            let owed = send(table.request("GET", "/settlement").header("accept-language", it)).ok();
            let notice = list(&owed["notices"]).last().unwrap();
            assert_eq!(notice["code"], why);
            assert!(list(&owed["remarks"]).contains(&notice["text"]));
            text(&notice["text"])
        });
        assert!(reasons[0] != reasons[1] && reasons[1] != reasons[2]);
        assert_eq!(said(&record(&table, "").ok()["payments"]), payments, "{why}");
    }
}

#[test]
fn a_star_that_was_paid_out_and_then_carried_on_is_paid_back() {
    let (_server, table, game) = monday();
    record(&table, "leftover=winner").ok();
    let rules = json!({"opening_star": game.now()["komet"]["stakes"]});
    table.start("komet", THREE, rules).enter(&format!("{DEAL}; finish"));
    let next = owed(&table);
    assert_eq!(next["games"], json!([2]));
    // Bo got all 15, and now each gets 10 of 30.
    assert_eq!(said(&next["payments"]), "Anna pays Cia 6 chips; Anna pays Bo 2 chips");
    assert!(text(&next["text"]).contains("Those who got them there pay them back."));
}

#[test]
fn what_was_paid_is_deducted_after_a_reopening() {
    let (_server, table, _) = monday();
    record(&table, "chip_value=0.50").ok();
    tick(&table, "1", 0, true).ok();
    assert_eq!(table.delete("/settlements/1").status, 204);
    table.delete("/settlements/1").refused(404, "not_found");
    assert_eq!(table.all("settlements"), [] as [Value; 0]);
    let again = table.get("/settlement?chip_value=last").ok();
    assert_eq!(
        (&again["games"], said(&again["payments"])),
        (&json!([1]), "Anna pays Cia 0.50 kr".into())
    );
    assert_eq!(said(&again["notices"]), "Anna has already paid Bo 6.00 kr, which is deducted.");
    played(&table, "2026-07-12");
    assert_eq!(table.get("/settlement?games=2").ok()["already_paid"], json!([]));

    record(&table, "").ok();
    tick(&table, "1", 0, false).refused(404, "not_found");
    assert_eq!(owed(&table)["already_paid"], json!([]));
    table.delete("/settlements/2").ok();
    tick(&table, "1", 1, true).refused(404, "not_found");
    tick(&table, "1", 0, false).ok();
    assert_eq!(said(&owed(&table)["payments"]), "Anna pays Bo 24 chips; Anna pays Cia 2 chips");
}

#[test]
fn a_household_settles_as_one_and_everything_follows_a_rename() {
    let (mut server, table, _) = monday();
    table.start("points", &["Dag", "Eva"], json!({}));
    let put = |households: Value| {
        table.request("PUT", "/households").json(&json!({"households": households}))
    };
    refused_in_three(put(json!([["Anna", "Bosse"]])), 422, "unknown_player");
    refused_in_three(put(json!([["Anna", "Bo"], ["Cia", "bo"]])), 400, "bad_request");
    refused_in_three(put(json!([[]])), 400, "bad_request");
    refused_in_three(
        put(json!([Value::from_iter((0..501).map(|it| it.to_string()))])),
        413,
        "too_large",
    );
    let kept = send(put(json!([[" bo", "Anna"], ["Dag", "Cia"], ["Eva"]]))).ok();
    assert_eq!(kept, json!({"households": [["Bo", "Anna"], ["Dag", "Cia"]]}));
    let recorded = record(&table, "").ok();
    assert_eq!(said(&recorded["payments"]), "Bo pays Dag 1 chip");
    assert_eq!(column(list(&recorded["players"]), "household"), json!([null, "Dag", "Bo"]));

    table.rename("Bo", "Bosse").ok();
    server.restart();
    for at in [table.clone(), copy_of(&server, &table)] {
        assert_eq!(at.get("/households").ok()["households"][0], json!(["Bosse", "Anna"]));
        assert_eq!(said(&at.all("settlements")[0]["payments"]), "Bosse pays Dag 1 chip");
        assert_eq!(owed(&at)["players"], json!([]));
    }
}

#[test]
fn a_bare_number_is_kronor_and_is_said_to_be() {
    let (_server, table, _) = monday();
    let owed = table.get("/settlement?chip_value=50").ok();
    assert_eq!(owed["payments"][0]["text"], "Anna pays Bo 600.00 kr");
    assert_eq!(
        said(&owed["notices"]),
        "A chip is counted as 50 kr. If you meant öre, write “50 öre”."
    );
    assert_eq!(table.get("/settlement?chip_value=50 kr").ok()["notices"], json!([]));
}

#[test]
fn a_file_brings_its_settlements_into_a_table_that_has_other_games() {
    let (server, phone, _) = monday();
    let club = server.table();
    played(&club, "2026-06-01");
    record(&club, "").ok();
    let bring = || send(club.request("POST", "/import").body(phone.get("/export").text)).ok();
    record(&phone, "").ok();
    let old_file = phone.get("/export").text;
    assert!(text(&bring()["text"]).contains("1 settlement was brought in"));
    assert_eq!(
        (&club.all("settlements")[0]["games"], &owed(&club)["games"]),
        (&json!([2]), &json!([]))
    );

    tick(&phone, "1", 0, true).ok();
    phone.delete("/settlements/1").ok();
    record(&phone, "").ok();
    bring();
    let before = (everything(&club), club.all("settlements"));
    assert_eq!(said(&before.1[0]["payments"]), "Anna pays Cia 1 chip");
    assert_eq!((before.1.len(), &owed(&club)["players"]), (2, &json!([])));
    send(club.request("POST", "/import").body(old_file)).ok();
    assert_eq!((everything(&club), club.all("settlements")), before);
}

#[test]
fn a_settlement_that_has_been_edited_in_a_file_is_refused() {
    let (server, table, _) = monday();
    record(&table, "").ok();
    let file = table.get("/export").ok();
    for (pointer, value) in [
        ("games/0/number", json!(2)),
        ("games/0/parts/0/net", json!(1)),
        ("games/0/parts/0/net", json!(i64::MIN)),
        ("games/0/parts/0/person", json!(3)),
        ("payments/0/from", json!(3)),
        ("payments/0/chips", json!(-1)),
        ("people/0/name", json!("Bo\u{1b}[2J")),
        ("ore_per_chip", json!(0)),
    ] {
        let mut file = file.clone();
        *file.pointer_mut(&format!("/settlements/0/{pointer}")).unwrap() = value;
        let request = server.request("POST", "/v1/tables/import").json(&file);
        assert_eq!(refused_in_three(request, 400, "bad_request")["field"], "settlements");
    }
    for (field, advice) in [("games/0/played_on", "Give a date"), ("recorded_at", "Give a time")] {
        let mut file = file.clone();
        *file.pointer_mut(&format!("/settlements/0/{field}")).unwrap() = "6.7.2026".into();
        let problem = server.import(file.to_string()).refused(400, "bad_request");
        assert!(text(&problem["detail"]).contains(advice), "{problem}");
    }
}

#[test]
fn a_long_settlement_is_kept_whole_and_a_phone_fetches_only_what_is_new() {
    let (mut server, table, _) = monday();
    let mut file = table.get("/export").ok();
    file["games"] = vec![file["games"][0].clone(); 150].into();
    let table = server.table_of(&server.import(file.to_string().replace("Anna", r#"Å\"\\🂡"#)).ok());
    let recorded = record(&table, "").ok();
    server.restart();
    assert_eq!((list(&recorded["games"]).len(), table.all("settlements")), (150, vec![recorded]));

    let parts = table.get("/summaries").ok()["parts"].take();
    let have = Vec::from_iter(list(&parts).iter().map(|it| text(&it["tag"]))).join(",");
    table.game_of(&table.all("games")[0]).enter("undo");
    let next = table.get(&format!("/summaries?have={have}")).ok();
    let is_sent = Vec::from_iter(list(&next["parts"]).iter().map(|it| it.get("data").is_some()));
    assert_eq!(is_sent, [false, false, true, false]);
}
