//! Svarteper's parts of the replies.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Svarteper's part of a game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SvarteperState {
    /// In the open deal, else in a whole deck.
    pub pairs_left: u32,
    /// Null where no draw is due.
    #[schema(required)]
    pub drawer: Option<String>,
    #[schema(required)]
    pub offerer: Option<String>,
    /// The draw that the other `after_out` rule would make due. It is accepted when declared.
    #[schema(required)]
    pub other_draw: Option<Draw>,
    /// The cards that may turn out to be the odd one. Empty with a picture deck.
    pub odd_cards: Vec<String>,
    /// The cards, or the pictures' names, laid down in the open deal, two by two.
    pub on_table: Vec<String>,
    /// The same pairs, and those with no name, each with who laid it. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<LaidPair>,
}

/// A pair on the table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LaidPair {
    pub player: String,
    /// Two cards, a picture's name twice, or nothing.
    pub cards: Vec<String>,
}

/// The two sides of a draw.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Draw {
    pub drawer: String,
    pub offerer: String,
}

/// Whether two cards pair under a game's rules.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PairCheck {
    pub pair: bool,
    /// The answer as a sentence, with the reason when it is no.
    pub text: String,
}

/// A player's Svarteper. A game counts once it has a finished deal.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SvarteperRecord {
    pub player: String,
    /// Those who are equal share a place: 1, 1, 3.
    pub rank: u32,
    pub games: u32,
    /// Finished games won, alone or shared.
    pub wins: u32,
    pub deals: u32,
    pub left_with_svarteper: u32,
}
