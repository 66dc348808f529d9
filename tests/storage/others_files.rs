//! Other people's files are left alone, and ours are left to nobody else.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use tempfile::TempDir;

use super::backup::operator;
use super::deleting::{game_saying, wait_until_gone};
use super::files::Files;
use super::resources::{delete_for_good, start_komet};
use super::start_and_stop::refusal;
use crate::harness::{Server, kortbord, wait_until};

fn files(names: &[&str]) -> Files {
    Files(names.iter().map(|name| ((*name).to_owned(), b"my own".to_vec())).collect())
}

#[test]
fn a_folder_that_is_neither_empty_nor_ours_is_refused_untouched() {
    let cases: [&[&str]; 5] = [
        &["next/plan", "kept/2020/letter"],
        &["journal", "next/plan"],
        &["lock"],
        &["head", "format"],
        &["sled/photo.jpg"],
    ];
    for own in cases.map(files) {
        let (folder, said) = Server::try_start_in(own.write(), &[]).unwrap_err();
        let data = folder.path().join("data");
        assert!(said.contains("which is not Kortbord's") && said.contains("--data"), "{said}");
        assert!(operator(&data, &["restore", "missing"]).unwrap_err().contains("not Kortbord's"));
        assert!(Files::of(&data) == own, "{:?}", own.0.keys());
    }
    Server::start_in(files(&["lost+found/1", ".DS_Store"]).write(), &[]).table();
}

#[test]
fn what_others_put_in_our_folder_stays() {
    let mut server = Server::start();
    let game = game_saying(&server.table(), "goes-away");
    files(&["notes.txt", "kept/letters/1"]).write_over(&server.data());
    delete_for_good(&game);
    wait_until_gone(&server, "goes-away");
    server.restart();
    assert_eq!(Files::of(&server.data()).holding("my own").len(), 2);
}

#[test]
fn a_second_server_is_refused_although_the_lock_is_gone() {
    let server = Server::start();
    let table = server.table();
    fs::remove_file(server.data().join("lock")).unwrap();
    let said = refusal("127.0.0.1:0", &server.data());
    assert!(said.contains("Another kortbord is already using"), "{said}");
    start_komet(&table);
    assert_eq!(server.log(), "");
}

#[test]
fn the_files_are_private_in_a_folder_that_is_not() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data");
    fs::create_dir(&data).unwrap();
    fs::set_permissions(&data, Permissions::from_mode(0o755)).unwrap();
    let mut server = Server::start_in(folder, &[]);
    let readable = || {
        let is_readable =
            |name: &String| data.join(name).metadata().unwrap().permissions().mode() & 0o077 != 0;
        Vec::from_iter(Files::of(&data).0.into_keys().filter(is_readable))
    };
    assert_eq!(readable(), [""; 0]);
    for name in ["journal", "sled/db"] {
        fs::set_permissions(data.join(name), Permissions::from_mode(0o644)).unwrap();
    }
    server.restart();
    assert_eq!(readable(), [""; 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_volume_that_cannot_sync_is_named_and_is_no_damage() {
    use std::os::unix::process::CommandExt;

    use libc::*;

    let step = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
    for call in [SYS_fsync, SYS_fdatasync, SYS_sync_file_range] {
        let mut filter = [
            step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
            step(BPF_JMP | BPF_JEQ | BPF_K, 1, call as u32),
            step(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | ENOTSUP as u32),
            step(BPF_RET | BPF_K, 0, SECCOMP_RET_ALLOW),
        ];
        let refuse_call = move || {
            let program = sock_fprog { len: 4, filter: filter.as_mut_ptr() };
            // SAFETY: the program outlives the call that copies it.
            let failed = unsafe {
                prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
                    | prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program)
            };
            if failed == 0 { Ok(()) } else { Err(std::io::Error::last_os_error()) }
        };
        let (data, mut command) = (TempDir::new().unwrap(), kortbord());
        // SAFETY: it only makes system calls.
        unsafe { command.pre_exec(refuse_call) };
        let output = command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path()).output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(said.contains("not supported") && !said.contains("damage"), "{call}: {said}");
    }
}

#[test]
fn a_backup_replaces_only_an_earlier_backup() {
    let server = Server::start();
    let place = TempDir::new().unwrap();
    let path = |name: &str| place.path().join(name);
    let backup = |file: &Path| operator(&server.data(), &["backup", file.to_str().unwrap()]);
    fs::write(path("empty"), "").unwrap();
    for name in ["new", "new", "empty"] {
        backup(&path(name)).unwrap();
    }
    fs::write(path("letter"), "my own").unwrap();
    std::os::unix::fs::symlink(path("new"), path("link")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(path("pipe")).status().unwrap().success());
    for file in
        [path("letter"), path("link"), path("pipe"), path(""), server.data().join("journal")]
    {
        let before = file.symlink_metadata().unwrap();
        assert!(backup(&file).unwrap_err().contains("; name a"), "{file:?}");
        let after = file.symlink_metadata().unwrap();
        assert_eq!((before.file_type(), before.len()), (after.file_type(), after.len()));
    }
    assert_eq!(fs::read_dir(place.path()).unwrap().count(), 5);
}

#[test]
fn an_interrupted_backup_leaves_nothing_behind() {
    let server = Server::start();
    let table = server.table();
    game_saying(&table, "private");
    let place = TempDir::new().unwrap();
    let file = place.path().join("backup");
    let left = || Vec::from_iter(fs::read_dir(place.path()).unwrap().map(|it| it.unwrap().path()));
    // Gives whether the signal came in time. One that is late lets the backup finish.
    let interrupt = |signal, has_begun: &dyn Fn() -> bool, delay| {
        let mut command = kortbord();
        command.arg("backup").arg(&file).arg("--data").arg(server.data());
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_until("it has begun", || has_begun() || file.exists());
        std::thread::sleep(delay);
        // SAFETY: `kill` touches no memory, and the child is ours until we have waited for it.
        unsafe { libc::kill(child.id() as i32, signal) };
        !child.wait().unwrap().success()
    };

    // At ever later moments, until it has been stopped often, and has also had time to finish.
    let (mut stopped, mut finished, mut delay) = (0, 0, Duration::ZERO);
    for signal in [libc::SIGINT, libc::SIGTERM].into_iter().cycle() {
        if interrupt(signal, &|| !left().is_empty(), delay) {
            assert_eq!(left(), [] as [&Path; 0], "signal {signal} after {delay:?}");
            (stopped, delay) = (stopped + 1, delay.mul_f32(1.1) + Duration::from_micros(20));
        } else {
            assert_eq!(left(), [file.as_path()]);
            fs::remove_file(&file).unwrap();
            (finished, delay) = (finished + 1, Duration::ZERO);
        }
        if stopped >= 300 && finished >= 1 {
            break;
        }
        assert!(finished < 1000, "signals do not stop it");
    }

    let has_copy = || left().iter().any(|it| it.read_dir().is_ok_and(|it| it.count() > 1));
    wait_until("a kill leaves a copy", || {
        fs::remove_dir_all(place.path()).and_then(|()| fs::create_dir(place.path())).unwrap();
        interrupt(libc::SIGKILL, &has_copy, Duration::ZERO) && has_copy()
    });
    operator(&server.data(), &["backup", file.to_str().unwrap()]).unwrap();
    assert_eq!(left(), [file]);
}
