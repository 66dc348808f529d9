//! `kort standings` beside curl, each as a whole process.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use crate::process::{Process, folder};
use crate::{median, ms, report};

fn output(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap_or_default()
}

pub fn measure() {
    let (data, home) = (folder(), folder());
    let server = Process::kortbord(data.path());
    let url = format!("http://{}", server.address);
    let kort = |line: &str| {
        let mut kort = Command::new(env!("CARGO_BIN_EXE_kort"));
        kort.env("KORT_SERVER", &url).env("KORT_HOME", home.path()).args(line.split(' '));
        kort
    };
    let game = output(&mut kort("--json new komet Anna Bo Cia Dag Ola"));
    let links = output(&mut kort("--json link"));
    let key = links["watch"]["url"].as_str().unwrap().rsplit('=').next().unwrap();
    let mut curl = Command::new("curl");
    curl.args(["-sf", "--noproxy", "*", "-H", &format!("Authorization: Bearer {key}")]);
    curl.arg(format!("{url}/v1/games/{}/standings", game["id"].as_str().unwrap()));

    let (mut commands, mut times) = ([kort("standings"), curl], [Vec::new(), Vec::new()]);
    for _ in 0..200 {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let started = Instant::now();
            output(command);
            times.push(ms(started.elapsed()));
        }
    }
    let [kort, curl] = times.map(median);
    report("`kort standings`", format!("{kort:.1} ms; curl {curl:.1} ms"));
}
