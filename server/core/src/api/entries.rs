//! Entries going in, and the log coming out.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Call, Event, Game};

/// Events to record together: all or none. One `undo` takes back all of them.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    /// Any events but `undo`. At most 50 of them may amend a deal or finish the game.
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
