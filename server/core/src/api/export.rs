//! A whole table as one file.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Kind, Rules};

/// A whole table, without its keys and ids. This is the format for keeping.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Export {
    /// Always `kortbord-table`.
    #[schema(pattern = "^kortbord-table$")]
    pub format: String,
    /// 1, or 2 if it holds an event or a house rule that version 1 lacks.
    #[schema(minimum = 1, maximum = 2)]
    pub version: u32,
    #[schema(max_length = 80)]
    pub name: Option<String>,
    /// Oldest first.
    #[schema(max_items = 10000)]
    pub games: Vec<ExportedGame>,
}

/// A game as it started, and its whole log.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExportedGame {
    #[schema(format = DateTime)]
    pub created_at: String,
    pub kind: Kind,
    #[schema(min_items = 2, max_items = 12)]
    pub players: Vec<String>,
    pub rules: Rules,
    /// Every request that was accepted, oldest first: the undos and what they took back too.
    pub requests: Vec<ExportedRequest>,
}

/// One event, or one batch.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExportedRequest {
    #[schema(format = DateTime)]
    pub at: String,
    #[schema(min_items = 1, max_items = 1000)]
    pub events: Vec<Event>,
}
