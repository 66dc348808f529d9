//! A table's games and players over time.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Kind, Phase, Rules, Standing};

/// What makes one game newer than another: its number, or the day that it was played and then when it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameOrder {
    #[default]
    Number,
    PlayedOn,
}

/// A page of a table's games, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameList {
    pub games: Vec<GameSummary>,
    /// The `after` of the next page. Null at the end.
    #[schema(required)]
    pub next: Option<u32>,
}

/// The games that are being played, and which to show.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RunningGames {
    /// Newest first.
    pub games: Vec<GameSummary>,
    /// Always null: they are on one page.
    #[schema(required)]
    pub next: Option<u32>,
    /// For a client with no game of its own: the newest that is on, or else the one played last.
    #[schema(required)]
    pub latest: Option<GameSummary>,
    /// With `?game=`: that game or, once it is over, the newest that the same people have started.
    /// Null if it is deleted.
    #[schema(required)]
    pub own: Option<GameSummary>,
    /// Several games are on, or other people have played side by side with `latest`.
    pub several: bool,
    /// Those that ended in the last 12 hours, and whose players have not gone on to another: the
    /// newest 12, newest first.
    #[serde(default)]
    #[schema(required, max_items = 12)]
    pub finished: Vec<GameSummary>,
}

/// The heading of a game. Each field means what it does in a `Game`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameSummary {
    pub id: String,
    pub table: String,
    pub number: u32,
    #[schema(format = DateTime)]
    pub created_at: String,
    #[schema(format = Date)]
    pub played_on: String,
    #[schema(required)]
    pub note: Option<String>,
    pub counts: bool,
    pub kind: Kind,
    pub rules: Rules,
    pub seq: u32,
    pub phase: Phase,
    pub players: Vec<String>,
    pub deals_done: u32,
    pub laps_done: u32,
    pub standings: Vec<Standing>,
    pub winners: Vec<String>,
}

/// A player's new name, in all of the table's games.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rename {
    pub from: String,
    pub to: String,
    /// Consent to make the two one player, if `to` is another of the table's: also within a game,
    /// unless they sat in the same deal or are both seated. Without it, that is 409 `would_join`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub join: bool,
}

/// A rename that was carried out.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Renamed {
    pub from: String,
    pub to: String,
    /// How many games changed.
    pub games: u32,
    /// If two players became one: the id to take that back by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join: Option<String>,
}

/// Whether a player is a guest.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GuestChange {
    pub player: String,
    /// A guest is hidden from the standings and from the names that are offered, but still settles up.
    pub guest: bool,
}

/// Everyone who has sat at one of a table's games.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PlayerList {
    /// Those of the newest game first, in seat order.
    pub players: Vec<TablePlayer>,
}

/// One person, however their name has been spelled.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TablePlayer {
    /// As in their newest game.
    pub player: String,
    pub guest: bool,
    /// Unfinished ones too, and those that are left out of the standings.
    pub games: u32,
    #[schema(format = Date)]
    pub last_played_on: String,
}

/// A table's guests.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GuestList {
    pub guests: Vec<String>,
}

/// The data of the live stream's `game_deleted` event.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameDeleted {
    pub id: String,
}

/// All that a table's figures need, for Kortbord's page to keep.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Summaries {
    pub parts: Vec<SummaryPart>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SummaryPart {
    /// Changes with the data.
    pub tag: String,
    /// Left out for a tag in `have`. Its shape may change with any release.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<String>,
}
