//! A deal of any game, open or finished.

use crate::{GameRules, Hands, Outcome, Play, Player};

/// How a deal began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealing {
    /// From 1. A misdeal gives its number back.
    pub number: u32,
    pub dealer: Player,
    pub hands: Hands,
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

impl OpenDeal {
    pub(crate) fn new(rules: &GameRules, dealing: Dealing) -> OpenDeal {
        OpenDeal { play: rules.ruleset().begin(&dealing), dealing, overruled: false }
    }
}

impl Play {
    /// The hand sizes, if they are known exactly.
    pub fn hands(&self) -> Option<&Hands> {
        self.playing().known_hands()
    }
}
