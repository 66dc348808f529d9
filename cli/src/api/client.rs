//! Requests to one server, and its replies or problems.

use std::fmt::Display;
use std::time::Duration;

use kortbord_core::api::Problem;
use reqwest::blocking::{RequestBuilder, Response};
use reqwest::header::{ACCEPT_LANGUAGE, CONTENT_TYPE, HeaderName, LOCATION};
use reqwest::{Method, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ServerUrl;
use crate::error::{Cause, Error, Exit, Result};
use crate::text::{self, Message};

/// The longest silence. The live stream speaks every 10 seconds.
const PATIENCE: Duration = Duration::from_secs(25);

/// A reply, and the JSON that it came as.
pub struct Reply<T> {
    pub value: T,
    pub json: String,
}

impl<T: Serialize> Reply<T> {
    /// One that was put together here, such as all the pages of a list.
    pub fn of(value: T) -> Reply<T> {
        Reply { json: serde_json::to_string(&value).expect("plain data"), value }
    }
}

#[derive(Clone)]
pub struct Client {
    http: reqwest::blocking::Client,
    pub server: ServerUrl,
    key: Option<String>,
}

impl Client {
    pub fn new(server: ServerUrl) -> Result<Client> {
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
        if server.is_local() {
            // A proxy cannot reach it, and would see the key.
            builder = builder.no_proxy();
        }
        if !server.is_https() {
            // Loading the certificates would take most of the run.
            builder = builder.tls_certs_only([]);
        }
        let http = builder.build().map_err(|error| broken(&server, &error))?;
        Ok(Client { http, server, key: None })
    }

    pub fn with_key(&self, key: Option<&str>) -> Client {
        Client { key: key.map(str::to_owned), ..self.clone() }
    }

    pub(super) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.server));
        let request = request.header(ACCEPT_LANGUAGE, text::language().tag());
        match &self.key {
            Some(key) => request.bearer_auth(key),
            None => request,
        }
    }

    pub(super) fn get(&self, path: &str) -> RequestBuilder {
        self.request(Method::GET, path)
    }

    pub(super) fn post(&self, path: &str) -> RequestBuilder {
        self.request(Method::POST, path)
    }

    pub(super) fn json<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<Reply<T>> {
        self.parse(self.body(self.open(request)?)?)
    }

    pub(super) fn parse<T: DeserializeOwned>(&self, json: String) -> Result<Reply<T>> {
        let value = serde_json::from_str(&json).map_err(|why| self.stranger(why))?;
        Ok(Reply { value, json })
    }

    pub(super) fn csv(&self, request: RequestBuilder) -> Result<String> {
        self.body(self.open_as(request, "text/csv")?)
    }

    /// For a request whose whole answer is that it was done. A login page says 200 to anything.
    pub(super) fn no_content(&self, request: RequestBuilder) -> Result {
        match self.open(request)?.status() {
            StatusCode::NO_CONTENT => Ok(()),
            other => Err(self.stranger(other)),
        }
    }

    pub(super) fn open_as(&self, request: RequestBuilder, mime: &str) -> Result<Response> {
        let response = self.open(request)?;
        match header(&response, CONTENT_TYPE).split(';').next() {
            Some(sent) if sent.eq_ignore_ascii_case(mime) => Ok(response),
            sent => Err(self.stranger(sent.unwrap_or_default())),
        }
    }

    /// Sends a request, and gives the response to read if it is a success.
    fn open(&self, request: RequestBuilder) -> Result<Response> {
        let response = request.send().map_err(|error| broken(&self.server, &error))?;
        let (status, location) = (response.status(), header(&response, LOCATION));
        if status.is_success() {
            return Ok(response);
        }
        // It is not followed, since the key would go along.
        if status.is_redirection() && !location.is_empty() {
            let to = response.url().join(&location).map_or(location, String::from);
            let message = Message::new("redirected").with("server", &self.server).with("to", to);
            return Err(Error::new(Exit::Other, Cause::Redirected, message));
        }
        let json = self.body(response)?;
        let problem: Problem = serde_json::from_str(&json).map_err(|_| self.stranger(status))?;
        Err(Error::of_problem(problem, json))
    }

    fn body(&self, response: Response) -> Result<String> {
        let bytes = response.bytes().map_err(|error| broken(&self.server, &error))?;
        String::from_utf8(bytes.into()).map_err(|why| self.stranger(why))
    }

    /// What answered is not the service.
    pub(super) fn stranger(&self, why: impl Display) -> Error {
        let message = Message::new("not-kortbord").with("server", &self.server).with("why", why);
        Error::new(Exit::Other, Cause::Lost, message)
    }
}

fn header(response: &Response, name: HeaderName) -> String {
    let value = response.headers().get(name);
    value.map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned()).unwrap_or_default()
}

fn broken(server: &ServerUrl, error: &reqwest::Error) -> Error {
    let mut why: &dyn std::error::Error = error;
    while let Some(deeper) = why.source() {
        why = deeper;
    }
    let failed = |cause: Cause, message: Message| {
        Error::new(Exit::Other, cause, message.with("server", server).with("why", why))
    };
    if error.is_connect() || error.is_builder() {
        failed(Cause::NoServer, Message::new("no-server")).then(Message::new("start-a-server"))
    } else {
        let cause = if error.is_timeout() { Cause::TimedOut } else { Cause::Lost };
        failed(cause, Message::new("connection-lost"))
    }
}
