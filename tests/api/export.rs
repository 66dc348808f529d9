//! A table out, and in again.

use super::*;

/// A table with every kind of event in it, and a deal left open.
pub fn a_well_used_table(server: &Server) -> Resource {
    let table = server.table();
    table.change(json!({"name": "Påske på hytta"})).ok();
    table.start("komet", &["Åsa", "Bjørn", "Cia"], json!({"stakes": {"AD": 9}})).enter(
        "deal + tally Bjørn Åsa=3 Cia=4 comet_holder:Cia AD:Cia; seating Åsa Dag; undo; \
         deal; play Cia 4H; stop overrule; recount Åsa=25 Bjørn=25 Cia=1; play Cia KD; \
         comet_held Åsa; tally Cia Åsa=1 Bjørn=2 amends:1; transfer Åsa Cia 2 glögg; finish; \
         extend 1; deal; void; deal; claim Åsa QD; comet_played",
    );
    let pictures = table.start("svarteper", &["Åsa", "Ola"], json!({"variant": "pictures"}));
    pictures.enter("deal; pair Ola räv räv; pair Åsa; draw; loser Ola; loser Åsa amends:1");
    table
}

#[test]
fn an_import_is_a_new_table_with_nothing_lost() {
    let mut server = Server::start();
    let table = a_well_used_table(&server);
    table.start("svarteper", THREE, json!({"variant": "old_maid", "removed": "QH"}));
    let (file, original) = (table.as_watcher().get("/export"), everything(&table));
    assert!(!file.text.contains(&table.key) && !file.text.contains(&table.as_watcher().key));
    let made = server.import(file.text);
    assert_eq!((made.status, &made.json["name"]), (201, &json!("Påske på hytta")));
    let copy = server.table_of(&made.json);
    assert!(copy.path != table.path && copy.key != table.key);
    assert_eq!(everything(&copy), original);
    server.restart();
    assert_eq!(everything(&copy), original);

    let newest = &copy.all("games")[1];
    table.game_of(newest).get("").refused(404, "not_found");
    assert_eq!(scores(&copy.game_of(newest).enter("undo")["game"]), "Åsa 0, Ola 1");
    assert_eq!(copy.start("komet", THREE, json!({})).now()["number"], 4);
    assert_eq!(everything(&table), original);
}

#[test]
fn a_file_imports_the_same_however_an_editor_saved_it() {
    let server = Server::start();
    let export = a_well_used_table(&server).get("/export").ok();
    let file = format!("{export:#}\n");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let curly = file.split('"').zip(['“', '”'].into_iter().cycle());
    let mut curly: String = curly.map(|(part, quote)| format!("{part}{quote}")).collect();
    curly.pop();
    let saved: [(&str, Vec<u8>); 8] = [
        ("BOM", format!("\u{feff}{file}").into()),
        ("CRLF and blank lines", file.replace('\n', "\r\n\r\n").into()),
        ("UTF-16 LE", utf16(&format!("\u{feff}{file}"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&format!("\u{feff}{file}"), u16::to_be_bytes)),
        ("curly quotes in Windows-1252", encoding_rs::WINDOWS_1252.encode(&curly).0.into()),
        ("curly quotes under a comment", format!("// \"Påske\"\n{curly}").into()),
        ("numbers as floats", file.replace(": 1,", ": 1.0,").into()),
        ("comments", format!("# Påske\n{}", file.replacen('\n', "\n  // 2026\n", 3)).into()),
    ];
    for (how, bytes) in saved {
        let made = server.import(bytes);
        assert_eq!(made.status, 201, "{how}: {}", made.text);
        assert_eq!(server.table_of(&made.json).get("/export").ok(), export, "{how}");
    }
    let problem = server.import(utf16(&file, u16::to_le_bytes)).refused(400, "bad_request");
    assert!(text(&problem["detail"]).contains("encoding"), "with no mark: {problem}");
    let capitals = server.import(file.replace("\"kind\"", "\"Kind\"")).refused(400, "bad_request");
    assert_eq!(capitals["field"], "games[0].Kind");
}

#[test]
fn a_tampered_file_is_refused_whole_and_told_where() {
    let mut server = Server::start();
    let export = a_well_used_table(&server).get("/export").ok();
    let tally = "/games/0/requests/0/events/1";
    for (place, value, code, hint) in [
        ("/format", json!("other"), "bad_request", "not a table exported"),
        ("/version", json!(4), "bad_request", "newer Kortbord"),
        ("/version", json!(4.0), "bad_request", "newer Kortbord"),
        ("/version", json!(1.5), "bad_request", "version"),
        ("/version", json!(0), "bad_request", "version"),
        ("/name", json!("a\nb"), "bad_request", "name"),
        ("/games/1/created_at", json!("yesterday"), "bad_request", "game 2"),
        ("/games/1/requests/2/at", json!("1066-10-14T09:00:00Z"), "bad_request", "entry 3"),
        ("/games/1/requests/2/events", json!([]), "bad_request", "entry 3"),
        ("/games/1/players", json!(["Ola", "OLA"]), "bad_setup", "game 2"),
        ("/games/1/kind", json!("komet"), "bad_setup", "game 2"),
        ("/games/0/rules/starting_chips", json!(1_000_001), "bad_request", "Starting chips"),
        ("/games/0/requests/0/events", json!([event("undo")]), "nothing_to_undo", "entry 1"),
        (tally, event("undo"), "bad_request", "entry 2"),
        (tally, event("tally Bjørn Åsa=30 Cia=4"), "impossible_count", "entry 2"),
        (tally, event("tally Eva Åsa=3 Cia=4"), "unknown_player", "Eva"),
        (tally, event("tally Bjørn Åsa=3 Cia=4 chips:9"), "bad_request", "events[1].chips"),
    ] {
        let mut file = export.clone();
        *file.pointer_mut(place).unwrap() = value;
        let request = server.request("POST", "/v1/tables/import").json(&file);
        let problem =
            refused_in_three(request, if code == "bad_request" { 400 } else { 422 }, code);
        let detail = text(&problem["detail"]);
        assert!(detail.contains(hint) && !detail.contains("are sure"), "{place}: {detail}");
    }
    let whole = export.to_string();
    for cut in [0, 1, whole.len() - 1] {
        server.import(&whole[..cut]).refused(400, "bad_request");
    }

    server.kill();
    let mut tables = crate::harness::kortbord();
    let tables = tables.args(["tables", "--data"]).arg(server.data()).output().unwrap();
    assert_eq!(
        String::from_utf8(tables.stdout).unwrap().lines().count(),
        2,
        "a heading and a table"
    );
}
