//! Sends an entry so that it lands once, even when the reply is lost.
//!
//! A request is written down with its idempotency key before it is sent. If no answer comes, the
//! same command later sends that very request again, and the service knows it by the key.

use std::fs::File;
use std::thread::sleep;
use std::time::Duration;

use reqwest::Method;
use reqwest::blocking::RequestBuilder;
use reqwest::header::IF_MATCH;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::arguments::Identity;
use crate::client::{Client, Reply};
use crate::failure::{Cause, Failure, Outcome};
use crate::home::{Home, Memory};
use crate::message::Message;

const PAUSES_MS: [u64; 3] = [100, 400, 1000];

pub fn random_id() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    hex::encode(bytes)
}

/// A write to the service.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub path: String,
    pub body: Value,
    /// The `seq` of the game that it was built from.
    pub seen: Option<u32>,
}

impl Request {
    pub fn build(&self, client: &Client) -> RequestBuilder {
        let request = client.request(Method::POST, &self.path).json(&self.body);
        match self.seen {
            Some(seq) => request.header(IF_MATCH, format!("\"{seq}\"")),
            None => request,
        }
    }
}

/// What makes a second try the same as the first.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    /// The game, or the table of a new game.
    pub target: String,
    #[serde(deserialize_with = "crate::migration::identity")]
    pub command: Identity,
    /// In a record file: the id of the try at this line.
    pub attempt: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Sent {
    intent: Intent,
    request: Request,
    key: String,
}

impl Memory for Option<Sent> {
    const FILE: &'static str = "unanswered.json";
}

/// While it is open, no other `kort` with the same home sends an entry.
pub struct Outbox {
    home: Home,
    unanswered: Option<Sent>,
    _lock: File,
}

impl Outbox {
    pub fn open(home: &Home) -> Outcome<Outbox> {
        let _lock = home.lock::<Option<Sent>>()?;
        Ok(Outbox { home: home.clone(), unanswered: home.read()?, _lock })
    }

    /// The command that a record file's `attempt` left unanswered.
    pub fn left_by(&self, attempt: &str) -> Option<&Identity> {
        let intent = &self.unanswered.as_ref()?.intent;
        (intent.attempt.as_deref() == Some(attempt)).then_some(&intent.command)
    }

    /// Sends the unanswered request with this intent, or else the one that `compose` makes.
    pub fn send<T: DeserializeOwned>(
        mut self,
        client: &Client,
        intent: Intent,
        compose: impl FnOnce() -> Outcome<Request>,
    ) -> Outcome<Reply<T>> {
        let earlier = self.unanswered.take().filter(|sent| sent.intent == intent);
        let was_sent = earlier.is_some();
        let sent = match earlier {
            Some(sent) => sent,
            None => Sent { intent, request: compose()?, key: random_id() },
        };
        self.home.write(&Some(sent.clone()))?;

        let (result, unsure) =
            ask_until_sure(client, || sent.request.build(client), &sent.key, was_sent);
        let in_file = sent.intent.attempt.is_some();
        match result {
            Err(failure) if unsure && in_file => Err(Failure { unsure, ..failure }),
            Err(failure) if unsure => Err(failure.then(Message::new("try-again"))),
            // Kept until the file's progress is written down, in case this run is cut off first.
            Ok(reply) if in_file => Ok(reply),
            result => {
                // The answer matters more. If this fails, a repeat is told that it had landed.
                _ = self.home.write(&None::<Sent>);
                result
            }
        }
    }
}

/// Sends a request again a few times while its reply is lost. With a failure, tells whether the
/// request may have landed.
pub fn ask_until_sure<T: DeserializeOwned>(
    client: &Client,
    request: impl Fn() -> RequestBuilder,
    key: &str,
    mut unsure: bool,
) -> (Outcome<Reply<T>>, bool) {
    let mut pauses = PAUSES_MS.into_iter();
    loop {
        let result = client.ask(request().header("Idempotency-Key", key));
        let Err(failure) = &result else { return (result, unsure) };
        unsure = may_have_landed(failure, unsure);
        let may_pass = unsure && matches!(failure.cause, Cause::Lost | Cause::NoServer);
        match pauses.next().filter(|_| may_pass) {
            Some(pause) => sleep(Duration::from_millis(pause)),
            None => return (result, unsure),
        }
    }
}

fn may_have_landed(failure: &Failure, before: bool) -> bool {
    match &failure.cause {
        Cause::Lost | Cause::TimedOut => true,
        Cause::Problem(problem, _) if problem.status >= 500 => {
            before || problem.code != "referee_failed"
        }
        // These come after the service has looked for the key, and not found it.
        Cause::Problem(problem, _) if matches!(problem.status, 412 | 422) => false,
        _ => before,
    }
}
