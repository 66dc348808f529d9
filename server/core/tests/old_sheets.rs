//! Spreadsheets as people really save them.

use fastrand::Rng;
use kortbord_core::api::{AddedGames, Line, Problem, RowType, SheetScores, SheetTerms};
use kortbord_core::id::Token;
use kortbord_core::table::{self, Conditions, MemoryTable, Start, TableState};
use kortbord_core::text::Language::{self, English};
use kortbord_core::view::{self, Separator};
use kortbord_core::{old_sheet, text};
use serde_json::json;

const CLEAN: &str = "Åsa,Björn,Cia\n12,-3,0\n17,5,40\n0,1200,7\n";
const DEALS: &str = "Åsa 12 Björn -3 Cia 0 | Åsa 17 Björn 5 Cia 40 | Åsa 0 Björn 1200 Cia 7";

fn start(table: &MemoryTable) -> Start {
    let (id, today) = (Token([table.games.len() as u8; 10]), "2026-07-15".parse().unwrap());
    Start { id, at: Default::default(), today, idempotency: None, is_kept: false }
}

fn table() -> MemoryTable {
    MemoryTable::new(Token([0; 10]))
}

fn add(
    table: &mut MemoryTable,
    file: &[u8],
    scores: Option<SheetScores>,
) -> Result<AddedGames, Box<Problem>> {
    let terms = SheetTerms { scores, ..SheetTerms::default() };
    let added = old_sheet::add(table, (file, &terms), start(table), English);
    added.map(|it| table.keep(it)).map_err(|why| text::problem(&why, English).into())
}

#[track_caller]
fn read(file: impl AsRef<[u8]>, scores: Option<SheetScores>) -> AddedGames {
    let file = file.as_ref();
    add(&mut table(), file, scores)
        .unwrap_or_else(|why| panic!("{}: {}", String::from_utf8_lossy(file), why.detail))
}

fn deals(added: &AddedGames) -> String {
    let rows =
        added.sheet.iter().flat_map(|it| &it.rows).filter(|it| it.row_type != RowType::Seating);
    let rows = rows.map(|row| {
        Vec::from_iter(row.changes.iter().map(|(who, n)| format!("{who} {n}"))).join(" ")
    });
    Vec::from_iter(rows).join(" | ")
}

#[test]
fn ordinary_sheets_give_the_same_game_as_a_clean_one() {
    let semicolons = CLEAN.replace(',', ";");
    let utf16 = format!("\u{feff}{}", CLEAN.replace(',', "\t"));
    let mut files = vec![
        encoding_rs::WINDOWS_1252.encode(&semicolons.replace('\n', "\r\n")).0.into_owned(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let texts = [
        CLEAN,
        &format!("\u{feff}sep=;\n{semicolons}"),
        &CLEAN.replace('\n', "\r"),
        &CLEAN.replace(',', " , "),
        &CLEAN.replace('\n', ",,\n\n,,,\n"),
        &format!("Plump, på fjället;;\nÅr;2019\n\n{semicolons}Kul kväll!"),
        "\"Åsa\",\"Björn\",\"Cia\"\n\"12\",\"−3\",\"0\"\n12+5,'+5,=50-10\n0,1\u{a0}200,7",
        "Åsa;Björn;Cia\n12,00;–3,00;0,00\n10 + 7;5,0;40\n0;1 200;7",
        ",,,,\n,Giv,Åsa,Björn,Cia\n,1,12,-3,0\n,2,17,5,40\n,3,0,1200,7\n,4,,,\n,5,,,",
        ",Åsa,Björn,Cia\n1.,12,-3,0\n2.,17,5,40\n3.,0,1200,7",
        "#,Kort,Åsa,Björn,Cia,Summa,Notat\n1,10,12,-3,0,9,\n2,9,17,5,40,62,Oj\n3,8,0,1200,7,1207,",
        "Dag;Åsa;Björn;Cia\n2026-07-12;12;-3;0\n2026-07-13;17;5;40\n2026-07-14;0;1200;7",
        "Plump,Åsa,Björn,Cia\nRunde 1,12,-3,0\nRunde 2,17,5,40\nRunde 3,0,1200,7",
        "Namn,Åsa,Björn,Cia,Vem som bjöd\n1,12,-3,0,Åsa\n2,17,5,40,Cia\n3,0,1200,7,Cia",
        "Plump\nSpelare,1,2,3\nÅsa,12,17,0\nBjörn,-3,5,1200\nCia,0,40,7",
        "Åsa\t12\t17\t0\nBjörn\t-3\t5\t1200\nCia\t0\t40\t7",
        "Name,Hearts,Spades,Clubs\nÅsa,12,17,0\nBjörn,-3,5,1200\nCia,0,40,7",
        "Namn,1,2,3,Minne\nÅsa,12,17,0,Trött\nBjörn,-3,5,1200,Bjöd högt\nCia,0,40,7,",
        ",R1,R2,R3\nÅsa,12,17,0\nBjörn,-3,5,1200\nCia,0,40,7",
    ];
    files.extend(texts.map(|it| it.as_bytes().to_vec()));
    for file in files {
        let shown = String::from_utf8_lossy(&file).into_owned();
        assert_eq!(deals(&read(&file, Some(SheetScores::PerDeal))), DEALS, "{shown}");
        assert_eq!(add(&mut table(), &file, None).expect_err(&shown).code, "ambiguous", "{shown}");
    }
}

#[test]
fn totals_are_checked_and_not_added_and_prove_what_the_cells_are() {
    for file in [
        "Giv,Åsa,Björn,Cia\n1,12,-3,0\n2,17,5,40\n3,0,1200,7\nSumma,29,1202,47\nPlats,3,1,2\nVinnare,Björn",
        "Giv,Åsa,Björn,Cia\n1,12,-3,0\n2,29,2,40\n3,29,1202,47\nS:a,29,1202,47",
        "Giv,Åsa,Björn,Cia\n1,12,-3,0\n2,17,5,40\n3,0,1200,7\n,29,1202,47",
        "Giv,Åsa,Björn,Cia\n1,12,-3,0\n2,29,2,40\n3,29,1202,47\n\n,29,1202,47",
        "Åsa,Björn,Cia\n12,-3,0\n17,5,40\n0,1200,7\n29,1202,47",
        "Giv,Åsa,Björn,Cia\n1,12,-3,0\n2,17,5,40\n3,0,1200,7\n6,29,1202,47",
        "Giv,Åsa,Björn,Cia\n1,12,-3,0\n2,17,5,40\n3,0,1200,7\nEfter 3 givar,29,1202,47",
        "Åsa,Björn,Cia\n12,-3,0\n17,5,40\n0,1200,7\nTotalt\n29,1202,47",
        "Åsa,Björn,Cia,\n12,-3,0,\n17,5,40,\n0,1200,7,\n29,1202,47,Total",
        ",Åsa,Björn,Cia\nTotal,29,1202,47\n1,12,-3,0\n2,17,5,40\n3,0,1200,7",
        "Sum,29,1202,47\n,Åsa,Björn,Cia\n1,12,-3,0\n2,17,5,40\n3,0,1200,7",
        ",Åsa,Björn,Cia\n1,12,-3,0\n2,17,5,40\nSum so far,29,2,40\n3,0,1200,7\nSum,29,1202,47",
        "Navn;Runde 1;Runde 2;Runde 3;Til sammen\nÅsa;12;17;0;29\nBjörn;-3;5;1200;1202\nCia;0;40;7;47",
        "Spelare;1;2;3;Totalt\nÅsa;12;29;29;29\nBjörn;-3;2;1202;1202\nCia;0;40;47;47\nSumma;9;71;1278;1278",
    ] {
        let added = read(file, None);
        assert_eq!(deals(&added), DEALS, "{file}");
        assert!(added.text.contains("Its totals are right"), "{file}");
    }
    let running = "Åsa,Björn,Cia\n12,-3,0\n29,2,40\n29,1202,47\n";
    for file in [running, &format!("{running}29,1202,47")] {
        assert_eq!(deals(&read(file, Some(SheetScores::Totals))), DEALS);
        assert_eq!(add(&mut table(), file.as_bytes(), None).unwrap_err().code, "ambiguous");
    }
}

#[test]
fn blanks_bonuses_a_start_and_odd_names_come_in_as_they_are_meant() {
    use SheetScores::*;
    for (file, scores, expected) in [
        ("A,B,X\n1,2,\n-,4,5\n6,x,7", PerDeal, "A 1 B 2 | B 4 X 5 | A 6 X 7"),
        ("A,B,C\n1,2,\n,6,5\n7,,12", Totals, "A 1 B 2 | B 4 C 5 | A 6 C 7"),
        ("A,B,C\n10,,\n,5,5", PerDeal, "A 10 B 0 C 0 | A 0 B 5 C 5"),
        (",A,B\n1,5,6\nBonus,,50\n2,1,1", PerDeal, "A 5 B 6 | B 50 | A 1 B 1"),
        (",A,B\nStart,50,50\n1,0,30\n2,-9,25", Totals, "A -50 B -20 | A -9 B -5"),
        ("Dag,Bo\n1,5\n2,9\n3,4", PerDeal, "Dag 1 Bo 5 | Dag 2 Bo 9 | Dag 3 Bo 4"),
        (",A,B\n1,5,6\n2,5,6\n3,10,12", PerDeal, "A 5 B 6 | A 5 B 6 | A 10 B 12"),
        ("Player 1,Player 2\n3,5", PerDeal, "Player 1 3 Player 2 5"),
        ("Namn,Poäng\nA,30\nB,45", PerDeal, "A 30 B 45"),
        (",A,B\nEttor,3,2\nTvåor,4,8", PerDeal, "A 3 B 2 | A 4 B 8"),
        ("\"Ek, Bo\",'=Cia\n3,5", PerDeal, "Ek, Bo 3 =Cia 5"),
    ] {
        assert_eq!(deals(&read(file, Some(scores))), expected, "{file}");
    }
    let sat_out_last = read("A,B,C\n1,2,30\n1,2,", Some(PerDeal)).game.unwrap();
    assert_eq!(sat_out_last.winners, ["C"]);
    let left_out = read("A,B,C\n1,2,\n3,4,", Some(PerDeal));
    assert!(left_out.text.contains("“C” has no numbers"), "{}", left_out.text);
}

#[test]
fn its_title_becomes_the_note_and_its_first_sure_date_the_day() {
    for (file, day, note) in [
        ("Påsk i Sälen;12 april 2025\nA;B\n1;2", "2025-04-12", Some("Påsk i Sälen")),
        ("Datum,A,B\n2024-02-03 19:30:00,1,2", "2024-02-03", None),
        ("A,B,Dato\n1,2,2024-02-03", "2024-02-03", None),
        ("Date,A,B\n01/02/2024,1,2", "2026-07-15", None),
        ("Spelare,1\nA,1\nB,2", "2026-07-15", None),
    ] {
        let added = read(file, None);
        assert_eq!(added.text.contains("no sure date"), day == "2026-07-15", "{file}");
        let game = added.game.unwrap();
        assert_eq!((&*game.played_on, game.note.as_deref()), (day, note), "{file}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_row_its_column_and_the_cause() {
    let thirteen =
        format!("{}\n{}", Vec::from_iter(('A'..='M').map(String::from)).join(","), "1,".repeat(13));
    for (file, place, cause) in [
        ("A,B\n\n\n1,tolv\n3,4", (4, 2), "“tolv” for B is not a number"),
        ("\"Två\nrader\"\r\n\r\nA,B\r\n1,2\r\n12p,4", (5, 1), "“12p” for A is not a number"),
        ("A;B\n1,5;2", (2, 1), "“1,5” for A is not a plain whole"),
        ("A;B;C\n1.5;2;3\n2.5;4;4", (2, 1), "“1.5” for A"),
        ("A,B\n1,\"1,200\"", (2, 2), "not a plain whole"),
        ("A,B\n1,2\n3,2026-12-05", (3, 2), "is a date"),
        ("A,B\n1,2\n3,12 5", (3, 2), "not a number"),
        ("A,B\n1,2\n3,#REF!", (3, 2), "not a number"),
        (",1,2\nA,1,2\nB,3,?", (3, 3), "“?” for B"),
        ("A,B\n1,2000000", (2, 2), "The points for B must be"),
        (
            ",A,B\n1,10,5\n2,3,4\nSum,13,8",
            (4, 3),
            "The total for B is 8, but the deals add up to 9",
        ),
        (",A,B\n1,10,5\n2,13,9\nSum,13,8", (4, 3), "the running total is 9"),
        (",A,B\n1,10,5\n2,3,4\nSum,13,9\nKronor,26,18", (5, 2), "after the totals"),
        ("A,B\n9,4\n8,3\n7,2\n24,10", (5, 1), "could be a deal, or the totals"),
        ("A,B\n1,0\n0,1\n1,1", (4, 1), "could be a deal, or the totals"),
        ("A,B\n1,2\n3,4\nA,B\n5,6", (4, 1), "as if another game began"),
        ("A,B\n1,2\nC,D\n5,6\n7,8", (2, 1), "before the names"),
        ("A,,B\n1,5,2\n3,9,4", (1, 2), "no name for them"),
        (",A,B\n1,1,2\n9,3,4", (1, 1), "no name for them"),
        ("Hm,A,B\n1,1,2\n2,1,2\n3,1,2\n4,1,2\n5,1,2", (1, 1), "could be a player"),
        ("Bo,A,bo\n7,2,3", (1, 3), "bo is listed twice"),
        (&thirteen, (2, 1), "2 to 12 players"),
    ] {
        let problem = add(&mut table(), file.as_bytes(), None).expect_err(file);
        assert!(problem.detail.contains(cause), "{file}: {}", problem.detail);
        assert_eq!(problem.row.zip(problem.column), Some(place), "{file}: {}", problem.detail);
    }
    let long = format!("A,B\n{}", "1,2\n".repeat(2001));
    for (file, cause) in [
        (&b"PK\x03\x04\x14\0"[..], "Save the sheet as CSV, or copy its cells"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save the sheet as CSV"),
        (b"<!DOCTYPE html><td a=\"1,2\">", "Save the sheet as CSV"),
        (b"1,2\n3,4", "two names or more"),
        (b"Anna Bo\n1 2", "commas, semicolons or tabs"),
        (b"", "two names or more"),
        (b"A\0,\0B\0", "plain text in UTF-8"),
        (long.as_bytes(), "2000 deals"),
    ] {
        assert!(add(&mut table(), file, None).unwrap_err().detail.contains(cause), "{cause}");
    }
}

fn say(table: &mut MemoryTable, text: &str) -> bool {
    let (id, line) = (table.games[0].game.origin.id, Line { text: text.to_owned(), forms: None });
    let said = table::say(table, id, (&line, English), &Conditions::default(), Default::default());
    said.map(|it| table.keep(it)).is_ok()
}

#[test]
fn the_same_sheet_adds_nothing_however_it_is_saved_and_whatever_has_happened_since() {
    let mut table = table();
    assert_eq!(add(&mut table, CLEAN.as_bytes(), Some(SheetScores::PerDeal)).unwrap().added, [1]);
    let turned = "Cia;0;40;7\nÅsa;12;17;0\nBjörn;-3;5;1200";
    assert_eq!(add(&mut table, turned.as_bytes(), None).unwrap().already, [1]);
    assert!(say(&mut table, "points Cia=1 --amend 2"));
    let rename = serde_json::from_value(json!({"from": "Cia", "to": "Cecilia"})).unwrap();
    table.keep(table::rename_player(&table, &rename, Default::default()).unwrap());
    assert_eq!(add(&mut table, CLEAN.as_bytes(), None).unwrap().already, [1]);
    let both_ways = b"Player,Eva,Finn\nEva,1,2\nFinn,3,4";
    assert_eq!(add(&mut table, both_ways, Some(SheetScores::PerDeal)).unwrap().added, [2]);
    assert_eq!(add(&mut table, both_ways, Some(SheetScores::PerDeal)).unwrap().already, [2]);
    for other in [CLEAN.replace("40", "41"), CLEAN.replace("Åsa,Björn,Cia", "Ola,Kari,Per")] {
        assert_eq!(
            add(&mut table, other.as_bytes(), Some(SheetScores::PerDeal)).unwrap().added.len(),
            1
        );
    }
}

#[test]
fn the_sheet_of_any_game_of_points_comes_back_as_the_same_scores() {
    let names = [
        "Åsa",
        "a;1;2;3;4;5;6;7;8;9",
        "Total",
        "=Cia",
        "Bo Ek",
        "7",
        "Giv",
        "Dag",
        "Eva",
        "Finn",
        "Gro",
        "Hans",
        "Ida",
        "Jo",
    ];
    for seed in 0..40 {
        let (rng, mut table) = (&mut Rng::with_seed(seed), table());
        let rules = json!({"starts_at": rng.choice([0, 501]), "wins": "lowest"});
        let new = json!({"kind": "points", "players": names[..3], "rules": rules});
        table.keep(
            table::start_game(&table, &serde_json::from_value(new).unwrap(), start(&table))
                .unwrap(),
        );
        assert!(say(&mut table, "1 2 3"));
        for _ in 0..rng.u8(..60) {
            let game = view::game(&table.games[0].game, English);
            let points =
                game.players.iter().map(|it| (it, rng.i8(-30..30))).collect::<serde_json::Value>();
            let (deal, player) = (rng.u32(1..=game.deals_done.max(1)), rng.choice(&game.players));
            let events = match rng.u8(..10) {
                0..=2 => json!([{"type": "seating", "players": rng.choose_multiple(names, 4)}]),
                3 => {
                    json!([{"type": "adjust", "player": player, "points": -7, "reason": "=a (b), c"}])
                }
                4 if game.deals_done > 1 => json!([{"type": "strike", "deal": deal}]),
                5 => json!([{"type": "deal"}]),
                _ => json!([{"type": "deal"}, {"type": "points", "points": points}]),
            };
            let events: Vec<_> = serde_json::from_value(events).unwrap();
            if !say(&mut table, &kortbord_core::notation::writing::request(&events)) {
                say(&mut table, "void");
            }
        }
        let sheet =
            view::sheet(&table.game(Token([0; 10])).unwrap(), Language::ALL[seed as usize % 3]);
        let separator = [Separator::Comma, Separator::Semicolon][seed as usize % 2];
        let file = view::csv(&sheet, separator, Language::ALL[seed as usize % 3]);
        let scores = |standings: &[kortbord_core::api::Standing]| {
            std::collections::BTreeMap::from_iter(
                standings.iter().map(|it| (it.player.clone(), it.score)),
            )
        };
        let back = read(&file, None).game.unwrap();
        assert_eq!(scores(&back.standings), scores(&sheet.standings), "seed {seed}");
        assert_eq!(back.deals_done, view::game(&table.games[0].game, English).deals_done);
    }
}

#[test]
fn a_whole_sheet_is_told_from_a_file_of_entries() {
    for (text, is_sheet) in [
        ("Anna\tBo\n12\t3\n4\t5", true),
        ("12 3\n4 5\n16 8", true),
        ("12\t3\n16\t8\n20\t8", true),
        ("12\t3\n4\t5\n1\t9", false),
        ("1 0\n0 1\n1 1", false),
        ("new points Anna, Bo\n12, 3\n4, 5", false),
        ("Anna 12, Bo 3\n4, 5", false),
    ] {
        assert_eq!(old_sheet::is_pasted(text), is_sheet, "{text}");
    }
}
