//! A game of points: a plain score sheet for any game whose cards the referee does not follow.

mod house_rules;
mod refusal;
mod ruleset;
mod scores;

pub use house_rules::{END_SCORES, HouseRules, Wins};
pub use refusal::PointsRefusal;
pub(super) use ruleset::DEFINITION;
pub use ruleset::Deal;
pub use scores::{MAX_POINTS, PointCount, Scores};
