//! A table's live stream, read as a client would.

use std::io::{BufRead, BufReader, Lines};
use std::time::{Duration, Instant};

use reqwest::blocking::{RequestBuilder, Response};
use serde_json::Value;

use super::api::Resource;

/// Heartbeats keep a quiet stream from timing out, so the wait for an event has its own bound.
const PATIENCE: Duration = Duration::from_secs(30);

/// Gives each event's name and data, until the stream ends or breaks.
pub struct Stream {
    lines: Lines<BufReader<Response>>,
    /// Of the last event.
    pub id: String,
}

impl Resource {
    /// Opens this table's stream. Every change made after this returns is in it.
    #[track_caller]
    pub fn watch(&self) -> Stream {
        Stream::open(self.request("GET", "/live"))
    }
}

impl Stream {
    #[track_caller]
    pub fn open(request: RequestBuilder) -> Stream {
        let reply = request.send().unwrap();
        assert_eq!(reply.status(), 200);
        assert_eq!(reply.headers()["content-type"], "text/event-stream");
        Stream { lines: BufReader::new(reply).lines(), id: String::new() }
    }

    /// The data of the next event, which must be named `game`.
    #[track_caller]
    pub fn update(&mut self) -> Value {
        let (name, data) = self.next().expect("the stream has ended");
        assert_eq!(name, "game", "{data}");
        data
    }
}

impl Iterator for Stream {
    type Item = (String, Value);

    fn next(&mut self) -> Option<(String, Value)> {
        let (started, mut name, mut data) = (Instant::now(), String::new(), None);
        loop {
            let line = self.lines.next();
            assert!(started.elapsed() < PATIENCE, "the stream neither ends nor gives an event");
            let line = line?.ok()?;
            match line.split_once(": ") {
                Some(("event", text)) => name = text.to_owned(),
                Some(("id", text)) => self.id = text.to_owned(),
                Some(("data", text)) => data = Some(serde_json::from_str(text).unwrap()),
                _ if line.is_empty() && data.is_some() => return Some((name, data?)),
                _ => {}
            }
        }
    }
}
