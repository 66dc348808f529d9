//! The parts of the replies that a game of points has.

pub use kortbord_rules::points::Wins;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A game of points' part of a game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PointsState {
    /// The rule `ends_at`, unless the game has been extended after it was reached.
    #[schema(required)]
    pub ends_at: Option<i64>,
    /// Such as "The lowest score wins. The game ends at 100."
    pub goal: String,
}

/// A player's games of points with one title. A game counts once it has a finished deal.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PointsRecord {
    /// As the newest of those games spells it. Null for the games that have none.
    #[schema(required)]
    pub title: Option<String>,
    pub player: String,
    /// Within the title. Those who are equal share a place: 1, 1, 3.
    pub rank: u32,
    pub games: u32,
    /// Finished games won, alone or shared.
    pub wins: u32,
    pub deals: u32,
    /// In all.
    pub points: i64,
}
