//! Every way in which a request can fail, before it is put into words.

mod misreading;

use jiff::civil::Date;
use kortbord_rules::{Entry, Event, Game, Refusal, Refused};

use crate::text_file::NotText;
pub use misreading::Misreading;
pub(crate) use misreading::{Guess, Read};

#[derive(Debug)]
pub enum Failure {
    Malformed {
        field: Option<String>,
        fault: Fault,
    },
    Unauthorized,
    OperatorKeyNeeded,
    /// Another site's page tried to make a table.
    ForeignOrigin(String),
    WatchOnly,
    NotFound,
    /// Someone whom the table has never seen.
    Stranger(String),
    /// A rename would make two players one, and has no consent to that.
    WouldJoin {
        from: String,
        to: String,
    },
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
    /// The referee panicked before anything was written.
    RefereePanicked,
    /// Something else did, so an entry may have been recorded.
    Panicked,
    Refused(Box<Refused>, Further),
    Misread(Box<Misreading>),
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

/// What else the table should hear with a refusal, before it overrules.
#[derive(Debug, Default)]
pub struct Further {
    /// All else that an overrule would pass over.
    pub causes: Vec<Refusal>,
    /// Entries of which any one would make an overrule needless.
    pub suggestions: Vec<Entry>,
}

/// What is wrong with the shape of a request.
#[derive(Debug)]
pub enum Fault {
    NotText(NotText),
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
    Note,
    /// With what was typed.
    NotADay(String),
    TwoDays(String, Date, Date),
    /// A period's first day, and its last.
    Reversed(Date, Date),
    LocalTime,
    GameNumbers,
    NoSuchGame(u32),
    ChipValue,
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
    Line,
    Entries,
    Games,
    Guests,
    Table,
}

/// An HTTP status, and its name.
#[derive(Clone, Copy, Debug)]
pub struct Status(pub u16, pub &'static str);

const BAD_REQUEST: Status = Status(400, "Bad Request");
const UNAUTHORIZED: Status = Status(401, "Unauthorized");
const FORBIDDEN: Status = Status(403, "Forbidden");
const NOT_FOUND: Status = Status(404, "Not Found");
const METHOD_NOT_ALLOWED: Status = Status(405, "Method Not Allowed");
const REQUEST_TIMEOUT: Status = Status(408, "Request Timeout");
const CONFLICT: Status = Status(409, "Conflict");
const PRECONDITION_FAILED: Status = Status(412, "Precondition Failed");
const PAYLOAD_TOO_LARGE: Status = Status(413, "Payload Too Large");
const UNPROCESSABLE_ENTITY: Status = Status(422, "Unprocessable Entity");
const TOO_MANY_REQUESTS: Status = Status(429, "Too Many Requests");
const INTERNAL_ERROR: Status = Status(500, "Internal Server Error");
const SERVICE_UNAVAILABLE: Status = Status(503, "Service Unavailable");

impl Failure {
    pub fn in_field(field: impl Into<String>, fault: Fault) -> Failure {
        Failure::Malformed { field: Some(field.into()), fault }
    }

    /// `game`'s refusal of `events`, with all that the table must know before it overrules.
    pub(crate) fn refused(game: &Game, events: &[Event], refused: Refused) -> Failure {
        let causes = game.further_causes(events, &refused);
        let suggestions = game.suggestions(events, &refused);
        Failure::Refused(Box::new(refused), Further { causes, suggestions })
    }

    pub(crate) fn in_batch(self, index: usize) -> Failure {
        Failure::InBatch { index, failure: Box::new(self) }
    }

    pub fn status_and_code(&self) -> (Status, &'static str) {
        use Failure::*;
        match self {
            Malformed { .. } => (BAD_REQUEST, "bad_request"),
            Unauthorized | OperatorKeyNeeded => (UNAUTHORIZED, "unauthorized"),
            WatchOnly => (FORBIDDEN, "watch_only"),
            ForeignOrigin(_) => (FORBIDDEN, "foreign_origin"),
            Misread(why) => (UNPROCESSABLE_ENTITY, why.code()),
            NotFound => (NOT_FOUND, "not_found"),
            Stranger(_) => (UNPROCESSABLE_ENTITY, "unknown_player"),
            MethodNotAllowed => (METHOD_NOT_ALLOWED, "method_not_allowed"),
            BodyStalled => (REQUEST_TIMEOUT, "request_timeout"),
            WouldJoin { .. } => (CONFLICT, "would_join"),
            KeyReused => (CONFLICT, "key_reused"),
            Stale(_) => (PRECONDITION_FAILED, "stale"),
            TooLarge(_) => (PAYLOAD_TOO_LARGE, "too_large"),
            TooManyTables { .. } | TooManyStreams => (TOO_MANY_REQUESTS, "too_many_requests"),
            RefereePanicked => (INTERNAL_ERROR, "referee_failed"),
            Panicked => (INTERNAL_ERROR, "internal_error"),
            Storage => (SERVICE_UNAVAILABLE, "storage_failed"),
            Refused(refused, _) => match refused.refusal.code() {
                code @ "bad_request" => (BAD_REQUEST, code),
                code @ "too_large" => (PAYLOAD_TOO_LARGE, code),
                code => (UNPROCESSABLE_ENTITY, code),
            },
            InBatch { failure, .. } | InImport { failure, .. } => failure.status_and_code(),
        }
    }
}

impl From<NotText> for Failure {
    fn from(fault: NotText) -> Failure {
        Fault::NotText(fault).into()
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Malformed { field: None, fault }
    }
}

impl From<Box<Misreading>> for Failure {
    fn from(why: Box<Misreading>) -> Failure {
        Failure::Misread(why)
    }
}

impl From<Refused> for Failure {
    fn from(refused: Refused) -> Failure {
        Failure::Refused(Box::new(refused), Further::default())
    }
}

/// For a refusal that names no seated player.
impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Refused { index: 0, refusal, can_overrule: false, roster: Default::default() }.into()
    }
}
