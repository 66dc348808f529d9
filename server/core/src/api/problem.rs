//! Errors, as RFC 9457 problems.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Event, Reading};

/// Why a request was not carried out (RFC 9457).
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`: tell problems apart by `code`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The name of the HTTP status.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schema(required)]
    pub title: String,
    #[serde(skip_serializing_if = "is_unset")]
    #[schema(required, minimum = 400, maximum = 599)]
    pub status: u16,
    /// Stable. Outside the game: `bad_request`, `unauthorized`, `watch_only`, `game_only`, `foreign_origin`, `not_found`,
    /// `method_not_allowed`, `request_timeout`, `key_reused`, `would_join`, `nothing_to_settle`, `stale`, `too_large`,
    /// `too_many_requests`, `referee_failed`, `internal_error`, `storage_failed`. From the referee,
    /// with status 422: `bad_setup`,
    /// `unknown_player`, `unknown_card`, `wrong_game`, `wrong_phase`, `card_on_table`,
    /// `not_your_lead`, `must_follow`, `card_needed`, `not_a_stop`, `not_a_pair`, `not_your_draw`,
    /// `not_enough_cards`, `impossible_count`, `impossible_comet`, `impossible_stake`,
    /// `nothing_to_undo`, `nothing_to_redo`, `unknown_deal`, `result_needed`. For a line of text or a
    /// spreadsheet, also 422: `not_understood`, `ambiguous`.
    pub code: String,
    /// A sentence for the table, in the language of `Accept-Language`: the cause and the way on.
    pub detail: String,
    /// In a batch: the event that failed, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 999)]
    pub index: Option<usize>,
    /// With `bad_request`: the field, parameter or header at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The player that the refusal is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The card that the refusal is about: with `must_follow` and `not_a_stop`, the one due.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
    /// True when the same event with `"overrule": true` would be accepted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_overrule: bool,
    /// With refused counts: `reassign` events, any one of which would make them right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Event>,
    /// For a line of text or a spreadsheet: the word where the reading stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// In a spreadsheet: the row at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u32>,
    /// In a spreadsheet: the column at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    /// With `not_understood`: a line that would work now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
    /// With `ambiguous`: what the line could mean, up to 12.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub readings: Vec<Reading>,
    /// With `stale`: where the game is now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seq: Option<u32>,
    /// With `unauthorized`, for the play key of a table in the bin: the table's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub binned_table: Option<String>,
}

/// Only a server gives a problem its status.
fn is_unset(status: &u16) -> bool {
    *status == 0
}
