//! The servers under measurement, each a process of its own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub struct Process {
    /// `127.0.0.1:PORT`
    pub address: String,
    child: Child,
}

/// Beside the build, since the system's temporary folder may be in memory, where a sync is free.
pub fn folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

impl Process {
    /// `KORTBORD_BIN` names another build, to compare with.
    pub fn kortbord(data: &Path) -> Process {
        let built = env!("CARGO_BIN_EXE_kortbord");
        let mut command = Command::new(std::env::var_os("KORTBORD_BIN").unwrap_or(built.into()));
        command.env_clear().args([
            "--listen",
            "127.0.0.1:0",
            "--new-tables-per-minute",
            "0",
            "--data",
        ]);
        Process::start(command.arg(data))
    }

    /// `kind` is `fixed` or `file`.
    pub fn floor(kind: &str, reply_bytes: usize, data: &Path) -> Process {
        let mut command = Command::new(std::env::current_exe().unwrap());
        Process::start(command.args([format!("--floor-{kind}"), reply_bytes.to_string()]).arg(data))
    }

    fn start(command: &mut Command) -> Process {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let ready = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Process { address: ready.rsplit("http://").next().unwrap().to_owned(), child }
    }

    /// Sends SIGTERM, and waits for the process to end.
    pub fn terminate(&mut self) {
        let kill = format!("kill {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(self.child.wait().unwrap().success());
    }

    /// `VmRSS` for now, or `VmHWM` for the peak.
    pub fn megabytes(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let status = status.expect("memory is measured through Linux's /proc");
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

/// With no warning, so that the next start is the slowest kind.
impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
