//! The star: five cards with stakes on them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{HouseRules, Refill, in_deck};
use crate::{Card, Payment, Player, Rank, Refusal, Roster, Suit};

pub const STAR_CARDS: [Card; 5] = [
    Card::Of(Rank::ACE, Suit::Diamonds),
    Card::Of(Rank::KING, Suit::Diamonds),
    Card::Of(Rank::QUEEN, Suit::Diamonds),
    Card::Of(Rank::JACK, Suit::Diamonds),
    Card::Of(Rank::TEN, Suit::Diamonds),
];

/// Where in the star the card lies, if it does.
pub(super) fn point_of(card: Card) -> Option<usize> {
    STAR_CARDS.iter().position(|&star_card| star_card == card)
}

/// Where a star card is expected, its rank is enough.
pub fn read_card(text: &str) -> Result<Card, Refusal> {
    Card::read_in(Suit::Diamonds, text).and_then(in_deck)
}

/// The chips on each star card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Star([i64; 5]);

impl Star {
    pub(super) fn opening(rules: &HouseRules) -> Star {
        Star(rules.opening_star.map(i64::from))
    }

    /// What the dealer pays onto this star.
    pub fn cost_of_dealing(&self, rules: &HouseRules) -> i64 {
        self.refilled(rules).0.iter().sum::<i64>() - self.0.iter().sum::<i64>()
    }

    fn refilled(&self, rules: &HouseRules) -> Star {
        Star(std::array::from_fn(|point| match rules.refill {
            Refill::Add => self.0[point] + i64::from(rules.stakes[point]),
            Refill::TopUp => self.0[point].max(rules.stakes[point].into()),
        }))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Card, i64)> {
        STAR_CARDS.into_iter().zip(self.0)
    }

    /// One deal at the star: the dealer refills the cards, and each taker clears one.
    pub(crate) fn deal(
        &mut self,
        rules: &HouseRules,
        dealer: Player,
        takers: &Takers,
    ) -> Vec<Payment> {
        let mut payments = vec![Payment::Dealing { dealer, chips: self.cost_of_dealing(rules) }];
        *self = self.refilled(rules);
        for (point, card) in STAR_CARDS.into_iter().enumerate() {
            if let Some(taker) = takers.0[point] {
                let chips = std::mem::take(&mut self.0[point]);
                payments.push(Payment::Stake { taker, card, chips });
            }
        }
        payments
    }
}

/// Who took each stake in one deal. This shape is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takers([Option<Player>; 5]);

impl Takers {
    pub fn iter(&self) -> impl Iterator<Item = (Card, Player)> {
        STAR_CARDS.into_iter().zip(self.0).filter_map(|(card, taker)| Some((card, taker?)))
    }

    /// Each taker's name, by star card.
    pub fn declared(&self, roster: &Roster) -> IndexMap<String, String> {
        self.iter().map(|(card, taker)| (card.code(), roster.name(taker).to_owned())).collect()
    }

    pub(super) fn recast(&self, recast: &dyn Fn(Player) -> Player) -> Takers {
        Takers(self.0.map(|taker| taker.map(recast)))
    }

    pub(super) fn of(&self, card: Card) -> Option<Player> {
        self.0[point_of(card)?]
    }

    pub(super) fn clear(&mut self, card: Card) {
        if let Some(point) = point_of(card) {
            self.0[point] = None;
        }
    }

    /// Does nothing for a card outside the star.
    pub(super) fn set(&mut self, card: Card, taker: Player) {
        if let Some(point) = point_of(card) {
            self.0[point] = Some(taker);
        }
    }
}
