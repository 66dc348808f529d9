//! Writes that may be sent again, since the service knows them by their idempotency key.

use std::marker::PhantomData;
use std::thread::sleep;
use std::time::Duration;

use reqwest::blocking::RequestBuilder;
use reqwest::header::IF_MATCH;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Client, Reply};
use crate::error::{Cause, Error, Result};

const PAUSES_MS: [u64; 3] = [100, 400, 1000];

pub fn random_id() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    hex::encode(bytes)
}

/// A write whose reply is a `T`. `kort`'s home stores this shape.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Post<T> {
    path: String,
    body: Value,
    /// The `seq` of the game that it was built from.
    seen: Option<u32>,
    #[serde(skip)]
    reply: PhantomData<T>,
}

impl<T> Post<T> {
    pub(super) fn new(path: String, body: &impl Serialize, seen: Option<u32>) -> Post<T> {
        Post { path, body: json!(body), seen, reply: PhantomData }
    }

    pub(super) fn request(&self, client: &Client) -> RequestBuilder {
        let request = client.post(&self.path).json(&self.body);
        match self.seen {
            Some(seq) => request.header(IF_MATCH, format!("\"{seq}\"")),
            None => request,
        }
    }
}

impl Client {
    /// `was_sent` is true if an earlier run may have sent it with this key.
    pub fn send<T: DeserializeOwned>(
        &self,
        post: &Post<T>,
        key: &str,
        was_sent: bool,
    ) -> Result<Reply<T>> {
        self.retried(|| post.request(self), key, was_sent)
    }

    /// Sends a request again a few times while its reply is lost. An error tells whether the
    /// request may have landed.
    pub(super) fn retried<T: DeserializeOwned>(
        &self,
        request: impl Fn() -> RequestBuilder,
        key: &str,
        mut unsure: bool,
    ) -> Result<Reply<T>> {
        let mut pauses = PAUSES_MS.into_iter();
        loop {
            let error = match self.json(request().header("Idempotency-Key", key)) {
                Ok(reply) => return Ok(reply),
                Err(error) => error,
            };
            unsure = may_have_landed(&error, unsure);
            let may_pass = unsure && matches!(error.cause, Cause::Lost | Cause::NoServer);
            match pauses.next().filter(|_| may_pass) {
                Some(pause) => sleep(Duration::from_millis(pause)),
                None => return Err(Error { unsure, ..error }),
            }
        }
    }
}

fn may_have_landed(error: &Error, before: bool) -> bool {
    match &error.cause {
        Cause::Lost | Cause::TimedOut => true,
        Cause::Problem(problem, _) if problem.status >= 500 => {
            before || problem.code != "referee_failed"
        }
        // These come after the service has looked for the key, and not found it.
        Cause::Problem(problem, _) if matches!(problem.status, 412 | 422) => false,
        _ => before,
    }
}
