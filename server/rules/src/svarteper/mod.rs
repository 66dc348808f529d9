//! Svarteper. Players lay down pairs, and each in turn draws blind from the hand on their right.
//!
//! One card has no partner, and whoever is left with it loses the deal. A variant is a deck and a
//! way to pair its cards.

mod deal;
mod deck;
mod moves;

use serde::{Deserialize, Serialize};

pub use deal::{Deal, Draw};
pub use deck::{Deck, Pair};
pub use moves::Move;

use crate::{AfterOut, FirstOffer, Refusal, Rules};

/// Svarteper's rules in force. This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub deck: Deck,
    pub first_offer: FirstOffer,
    pub after_out: AfterOut,
    pub track_draws: bool,
}

impl HouseRules {
    pub(crate) fn decide(declared: &Rules) -> Result<HouseRules, Refusal> {
        Ok(HouseRules {
            deck: Deck::decide(declared)?,
            first_offer: declared.first_offer.unwrap_or_default(),
            after_out: declared.after_out.unwrap_or_default(),
            track_draws: declared.track_draws.unwrap_or(true),
        })
    }

    pub(crate) fn declared(&self) -> Rules {
        Rules {
            first_offer: Some(self.first_offer),
            after_out: Some(self.after_out),
            track_draws: Some(self.track_draws),
            ..self.deck.declared()
        }
    }
}
