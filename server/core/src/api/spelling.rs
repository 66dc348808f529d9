//! How the service reads cards and names, for a client that must match them before it sends.

use kortbord_rules::{Card, komet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The card as replies write it: `hjärter kung` gives `KH`.
pub(crate) fn card_code(text: &str) -> Option<String> {
    Card::read(text).ok().map(|card| card.code())
}

/// As [`card_code`], where a star card may go by its rank alone: `ess` gives `AD`.
pub(crate) fn star_card_code(text: &str) -> Option<String> {
    komet::read_star_card(text).ok().map(|card| card.code())
}

/// Names to compare.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NameList {
    #[schema(min_items = 1, max_items = 100)]
    pub names: Vec<String>,
}

/// How the referee tells names apart.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NameKeys {
    /// One for each name. Equal keys mean the same player. A later release may give others, so keep none.
    pub keys: Vec<String>,
}
