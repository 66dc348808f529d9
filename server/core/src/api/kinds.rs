//! The kinds of game, as they describe themselves.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

/// Every kind of game that this server referees.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct KindList {
    pub kinds: Vec<KindDescription>,
}

/// What a client needs to offer a kind of game. Its texts follow `Accept-Language`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct KindDescription {
    /// The `kind` of a game. Later releases may add more.
    pub kind: String,
    pub name: String,
    /// The game in a few words.
    pub about: String,
    /// What a score counts, as a heading.
    pub score_label: String,
    /// Its games are in a settlement.
    pub has_chips: bool,
    /// A rule comes after the one that it depends on.
    pub house_rules: Vec<HouseRule>,
    /// The types of event to send `deal` before when no deal is open, unless they have `amends`.
    pub opens_deal: Vec<String>,
    /// The types of event that always end the open deal, unless they have `amends`.
    pub ends_deal: Vec<String>,
}

/// One choice that a table may make when it starts a game.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct HouseRule {
    /// Its field in `rules`.
    pub name: String,
    /// `number`, `number_per_card` (for the cards in `default`), `flag`, `choice`, `card` or `text`.
    /// More may come: leave out a rule whose type you do not know.
    #[serde(rename = "type")]
    pub value_type: String,
    pub label: String,
    /// Its value when all rules are left out. Null if it then has none.
    pub default: Value,
    /// What it means that the rule has no value, where that can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unset_label: Option<String>,
    /// The range of a number, with `most`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least: Option<u32>,
    /// With `text`: its characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most: Option<u32>,
    /// With `choice`: each value's label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<IndexMap<String, String>>,
    /// With `card`: those that it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<String>>,
    /// The rule whose choice decides whether this one exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depends_on: Option<String>,
    /// With `depends_on`: the choices with which this rule exists, and its default with each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defaults: Option<IndexMap<String, Value>>,
}
