//! Spreadsheets that are brought in. The core's tests have the ways in which they are saved.

use super::*;

const PLAIN: &str = "Anna;Bo\n12;-3\n5+5;40\n";

fn sheet(
    table: &Resource,
    query: &str,
    file: impl Into<Vec<u8>>,
) -> reqwest::blocking::RequestBuilder {
    let request = table.request("POST", &format!("/import{query}"));
    request.header("content-type", "text/csv; charset=utf-8").body(file.into())
}

#[test]
fn a_sheet_is_asked_about_previewed_saved_and_never_added_twice() {
    let mut server = Server::start();
    let table = server.table();
    let doubt = refused_in_three(sheet(&table, "", PLAIN), 422, "ambiguous");
    assert!(
        text(&doubt["detail"])
            .contains("come to Bo 37, Anna 22. As running totals they end at Bo 40, Anna 10")
    );

    let query = "?scores=per_deal&title=Plump&wins=lowest&played_on=12%20juli%202025";
    let preview = send(sheet(&table, &format!("{query}&dry_run=true"), PLAIN)).ok();
    assert_has(&preview, json!({"added": [1], "dry_run": true}));
    assert_eq!((scores(&preview["sheet"]), table.all("games").len()), ("Anna 22, Bo 37".into(), 0));

    let saved = send(sheet(&table, query, PLAIN)).ok();
    assert_eq!(saved["sheet"]["rows"], preview["sheet"]["rows"]);
    server.restart();
    let game = table.game_of(&saved["game"]);
    assert_has(&game.now(), json!({"number": 1, "winners": ["Anna"], "played_on": "2025-07-12"}));
    assert_has(&table.get("/standings").ok()["points"][0], json!({"title": "Plump", "wins": 1}));
    for again in [PLAIN, &game.get("/sheet.csv").text] {
        assert_has(&send(sheet(&table, "", again)).ok(), json!({"added": [], "already": [1]}));
    }
    assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
}

#[test]
fn a_file_that_is_no_such_sheet_is_refused_and_changes_nothing() {
    let (_server, table, game) = komet();
    game.enter("deal + tally Bo Anna=3 Cia=4");
    let before = everything(&table);
    let typo = refused_in_three(sheet(&table, "", "Anna,Bo\n\n1,2\n3,fyra"), 422, "not_understood");
    assert_has(&typo, json!({"row": 4, "column": 2, "word": "fyra"}));
    assert!(text(&typo["detail"]).starts_with("Row 4, column B: “fyra” for Bo"));
    let workbook = [&b"PK\x03\x04"[..], &[0; 3 << 20]].concat();
    let as_json = |query: &str, file: &str| {
        table.request("POST", &format!("/import{query}")).body(file.to_owned())
    };
    for (request, status, code, cause) in [
        (sheet(&table, "", workbook), 422, "not_understood", "Save the sheet as CSV"),
        (sheet(&table, "", game.get("/sheet.csv").text), 422, "not_understood", "a game for chips"),
        (sheet(&table, "", "1,2\n".repeat(300_000)), 413, "too_large", "1 MiB"),
        (sheet(&table, "?keep=file", PLAIN), 400, "bad_request", "Leave out keep"),
        (sheet(&table, "?scores=both", PLAIN), 400, "bad_request", "scores"),
        (as_json("", PLAIN), 400, "bad_request", "as text/csv"),
        (as_json("?wins=lowest", &table.get("/export").text), 400, "bad_request", "Leave out wins"),
    ] {
        let detail = text(&send(request).refused(status, code)["detail"]);
        assert!(detail.contains(cause), "{detail}");
    }
    assert_eq!(everything(&table), before);
}

#[test]
fn an_export_can_be_tried_too() {
    let (server, table, _) = komet();
    let other = server.table();
    let tried = send(other.request("POST", "/import?dry_run=true").body(table.get("/export").text));
    assert_has(&tried.ok(), json!({"added": [1], "dry_run": true}));
    assert_eq!(other.all("games").len(), 0);
}
