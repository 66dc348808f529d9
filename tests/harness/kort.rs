//! The `kort` program, with a home folder of its own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::Server;
use super::api::{list, scores};

pub struct Kort {
    /// What `KORT_SERVER` is set to.
    pub server: String,
    folder: TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Ran {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// Asserts that `text` is on standard output or standard error.
    #[track_caller]
    pub fn says(self, text: &str) -> Ran {
        assert!(self.out.contains(text) || self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }
}

impl Kort {
    pub fn at(server: &str) -> Kort {
        Kort { server: server.to_owned(), folder: TempDir::new().unwrap() }
    }

    /// A server, and a `kort` that has run `commands` against it.
    pub fn after(commands: &str) -> (Server, Kort) {
        let server = Server::start();
        let kort = Kort::at(&server.url);
        kort.all(commands);
        (server, kort)
    }

    /// A path in the folder that `kort` runs in. Its home is `home`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn save(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// `line` is split at spaces, except between double quotes.
    pub fn command(&self, line: &str) -> Command {
        let words = line.split('"').enumerate().flat_map(|(place, piece)| match place % 2 {
            0 => piece.split_ascii_whitespace().collect(),
            _ => vec![piece],
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_kort"));
        command.args(words).current_dir(self.folder.path()).env_clear();
        // A game's day is then the server's too, at any hour.
        command.env("TZ", "UTC");
        command.env("KORT_HOME", self.path("home")).env("KORT_SERVER", &self.server);
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }

    /// With one more variable in its environment.
    pub fn run_with(&self, name: &str, value: &str, line: &str) -> Ran {
        self.command(line).env(name, value).output().unwrap().into()
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        self.run(line).exits(0)
    }

    /// Runs each of the commands, which `;` separates.
    #[track_caller]
    pub fn all(&self, commands: &str) {
        for line in commands.split(';').filter(|line| !line.trim().is_empty()) {
            self.ok(line);
        }
    }

    /// Pipes `input` into `kort record`.
    pub fn record(&self, input: impl AsRef<[u8]>) -> Ran {
        let mut command = self.command("record");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        child.wait_with_output().unwrap().into()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json")).out).unwrap()
    }

    /// The standings, like `Bo 111, Cia 97, Anna 82`.
    #[track_caller]
    pub fn scores(&self) -> String {
        scores(&self.json("standings"))
    }

    /// The current game's log, without its times.
    pub fn events(&self) -> Vec<Value> {
        list(&self.json("log")["events"]).iter().map(|entry| entry["event"].clone()).collect()
    }

    /// How many `games` or `tables` the command of that name lists.
    #[track_caller]
    pub fn count(&self, name: &str) -> usize {
        list(&self.json(name)[name]).len()
    }
}
