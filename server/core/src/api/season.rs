//! What several games add up to: the periods, and one player's record.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Kind;

/// A period that ends with the asker's own day, week or year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Tonight,
    Week,
    Year,
    All,
}

/// What puts one player ahead of another. The other figure breaks a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Wins,
    NetChips,
}

/// How one player has done.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PlayerRecord {
    pub player: String,
    pub guest: bool,
    /// A sentence on which games these are, or that there are none.
    pub summary: String,
    /// One for each kind of game, and each title, that they have played a deal of.
    pub kinds: Vec<KindRecord>,
}

/// One player's games of one kind.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct KindRecord {
    pub kind: Kind,
    /// Left out for games that have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// As in a `PointsRecord`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The finished games that they played in.
    pub finished: u32,
    pub wins: u32,
    /// `wins` of `finished`, in whole per cent. Null until a game is finished.
    #[schema(required, maximum = 100)]
    pub win_rate: Option<u32>,
    /// Every game, unfinished ones too, by `played_on` and then by number.
    pub games: Vec<GameResult>,
    /// Those that they have finished the most games with come first. Guests are left out.
    pub rivals: Vec<Rival>,
}

/// What one game did to a player's total.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameResult {
    pub number: u32,
    #[schema(format = Date)]
    pub played_on: String,
    /// The score less the starting score: net chips, losses or points.
    pub net: i64,
    /// Of `net`, up to and with this game.
    pub total: i64,
}

/// The finished games in which a player's place was better than another's, the same, or worse.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Rival {
    pub player: String,
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}
