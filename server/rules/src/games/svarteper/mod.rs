//! Svarteper. Players lay down pairs, and each in turn draws blind from the hand on their right.
//!
//! One card has no partner, and whoever is left with it loses the deal. A variant is a deck and a
//! way to pair its cards.

mod call;
mod deal;
mod deck;
mod house_rules;
mod loss;
mod moves;
mod refusal;
mod ruleset;
mod wrong_player;

pub use call::SvarteperCall;
pub use deal::{Deal, Draw};
pub use deck::{Deck, Pair};
pub use house_rules::{AfterOut, DrawFrom, FirstOffer, HouseRules, Pairing, Variant};
pub use loss::Loss;
pub use moves::Move;
pub use refusal::SvarteperRefusal;
pub(super) use ruleset::DEFINITION;
