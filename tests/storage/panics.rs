//! A panic in the referee fails its own request, and is not taken for a failing disk.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::backup::{operator, restore};
use crate::harness::Server;
use crate::harness::api::{Resource, send};

/// The same server, where 77 laps and 77 pairs have become too many to count.
fn with_impossible_rules(mut server: Server) -> Server {
    server.kill();
    let file = server.data().with_file_name("backup");
    operator(&server.data(), &["backup", file.to_str().unwrap()]).unwrap();
    let backup = std::fs::read_to_string(file).unwrap();
    let backup = backup.replace(r#""laps":77"#, &format!(r#""laps":{}"#, u32::MAX));
    let backup = backup.replace(r#""pairs":77"#, &format!(r#""pairs":{}"#, u32::MAX));
    let (lines, _) = backup.trim_end().rsplit_once('\n').unwrap();
    let mut hash = Sha256::new();
    for line in lines.lines().skip(1) {
        let record = &line.parse::<Value>().unwrap()["record"];
        hash.update(format!("{}\n{}\n", record[0].as_str().unwrap(), record[1]));
    }
    let end = json!({"end": {"sha256": hex::encode(hash.finalize())}});
    restore(format!("{lines}\n{end}\n").as_bytes()).unwrap()
}

#[test]
fn other_tables_play_on_and_keep_their_streams() {
    let server = Server::start();
    let (table, other_table) = (server.table(), server.table());
    let pictures = json!({"variant": "pictures", "picture_pairs": 77, "laps": 77});
    let broken = table.start("svarteper", &["Ola", "Kari"], pictures);
    let sound = other_table.start("svarteper", &["Anna", "Bo"], json!({}));
    let server = with_impossible_rules(server);
    let [broken, sound, other_table] =
        [broken, sound, other_table].map(|it| Resource { server: server.url.clone(), ..it });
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
