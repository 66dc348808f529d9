//! A game as it stands now.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Kind, Rules, SheetRow};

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

/// A game as it stands, with what a client needs to offer the next entries.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Game {
    pub id: String,
    pub table: String,
    /// Counts the table's games from 1, so the newest has the highest.
    pub number: u32,
    #[schema(format = DateTime)]
    pub created_at: String,
    pub kind: Kind,
    /// The rules in force, with defaults filled in.
    pub rules: Rules,
    /// The length that the game started with, before any `extend`.
    #[schema(required)]
    pub starting_laps: Option<u32>,
    /// Entries in the log, undos included.
    pub seq: u32,
    pub phase: Phase,
    /// Those seated now, clockwise.
    pub players: Vec<String>,
    pub deals_done: u32,
    pub laps_done: u32,
    /// The deals that the game will have if nobody comes or goes. Null with no set length.
    #[schema(required)]
    pub deals_total: Option<u32>,
    /// Of the open deal, else of the next. Null when finished.
    #[schema(required)]
    pub dealer: Option<String>,
    /// Null with no deal open, or when the sizes are not known exactly.
    #[schema(required)]
    pub hands: Option<IndexMap<String, u32>>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Empty until the game is finished.
    pub winners: Vec<String>,
    /// A sentence on what comes next, such as "Cia leads."
    pub prompt: String,
    /// What an `undo` would take back. Null when nothing stands.
    #[schema(required)]
    pub undo: Option<Undoable>,
    /// True straight after a deal that the cards ended. A result entered now is likely that deal's
    /// again, so a client should not open a new deal for it unasked.
    pub ended_by_itself: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub komet: Option<KometState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub svarteper: Option<SvarteperState>,
    /// The latest finished deal, with its payments.
    #[schema(required)]
    pub last_deal: Option<SheetRow>,
}

/// The latest request that stands.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Undoable {
    /// How many events it holds.
    pub count: u32,
    /// The last of them, as resolved.
    pub event: Event,
    /// A short phrase for it, such as "Cia takes the stake on the ace of diamonds".
    pub text: String,
}

/// Komet's part of a game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct KometState {
    /// The chips on each star card now. In a finished game they are unclaimed.
    pub stakes: IndexMap<String, i64>,
    /// Between deals: the chips on each star card once the dealer has paid.
    #[schema(required)]
    pub stakes_after_dealing: Option<IndexMap<String, i64>>,
    /// What dealing costs.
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
    /// The most that each player can hold in the open deal, else in the next.
    #[schema(required)]
    pub hands_at_most: Option<IndexMap<String, u32>>,
    /// In `settling`: who went out.
    #[schema(required)]
    pub out: Option<String>,
}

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
