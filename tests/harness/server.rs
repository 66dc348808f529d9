//! A running `kortbord`.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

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

fn spawn(data: &Path, listen: &str, args: &[String]) -> (Child, String) {
    let mut command = kortbord();
    command.args(["--listen", listen, "--data"]).arg(data).args(args);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let ready = lines.next().expect("kortbord ended before it was ready").unwrap();
    let url = ready.split(' ').find(|word| word.starts_with("http://")).unwrap();
    (child, url.to_owned())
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
        let args: Vec<String> = args.iter().map(|arg| arg.to_string()).collect();
        let (child, url) = spawn(&folder.path().join("data"), "127.0.0.1:0", &args);
        Server { url, child, folder, args }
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
        self.child = spawn(&self.data(), listen, &self.args).0;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
