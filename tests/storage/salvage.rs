//! Saving what is left when both copies are damaged.

use std::fs;

use super::backup::{operator, restore};
use super::damage::{Harm, Life, Sample};
use super::files::Files;
use crate::harness::Server;
use crate::harness::api::Resource;

/// What the command said, and a server on what it saved.
fn salvage(files: &Files) -> Result<(String, Server), String> {
    let folder = files.write();
    let (data, file) = (folder.path().join("data"), folder.path().join("saved"));
    let said = operator(&data, &["salvage", file.to_str().unwrap()]);
    assert!(Files::of(&data) == *files, "the folder was changed");
    assert!(!format!("{said:?}").contains("panic"), "{said:?}");
    Ok((said?, restore(&fs::read(file).unwrap()).unwrap()))
}

/// The number of entries in each game of each table, oldest first.
fn seqs(sample: &Sample, server: &Server) -> Vec<Vec<u64>> {
    let seqs = |(table, _): &(Resource, String)| {
        let table = Resource { server: server.url.clone(), ..table.clone() };
        let listed = table.all("games").into_iter().rev();
        let seq = |listed: serde_json::Value| {
            assert_eq!(table.game_of(&listed).get("").ok()["standings"], listed["standings"]);
            listed["seq"].as_u64().unwrap()
        };
        listed.map(seq).collect()
    };
    sample.tables.iter().map(seqs).collect()
}

fn flip_in(sample: &Sample, name: &str, text: &str) -> Harm {
    Harm::Flip(8 * memchr::memmem::find(&sample.files.0[name], text.as_bytes()).unwrap())
}

#[test]
fn it_saves_every_game_as_far_as_it_can_be_read_and_lists_the_rest() {
    let sample = Sample::new(Life::Stopped, 1);
    let (said, server) = salvage(&sample.files).unwrap();
    assert!(said.contains("Tables in it: 2. Games: 4.\nNothing is lost."), "{said}");
    sample.assert_is_whole_at(&server, "undamaged");

    let in_first_game = ("journal", flip_in(&sample, "journal", "entry-25-"));
    let (said, server) =
        salvage(&sample.harmed(&[in_first_game, ("sled/db", Harm::Cut(0))])).unwrap();
    assert!(said.contains("game 1: saved up to entry 25 and deal 0; the rest is lost"), "{said}");
    assert_eq!(seqs(&sample, &server), [[25, 40], [40, 40]]);

    let its_start = ("journal", flip_in(&sample, "journal", r#""roster""#));
    let (said, server) = salvage(&sample.harmed(&[its_start, ("sled/db", Harm::Remove)])).unwrap();
    assert!(said.contains("game 1: its start is lost"), "{said}");
    assert_eq!(seqs(&sample, &server), [vec![40], vec![40, 40]]);

    let nothing = sample.harmed(&[("journal", Harm::Remove), ("sled/db", Harm::Cut(0))]);
    assert!(salvage(&nothing).unwrap_err().contains("No table can be read"));
}

#[test]
fn a_bad_page_costs_no_other_game() {
    let sample = Sample::new(Life::Stopped, 25);
    // A second start leaves a snapshot, with which sled opens unless its last segment is damaged.
    let mut server = Server::start_in(sample.files.write(), &[]);
    server.terminate();
    let sample = Sample { files: Files::of(&server.data()), ..sample };
    let mut files = sample.harmed(&[("journal", Harm::Remove)]);
    let db = files.0.get_mut("sled/db").unwrap();
    let everywhere = Vec::from_iter(memchr::memmem::find_iter(&db[..db.len() / 2], b"entry-20-"));
    everywhere.into_iter().for_each(|at| db[at] ^= 1);

    let (said, server) = salvage(&files).unwrap();
    let seqs = seqs(&sample, &server).concat();
    let short = seqs.iter().filter(|&&seq| seq < 1000).count();
    assert!(seqs.len() == 4 && (1..4).contains(&short), "{seqs:?} {said}");
    assert!(seqs.iter().all(|&seq| seq >= 475), "{seqs:?}");
    assert_eq!(said.matches("the rest is lost").count(), short, "{said}");
}

#[test]
fn a_table_that_lost_its_keys_gets_new_ones() {
    let sample = Sample::new(Life::Stopped, 1);
    let mut files = sample.harmed(&[("sled/db", Harm::Remove)]);
    // Its own record, where it is made and in both of its games' starts. Those games go with it.
    let journal = files.0.get_mut("journal").unwrap();
    let id = format!(r#"{{"id":"{}""#, &sample.tables[0].0.path[11..]);
    let places = Vec::from_iter(memchr::memmem::find_iter(journal, &id));
    places.into_iter().for_each(|at| journal[at] ^= 1);
    let (said, _) = salvage(&files).unwrap();
    assert!(said.contains(&format!("kortbord new-keys {}", &id[7..27])), "{said}");
}
