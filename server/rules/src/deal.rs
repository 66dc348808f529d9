//! A deal of any game, open or finished. This is where the games part ways.

use serde::{Deserialize, Serialize};

use crate::roster::Seats;
use crate::{Call, Counts, Entry, Event, GameRules, Hands, Player, Refusal, komet, svarteper};

/// How a deal began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealing {
    /// From 1. A misdeal gives its number back.
    pub number: u32,
    pub dealer: Player,
    pub hands: Hands,
}

/// How a deal ended. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Komet(komet::Tally),
    Svarteper { loser: Player },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedDeal {
    pub dealing: Dealing,
    pub outcome: Outcome,
    pub amended: bool,
    pub overruled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenDeal {
    pub dealing: Dealing,
    pub play: Play,
    pub overruled: bool,
}

/// What is known of the cards in an open deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Komet(komet::Deal),
    Svarteper(svarteper::Deal),
}

impl OpenDeal {
    pub(crate) fn new(rules: &GameRules, dealing: Dealing) -> OpenDeal {
        OpenDeal { play: Play::new(rules, &dealing), dealing, overruled: false }
    }
}

impl Play {
    pub(crate) fn new(rules: &GameRules, dealing: &Dealing) -> Play {
        match rules {
            GameRules::Komet(rules) => Play::Komet(komet::Deal::new(*rules, dealing)),
            GameRules::Svarteper(rules) => Play::Svarteper(svarteper::Deal::new(*rules, dealing)),
        }
    }

    /// The hand sizes, if they are known exactly.
    pub fn hands(&self) -> Option<&Hands> {
        match self {
            Play::Komet(deal) => deal.hands(),
            Play::Svarteper(deal) => deal.hands(),
        }
    }

    /// Whether the cards have ended the deal, and the referee waits to hear the rest.
    pub(crate) fn settling(&self) -> bool {
        match self {
            Play::Komet(deal) => deal.out().is_some(),
            Play::Svarteper(deal) => deal.pairs_left() == 0,
        }
    }

    /// Decides one of the game's own events. An amendment comes with the outcome that it replaces.
    pub(crate) fn decide(
        &self,
        seats: &Seats<'_>,
        event: &Event,
        amended: Option<&Outcome>,
    ) -> Result<Entry, Refusal> {
        match self {
            Play::Komet(deal) => deal.decide(seats, event, amended),
            Play::Svarteper(deal) => deal.decide(seats, event),
        }
    }

    pub(crate) fn decide_recount(
        &self,
        seats: &Seats<'_>,
        counts: &Counts,
    ) -> Result<Hands, Refusal> {
        match self {
            Play::Komet(deal) => deal.decide_recount(seats, counts),
            Play::Svarteper(deal) => deal.decide_recount(seats, counts),
        }
    }

    /// Gives the outcome if the entry ends the deal.
    pub(crate) fn apply(&mut self, entry: &Entry, remarks: &mut Vec<Call>) -> Option<Outcome> {
        match self {
            Play::Komet(deal) => deal.apply(entry, remarks).map(Outcome::Komet),
            Play::Svarteper(deal) => {
                deal.apply(entry, remarks).map(|loser| Outcome::Svarteper { loser })
            }
        }
    }
}
