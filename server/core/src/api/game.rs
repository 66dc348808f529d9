//! A game as it stands now.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Kind, Rules};

/// A game to start.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    pub kind: Kind,
    /// Clockwise, and the first deals first. A name has 1 to 40 characters, once trimmed.
    #[schema(min_items = 2, max_items = 12)]
    pub players: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
}

pub use kortbord_rules::Phase;

/// A player's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub player: String,
    /// Equal scores share a place: 1, 1, 3.
    pub rank: u32,
    /// Chips in Komet, losses in Svarteper.
    pub score: i64,
    pub seated: bool,
}

/// The standings at one moment.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
// A generated Python class trips over a field of its own name.
#[schema(as = StandingList)]
pub struct Standings {
    /// Best first.
    pub standings: Vec<Standing>,
    /// Komet: the chips on each star card at the same moment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<IndexMap<String, i64>>,
}

/// A request that can be taken back, or brought back.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Undoable {
    /// How many events it holds.
    pub count: u32,
    /// The last of them, as resolved.
    pub event: Event,
    /// A short phrase for it, such as "Cia takes the stake on the ace of diamonds".
    pub text: String,
}
