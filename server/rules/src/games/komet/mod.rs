//! Komet. Sequences run upwards in a suit until a stop, and whoever played the stop leads.
//!
//! The dealer pays stakes onto five star cards, and whoever plays the same card takes its stake,
//! until the ♦9, the comet, falls. The first empty hand wins a chip for each card that the others
//! have left, and two for each from whoever still holds the comet.

mod call;
mod deal;
mod highlights;
mod house_rules;
mod moves;
mod reassign;
mod refusal;
mod ruleset;
mod star;
mod tally;
mod wrong_card;

pub use call::KometCall;
pub use deal::Deal;
pub use house_rules::{HouseRules, Refill, Stake};
pub use moves::Move;
pub use refusal::KometRefusal;
pub(super) use ruleset::DEFINITION;
pub use star::{STAR_CARDS, Star, Takers, read_card as read_star_card};
pub use tally::Tally;

use crate::{Card, Rank, Refusal, Suit};

pub const COMET: Card = Card::Of(Rank::NINE, Suit::Diamonds);
const DECK_SIZE: u32 = 52;

/// Komet is played without the joker.
fn in_deck(card: Card) -> Result<Card, Refusal> {
    if card == Card::Joker { Err(Refusal::NotInDeck(card)) } else { Ok(card) }
}
