//! A line of text, and what was made of it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Call, Event, Game};

/// What someone at the table typed or said.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// A sentence in Swedish, Norwegian or English, a short form, or a command as `kort` takes it.
    #[schema(max_length = 100000)]
    pub text: String,
    /// Default: `all`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forms: Option<Forms>,
}

/// What a line may be. `sentences` reads no short form and no command, and is for dictated text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Forms {
    #[default]
    All,
    Sentences,
}

/// An `Update`, with what a line was understood as.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Said {
    pub game: Game,
    pub calls: Vec<Call>,
    /// True when the `Idempotency-Key` was known: the line had landed before, and there are no calls or events.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replayed: bool,
    /// True for a dry run: nothing was recorded, and the game is as it would have been.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dry_run: bool,
    /// With a `deal` first, if one had to be opened. Empty for a question, which has the call `answer`.
    pub events: Vec<Event>,
    /// The same in words, such as "Cia took the ace of diamonds". It tells all but that a deal was opened.
    /// For a question, the answer.
    pub text: String,
}

/// One of the things that a line could mean.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Reading {
    pub events: Vec<Event>,
    /// A line that means only this.
    pub line: String,
    /// The same in words, if the referee would accept it.
    #[schema(required)]
    pub text: Option<String>,
}
