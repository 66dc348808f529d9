//! A table's live stream, read as server-sent events.

use std::io::{BufRead, BufReader, Lines};
use std::mem::take;

use kortbord_core::api::{GameDeleted, Update};
use reqwest::blocking::Response;

use super::{Client, Reply};
use crate::error::Result;

pub enum LiveEvent {
    Game(Box<Reply<Update>>),
    GameDeleted(GameDeleted),
}

/// It ends when the connection does.
pub struct LiveStream<'a> {
    client: &'a Client,
    lines: Lines<BufReader<Response>>,
    /// Of the last event.
    pub id: Option<String>,
}

impl LiveStream<'_> {
    pub(super) fn new(client: &Client, response: Response) -> LiveStream<'_> {
        LiveStream { client, lines: BufReader::new(response).lines(), id: None }
    }

    /// None for an event that `kort` has no use for.
    fn event(&self, name: &str, data: String) -> Result<Option<LiveEvent>> {
        Ok(match name {
            "game" => Some(LiveEvent::Game(Box::new(self.client.parse(data)?))),
            "game_deleted" => Some(LiveEvent::GameDeleted(self.client.parse(data)?.value)),
            _ => None,
        })
    }
}

impl Iterator for LiveStream<'_> {
    type Item = Result<LiveEvent>;

    fn next(&mut self) -> Option<Result<LiveEvent>> {
        let (mut name, mut data) = (String::new(), String::new());
        loop {
            let line = self.lines.next()?.ok()?;
            match line.split_once(':') {
                Some(("event", value)) => name = value.trim().to_owned(),
                Some(("id", value)) => self.id = Some(value.trim().to_owned()),
                Some(("data", value)) => data += value.trim_start(),
                None if line.is_empty() => {
                    if let Some(event) = self.event(&take(&mut name), take(&mut data)).transpose() {
                        return Some(event);
                    }
                }
                _ => {}
            }
        }
    }
}
