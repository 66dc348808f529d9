//! A file to send. A large one shows its progress, on a terminal.

use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use reqwest::blocking::Body;

use crate::text::Message;

/// A smaller one is done before anyone would wonder.
const LARGE: usize = 256 << 10;

/// Its bar is cleared when it is dropped.
pub struct Upload {
    bytes: Arc<[u8]>,
    bar: ProgressBar,
}

impl Upload {
    pub fn new(bytes: &[u8]) -> Upload {
        let step = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let step = if state.fraction() < 1.0 {
                Message::new("sending")
            } else {
                Message::new("checking")
            };
            _ = write!(out, "{step}");
        };
        let style = ProgressStyle::with_template("{spinner} {step} {bar:20} {percent}% {elapsed}");
        let mut bar = ProgressBar::hidden();
        if bytes.len() >= LARGE {
            bar = ProgressBar::new(bytes.len() as u64)
                .with_style(style.expect("a valid template").with_key("step", step));
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Upload { bytes: bytes.into(), bar }
    }

    pub(super) fn body(&self) -> Body {
        self.bar.set_position(0);
        Body::sized(self.bar.wrap_read(Cursor::new(self.bytes.clone())), self.bytes.len() as u64)
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
