//! Copies of a data folder: made while it is in use, and put back over newer files.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::backup::{backup_of, operator, restore};
use super::damage::wait_until_settled;
use super::deleting::{game_saying, wait_until_gone};
use super::files::Files;
use super::resources::{at, delete_for_good, start_komet, transfer};
use super::writers::Writers;
use crate::harness::Server;
use crate::harness::api::Resource;

const AS_OF: &str = "The tables are whole as of the entry of 20";

/// As `tar x` does.
fn replace(folder: &Path, files: &Files) {
    files.0.keys().for_each(|name| drop(fs::remove_file(folder.join(name))));
    files.write_over(folder);
}

fn at_rest(server: &Server) -> Files {
    wait_until_settled(server);
    Files::of(&server.data())
}

fn pay(game: &Resource) {
    game.record(json!({"type": "transfer", "from": "Anna", "to": "Bo", "chips": 1})).ok();
}

#[test]
fn files_that_are_replaced_under_a_running_server_lose_nothing() {
    let mishaps: [fn(&Path, &Files); 4] = [
        replace,
        |folder, old| old.write_over(folder),
        |folder, _| fs::rename(folder, folder.with_file_name("gone")).unwrap(),
        |folder, old| {
            let new = folder.with_file_name("new");
            old.write_over(&new);
            fs::rename(folder, folder.with_file_name("gone")).unwrap();
            fs::rename(new, folder).unwrap();
        },
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let mut server = Server::start();
        let game = start_komet(&server.table());
        pay(&game);
        let old = at_rest(&server);
        pay(&game);
        wait_until_settled(&server);
        mishap(&server.data(), &old);
        std::thread::sleep(std::time::Duration::from_millis(5));
        pay(&game);
        assert!(
            server.log().contains("removed or replaced while in use"),
            "{number}: {}",
            server.log()
        );
        assert!(
            operator(&server.data(), &["new-keys", "x"]).unwrap_err().contains("already using")
        );
        server.restart();
        assert_eq!(game.get("").ok()["seq"], 3, "{number}");
    }
}

#[test]
fn nor_do_they_under_writers_or_just_before_a_stop() {
    let mut server = Server::start();
    let writers = Writers::new(&server);
    let old = at_rest(&server);
    writers.during(|| {
        for pause in [0, 110, 250] {
            writers.wait_for(40);
            // So slowly that the server has mended some files before the others come.
            for name in ["journal", "sled/db", "head"] {
                let _ = fs::remove_file(server.data().join(name));
                let _ = fs::write(server.data().join(name), &old.0[name]);
                std::thread::sleep(std::time::Duration::from_millis(pause));
            }
        }
        writers.wait_for(40);
    });
    replace(&server.data(), &old);
    std::thread::sleep(std::time::Duration::from_millis(5));
    assert!(server.terminate().success());
    let copy = Server::start_in(Files::of(&server.data()).write(), &[]);
    writers.move_to(&copy);
    writers.assert_none_lost_or_doubled();
}

#[test]
fn the_newest_copy_wins_over_files_that_are_put_back() {
    let mut server = Server::start();
    let (table, deleted) = (server.table(), server.table());
    let game = start_komet(&table);
    game_saying(&deleted, "goes-away");
    (0..5).for_each(|_| pay(&game));
    let before_purge = at_rest(&server);
    delete_for_good(&deleted);
    wait_until_gone(&server, "goes-away");
    pay(&game);
    let after_purge = at_rest(&server);
    pay(&game);
    server.terminate();
    let (now, export) = (Files::of(&server.data()), {
        server.restart();
        table.get("/export").text
    });
    let assert_is_newest = |server: &Server, case: &[&str]| {
        assert_eq!(at(server, &table).get("/export").text, export, "{case:?}");
        at(server, &deleted).get("/games").refused(401, "unauthorized");
        // Then nothing is left to vouch for the journal's end.
        assert!(!server.log().contains(AS_OF) || case == ["head", "sled"], "{case:?}");
    };
    let cases: [&[&str]; 6] = [
        &["journal"],
        &["head"],
        &["sled"],
        &["journal", "head"],
        &["journal", "sled"],
        &["head", "sled"],
    ];
    for (old, names) in
        [&before_purge, &after_purge].into_iter().flat_map(|old| cases.map(|it| (old, it)))
    {
        let folder = now.with(old, names).write();
        if names == ["journal", "sled"] {
            // Only `head` is new, and it holds no entry.
            match Server::try_start_in(folder, &[]) {
                Ok(short) => assert!(old == &after_purge && short.log().contains(AS_OF)),
                Err((_, said)) => assert!(old == &before_purge && said.contains("salvage")),
            }
            continue;
        }
        assert_is_newest(&restore(&backup_of(&folder.path().join("data"))).unwrap(), names);
        let started = Server::start_in(folder, &[]);
        assert_is_newest(&started, names);
    }
}

/// As `tar` does: a file's length first, and then no more than that, a little at a time.
fn copy_slowly(folder: &Path, order: &[&str]) -> Files {
    use std::io::Read;
    let mut files = Files(Default::default());
    for name in order {
        let file = fs::File::open(folder.join(name)).unwrap();
        let (mut rest, mut bytes) = ((&file).take(file.metadata().unwrap().len()), Vec::new());
        std::thread::sleep(std::time::Duration::from_millis(20));
        while rest.by_ref().take(10_240).read_to_end(&mut bytes).unwrap() > 0 {}
        files.0.insert((*name).to_owned(), bytes);
    }
    files
}

#[test]
fn a_copy_that_was_made_under_writers_starts_with_all_from_before_it() {
    let (server, mut rng) = (Server::start(), fastrand::Rng::with_seed(28));
    let (writers, mut copies) = (Writers::new(&server), Vec::new());
    writers.during(|| {
        for _ in 0..8 {
            writers.wait_for(20);
            let mut order = ["journal", "head", "sled/db", "sled/conf", "format"];
            rng.shuffle(&mut order);
            copies.push((writers.acknowledged(), copy_slowly(&server.data(), &order)));
        }
    });
    for (before, files) in copies {
        assert!(writers.whole_requests_at(&Server::start_in(files.write(), &[])) >= before);
    }
}

#[test]
fn a_journal_that_grew_past_what_was_copied_starts_and_says_as_of_when() {
    let server = Server::start();
    let table = server.table();
    let game = start_komet(&table);
    pay(&game);
    let early = at_rest(&server);
    let transfer = transfer(&"x".repeat(200));
    game.post("/events/batch", json!({"events": vec![transfer; 1000]})).ok();
    let mut files = at_rest(&server).with(&early, &["sled"]);
    files.0.get_mut("journal").unwrap().truncate(early.0["journal"].len());

    let copy = Server::start_in(files.write(), &[]);
    assert!(
        copy.log().contains(AS_OF) && !copy.log().contains("No entry is lost"),
        "{}",
        copy.log()
    );
    assert_eq!(at(&copy, &game).get("").ok()["seq"], 1);
    assert_eq!(Files::of(&copy.data().join("kept")).holding("xxxx").len(), 1);
}
