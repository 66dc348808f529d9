//! Games and tables filled to their limits. Each can still be ended, exported and imported.

use std::time::Duration;

use super::*;

const PATIENCE: Duration = Duration::from_secs(600);

fn export(table: &Resource) -> String {
    let reply = table.request("GET", "/export").timeout(PATIENCE).send().unwrap();
    reply.error_for_status().unwrap().text().unwrap()
}

fn import(server: &Server, file: String) -> Reply {
    send(server.request("POST", "/v1/tables/import").timeout(PATIENCE).body(file))
}

#[track_caller]
fn assert_imports(server: &Server, table: &Resource) {
    let file = export(table);
    println!("an export of {} bytes", file.len());
    assert!(file.len() <= 64 << 20);
    assert!(export(&server.table_of(&import(server, file.clone()).ok())) == file);
}

/// Repeats `events` until there is no room for them once more.
fn fill(game: &Resource, events: &[Value]) {
    for times in [250, 50, 10, 1] {
        let batch = vec![events; times].concat();
        let refusal = std::iter::repeat_with(|| game.batch(&batch)).find(|it| it.status != 200);
        refusal.unwrap().refused(413, "too_large");
    }
}

#[test]
#[ignore = "slow"]
fn a_game_holds_fifty_thousand_entries_and_can_then_be_finished() {
    let (server, table, game) = komet();
    game.enter("deal + play Bo AH");
    fill(&game, &[event("stop")]);
    assert_eq!(game.now()["seq"], 50_000);
    refused_in_three(game.entry("stop"), 413, "too_large");
    assert_eq!(game.enter("void; finish")["game"]["phase"], "finished");
    table.start("komet", THREE, json!({})).enter("deal");
    assert_imports(&server, &table);
}

#[test]
#[ignore = "slow"]
fn a_table_holds_ten_thousand_games() {
    let (server, table, _) = komet();
    let mut file = table.get("/export").ok();
    file["games"] = vec![file["games"][0].clone(); 10_001].into();
    import(&server, file.to_string()).refused(413, "too_large");
    file["games"].as_array_mut().unwrap().truncate(9_999);
    let table = server.table_of(&import(&server, file.to_string()).ok());
    let last = table.start("komet", THREE, json!({}));
    let one_more =
        table.request("POST", "/games").json(&json!({"kind": "komet", "players": THREE}));
    refused_in_three(one_more.try_clone().unwrap(), 413, "too_large");
    last.delete("").ok();
    send(one_more).ok();
    assert_imports(&server, &table);
}

/// Fills a table under short names, and then gives everyone one of the longest: 160 bytes.
fn the_largest_table_imports(lines: &str) {
    let players: Vec<_> = "A B C D E F G H I J K L".split(' ').collect();
    let (server, table, game) = sit_down("komet", &players, json!({"laps": 1000}));
    fill(&game, &lines.split("; ").map(event).collect::<Vec<_>>());

    // Entered one at a time, each has its own time stamp, and takes more room.
    let mut file: Value = export(&table).parse().unwrap();
    let events = list(&file["games"][0]["requests"]).iter().flat_map(|it| list(&it["events"]));
    let singles = events.map(|it| json!({"at": "2026-01-31T19:30:00.123456789Z", "events": [it]}));
    file["games"][0]["requests"] = singles.collect();
    let table = server.table_of(&import(&server, file.to_string()).ok());
    let game = table.game_of(&table.all("games")[0]);
    let full = refused_in_three(game.entry(&lines.replace("; ", " + ")), 413, "too_large");
    assert!(text(&full["detail"]).contains("table is full"), "{full}");

    for (player, card) in players.iter().zip('🂡'..) {
        table.rename(player, &card.to_string().repeat(40)).ok();
    }
    game.enter("finish");
    assert_imports(&server, &table);
}

#[test]
#[ignore = "slow"]
fn a_table_full_of_seatings_imports() {
    the_largest_table_imports("seating A B C D E F G H I J K L");
}

#[test]
#[ignore = "slow"]
fn a_table_full_of_deals_imports() {
    the_largest_table_imports(
        "deal; void; deal; tally A B=1 C=1 D=1 E=1 F=1 G=1 H=1 I=1 J=1 K=1 L=1 comet_holder:B \
         AD:A KD:A QD:A JD:A 10D:A overrule",
    );
}
