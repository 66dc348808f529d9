//! What is deleted leaves every file of the data folder.

use serde_json::json;

use super::backup::with_records;
use super::files::Files;
use super::resources::{at, delete_for_good};
use super::writers::Writers;
use crate::harness::api::{Resource, send};
use crate::harness::{Server, wait_until};

pub fn game_saying(table: &Resource, reason: &str) -> Resource {
    let game = table.start("komet", &[reason, "B"], json!({}));
    let transfer =
        json!({"type": "transfer", "from": reason, "to": "B", "chips": 1, "reason": reason});
    game.post("/events/batch", json!({"events": vec![transfer; 600]})).ok();
    game
}

pub fn wait_until_gone(server: &Server, text: &str) {
    wait_until("it has left the disk", || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        Files::of(&server.data()).holding(text).is_empty()
    });
}

#[test]
fn a_deleted_game_and_table_leave_the_disk_through_a_kill() {
    let mut server = Server::start();
    let (kept, deleted) = (server.table(), server.table());
    let [stays, goes] = ["stays-here", "goes-away"].map(|reason| game_saying(&kept, reason));
    game_saying(&deleted, "goes-away");
    delete_for_good(&goes);
    delete_for_good(&deleted);
    server.restart();
    let mut stream = kept.watch();

    wait_until_gone(&server, "goes-away");
    assert_eq!(Files::of(&server.data()).holding(deleted.id()), [""; 0]);
    stays.record(json!({"type": "deal"})).ok();
    assert_eq!(stream.nth(1).unwrap().1["game"]["seq"], 601, "the stream stays open");
    assert_eq!(server.log(), "");
    server.restart();
    assert_eq!(stays.all("events").len(), 601);
}

#[test]
fn the_bin_keeps_its_bytes_through_a_purge_until_they_are_deleted_for_good() {
    let mut server = Server::start();
    let (table, binned_table) = (server.table(), server.table());
    let [binned_game, goes] = ["binned-game", "goes-away"].map(|it| game_saying(&table, it));
    game_saying(&binned_table, "binned-table");
    let binned = [(binned_game, "binned-game"), (binned_table, "binned-table")];
    binned.iter().for_each(|(it, _)| _ = send(it.request("DELETE", "")).ok());
    server.restart();
    delete_for_good(&goes);
    wait_until_gone(&server, "goes-away");
    for (it, text) in binned {
        assert!(Files::of(&server.data()).holding(text).contains(&"journal"));
        delete_for_good(&it);
        wait_until_gone(&server, text);
    }
}

#[test]
fn it_leaves_the_files_that_were_kept_after_damage_too() {
    let mut server = Server::start();
    let game = game_saying(&server.table(), "goes-away");
    server.kill();
    std::fs::remove_file(server.data().join("sled/db")).unwrap();
    server.restart();
    server.kill();
    std::fs::File::options()
        .write(true)
        .open(server.data().join("journal"))
        .unwrap()
        .set_len(9000)
        .unwrap();
    server.restart();
    assert_eq!(Files::of(&server.data().join("kept")).holding("goes-away").len(), 1);
    delete_for_good(&game);
    wait_until_gone(&server, "goes-away");
}

#[test]
fn it_leaves_the_kept_files_whenever_the_server_is_restarted() {
    let flip_and_restart = |server: &mut Server| {
        super::damage::wait_until_settled(server);
        server.kill();
        let mut journal = std::fs::read(server.data().join("journal")).unwrap();
        journal[9000] ^= 1;
        std::fs::write(server.data().join("journal"), journal).unwrap();
        server.restart();
        assert!(server.log().contains("`journal` was damaged"), "{}", server.log());
    };
    for is_damaged_first in [true, false] {
        let mut server = Server::start();
        let game = game_saying(&server.table(), "goes-away");
        if is_damaged_first {
            flip_and_restart(&mut server);
        }
        delete_for_good(&game);
        // The records are removed at once, and the purge waits for two quiet seconds.
        std::thread::sleep(std::time::Duration::from_millis(600));
        if is_damaged_first {
            server.restart()
        } else {
            flip_and_restart(&mut server)
        }
        wait_until_gone(&server, "goes-away");
    }
}

#[test]
fn a_refused_import_leaves_nothing() {
    let server = Server::start();
    let table = server.table();
    game_saying(&table, &"x".repeat(40));
    let mut file = table.get("/export").ok();
    let game = file["games"][0].to_string().replace(&"x".repeat(9), "goes-away");
    file["games"] = vec![game.parse::<serde_json::Value>().unwrap(); 50].into();
    file["games"][49]["players"] = json!(["alone"]);
    server.import(file.to_string()).refused(422, "bad_setup");
    assert_eq!(Files::of(&server.data()).holding("goes-away"), [""; 0]);
}

/// An earlier release noted a deletion, and removed the records later.
#[test]
fn what_an_earlier_release_had_yet_to_remove_goes_too() {
    let server = Server::start();
    let (kept, deleted) = (server.table(), server.table());
    let stays = game_saying(&kept, "stays-here");
    game_saying(&deleted, "goes-away");
    let id = deleted.id();
    let server = with_records(server, |records| {
        let is_its_own = |it: &str| it.contains(id) && !it.starts_with(r#"{"record":["63"#);
        let sweep = json!({"record": [format!("7863{id}"), {"prefix": format!("63{id}")}]});
        let rest = records.lines().filter(|it| !is_its_own(it));
        rest.map(|it| format!("{it}\n")).collect::<String>() + &sweep.to_string()
    });
    wait_until_gone(&server, "goes-away");
    assert_eq!(at(&server, &stays).all("events").len(), 600);
}

/// The writers begin as the new files are being written, and go on once those are in place.
pub fn play_through_a_purge(server: &Server) -> Writers {
    let (writers, table) = (Writers::new(server), server.table());
    (0..10).for_each(|_| _ = game_saying(&table, "stays-here"));
    delete_for_good(&game_saying(&table, "goes-away"));
    let is_scratch = |it: std::fs::DirEntry| it.file_name().to_string_lossy().contains("scratch");
    wait_until("the purge begins", || server.data().read_dir().unwrap().flatten().any(is_scratch));
    writers.during(|| {
        wait_until_gone(server, "goes-away");
        writers.wait_for(20);
    });
    assert_eq!(server.log(), "");
    writers
}

#[test]
fn entries_made_during_and_after_a_purge_are_in_both_copies() {
    let mut server = Server::start();
    let writers = play_through_a_purge(&server);
    server.terminate();
    for lost in ["nothing", "journal", "sled/db"] {
        let mut files = Files::of(&server.data());
        let is_damaged = files.0.remove(lost).is_some();
        let copy = Server::start_in(files.write(), &[]);
        assert_eq!(copy.log().contains("has been mended"), is_damaged, "{lost}");
        writers.move_to(&copy);
        writers.assert_none_lost_or_doubled();
    }
}

/// They would be written under the path that sled had before it was moved.
#[test]
fn the_largest_records_need_no_blobs_after_a_purge() {
    let mut server = Server::start();
    let table = server.table();
    delete_for_good(&game_saying(&table, "goes-away"));
    wait_until_gone(&server, "goes-away");
    let name = |number: u32| char::from_u32(0x1F600 + number).unwrap().to_string().repeat(40);
    let names = Vec::from_iter((0..40).map(name));
    let seatings = names.chunks(10).map(|ten| json!({"type": "seating", "players": ten}));
    let batch = json!({"events": Vec::from_iter(seatings)});
    for _ in 0..40 {
        let game = table.start("komet", &[&names[0], &names[1]], json!({}));
        game.post("/events/batch", batch.clone()).ok();
    }
    server.terminate();
    assert_eq!(server.log(), "");
    server.restart();
    assert_eq!((table.all("games").len(), server.log()), (40, String::new()));
}
