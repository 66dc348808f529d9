//! Komet. Sequences run upwards in a suit until a stop, and whoever played the stop leads.
//!
//! The dealer pays stakes onto five star cards, and whoever plays the same card takes its stake,
//! until the ♦9, the comet, falls. The first empty hand wins a chip for each card that the others
//! have left, and two for each from whoever still holds the comet.

mod deal;
mod moves;
mod star;
mod tally;
mod transfer;

use serde::{Deserialize, Serialize};

pub use deal::Deal;
pub use moves::Move;
pub use star::{STAR_CARDS, Star, Takers, read_card as read_star_card};
pub use tally::Tally;
pub use transfer::Transfer;

use crate::limits::{MAX_CHIPS, within};
use crate::{Card, Rank, Refusal, Rules, Suit};

pub const COMET: Card = Card::Of(Rank::NINE, Suit::Diamonds);
pub(crate) const DECK_SIZE: u32 = 52;
pub(crate) const DEFAULT_LAPS: u32 = 2;

/// Komet's rules in force. This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub starting_chips: u32,
    /// What the dealer pays onto each of [`STAR_CARDS`].
    pub stakes: [u32; 5],
    pub comet_after_stop: bool,
}

impl HouseRules {
    pub(crate) fn decide(declared: &Rules) -> Result<HouseRules, Refusal> {
        let (mut stakes, mut named) = ([5, 4, 3, 2, 1], [false; 5]);
        for (text, &chips) in declared.stakes.iter().flatten() {
            let point = star::read_card(text).ok().and_then(star::point_of);
            let point = point.filter(|&point| !named[point]);
            let point = point.ok_or_else(|| Refusal::BadStakeRule(text.clone()))?;
            (stakes[point], named[point]) = (within("rules.stakes", chips, 0..=MAX_CHIPS)?, true);
        }
        let chips = declared.starting_chips.unwrap_or(100);
        Ok(HouseRules {
            starting_chips: within("rules.starting_chips", chips, 0..=MAX_CHIPS)?,
            stakes,
            comet_after_stop: declared.comet_after_stop.unwrap_or(false),
        })
    }

    pub(crate) fn declared(&self) -> Rules {
        Rules {
            starting_chips: Some(self.starting_chips),
            stakes: Some(STAR_CARDS.iter().map(|card| card.code()).zip(self.stakes).collect()),
            comet_after_stop: Some(self.comet_after_stop),
            ..Rules::default()
        }
    }

    pub fn dealer_pays(&self) -> i64 {
        self.stakes.into_iter().map(i64::from).sum()
    }
}

/// Komet is played without the joker.
fn in_deck(card: Card) -> Result<Card, Refusal> {
    if card == Card::Joker { Err(Refusal::NotInDeck(card)) } else { Ok(card) }
}
