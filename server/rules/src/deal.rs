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

impl Dealing {
    /// Clockwise.
    pub fn players(&self) -> Vec<Player> {
        self.hands.players().collect()
    }

    /// As `dealer` would have dealt it. Hands that the table counted stand, if the players do.
    pub(crate) fn redealt(&self, players: &[Player], dealer: Player, deck: u32) -> Dealing {
        let counted = self.hands != Hands::dealt(&self.players(), self.dealer, deck);
        let kept = Some(self.hands.in_order(players)).filter(|hands| {
            counted && hands.players().count() == players.len() && hands.total() == deck
        });
        let hands = kept.unwrap_or_else(|| Hands::dealt(players, dealer, deck));
        Dealing { number: self.number, dealer, hands }
    }

    pub(crate) fn recast(&self, recast: &dyn Fn(Player) -> Player) -> Dealing {
        Dealing { dealer: recast(self.dealer), hands: self.hands.recast(recast), ..*self }
    }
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
