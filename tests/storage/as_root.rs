use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use super::backup::{operator, restore};
use super::deleting::play_through_a_purge;
use super::full_disk;
use super::resources::{at, start_komet, transfer};
use super::writers::Writers;
use crate::harness::Server;

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

/// A small ext4 disk of our own, in an image file.
struct Disk {
    folder: TempDir,
}

impl Disk {
    fn new(megabytes: u64) -> Disk {
        Disk::mount(|image| {
            File::create(image).unwrap().set_len(megabytes << 20).unwrap();
            run(Command::new("mkfs.ext4").args(["-q", "-m", "0", "-b", "4096"]).arg(image));
        })
    }

    fn mount(make_image: impl FnOnce(&Path)) -> Disk {
        let disk = Disk { folder: TempDir::new().unwrap() };
        make_image(&disk.folder.path().join("image"));
        fs::create_dir(disk.path("")).unwrap();
        // With no timed commits, only a real sync reaches the image.
        run(Command::new("mount")
            .args(["-o", "loop,commit=600", "image", "disk"])
            .current_dir(&disk.folder));
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("disk").join(name)
    }

    /// The image holds only what the file system has sent to its device, as after a power cut.
    fn after_power_cut(&self) -> Disk {
        fs::write(self.path("never-synced"), "gone").unwrap();
        let copy = Disk::mount(|image| {
            run(Command::new("cp").arg(self.folder.path().join("image")).arg(image))
        });
        assert_ne!(
            fs::read(copy.path("never-synced")).unwrap_or_default(),
            b"gone",
            "the cut must lose something"
        );
        copy
    }

    /// A folder for a server, whose `data` is on this disk.
    fn link(&self) -> TempDir {
        let folder = TempDir::new().unwrap();
        std::os::unix::fs::symlink(self.path("data"), folder.path().join("data")).unwrap();
        folder
    }

    fn serve(&self) -> Server {
        fs::create_dir_all(self.path("data")).unwrap();
        Server::start_in(self.link(), &[])
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        drop(Command::new("umount").arg("--lazy").arg(self.path("")).status());
    }
}

#[test]
#[ignore = "needs root and a loop device"]
fn fifty_power_cuts_lose_and_double_nothing() {
    let (mut disk, mut rng) = (Disk::new(96), fastrand::Rng::with_seed(7));
    let mut server = disk.serve();
    let writers = Writers::new(&server);
    let mut mends = 0;
    writers.during(|| {
        for _ in 0..50 {
            writers.wait_for(rng.usize(1..200));
            server.kill();
            disk = disk.after_power_cut();
            server = disk.serve();
            writers.move_to(&server);
            mends += server.log().lines().count();
        }
    });
    writers.assert_none_lost_or_doubled();
    println!("50 power cuts, {} requests acknowledged, {mends} mends", writers.acknowledged());
}

#[test]
#[ignore = "needs root and a loop device"]
fn the_largest_batch_and_an_import_survive_a_power_cut() {
    let disk = Disk::new(96);
    let mut server = disk.serve();
    let table = server.table();
    let game = start_komet(&table);
    let transfer = transfer(&"🂡".repeat(200));
    for _ in 0..5 {
        game.post("/events/batch", json!({"events": vec![&transfer; 1000]})).ok();
    }
    let export = table.get("/export").text;
    let imported = server.import(export.clone()).ok();
    server.kill();

    let disk = disk.after_power_cut();
    assert!(disk.serve().table_of(&imported).get("/export").text == export);
}

#[test]
#[ignore = "needs root and a loop device"]
fn entries_around_a_purge_survive_a_power_cut() {
    let disk = Disk::new(96);
    let mut server = disk.serve();
    let writers = play_through_a_purge(&server);
    server.kill();

    let disk = disk.after_power_cut();
    let server = disk.serve();
    writers.move_to(&server);
    writers.assert_none_lost_or_doubled();
}

#[test]
#[ignore = "needs root and a loop device"]
fn a_full_disk_gives_503_and_the_service_comes_back_whole() {
    let disk = Disk::new(48);
    let fill = |_: &Server| {
        let mut ballast = File::create(disk.path("ballast")).unwrap();
        while ballast.write_all(&[1; 4096]).is_ok() {}
    };
    full_disk::survives(&mut disk.serve(), fill, |_| {
        fs::remove_file(disk.path("ballast")).unwrap()
    });
}

#[test]
#[ignore = "needs root and a loop device"]
fn what_is_read_only_is_not_blamed_on_damage_and_can_be_salvaged() {
    let (disk, out) = (Disk::new(48), TempDir::new().unwrap());
    let mut server = disk.serve();
    let game = start_komet(&server.table());
    server.terminate();
    let refusal = || Server::try_start_in(disk.link(), &[]).unwrap_err().1;
    for file in ["sled/db", "journal", "head"] {
        run(Command::new("chattr").arg("+i").arg(disk.path("data").join(file)));
        let said = refusal();
        assert!(said.contains(&format!("`{file}` cannot be written")) && !said.contains("damage"));
        run(Command::new("chattr").arg("-i").arg(disk.path("data").join(file)));
    }
    fs::remove_file(disk.path("data/head")).unwrap();
    fs::write(disk.path("data/sled/db"), "").unwrap();
    run(Command::new("mount").args(["-o", "remount,ro"]).arg(disk.path("")));
    assert!(refusal().contains("Read-only file system"));
    let file = out.path().join("saved");
    operator(&disk.path("data"), &["salvage", file.to_str().unwrap()]).unwrap();
    let saved = restore(&fs::read(file).unwrap()).unwrap();
    at(&saved, &game).get("").ok();
}

#[test]
#[ignore = "needs root and strace"]
fn every_acknowledgement_follows_a_sync_of_its_entry() {
    const ENTRIES: usize = 100;
    let (mut server, trace) = (Server::start(), tempfile::NamedTempFile::new().unwrap());
    let game = start_komet(&server.table());
    let mut strace = Command::new("strace");
    strace.args(["-f", "-s", "100000", "-e", "trace=fdatasync,fsync,write,writev,sendto", "-o"]);
    let mut strace = strace
        .arg(trace.path())
        .args(["-p", &server.pid().to_string()])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut remarks = BufReader::new(strace.stderr.take().unwrap()).lines();
    assert!(remarks.next().unwrap().unwrap().contains("attached"));
    for entry in 0..ENTRIES {
        game.record(transfer(&format!("entry-{entry}-"))).ok();
    }
    server.kill();
    strace.wait().unwrap();

    // A sync counts only on the thread that wrote the entry, so it cannot have begun before the write.
    let (mut acknowledged, mut writers, mut synced) = (0, HashSet::new(), false);
    for line in fs::read_to_string(trace.path()).unwrap().lines() {
        let (thread, call) = line.split_once(' ').unwrap();
        let ours = call.contains(&format!("entry-{acknowledged}-"));
        if call.contains("HTTP/1.1 200") {
            assert!(ours && synced, "entry {acknowledged} was acknowledged before it was on disk");
            (acknowledged, synced) = (acknowledged + 1, false);
            writers.clear();
        } else if call.contains(r#""\377KJ2"#) && ours {
            writers.insert(thread);
        } else if call.contains("sync") && call.ends_with("= 0") && writers.contains(thread) {
            synced = true;
        }
    }
    assert_eq!(acknowledged, ENTRIES);
}
