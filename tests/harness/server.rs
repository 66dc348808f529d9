//! A running `kortbord`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use tempfile::TempDir;

#[derive(Debug)]
pub struct Server {
    /// `http://127.0.0.1:PORT`
    pub url: String,
    child: Child,
    folder: TempDir,
    args: Vec<String>,
}

/// The `kortbord` program, with no settings from the environment. `KORTBORD_BIN` names another
/// build to test, such as an installed one.
pub fn kortbord() -> Command {
    let built = env!("CARGO_BIN_EXE_kortbord");
    let mut command = Command::new(std::env::var_os("KORTBORD_BIN").unwrap_or(built.into()));
    command.env_clear();
    command
}

/// On the data folder `data` inside `folder`. The error is what a server that did not start said.
fn spawn(folder: &Path, listen: &str, args: &[String]) -> Result<(Child, String), String> {
    let (mut command, log) = (kortbord(), folder.join("log"));
    command.args(["--listen", listen, "--data"]).arg(folder.join("data")).args(args);
    command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
    let mut child = command.spawn().unwrap();
    let (stdout, (sender, first_line)) = (child.stdout.take().unwrap(), mpsc::channel());
    std::thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
    // The deadline only ends a test that would hang.
    let ready =
        first_line.recv_timeout(Duration::from_secs(120)).inspect_err(|_| drop(child.kill()));
    let Ok(Some(Ok(ready))) = ready else {
        let (code, said) = (child.wait().unwrap().code(), fs::read_to_string(log).unwrap());
        assert_eq!(code, Some(1), "it hung or crashed: {said}");
        return Err(said);
    };
    let url = ready.split(' ').find(|word| word.starts_with("http://")).unwrap();
    Ok((child, url.to_owned()))
}

impl Server {
    pub fn start() -> Server {
        Server::start_with(&[])
    }

    pub fn start_with(args: &[&str]) -> Server {
        Server::start_in(TempDir::new().unwrap(), args)
    }

    /// Starts on the data folder `data` inside `folder`.
    pub fn start_in(folder: TempDir, args: &[&str]) -> Server {
        Server::try_start_in(folder, args).unwrap()
    }

    /// If it does not start, gives the folder back with what it said.
    pub fn try_start_in(folder: TempDir, args: &[&str]) -> Result<Server, (TempDir, String)> {
        let args: Vec<String> = args.iter().map(|arg| arg.to_string()).collect();
        match spawn(folder.path(), "127.0.0.1:0", &args) {
            Ok((child, url)) => Ok(Server { url, child, folder, args }),
            Err(said) => Err((folder, said)),
        }
    }

    /// Its standard error, since it last started.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    #[cfg(target_os = "linux")]
    pub fn peak_megabytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Ends the process with no warning, as `kill -9` does.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Sends SIGTERM, and waits for the process to end.
    #[cfg(unix)]
    pub fn terminate(&mut self) -> std::process::ExitStatus {
        // SAFETY: `kill` touches no memory, and the child is ours until we have waited for it.
        assert_eq!(unsafe { libc::kill(self.pid() as i32, libc::SIGTERM) }, 0);
        self.child.wait().unwrap()
    }

    /// Kills it, and starts it again on the same folder and port.
    pub fn restart(&mut self) {
        self.kill();
        let listen = self.url.trim_start_matches("http://");
        self.child = spawn(self.folder.path(), listen, &self.args).unwrap().0;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        eprint!("{}", self.log());
    }
}
