//! A game of points: a plain score sheet for any game whose cards the referee does not follow.

mod asides;
mod call;
mod house_rules;
mod latecomers;
mod refusal;
mod ruleset;
mod scores;

pub use call::{PointsCall, is_telling};
pub use house_rules::{HouseRules, RuleChange, Wins};
pub use latecomers::level_score;
pub use refusal::PointsRefusal;
pub(super) use ruleset::DEFINITION;
pub use ruleset::Deal;
pub use scores::{MAX_POINTS, PointCount, Scores};
