//! Starts the real programs for a test, each test with its own port and folder.

pub mod api;
mod kort;
mod server;
pub mod stream;

use std::time::{Duration, Instant};

pub use kort::{Kort, Ran};
pub use server::{Server, kortbord};

/// The deadline only ends a test that would hang. It measures nothing.
#[track_caller]
pub fn wait_until(what: &str, mut happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !happened() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(1));
    }
}
