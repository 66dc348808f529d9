//! A deal of any game, open or finished.

use crate::ruleset::{Playing, StoredOutcome};
use crate::{Call, Event, GameRules, Hands, Outcome, Play, Player, Roster, dispatch};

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

    /// Only in a deal that is crossed out, which does not stand in the way of a join.
    pub(crate) fn twice_seated(&self) -> Option<Player> {
        let players = self.players();
        (1..players.len()).find(|&at| players[..at].contains(&players[at])).map(|at| players[at])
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

    pub(crate) fn playing(&self) -> &dyn Playing {
        dispatch!(self, Play(deal) => deal)
    }

    pub(crate) fn playing_mut(&mut self) -> &mut dyn Playing {
        dispatch!(self, Play(deal) => deal)
    }
}

impl Outcome {
    /// The same outcome with what a late move would have added to it, going by the move's `call`,
    /// and whether that takes the place of something. None if the move bears on no outcome.
    pub fn with_late_move(&self, call: &Call) -> Option<(Outcome, bool)> {
        self.stored().with_late_move(call)
    }

    /// The most names that its event can hold.
    pub fn most_names(&self) -> usize {
        self.stored().most_names()
    }

    /// With each player as `recast` has them, and listed in the order of `seats`.
    pub(crate) fn recast(&self, recast: &dyn Fn(Player) -> Player, seats: &[Player]) -> Outcome {
        self.stored().recast(recast, seats)
    }

    pub(crate) fn declared(&self, roster: &Roster, amends: Option<u16>, overrule: bool) -> Event {
        self.stored().declared(roster, amends, overrule)
    }

    fn stored(&self) -> &dyn StoredOutcome {
        dispatch!(self, Outcome(own) => own)
    }
}
