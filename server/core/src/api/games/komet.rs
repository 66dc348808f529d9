//! Komet's parts of the replies.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Komet's part of a game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct KometState {
    /// The chips on each star card now. In a finished game they are unclaimed.
    pub stakes: IndexMap<String, i64>,
    /// Between deals: the chips on each star card once the dealer has paid.
    #[schema(required)]
    pub stakes_after_dealing: Option<IndexMap<String, i64>>,
    /// What it costs to deal the open deal, else the next.
    pub dealer_pays: i64,
    /// Who took which stake in the open deal.
    pub stakes_taken: IndexMap<String, String>,
    /// The star cards whose stakes can still be claimed in the open deal, else in the next.
    pub claimable: Vec<String>,
    /// While a deal is followed card by card, exactly one of `due` and `leader` is set.
    #[schema(required)]
    pub due: Option<String>,
    #[schema(required)]
    pub leader: Option<String>,
    /// Between deals: who will lead first.
    #[schema(required)]
    pub first_leader: Option<String>,
    pub comet_played: bool,
    /// The cards known to be played in the open deal, in order.
    pub on_table: Vec<String>,
    /// Who played each of them, where that is known. Left out if there are none.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub played_by: IndexMap<String, String>,
    /// The most that each player can hold in the open deal, else in the next.
    #[schema(required)]
    pub hands_at_most: Option<IndexMap<String, u32>>,
    /// In `settling`: who went out.
    #[schema(required)]
    pub out: Option<String>,
}

/// A player's Komet. A game counts once it has a finished deal.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct KometRecord {
    pub player: String,
    /// Those who are equal share a place: 1, 1, 3.
    pub rank: u32,
    pub games: u32,
    /// Finished games won, alone or shared.
    pub wins: u32,
    pub deals: u32,
    pub deals_won: u32,
    /// Chips above or below the starting chips, in all.
    pub net_chips: i64,
    /// As a settlement counts them: without an open deal, and with a share of what was left on the star.
    pub with_star: i64,
    pub caught_with_comet: u32,
}
