//! The score sheet, as JSON and for a spreadsheet.

use super::*;

fn cells(reply: Reply, separator: u8) -> Vec<Vec<String>> {
    let file = reply.text.strip_prefix('\u{feff}').expect("a byte-order mark");
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(separator).flexible(true);
    let lines = reader.from_reader(file.as_bytes()).into_records();
    lines.map(|line| line.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn the_payments_explain_every_chip() {
    let (_server, _, game) = komet();
    game.enter(
        "deal + tally Bo Anna=3 Cia=4 comet_holder:Cia AD:Cia; seating Anna Bo Cia Dag; \
         transfer Dag Bo 2 kaffe; deal; claim Dag KD",
    );
    let sheet = game.get("/sheet").ok();
    let rows = list(&sheet["rows"]);
    assert_eq!(column(rows, "type"), json!(["deal", "seating", "transfer", "open_deal"]));
    let payments = rows.iter().flat_map(|row| list(&row["payments"]));
    let facts =
        |it: &Value| json!([it["reason"], it["from"], it["to"], it["chips"], it["doubled"]]);
    assert_eq!(
        payments.map(facts).collect::<Value>(),
        json!([
            ["dealing", "Anna", null, 15, false],
            ["stake", null, "Cia", 5, false],
            ["cards_left", "Anna", "Bo", 3, false],
            ["cards_left", "Cia", "Bo", 8, true],
            ["transfer", "Dag", "Bo", 2, false],
            ["dealing", "Bo", null, 15, false],
            ["stake", null, "Dag", 8, false],
        ])
    );
    assert_has(
        &rows[0],
        json!({"winner": "Bo", "cards_left": {"Anna": 3, "Cia": 4}, "comet_holder": "Cia",
               "stakes_taken": {"AD": "Cia"}, "changes": {"Anna": -18, "Bo": 11, "Cia": -3}}),
    );
    assert_eq!(game.now()["last_deal"], rows[0]);
    assert!(text(&rows[2]["text"]).contains("kaffe"));
    assert_eq!(rows[3]["scores"], json!({"Anna": 82, "Bo": 98, "Cia": 97, "Dag": 106}));
    assert_eq!(star(&rows[3]["stakes"]), [5, 0, 6, 4, 2]);
}

#[test]
fn negative_totals_and_leftover_stakes_are_the_same_in_every_view() {
    let (_server, table, game) =
        sit_down("komet", &["Åsa", "Bjørn", "C"], json!({"starting_chips": 0}));
    let over = game.enter("deal + tally Bjørn Åsa=3 C=4 comet_holder:C; finish")["game"].take();
    assert_eq!(scores(&over), "Bjørn 11, C -8, Åsa -18");
    assert_eq!(star(&over["komet"]["stakes"]), [5, 4, 3, 2, 1]);
    assert_eq!(everything(&table)["games"][0]["sheet"]["stakes"], over["komet"]["stakes"]);

    let csv = game.get("/sheet.csv");
    assert_eq!(csv.headers["content-type"], "text/csv; charset=utf-8");
    assert_eq!(csv.text.matches("\r\n").count(), 2);
    let csv = cells(csv, b',');
    assert_eq!(csv[0][..6], ["Deal", "Dealer", "Åsa", "Bjørn", "C", "Star"]);
    assert_eq!(csv[1][..9], ["1", "Åsa", "-18", "11", "-8", "15", "-18", "11", "-8"]);
    assert_eq!(cells(game.get("/sheet.csv?separator=semicolon"), b';'), csv);
    let swedish = send(game.request("GET", "/sheet.csv").header("accept-language", "sv"));
    assert_eq!(cells(swedish, b',')[0][..2], ["Giv", "Givare"]);
}

#[test]
fn no_name_or_reason_becomes_a_formula_whichever_separator_the_spreadsheet_expects() {
    let names = ["=1+1", "+A1", "-A1", "@SUM(A1)", "a;=1", "b, =1", "\"=1\"", "c;\"=1"];
    let (_server, _, game) = sit_down("komet", &names, json!({}));
    for name in &names[1..] {
        let fine = json!({"type": "transfer", "from": name, "to": names[0], "chips": 1,
                          "reason": "x;=2,@3"});
        game.batch(&[json!({"type": "deal", "dealer": name}), fine]).ok();
        game.enter("void");
    }
    game.enter("deal");
    for written in ["comma", "semicolon"] {
        for read in [b',', b';'] {
            let cells = cells(game.get(&format!("/sheet.csv?separator={written}")), read).concat();
            let formula = |cell: &&String| {
                cell.trim().starts_with(['=', '+', '-', '@'])
                    && !cell[1..].starts_with(|c: char| cell.starts_with('-') && c.is_ascii_digit())
            };
            assert_eq!(cells.iter().find(formula), None);
            assert!(cells.iter().any(|cell| cell.contains("'=1+1")));
        }
    }
}

#[test]
fn a_svarteper_sheet_counts_losses_and_has_no_star() {
    let (_server, _, game) = sit_down("svarteper", &["Ola", "Kari"], json!({}));
    assert_eq!(cells(game.get("/sheet.csv"), b',').len(), 1);
    game.enter("deal + loser Ola; deal + loser Ola; loser Kari amends:1; seating Kari Per");
    let csv = cells(game.get("/sheet.csv"), b',');
    assert_eq!(csv[0][..6], ["Deal", "Dealer", "Ola", "Kari", "Per", "Change for Ola"]);
    assert_eq!(csv[1][..5], ["1", "Ola", "0", "1", ""]);
    assert_eq!(csv[1][8..], ["Changed.", "Kari was left with Svarteper."]);
    assert_eq!(csv[3][..5], ["", "", "1", "1", "0"]);
}
