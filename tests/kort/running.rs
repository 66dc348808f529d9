//! A `kort` that keeps running, and what it prints meanwhile.

use std::io::Read;
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use crate::harness::Kort;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Running {
    child: Child,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Running {
    pub fn start(mut command: Command, mut output: impl Read + Send + 'static) -> Running {
        let (sender, receiver) = channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        Running { child: command.spawn().unwrap(), output: receiver, unread: Vec::new() }
    }

    /// `kort watch`, with both of its outputs.
    pub fn watch(kort: &Kort) -> Running {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = kort.command("watch");
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        Running::start(command, reader)
    }

    /// Waits for `text`, and gives all that came up to its end.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        loop {
            if let Some(at) =
                self.unread.windows(text.len()).position(|bytes| bytes == text.as_bytes())
            {
                return String::from_utf8(self.unread.drain(..at + text.len()).collect()).unwrap();
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(more) => self.unread.extend(more),
                Err(_) => panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: i32) {
        // SAFETY: `kill` touches no memory, and the child is ours until we have waited for it.
        assert_eq!(unsafe { libc::kill(self.child.id() as i32, signal) }, 0);
    }

    pub fn exit_code(&mut self) -> i32 {
        let end =
            std::iter::repeat_with(|| self.output.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected), "kort did not end");
        self.child.wait().unwrap().code().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
