//! A game weighs at least what it takes in an export.

use kortbord_core::id::Token;
use kortbord_core::table::{ExportFile, MemoryTable, TableState, import};
use serde_json::{Value, json};

#[test]
fn the_longest_start_of_each_game_fits_its_weight_with_a_finish() {
    let (at, most) = ("2026-07-12T19:30:00.123456789Z", 1_000_000);
    let star = json!({"AD": most, "KD": most, "QD": most, "JD": most, "10D": most});
    let players = ["🂡".repeat(40), "🂢".repeat(40)];
    for (kind, rules) in [
        (
            "komet",
            json!({"laps": 1000, "starting_chips": most, "stakes": star,
            "refill": "top_up", "comet_closes_stakes": false, "opening_star": star}),
        ),
        ("svarteper", json!({"laps": 1000, "removed": "10C", "track_draws": false})),
        (
            "points",
            json!({"laps": 1000, "title": players[0], "ends_at": most - 1, "starts_at": most, "deals": 10_000}),
        ),
    ] {
        let game = json!({"created_at": at, "started_at": "2026-07-12T19:29:00.123456789Z", "played_on": "2026-07-11", "counts": false,
            "kind": kind, "players": players, "rules": rules,
            "requests": [{"at": at, "events": [{"type": "finish"}]}]});
        let file = json!({"format": "kortbord-table", "version": 2, "games": [game]});
        let id = Token([1; 10]);
        let outcome = import(serde_json::from_value(file).unwrap(), id, &mut || id).unwrap();
        let mut table = MemoryTable::new(id);
        table.keep(outcome);
        let file: Value = serde_json::from_slice(&ExportFile::whole(&table).unwrap()).unwrap();
        let bytes = file["games"].to_string().len();
        assert!(bytes <= table.game(id).unwrap().weight(), "{kind} takes {bytes} bytes");
    }
}
