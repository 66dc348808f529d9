//! Long requests: they leave other tables alone, see their own at one moment, and fit in memory.
//! The benchmark times them.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use kortbord_core::id::Token;
use kortbord_core::table::{MemoryTable, import, read_export};
use kortbord_core::text::Language;
use kortbord_core::view::{self, Separator};

use super::*;

fn table_of_many_games(server: &Server, games: usize) -> Resource {
    let table = server.table();
    table.start("svarteper", THREE, json!({})).enter("deal + loser Bo");
    let mut file = table.get("/export").ok();
    file["games"] = vec![file["games"][0].clone(); games].into();
    server.imported(&file)
}

#[test]
fn an_export_and_the_standings_during_a_rename_have_one_of_the_names() {
    let server = Server::start();
    let (table, done) = (table_of_many_games(&server, 300), AtomicBool::new(false));
    let seen = thread::scope(|scope| {
        scope.spawn(|| {
            for [from, to] in [["Anna", "Ylva"], ["Ylva", "Anna"]].repeat(5) {
                table.rename(from, to).ok();
            }
            done.store(true, SeqCst);
        });
        let reads = ["/export", "/standings", "/games?limit=1000"].into_iter().cycle();
        let names = |path| {
            let text = table.get(path).text;
            ["Anna", "Ylva"].map(|name| text.contains(name))
        };
        Vec::from_iter(reads.take_while(|_| !done.load(SeqCst)).map(names))
    });
    assert!(seen.iter().all(|[old, new]| old != new), "{seen:?}");
    assert!(seen.contains(&[true, false]) && seen.contains(&[false, true]));
}

/// With 50 amendments of 1,000 deals in each, the other table's entries would have to wait for all.
#[test]
fn another_table_plays_on_during_long_batches() {
    let (server, _, long) = sit_down("komet", THREE, json!({"laps": 1000}));
    let deals = vec![[event("deal"), event("tally Anna Bo=1 Cia=2")]; 500].concat();
    (0..2).for_each(|_| _ = long.batch(&deals).ok());
    let batch = json!({"events": vec![event("tally Bo Anna=1 Cia=2 amends:1"); 50]});
    let other = server.table().start("komet", THREE, json!({}));
    let entries = thread::scope(|scope| {
        let busy = [(); 3]
            .map(|()| scope.spawn(|| long.post("/events/batch?dry_run=true", batch.clone()).ok()));
        let mut entries = 0;
        while busy.iter().any(|thread| !thread.is_finished()) {
            other.enter("transfer Anna Bo 1");
            entries += 1;
        }
        entries
    });
    assert!(entries > 6, "{entries}");
}

/// Struck deals lie at the start, the end, and on both sides of a break between pieces.
#[test]
fn a_sheet_that_comes_in_pieces_is_the_whole_sheet() {
    let (_server, table, game) = sit_down("svarteper", THREE, json!({"laps": 1000}));
    game.batch(&vec![[event("deal"), event("loser Bo")]; 261].concat()).ok();
    for deal in [261, 131, 129, 1] {
        game.record(json!({"type": "strike", "deal": deal})).ok();
    }
    for rows in [257, 256] {
        let file = read_export(table.get("/export").text.as_bytes()).unwrap();
        let id = Token::parse(game.id()).unwrap();
        let mut whole = MemoryTable::new(id);
        whole.keep(import(file, id, &mut || id).unwrap());
        let sheet = view::sheet(&whole.games[0].game, Language::English);
        assert_eq!(sheet.rows.len(), rows);
        assert!(game.get("/sheet").text == serde_json::to_string(&sheet).unwrap());
        let csv = view::csv(&sheet, Separator::Comma, Language::English);
        assert!(game.get("/sheet.csv").text.as_bytes() == csv);
        game.record(json!({"type": "strike", "deal": 200})).ok();
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn the_longest_sheet_takes_under_200_megabytes() {
    let names = Vec::from_iter(('😀'..).take(40).map(|face| face.to_string().repeat(40)));
    let (server, _, game) = sit_down("komet", &[&names[0], &names[1]], json!({}));
    let transfer =
        |two: &[String]| json!({"type": "transfer", "from": two[0], "to": two[1], "chips": 1});
    for two in names.chunks(2) {
        game.batch(&[json!({"type": "seating", "players": two}), transfer(two)]).ok();
    }
    (0..49).for_each(|_| _ = game.batch(&vec![transfer(&names[38..]); 1000]).ok());
    let patience = std::time::Duration::from_secs(600);
    for path in ["/sheet", "/sheet.csv"] {
        let mut reply = game.request("GET", path).timeout(patience).send().unwrap();
        assert!(reply.copy_to(&mut std::io::sink()).unwrap() > 20_000_000);
    }
    assert!(server.peak_megabytes() < 200, "{} MB", server.peak_megabytes());
}
