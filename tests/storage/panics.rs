//! A panic in the referee fails its own request, and is not taken for a failing disk.

use serde_json::{Value, json};

use super::backup::with_records;
use super::resources::at;
use crate::harness::Server;
use crate::harness::api::{Resource, send};

/// The same server, where 77 laps and 77 pairs have become too many to count.
fn with_impossible_rules(server: Server) -> Server {
    with_records(server, |records| {
        let records = records.replace(r#""laps":77"#, &format!(r#""laps":{}"#, u32::MAX));
        records.replace(r#""pairs":77"#, &format!(r#""pairs":{}"#, u32::MAX))
    })
}

#[test]
fn other_tables_play_on_and_keep_their_streams() {
    let server = Server::start();
    let (table, other_table) = (server.table(), server.table());
    let pictures = json!({"variant": "pictures", "picture_pairs": 77, "laps": 77});
    let broken = table.start("svarteper", &["Ola", "Kari"], pictures);
    let sound = other_table.start("svarteper", &["Anna", "Bo"], json!({}));
    let server = with_impossible_rules(server);
    let [broken, sound, other_table] = [broken, sound, other_table].map(|it| at(&server, &it));
    let mut stream = other_table.watch();

    broken.record(json!({"type": "deal"})).refused(500, "referee_failed");
    assert_eq!(broken.all("events"), [] as [Value; 0]);
    Resource { path: "/health".into(), ..sound.clone() }.get("").ok();
    sound.record(json!({"type": "deal"})).ok();
    assert_eq!(stream.nth(1).unwrap().1["game"]["seq"], 1);

    // Showing its length asks the referee too, this time in the route.
    let failed = send(broken.request("GET", "").header("Origin", "https://example.org"));
    assert_eq!(failed.headers["access-control-allow-origin"], "https://example.org");
    failed.refused(500, "internal_error");
    assert_eq!(sound.get("").ok()["phase"], "playing");
}
