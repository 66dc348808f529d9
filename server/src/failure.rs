//! Every way in which a request can fail, before it is put into words.

use std::fmt;

use actix_web::http::StatusCode;
use kortbord_rules::{Game, Refusal, Refused};

use crate::store::StoreError;

#[derive(Debug)]
pub enum Failure {
    Malformed {
        field: Option<String>,
        fault: Fault,
    },
    Unauthorized,
    OperatorKeyNeeded,
    WatchOnly,
    NotFound,
    /// A rename of someone whom the table has never seen.
    Stranger(String),
    MethodNotAllowed,
    BodyStalled,
    KeyReused,
    /// With the game as it is now.
    Stale(Box<Game>),
    TooLarge(Limit),
    TooManyTables {
        retry_after: u64,
    },
    TooManyStreams,
    Storage,
    Refused(Box<Refused>),
    /// One event of a batch failed.
    InBatch {
        index: usize,
        failure: Box<Failure>,
    },
    /// Part of an import failed. Both count from 1, and `entry` 0 is the game's start.
    InImport {
        game: usize,
        entry: usize,
        failure: Box<Failure>,
    },
}

/// What is wrong with the shape of a request.
#[derive(Debug)]
pub enum Fault {
    NotText {
        line: usize,
    },
    NotJson {
        line: usize,
        column: usize,
    },
    CurlyQuote {
        line: usize,
    },
    CutShort,
    /// With the parser's own words.
    Shape(String),
    Range {
        least: u32,
        most: u32,
    },
    TableName,
    IdempotencyKey,
    IfMatch,
    NotAnExport,
    NewerExport(u64),
    Unreadable,
}

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Body,
    Import,
    Batch,
    Entries,
    Games,
    Table,
}

impl Failure {
    pub fn in_field(field: impl Into<String>, fault: Fault) -> Failure {
        Failure::Malformed { field: Some(field.into()), fault }
    }

    pub fn status_and_code(&self) -> (StatusCode, &'static str) {
        use Failure::*;
        match self {
            Malformed { .. } => (StatusCode::BAD_REQUEST, "bad_request"),
            Unauthorized | OperatorKeyNeeded => (StatusCode::UNAUTHORIZED, "unauthorized"),
            WatchOnly => (StatusCode::FORBIDDEN, "watch_only"),
            NotFound => (StatusCode::NOT_FOUND, "not_found"),
            Stranger(_) => (StatusCode::UNPROCESSABLE_ENTITY, "unknown_player"),
            MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
            BodyStalled => (StatusCode::REQUEST_TIMEOUT, "request_timeout"),
            KeyReused => (StatusCode::CONFLICT, "key_reused"),
            Stale(_) => (StatusCode::PRECONDITION_FAILED, "stale"),
            TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            TooManyTables { .. } | TooManyStreams => {
                (StatusCode::TOO_MANY_REQUESTS, "too_many_requests")
            }
            Storage => (StatusCode::SERVICE_UNAVAILABLE, "storage_failed"),
            Refused(refused) => match refused.refusal.code() {
                code @ "bad_request" => (StatusCode::BAD_REQUEST, code),
                code => (StatusCode::UNPROCESSABLE_ENTITY, code),
            },
            InBatch { failure, .. } | InImport { failure, .. } => failure.status_and_code(),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Malformed { field: None, fault }
    }
}

impl From<Refused> for Failure {
    fn from(refused: Refused) -> Failure {
        Failure::Refused(Box::new(refused))
    }
}

/// For a refusal that names no seated player.
impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Refused { index: 0, refusal, can_overrule: false, roster: Default::default() }.into()
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        crate::serve::log(format_args!("storage failed: {error}"));
        Failure::Storage
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::wording::problem(self, Default::default()).detail)
    }
}

impl std::error::Error for Failure {}

/// The body is added by [`crate::routes::finish`], which knows the request's language.
impl actix_web::ResponseError for Failure {
    fn error_response(&self) -> actix_web::HttpResponse {
        actix_web::HttpResponse::new(self.status_and_code().0)
    }
}
