//! The parts of the replies that a game of points has.

pub use kortbord_rules::points::{RuleChange, Wins};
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
    /// The scores are meant to fall from `starts_at`, so a deal's points are mostly below 0.
    #[serde(default)]
    #[schema(required)]
    pub counts_down: bool,
    /// What a bonus of one point adds to a score: 1, or -1 where the lowest wins.
    #[serde(default)]
    #[schema(required)]
    pub bonus: i64,
}

/// A player's games of points with one title. A game counts once it has a finished deal.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PointsRecord {
    /// As the newest of those games spells it. Null for the games that have none.
    #[schema(required)]
    pub title: Option<String>,
    /// Only where the highest score has won some games of this title and the lowest others. They are
    /// then added up apart, and this is the heading, such as "Plump, lowest wins".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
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

/// What a spreadsheet's cells hold: what each got in that deal, or the running totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SheetScores {
    PerDeal,
    Totals,
}

/// What the table says of a spreadsheet that it brings in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetTerms {
    pub title: Option<String>,
    pub wins: Option<Wins>,
    pub scores: Option<SheetScores>,
    pub played_on: Option<String>,
}
