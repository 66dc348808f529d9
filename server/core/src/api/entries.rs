//! Entries going in, and the log coming out.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Call, Event, Game, Kind, Rules};

/// Events to record together: all or none. One `undo` takes back all of them.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    /// Any events but `undo`, `redo` and `join`. At most 50 of them may amend or mend a deal, or finish
    /// the game.
    #[schema(min_items = 1, max_items = 1000)]
    pub events: Vec<Event>,
}

/// A game after a change, and what the referee calls. The live stream's `game` events hold the same.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Update {
    pub game: Game,
    pub calls: Vec<Call>,
    /// True when the `Idempotency-Key` was known: the request had landed before, and there are no calls.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replayed: bool,
    /// True for a dry run: nothing was recorded, and the game is as it would have been.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dry_run: bool,
}

/// A page of a game's log, oldest first.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Log {
    pub events: Vec<LogEntry>,
    /// The `after` of the next page. Null at the end.
    #[schema(required)]
    pub next: Option<u32>,
}

/// One entry of the log.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LogEntry {
    /// Counts from 1.
    pub seq: u32,
    #[schema(format = DateTime)]
    pub at: String,
    /// As resolved: what was left out is filled in.
    pub event: Event,
    pub undone: bool,
}

/// A game's start and a page of its requests: all that it takes to keep a copy of the game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RequestPage {
    pub number: u32,
    #[schema(format = DateTime)]
    pub created_at: String,
    /// When it started on a client that had it before the server did. Copies of the game are known by this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = DateTime)]
    pub started_at: Option<String>,
    #[schema(format = Date)]
    pub played_on: String,
    #[schema(required)]
    pub note: Option<String>,
    pub counts: bool,
    pub kind: Kind,
    /// As the game started.
    pub players: Vec<String>,
    /// As the game started, with defaults filled in.
    pub rules: Rules,
    /// Every name that the game has seen, in the order in which they came. A rename changes one in
    /// its place, in earlier requests too, and leaves `seq` as it was. One that joins two of them adds
    /// a `join` to the log instead.
    pub names: Vec<String>,
    /// The entries in the whole log.
    pub seq: u32,
    /// Oldest first, undos too. Each is whole, so a page can hold more entries than were asked for.
    pub requests: Vec<LoggedRequest>,
    /// The `after` of the next page. Null at the end.
    #[schema(required)]
    pub next: Option<u32>,
}

/// One event or one batch, as resolved.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LoggedRequest {
    #[schema(format = DateTime)]
    pub at: String,
    pub events: Vec<Event>,
}
