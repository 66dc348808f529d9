use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::resources::start_komet;
use crate::harness::{Server, kortbord};

/// What a server that cannot start says, which must be one line.
pub fn refusal(listen: &str, data: &Path) -> String {
    let output = kortbord().args(["--listen", listen, "--data"]).arg(data).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), said.lines().count(), output.stdout.len()),
        (Some(1), 1, 0),
        "{said}"
    );
    said
}

#[test]
fn a_second_server_on_the_same_folder_is_told_so() {
    let server = Server::start();
    assert!(refusal("127.0.0.1:0", &server.data()).contains("Another kortbord is already using"));
    server.table();
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start();
    let (address, port) =
        (server.url.trim_start_matches("http://"), server.url.rsplit(':').next().unwrap());
    assert!(
        refusal(address, TempDir::new().unwrap().path())
            .contains(&format!("Port {port} is already in use"))
    );
}

#[test]
fn a_folder_from_a_newer_format_is_left_alone() {
    let mut server = Server::start();
    server.kill();
    fs::write(server.data().join("format"), "4    \n").unwrap();
    let before = fs::read(server.data().join("sled/db")).unwrap();
    assert!(
        refusal("127.0.0.1:0", &server.data()).contains("written by a newer Kortbord (format 4")
    );
    assert!(fs::read(server.data().join("sled/db")).unwrap() == before);
}

#[test]
fn a_bad_address_and_a_file_for_a_folder_are_explained() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(refusal("127.0.0.1:0", file.path()).contains("Cannot use the data folder"));
    assert!(refusal("8080", TempDir::new().unwrap().path()).contains("a host and a port"));
}

#[test]
fn without_lan_it_says_how_to_let_phones_in() {
    use std::io::{BufRead, BufReader};
    let data = TempDir::new().unwrap();
    let mut command = kortbord();
    command
        .env("KORTBORD_LISTEN", "127.0.0.1:0")
        .env("KORTBORD_DATA", data.path())
        .env("KORTBORD_LAN", "0");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let lines: Vec<String> =
        BufReader::new(child.stdout.take().unwrap()).lines().take(3).flatten().collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        lines[0].starts_with("Kortbord is ready at http://127.0.0.1:") && !lines[0].ends_with(":0")
    );
    assert!(lines[1].ends_with(data.path().to_str().unwrap()));
    assert!(lines[2].contains("--lan"));
}

/// A stream that is merely cut off by the deadline has no proper end, so reading it would fail.
#[test]
#[cfg(unix)]
fn sigterm_ends_the_streams_properly_and_exits_with_success() {
    use std::io::Read;
    let mut server = Server::start();
    let table = server.table();
    start_komet(&table);
    let streams: Vec<_> = (0..3).map(|_| table.request("GET", "/live").send().unwrap()).collect();
    assert!(server.terminate().success());
    for mut stream in streams {
        let mut events = String::new();
        stream.read_to_string(&mut events).unwrap();
        assert!(events.starts_with("event: game\n"));
    }
}
