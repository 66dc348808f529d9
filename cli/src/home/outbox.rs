//! Sends an entry so that it lands once, even when the reply is lost.
//!
//! A request is written down with its idempotency key before it is sent. If no answer comes, the
//! same command later sends that very request again, and the service knows it by the key.

use std::fs::File;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::folder::{Home, HomeFile};
use crate::api::{Client, Post, Reply, random_id};
use crate::args::Identity;
use crate::error::Result;
use crate::text::Message;

/// What makes a second try the same as the first.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    /// The game, or the table of a new game.
    pub target: String,
    #[serde(deserialize_with = "super::migration::identity")]
    pub command: Identity,
    /// In a record file: the id of the try at this line.
    pub attempt: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Sent<T> {
    intent: Intent,
    request: Post<T>,
    key: String,
}

impl<T> HomeFile for Option<Sent<T>> {
    const FILE: &'static str = "unanswered.json";
}

/// For a request whose reply is a `T`. While it is open, no other `kort` with the same home sends one.
pub struct Outbox<T> {
    home: Home,
    unanswered: Option<Sent<T>>,
    _lock: File,
}

impl<T: Clone + DeserializeOwned> Outbox<T> {
    pub fn open(home: &Home) -> Result<Outbox<T>> {
        let _lock = home.lock::<Option<Sent<T>>>()?;
        Ok(Outbox { home: home.clone(), unanswered: home.read()?, _lock })
    }

    /// The command that a record file's `attempt` left unanswered.
    pub fn left_by(&self, attempt: &str) -> Option<&Identity> {
        let intent = &self.unanswered.as_ref()?.intent;
        (intent.attempt.as_deref() == Some(attempt)).then_some(&intent.command)
    }

    /// Sends the unanswered request with this intent, or else the one that `compose` makes.
    pub fn send(
        mut self,
        client: &Client,
        intent: Intent,
        compose: impl FnOnce() -> Result<Post<T>>,
    ) -> Result<Reply<T>> {
        let in_file = intent.attempt.is_some();
        let earlier = self.unanswered.take().filter(|sent| sent.intent == intent);
        let was_sent = earlier.is_some();
        let sent = match earlier {
            Some(sent) => sent,
            None => Sent { intent, request: compose()?, key: random_id() },
        };
        self.home.write(&Some(sent.clone()))?;

        match client.send(&sent.request, &sent.key, was_sent) {
            Err(error) if error.unsure && in_file => Err(error),
            Err(error) if error.unsure => Err(error.then(Message::new("try-again"))),
            // Kept until the file's progress is written down, in case this run is cut off first.
            Ok(reply) if in_file => Ok(reply),
            result => {
                // The answer matters more. If this fails, a repeat is told that it had landed.
                _ = self.home.write(&None::<Sent<T>>);
                result
            }
        }
    }
}
