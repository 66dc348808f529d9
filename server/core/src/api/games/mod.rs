//! The replies that have a part for each game. A game's own part is in the file of its name.

mod komet;
mod points;
mod svarteper;

use std::sync::Arc;

use indexmap::IndexMap;
pub use komet::*;
pub use points::*;
use serde::{Deserialize, Serialize};
pub use svarteper::*;
use utoipa::ToSchema;

use super::{Kind, Payment, Phase, Recap, RowType, Rules, Standing, Undoable};

/// A game as it stands, with what a client needs to offer the next entries.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Game {
    pub id: String,
    pub table: String,
    /// Counts the table's games from 1, so the newest has the highest.
    pub number: u32,
    #[schema(format = DateTime)]
    pub created_at: String,
    /// The day that it began, where it was played. Unless it is set, the day of `created_at`.
    #[schema(format = Date)]
    pub played_on: String,
    #[schema(required)]
    pub note: Option<String>,
    /// False leaves it out of the table's standings and settlements.
    pub counts: bool,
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
    /// Empty until the game is finished. Only those who are seated and have played a deal can win.
    pub winners: Vec<String>,
    /// Who would win if it ended now. Empty before the first result, and while all are level.
    #[serde(default)]
    #[schema(required)]
    pub leaders: Vec<String>,
    /// Only in a finished game that has a deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recap: Option<Recap>,
    /// A sentence on what comes next, such as "Cia leads."
    pub prompt: String,
    /// What an `undo` would take back. Null when nothing stands.
    #[schema(required)]
    pub undo: Option<Undoable>,
    /// What a `redo` would bring back. Null except straight after an `undo`.
    #[schema(required)]
    pub redo: Option<Undoable>,
    /// True straight after a deal that the cards ended. A result entered now is likely that deal's
    /// again, so a client should not open a new deal for it unasked.
    pub ended_by_itself: bool,
    /// True if the last deal ended as the one before it. In a dry run just after another client's
    /// result, both may be entering the same deal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub last_deals_alike: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub komet: Option<KometState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub svarteper: Option<SvarteperState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<PointsState>,
    /// The latest finished deal, with its payments.
    #[schema(required)]
    pub last_deal: Option<Arc<SheetRow>>,
}

/// A deal, a transfer, a bonus or penalty, or a change of seats, as amended and mended.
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
    /// The deal's players or the new seating, clockwise. Empty for any other row.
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
    /// A game of points: what each got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<IndexMap<String, i64>>,
    pub amended: bool,
    pub overruled: bool,
    /// It was forgotten, and put in afterwards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inserted: bool,
    /// Its dealer or players were put right afterwards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restated: bool,
    /// Komet: every movement of chips.
    pub payments: Vec<Payment>,
    /// What the row did to the score of each player in it. A new seating has the latecomers who did
    /// not start as everyone did.
    pub changes: IndexMap<String, i64>,
    /// Every score after the row.
    pub scores: IndexMap<String, i64>,
    /// Komet: the chips on each star card after the row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<IndexMap<String, i64>>,
}

/// A table's standings over the chosen games, for each kind of game. Best first.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct AllTime {
    /// Everyone who has sat at the table in any game, those of the newest first and in its seat order.
    /// Guests are left out, unless they are asked for.
    pub players: Vec<String>,
    pub guests: Vec<String>,
    /// How many games are counted.
    pub games: u32,
    /// A sentence on which games those are, or that there are none.
    pub summary: String,
    pub komet: Vec<KometRecord>,
    pub svarteper: Vec<SvarteperRecord>,
    /// Title by title, the latest played first.
    pub points: Vec<PointsRecord>,
}
