//! Why a command did not do its job, and the exit code that says so.

use std::fmt::Display;
use std::io;
use std::path::Path;

use kortbord_core::api::Problem;
use kortbord_core::failure::Failure;

use crate::text::{self, Message};

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Refused = 1,
    Usage = 2,
    Other = 3,
}

#[derive(Debug)]
pub enum Cause {
    /// The service said no: its problem, and the JSON that it came as.
    Problem(Box<Problem>, String),
    /// No connection was made, so nothing was sent.
    NoServer,
    /// The connection broke, or what answered was not the service.
    Lost,
    TimedOut,
    /// Something in front of the service sent the request elsewhere.
    Redirected,
    Local,
}

#[derive(Debug)]
pub struct Error {
    pub exit: Exit,
    pub cause: Cause,
    /// What went wrong, and then the way on.
    pub lines: Vec<String>,
    /// True when a write was sent, and may have landed.
    pub unsure: bool,
}

impl Error {
    pub fn new(exit: Exit, cause: Cause, what: impl Display) -> Error {
        Error { exit, cause, lines: vec![what.to_string()], unsure: false }
    }

    pub fn usage(what: Message) -> Error {
        Error::new(Exit::Usage, Cause::Local, what)
    }

    pub fn other(what: Message) -> Error {
        Error::new(Exit::Other, Cause::Local, what)
    }

    /// The service's no, and the JSON that it came as.
    pub fn of_problem(problem: Problem, json: String) -> Error {
        let exit = match problem.status {
            422 if matches!(&*problem.code, "not_understood" | "ambiguous") => Exit::Usage,
            422 => Exit::Refused,
            400 => Exit::Usage,
            _ => Exit::Other,
        };
        let detail = problem.detail.clone();
        Error::new(exit, Cause::Problem(Box::new(problem), json), detail)
    }

    /// What the service would have said, where the core has found it out beforehand.
    pub fn foreseen(failure: impl Into<Failure>) -> Error {
        let problem = kortbord_core::text::problem(&failure.into(), text::language());
        let (status, title) = match &*problem.code {
            "bad_request" => (400, "Bad Request"),
            "too_large" => (413, "Payload Too Large"),
            _ => (422, "Unprocessable Entity"),
        };
        let problem = Problem { status, title: title.to_owned(), ..problem };
        let json = serde_json::to_string(&problem).expect("plain data");
        Error::of_problem(problem, json)
    }

    pub fn reading(path: &Path, why: impl Display) -> Error {
        Error::other(Message::new("cannot-read").with("path", path.display()).with("why", why))
    }

    pub fn writing(path: &Path, why: &io::Error) -> Error {
        Error::other(Message::new("cannot-write").with("path", path.display()).with("why", why))
    }

    /// Adds a line on the way on.
    pub fn then(mut self, hint: Message) -> Error {
        self.lines.push(hint.to_string());
        self
    }

    pub fn problem(&self) -> Option<&Problem> {
        match &self.cause {
            Cause::Problem(problem, _) => Some(problem),
            _ => None,
        }
    }

    pub fn is_local(&self) -> bool {
        matches!(self.cause, Cause::Local)
    }

    /// The id of the table that the key would open, were it not in the bin.
    pub fn binned_table(&self) -> Option<&str> {
        self.problem()?.binned_table.as_deref()
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.problem().is_some_and(|problem| problem.code == code)
    }
}
