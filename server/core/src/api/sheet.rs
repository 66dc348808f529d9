//! The score sheet.

use indexmap::IndexMap;
use kortbord_rules::komet::Star;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Kind, SheetRow, Standing};

/// The score sheet, with why each chip moved.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Sheet {
    pub game: String,
    pub kind: Kind,
    pub seq: u32,
    /// Everyone on the sheet, in the order in which they first sat down.
    pub players: Vec<String>,
    /// What each player starts with.
    pub starting_score: i64,
    /// Oldest first. An open deal comes last, so the last row always agrees with the standings.
    pub rows: Vec<SheetRow>,
    pub standings: Vec<Standing>,
    /// Komet: the chips on each star card now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<IndexMap<String, i64>>,
    /// Oldest first. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<StruckDeal>,
}

/// A deal that was crossed out. It counts for nothing.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct StruckDeal {
    /// The number of the deal that comes after it, or will.
    pub before: u32,
    pub dealer: String,
    /// Its whole result, as a sentence.
    pub text: String,
    /// What it gives each of its players when it counts, as a row's `changes`.
    pub changes: IndexMap<String, i64>,
    /// Send it to put the deal back. It takes `dealers`, as any `insert` does.
    pub put_back: Event,
}

/// The chips on each star card, as replies hold them.
pub(crate) fn stakes(star: Star) -> IndexMap<String, i64> {
    star.iter().map(|(card, chips)| (card.code(), chips)).collect()
}

/// What a row of the sheet records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RowType {
    #[default]
    Deal,
    OpenDeal,
    Transfer,
    Seating,
    Adjustment,
}

/// Why chips moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaymentReason {
    Dealing,
    Stake,
    CardsLeft,
    Transfer,
}

/// One movement of chips.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Payment {
    pub reason: PaymentReason,
    /// Null: the star.
    #[schema(required)]
    pub from: Option<String>,
    /// Null: the star.
    #[schema(required)]
    pub to: Option<String>,
    pub chips: i64,
    /// With `stake`: the star card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
    /// With `cards_left`: how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<u32>,
    /// True when the payer held the comet.
    pub doubled: bool,
    /// Such as "Cia pays Bo 4 × 2 = 8, with the comet."
    pub text: String,
}
