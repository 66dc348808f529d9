//! A game's date and note, and leaving it out.

use super::*;

fn details(game: &Value) -> Value {
    json!([game["played_on"], game["note"], game["counts"]])
}

#[test]
fn details_last_through_entries_restarts_and_an_import() {
    let (mut server, table, game) = komet();
    let today = text(&game.now()["created_at"])[..10].to_owned();
    assert_eq!(details(&game.now()), json!([today, null, true]));

    let note = "<b>=1+1</b> \"från papper\"";
    let changed =
        game.change(json!({"played_on": "12 juli 2025", "note": note, "counts": false})).ok();
    let expected = json!(["2025-07-12", note, false]);
    assert_eq!((details(&changed), &changed["seq"]), (expected.clone(), &json!(0)));
    game.enter(DEAL);
    table.rename("Bo", "Bosse").ok();
    server.restart();

    let file = table.get("/export");
    assert_eq!(file.json["version"], 3);
    let copy = server.imported(&file.json);
    assert_eq!(details(&game.now()), expected);
    assert_eq!(details(&game.get("/requests").ok()), expected);
    for table in [&table, &copy] {
        assert_eq!(details(&table.get("/games").ok()["games"][0]), expected);
        assert_eq!(table.get("/standings").ok()["komet"], json!([]));
        assert_eq!(table.get("/settlement?games=1").ok()["games"], json!([]));
    }

    assert_eq!(
        details(&game.change(json!({"counts": true})).ok()),
        json!(["2025-07-12", note, true])
    );
    assert_eq!(table.get("/settlement").ok()["games"], json!([1]));
    game.change(json!({"played_on": today, "note": null})).ok();
    let exported = &table.get("/export").ok()["games"][0];
    assert_eq!(details(exported), json!([null, null, null]));
}

#[test]
fn bad_details_name_their_field_and_change_nothing() {
    let (_server, table, game) = komet();
    let before = everything(&table);
    for (field, value) in [
        ("played_on", json!("3/4/2026")),
        ("played_on", json!("")),
        ("played_on", json!(20260712)),
        ("note", json!("x".repeat(501))),
        ("note", json!("a\u{1b}[2Jb")),
        ("counts", json!("no")),
    ] {
        let mut body = json!({"note": "fine", "counts": false});
        body[field] = value;
        assert_eq!(game.change(body.clone()).refused(400, "bad_request")["field"], field);
        (body["kind"], body["players"]) = (json!("komet"), json!(THREE));
        assert_eq!(table.post("/games", body).refused(400, "bad_request")["field"], field);
    }
    assert_eq!(everything(&table), before);
    game.change(json!({"note": "😀".repeat(500)})).ok();
}
