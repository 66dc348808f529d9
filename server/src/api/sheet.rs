//! The score sheet.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Kind, Standing};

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
}

/// A deal, a transfer or a change of seats, as amended.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct SheetRow {
    #[serde(rename = "type")]
    pub row_type: RowType,
    /// The row in a sentence, such as "Bo went out."
    pub text: String,
    /// The deal's number, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealer: Option<String>,
    /// The deal's players or the new seating, clockwise. Empty for a transfer.
    pub players: Vec<String>,
    /// Komet: who went out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<String>,
    /// Komet: what the others held.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards_left: Option<IndexMap<String, u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comet_holder: Option<String>,
    /// Komet: who took which stake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes_taken: Option<IndexMap<String, String>>,
    /// Svarteper: who was left with the odd card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loser: Option<String>,
    pub amended: bool,
    pub overruled: bool,
    /// Komet: every movement of chips.
    pub payments: Vec<Payment>,
    /// What the row did to the score of each player in it.
    pub changes: IndexMap<String, i64>,
    /// Every score after the row.
    pub scores: IndexMap<String, i64>,
    /// Komet: the chips on each star card after the row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<IndexMap<String, i64>>,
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
