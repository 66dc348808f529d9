//! Every way in which a request can fail, before it is put into words.

mod misreading;

use jiff::Timestamp;
use jiff::civil::Date;
use kortbord_rules::{Entry, Event, Game, Refusal, Refused};

use crate::id::Id;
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
    /// With the table's id, and when it goes for good. Only its play key is told this.
    TableInBin(Id, Timestamp),
    WatchOnly,
    /// A game's key, on something that is about the whole table.
    GameOnly,
    NotFound,
    /// Someone whom the table has never seen.
    Stranger(String),
    /// A rename would make two players one, and has no consent to that.
    WouldJoin {
        from: String,
        to: String,
    },
    /// A join cannot be taken back, since that game has got another player of the old name.
    SeatedAgain {
        name: String,
        game: u32,
    },
    /// With a sentence on why.
    NothingToSettle(String),
    MethodNotAllowed,
    BodyStalled,
    KeyReused,
    /// With the game as it is now.
    Stale(Box<Game>),
    StaleSettlement,
    TooLarge(Limit),
    TooManyRequests {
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
    /// A cell of a spreadsheet failed. Both count from 1.
    InSheet {
        row: u32,
        column: u32,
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
    EmptyHousehold,
    HousedTwice(String),
    /// One of a file's, from 1.
    Settlement(u32),
    IdempotencyKey,
    IfMatch,
    NotAnExport,
    /// It may be a spreadsheet.
    NothingLikeAnExport,
    /// A parameter for a spreadsheet came with an export, or the other way round.
    ForOtherFile,
    NewerExport(u64),
    Unreadable,
}

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Body,
    Import,
    Sheet,
    Batch,
    Line,
    Entries,
    Games,
    Guests,
    Households,
    Settlements,
    Bin,
    Table,
}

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

    /// What a program tells failures apart by.
    pub fn code(&self) -> &'static str {
        use Failure::*;
        match self {
            Malformed { .. } => "bad_request",
            Unauthorized | OperatorKeyNeeded | TableInBin(..) => "unauthorized",
            WatchOnly => "watch_only",
            GameOnly => "game_only",
            SeatedAgain { .. } => "bad_setup",
            NothingToSettle(_) => "nothing_to_settle",
            ForeignOrigin(_) => "foreign_origin",
            Misread(why) => why.code(),
            NotFound => "not_found",
            Stranger(_) => "unknown_player",
            MethodNotAllowed => "method_not_allowed",
            BodyStalled => "request_timeout",
            WouldJoin { .. } => "would_join",
            KeyReused => "key_reused",
            Stale(_) | StaleSettlement => "stale",
            TooLarge(_) => "too_large",
            TooManyRequests { .. } | TooManyStreams => "too_many_requests",
            RefereePanicked => "referee_failed",
            Panicked => "internal_error",
            Storage => "storage_failed",
            Refused(refused, _) => refused.refusal.code(),
            InBatch { failure, .. } | InImport { failure, .. } | InSheet { failure, .. } => {
                failure.code()
            }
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
