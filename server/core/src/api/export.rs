//! A whole table as one file.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Game, KeptSettlement, Kind, PackedEvents, Rules, Sheet};

/// A whole table, without its keys and ids. This is the format for keeping.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Export {
    /// Always `kortbord-table`.
    #[schema(pattern = "^kortbord-table$")]
    pub format: String,
    /// An export has 3. An import also takes 1 and 2.
    #[schema(minimum = 1, maximum = 3)]
    pub version: u32,
    #[schema(max_length = 80)]
    pub name: Option<String>,
    /// The players who are hidden from the standings. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<String>,
    /// The first of each pays and is paid for the rest. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub households: Vec<Vec<String>>,
    /// Oldest first, reopened ones too. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 10000)]
    pub settlements: Vec<KeptSettlement>,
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
    /// When it started on a client that had it before the server did. Copies of the game are known by this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = DateTime)]
    pub started_at: Option<String>,
    /// Such as `2026-07-12`. Left out if it is the day of `created_at`. An import also takes it as people
    /// type it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_on: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(max_length = 500)]
    pub note: Option<String>,
    /// Left out if it is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts: Option<bool>,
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
    #[schema(value_type = Vec<Event>, min_items = 1, max_items = 1000)]
    pub events: PackedEvents,
}

/// Which of two copies of a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Keep {
    Table,
    File,
}

/// What came of bringing an export's games or a spreadsheet into a table. Games go by their numbers at that table.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct AddedGames {
    pub added: Vec<u32>,
    /// Those that the table had.
    pub already: Vec<u32>,
    /// Those of `already` that gained the file's further entries.
    pub extended: Vec<u32>,
    /// Those of `already` whose date, note or `counts` was changed.
    pub described: Vec<u32>,
    /// Those of `already` where the two copies have gone different ways. What differs is left as it was,
    /// until the file is sent with `keep`.
    pub differing: Vec<u32>,
    /// The same in a sentence or two.
    pub text: String,
    /// True if nothing was saved, and the rest tells what would have been.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dry_run: bool,
    /// For a spreadsheet: its game, added or there already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// For a spreadsheet: that game's sheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Sheet>,
}
