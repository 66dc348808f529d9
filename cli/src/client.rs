//! Requests to one server, and its replies or problems.

use std::error::Error;
use std::time::Duration;

use kortbord_core::api::Problem;
use reqwest::blocking::{RequestBuilder, Response};
use reqwest::header::{ACCEPT_LANGUAGE, CONTENT_TYPE, HeaderName, LOCATION};
use reqwest::{Method, StatusCode};
use serde::de::DeserializeOwned;

use crate::address::Address;
use crate::failure::{Cause, Exit, Failure, Outcome};
use crate::message::Message;
use crate::wording;

/// The longest silence. The live stream speaks every 10 seconds.
const PATIENCE: Duration = Duration::from_secs(25);
/// For a whole table, going in or out.
pub const LONG_PATIENCE: Duration = Duration::from_secs(600);

/// A reply, and the JSON that it came as.
pub struct Reply<T> {
    pub value: T,
    pub json: String,
}

#[derive(Clone)]
pub struct Client {
    http: reqwest::blocking::Client,
    pub address: Address,
    key: Option<String>,
}

impl Client {
    pub fn new(address: Address) -> Outcome<Client> {
        #[allow(deprecated, reason = "Cargo.toml says why it is ring")]
        let ciphers = rustls::crypto::ring::default_provider();
        // It fails only when an earlier client has installed them.
        _ = ciphers.install_default();
        let mut builder = reqwest::blocking::Client::builder()
            .timeout(PATIENCE)
            .connect_timeout(Duration::from_secs(5))
            // Shorter than the service waits, so that no request meets a closing connection.
            .pool_idle_timeout(Duration::from_secs(2))
            .redirect(reqwest::redirect::Policy::none());
        if address.is_local() {
            // A proxy cannot reach it, and would see the key.
            builder = builder.no_proxy();
        }
        if !address.is_https() {
            // Loading the certificates would take most of the run.
            builder = builder.tls_certs_only([]);
        }
        let http = builder.build().map_err(|error| broken(&address, &error))?;
        Ok(Client { http, address, key: None })
    }

    pub fn with_key(&self, key: Option<&str>) -> Client {
        Client { key: key.map(str::to_owned), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.address));
        let request = request.header(ACCEPT_LANGUAGE, wording::language().tag());
        match &self.key {
            Some(key) => request.bearer_auth(key),
            None => request,
        }
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Outcome<Reply<T>> {
        self.ask(self.request(Method::GET, path))
    }

    pub fn ask<T: DeserializeOwned>(&self, request: RequestBuilder) -> Outcome<Reply<T>> {
        let json = self.body(self.open(request)?)?;
        let value = serde_json::from_str(&json).map_err(|why| self.stranger(why))?;
        Ok(Reply { value, json })
    }

    pub fn csv(&self, request: RequestBuilder) -> Outcome<String> {
        self.body(self.open_as(request, "text/csv")?)
    }

    /// For a request whose whole answer is that it was done. A login page says 200 to anything.
    pub fn order(&self, request: RequestBuilder) -> Outcome {
        match self.open(request)?.status() {
            StatusCode::NO_CONTENT => Ok(()),
            other => Err(self.stranger(other)),
        }
    }

    pub fn open_as(&self, request: RequestBuilder, mime: &str) -> Outcome<Response> {
        let response = self.open(request)?;
        match header(&response, CONTENT_TYPE).split(';').next() {
            Some(sent) if sent.eq_ignore_ascii_case(mime) => Ok(response),
            sent => Err(self.stranger(sent.unwrap_or_default())),
        }
    }

    /// Sends a request, and gives the response to read if it is a success.
    fn open(&self, request: RequestBuilder) -> Outcome<Response> {
        let response = request.send().map_err(|error| broken(&self.address, &error))?;
        let (status, location) = (response.status(), header(&response, LOCATION));
        if status.is_success() {
            return Ok(response);
        }
        // It is not followed, since the key would go along.
        if status.is_redirection() && !location.is_empty() {
            let to = response.url().join(&location).map_or(location, String::from);
            let message = Message::new("redirected").with("server", &self.address).with("to", to);
            return Err(Failure::new(Exit::Other, Cause::Redirected, message));
        }
        let json = self.body(response)?;
        let problem: Problem = serde_json::from_str(&json).map_err(|_| self.stranger(status))?;
        Err(Failure::of_problem(problem, json))
    }

    fn body(&self, response: Response) -> Outcome<String> {
        let bytes = response.bytes().map_err(|error| broken(&self.address, &error))?;
        String::from_utf8(bytes.into()).map_err(|why| self.stranger(why))
    }

    pub fn stranger(&self, why: impl std::fmt::Display) -> Failure {
        let message = Message::new("not-kortbord").with("server", &self.address).with("why", why);
        Failure::new(Exit::Other, Cause::Lost, message)
    }
}

fn header(response: &Response, name: HeaderName) -> String {
    let value = response.headers().get(name);
    value.map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned()).unwrap_or_default()
}

fn broken(address: &Address, error: &reqwest::Error) -> Failure {
    let mut why: &dyn Error = error;
    while let Some(deeper) = why.source() {
        why = deeper;
    }
    let failure = |cause: Cause, message: Message| {
        Failure::new(Exit::Other, cause, message.with("server", address).with("why", why))
    };
    if error.is_connect() || error.is_builder() {
        failure(Cause::NoServer, Message::new("no-server")).then(Message::new("start-a-server"))
    } else {
        let cause = if error.is_timeout() { Cause::TimedOut } else { Cause::Lost };
        failure(cause, Message::new("connection-lost"))
    }
}
