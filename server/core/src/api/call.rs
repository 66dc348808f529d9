//! What the referee says aloud.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What the referee says aloud: a code, a sentence, and the facts that go with the code.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Call {
    /// One of `dealt`, `dealt_twice`, `stop`, `comet`, `stake_taken`, `stake_closed`,
    /// `stake_returned`, `reassigned`, `replaced`, `withdrawn`, `player_out`, `drew`, `paired`, `late_pair`,
    /// `missed_pair`, `overruled`, `same_as_last_deal`, `deal_over`, `payment`, `amended`, `struck`,
    /// `inserted`, `restated`, `reopened`, `resized`, `voided`, `recounted`, `transferred`,
    /// `repeated_transfer`, `seated`, `extended`, `end_score_dropped`, `undone`, `redone`,
    /// `uneven_finish`, `game_over`, `renamed`, `unjoined`, `described`, `adjusted`,
    /// `repeated_adjustment`, `repeated_totals`, `counts_up`, `latecomer`, `rules_changed` and `answer`.
    /// More may come: show the text of one that you do not know.
    pub code: String,
    /// A sentence in the language of `Accept-Language`.
    pub text: String,
    /// Whom it is about: the dealer, leader, taker, drawer, or the deal's winner or loser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The new seating, or who led after the last full lap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winners: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chips: Option<i64>,
    /// The deal's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// The game's new length.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub laps: Option<u32>,
    /// With `latecomer`: the score that they start with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// With an amendment, a mend or `adjusted`: by how much each score moved, for those that did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<IndexMap<String, i64>>,
    /// With a mend: who dealt each of the deals after it, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealers: Option<Vec<String>>,
}
