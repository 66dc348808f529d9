//! A flipped, cut, emptied or missing file: one is mended, and more never start short.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::time::Duration;

use serde_json::json;

use super::files::Files;
use super::resources::{at, start_komet, transfer};
use crate::harness::api::Resource;
use crate::harness::{Server, wait_until};

#[derive(Clone, Copy, Debug)]
pub enum Harm {
    Flip(usize),
    Cut(usize),
    Remove,
}

/// A stopped server's files, and what its tables held.
pub struct Sample {
    pub files: Files,
    pub tables: Vec<(Resource, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Stopped,
    /// So sled has a snapshot.
    RestartedAndStopped,
    KilledAfterAPause,
    RestartedAndKilledAfterAPause,
}

const LIVES: [Life; 4] = [
    Life::Stopped,
    Life::RestartedAndStopped,
    Life::KilledAfterAPause,
    Life::RestartedAndKilledAfterAPause,
];

fn play(table: &Resource, entries: usize, batch: usize) -> Resource {
    let game = start_komet(table);
    for entry in 0..entries {
        let transfer = transfer(&format!("entry-{entry}-"));
        game.post("/events/batch", json!({"events": vec![transfer; batch]})).ok();
    }
    game
}

/// Until the head says that sled has all that the journal has. docs/developing/storage.md has its layout.
pub fn wait_until_settled(server: &Server) {
    wait_until("sled has caught up", || {
        let head = fs::read(server.data().join("head")).unwrap();
        head[..8] == head[12..20]
    });
}

impl Sample {
    /// Two tables with two games each, of 40 requests of `batch` entries.
    pub fn new(life: Life, batch: usize) -> Sample {
        let mut server = Server::start();
        let tables = [server.table(), server.table()];
        tables.iter().for_each(|table| _ = play(table, 40, batch));
        if matches!(life, Life::RestartedAndStopped | Life::RestartedAndKilledAfterAPause) {
            wait_until_settled(&server);
            server.restart();
        }
        tables.iter().for_each(|table| _ = play(table, 40, batch));
        let tables = tables.map(|table| (table.clone(), table.get("/export").text)).into();
        if matches!(life, Life::Stopped | Life::RestartedAndStopped) {
            assert!(server.terminate().success());
        } else {
            wait_until_settled(&server);
            server.kill();
        }
        Sample { files: Files::of(&server.data()), tables }
    }

    pub fn harmed(&self, harms: &[(&str, Harm)]) -> Files {
        let mut files = self.files.clone();
        for &(name, harm) in harms {
            let bytes = files.0.get_mut(name).unwrap();
            match harm {
                Harm::Flip(bit) => bytes[bit / 8] ^= 1 << (bit % 8),
                Harm::Cut(length) => bytes.truncate(length),
                Harm::Remove => drop(files.0.remove(name)),
            }
        }
        files
    }

    /// Of the bytes up to the last that is not zero.
    pub fn used(&self, name: &str) -> usize {
        self.files.0[name].iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)
    }

    /// A flip or a cut at a place that is in use.
    fn some_harm(&self, name: &str, rng: &mut fastrand::Rng) -> Harm {
        match (self.used(name), rng.u8(..4)) {
            (0, _) => Harm::Remove,
            (used, 0) => Harm::Cut(rng.usize(..used)),
            (used, _) => Harm::Flip(rng.usize(..used * 8)),
        }
    }

    #[track_caller]
    pub fn assert_is_whole_at(&self, server: &Server, case: &str) {
        for (table, export) in &self.tables {
            let found = at(server, table).get("/export").text;
            assert!(found == *export, "{case}: short, after {}", server.log());
        }
        assert!(!server.log().contains("panic"), "{case}: {}", server.log());
    }

    /// Tells whether the server found something to mend.
    fn assert_survives(&self, name: &str, harm: Harm) -> bool {
        let (files, case) = (self.harmed(&[(name, harm)]), format!("{name}, {harm:?}"));
        let server = Server::try_start_in(files.write(), &[]).expect(&case);
        self.assert_is_whole_at(&server, &case);
        play(&at(&server, &self.tables[0].0), 1, 1);

        let (file, log) = (name.split('/').next().unwrap(), server.log());
        let said_so = log.contains(&format!("`{file}` was damaged or missing"));
        // Damage to sled's settings, snapshot or unused space may change nothing that it holds.
        let may_pass =
            name == "lock" || (file == "sled" && !matches!(harm, Harm::Cut(0) | Harm::Remove));
        assert!(said_so || may_pass || (file == "sled" && name != "sled/db"), "{case}: {log}");
        assert_eq!(log.lines().count(), usize::from(said_so), "{case}: {log}");
        if let Some(damaged) = files.0.get(name).filter(|_| said_so) {
            let kept = Files::of(&server.data().join("kept")).0;
            let is_it =
                |(path, bytes): (&String, &Vec<u8>)| path.ends_with(name) && bytes == damaged;
            assert!(kept.iter().any(is_it), "{case}: the damaged file is not kept");
        }
        said_so
    }

    /// Tells whether the server refused to start.
    fn assert_never_short(&self, harms: &[(&str, Harm)]) -> bool {
        let (mut files, case) = (self.harmed(harms), format!("{harms:?}"));
        match Server::try_start_in(files.write(), &[]) {
            Ok(server) => self.assert_is_whole_at(&server, &case),
            Err((folder, said)) => {
                assert!(
                    said.lines().count() == 1 && said.contains("kortbord salvage"),
                    "{case}: {said}"
                );
                files.0.entry("lock".into()).or_default();
                assert!(Files::of(&folder.path().join("data")) == files, "{case}: files changed");
                return true;
            }
        }
        false
    }
}

fn damage_each_file(life: Life, batch: usize, places: usize) {
    let (sample, mut rng) = (Sample::new(life, batch), fastrand::Rng::with_seed(13));
    let (mut cases, mut mended) = (0, 0);
    for name in sample.files.0.keys() {
        let places =
            if ["journal", "sled/db"].contains(&name.as_str()) { places } else { places / 4 };
        let places = places.min(sample.used(name) * 8);
        let seeded = Vec::from_iter((0..places).map(|_| sample.some_harm(name, &mut rng)));
        for harm in [Harm::Remove, Harm::Cut(0)].into_iter().chain(seeded) {
            (cases, mended) = (cases + 1, mended + usize::from(sample.assert_survives(name, harm)));
        }
    }
    println!("{life:?}, {} entries: {cases} cases, {mended} mended aloud", 160 * batch);
}

fn damage_several_files(life: Life, cases: usize) {
    let (sample, mut rng) = (Sample::new(life, 1), fastrand::Rng::with_seed(14));
    let mut refused = 0;
    for _ in 0..cases {
        let mut names = vec!["journal", "sled/db", "head", "format"];
        rng.shuffle(&mut names);
        let harms = names[..rng.usize(2..=4)].iter().map(|&name| match rng.u8(..6) {
            0 => (name, Harm::Remove),
            1 => (name, Harm::Cut(0)),
            _ => (name, sample.some_harm(name, &mut rng)),
        });
        refused += usize::from(sample.assert_never_short(&Vec::from_iter(harms)));
    }
    println!("{life:?}, several files: {cases} cases, {refused} refused and the rest whole");
    assert!(refused > 0);
}

#[test]
fn any_one_damaged_file_is_mended() {
    damage_each_file(Life::RestartedAndKilledAfterAPause, 1, 6);
}

#[test]
#[ignore = "slow"]
fn any_one_file_damaged_at_hundreds_of_places_is_mended() {
    LIVES.into_iter().for_each(|life| damage_each_file(life, 1, 100));
}

#[test]
#[ignore = "slow"]
fn so_is_a_file_of_a_store_with_many_segments() {
    [Life::Stopped, Life::RestartedAndStopped]
        .into_iter()
        .for_each(|it| damage_each_file(it, 50, 30));
}

#[test]
fn more_damage_never_starts_short() {
    damage_several_files(Life::Stopped, 12);
}

#[test]
#[ignore = "slow"]
fn more_damage_in_hundreds_of_ways_never_starts_short() {
    LIVES.into_iter().for_each(|life| damage_several_files(life, 100));
}

#[test]
fn every_file_cut_in_half_or_emptied_is_refused() {
    let sample = Sample::new(Life::Stopped, 1);
    for share in [2, usize::MAX] {
        let cut = |name: &'static str| (name, Harm::Cut(sample.used(name) / share));
        assert!(sample.assert_never_short(&["journal", "head", "sled/db"].map(cut)));
    }
    assert!(
        sample.assert_never_short(&["journal", "head", "sled/db"].map(|it| (it, Harm::Remove)))
    );
}

#[test]
fn a_file_that_goes_while_the_server_runs_is_written_again() {
    let sample = Sample::new(Life::Stopped, 1);
    let mut server = Server::start_in(sample.files.write(), &[]);
    for (mends, name) in (1..).zip(["journal", "sled/db", "head"]) {
        fs::remove_file(server.data().join(name)).unwrap();
        wait_until("it is mended", || server.log().matches("has been mended").count() == mends);
        sample.assert_is_whole_at(&server, name);
    }
    server.restart();
    sample.assert_is_whole_at(&server, "after a restart");
    assert_eq!(server.log(), "");
}

/// Larger than sled's cache.
#[test]
#[ignore = "slow"]
fn a_large_store_is_mended_when_a_request_meets_the_damage() {
    let mut server = Server::start();
    let transfer = transfer(&"x".repeat(200));
    let fill = |_| {
        let table = server.table();
        let game = start_komet(&table);
        (0..20).for_each(|_| {
            _ = game.post("/events/batch", json!({"events": vec![&transfer; 1000]})).ok()
        });
        (table.clone(), table.get("/export").text)
    };
    let sample = Sample { tables: (0..6).map(fill).collect(), files: Files(Default::default()) };
    let pepper = |server: &Server| {
        let file = File::options().write(true).open(server.data().join("sled/db")).unwrap();
        let length = file.metadata().unwrap().len();
        (length / 4..length / 2)
            .step_by(50_000)
            .for_each(|at| file.write_all_at(b"?", at).unwrap());
        length
    };
    wait_until_settled(&server);
    server.restart();
    // Long enough for a snapshot, with which sled opens whatever its pages hold.
    std::thread::sleep(Duration::from_millis(100));
    server.kill();
    assert!(pepper(&server) > 64 << 20);
    server.restart();
    sample.assert_is_whole_at(&server, "damaged while stopped");
    assert_eq!(server.log().matches("`sled` was damaged").count(), 1);

    pepper(&server);
    sample.assert_is_whole_at(&server, "damaged while running");
    assert_eq!(server.log().matches("`sled` was damaged").count(), 2);
}
