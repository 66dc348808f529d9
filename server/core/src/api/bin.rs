//! What can still be taken back.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::GameSummary;

/// What has been deleted or joined at a table in the last 30 days, the latest first.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Bin {
    pub games: Vec<BinnedGame>,
    pub joins: Vec<BinnedJoin>,
}

/// A game in the bin.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct BinnedGame {
    #[serde(flatten)]
    pub game: GameSummary,
    #[schema(format = DateTime)]
    pub deleted_at: String,
    /// When it goes for good.
    #[schema(format = DateTime)]
    pub goes_at: String,
}

/// A rename that made two players one.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct BinnedJoin {
    pub id: String,
    pub from: String,
    pub to: String,
    #[schema(format = DateTime)]
    pub joined_at: String,
    /// When it can no longer be taken back.
    #[schema(format = DateTime)]
    pub goes_at: String,
}
