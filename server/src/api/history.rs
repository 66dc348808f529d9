//! A table's games and players over time.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Kind, Phase, Rules, Standing};

/// A page of a table's games, newest first.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameList {
    pub games: Vec<GameSummary>,
    /// The `after` of the next page. Null at the end.
    #[schema(required)]
    pub next: Option<u32>,
}

/// The heading of a game. Each field means what it does in a `Game`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameSummary {
    pub id: String,
    pub table: String,
    pub number: u32,
    #[schema(format = DateTime)]
    pub created_at: String,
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

/// A table's all-time standings, for each kind of game. Most wins first.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct AllTime {
    /// Everyone who has sat at the table, those of the newest game first and in its seat order.
    pub players: Vec<String>,
    pub komet: Vec<KometRecord>,
    pub svarteper: Vec<SvarteperRecord>,
}

/// A player's Komet. A game counts once it has a finished deal.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct KometRecord {
    pub player: String,
    pub games: u32,
    /// Finished games won, alone or shared.
    pub wins: u32,
    pub deals: u32,
    pub deals_won: u32,
    /// Chips above or below the starting chips, in all.
    pub net_chips: i64,
    pub caught_with_comet: u32,
}

/// A player's Svarteper. A game counts once it has a finished deal.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SvarteperRecord {
    pub player: String,
    pub games: u32,
    /// Finished games won, alone or shared.
    pub wins: u32,
    pub deals: u32,
    pub left_with_svarteper: u32,
}

/// A player's new name, in all of the table's games.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rename {
    pub from: String,
    /// If the table already knows this name from other games, the two become one player.
    pub to: String,
}

/// A rename that was carried out.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Renamed {
    pub from: String,
    pub to: String,
    /// How many games changed.
    pub games: u32,
}

/// The data of the live stream's `game_deleted` event.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameDeleted {
    pub id: String,
}
