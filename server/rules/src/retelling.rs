//! Telling an evening again from its ledger, after a mend or a join. It takes one pass, and gives
//! what the same evening would be if it had been entered cleanly.

use std::sync::Arc;

use crate::ledger::{Fact, Ledger};
use crate::rotation::Rotation;
use crate::{
    Adjustment, Change, Dealers, Dealing, Ending, FinishedDeal, Hands, Marks, Mend, Player,
    Seating, Setup, SheetLine, Transfer,
};

pub(crate) struct Retold {
    pub ledger: Ledger,
    pub rotation: Rotation,
    /// Before the table went back to its own seats, if its last deal had other players.
    pub as_last_dealt: Option<Rotation>,
    /// Going round the table gave some deal to another than the one who was due.
    pub passed_skipped: bool,
}

/// The seats and the dealer, followed through the facts.
pub(crate) struct Walk {
    rotation: Rotation,
    /// As the latest seating has it. A mended deal may have other players.
    pub seated: Vec<Player>,
    /// In a walk where a skipped turn is lost: those who have lost theirs in this lap.
    skipped: Option<Vec<Player>>,
}

impl Walk {
    /// To just before the fact `at`.
    pub fn up_to(ledger: &Ledger, at: usize) -> Walk {
        let mut walk = Walk::from_start(ledger.setup());
        ledger.facts().zip(1..=at).for_each(|(fact, at)| walk.follow(fact, at));
        walk
    }

    fn from_start(setup: &Setup) -> Walk {
        Walk { rotation: Rotation::new(setup), seated: setup.players.clone(), skipped: None }
    }

    /// Who would deal now, if `players` sat down to it.
    pub fn dealer_among(&self, players: &[Player]) -> Player {
        self.rotation.dealer_among(players)
    }

    fn seat_back(&mut self, at: usize) {
        self.rotation.reseat(&self.seated, self.dealer_among(&self.seated), at);
    }

    /// Whoever sits between the one who is due and `dealer` is skipped, unless `dealer` was.
    fn skip_to(&mut self, dealer: Player, at: usize) {
        let Walk { rotation, skipped: Some(skipped), .. } = self else { return };
        loop {
            skipped.retain(|&player| rotation.has_dealt(player));
            let is_ahead = rotation.seated.contains(&dealer) && !skipped.contains(&dealer);
            if rotation.due == dealer || !is_ahead {
                return;
            }
            skipped.push(rotation.due);
            rotation.deal_done(rotation.due, at);
        }
    }

    /// `at` is the ledger's length with `fact`.
    fn follow(&mut self, fact: &Fact, at: usize) {
        match fact {
            Fact::Line(SheetLine::Deal(deal), _) => {
                let players = deal.dealing.players();
                self.rotation.reseat(&players, self.dealer_among(&players), at - 1);
                self.skip_to(deal.dealing.dealer, at);
                self.rotation.deal_done(deal.dealing.dealer, at);
            }
            Fact::Line(SheetLine::Seating(Seating { players, .. }), _) => {
                self.rotation.reseat(players, self.dealer_among(players), at);
                self.seated.clone_from(players);
            }
            Fact::DealerNamed(dealer) => {
                self.skip_to(*dealer, at);
                self.rotation.due = *dealer;
            }
            Fact::Extension(laps) => {
                self.seat_back(at);
                self.rotation.extend(*laps);
            }
            Fact::Finish | Fact::PlayedOn => self.rotation.finish(),
            Fact::Line(SheetLine::Transfer(_) | SheetLine::Adjustment(_), _) => {}
            Fact::Line(SheetLine::OpenDeal(_), _) | Fact::Struck(..) | Fact::NewEndScore => {}
        }
    }
}

/// Where a forgotten deal goes: as late as it can, but before a seating that its players missed.
pub(crate) fn place_before(ledger: &Ledger, deal: u32, players: &[Player]) -> Option<usize> {
    let first = ledger.len_after_deal(deal.checked_sub(1)?)?;
    let last = ledger.len_after_deal(deal).map_or(ledger.len(), |len| len - 1);
    let (mut walk, mut place) = (Walk::up_to(ledger, first), last);
    for (at, fact) in ledger.facts().enumerate().take(last).skip(first) {
        let sat = same_players(&walk.seated, players);
        walk.follow(fact, at + 1);
        match (sat, same_players(&walk.seated, players)) {
            (true, false) => place = at,
            (false, true) => place = last,
            _ => {}
        }
    }
    Some(place)
}

pub(crate) fn same_players(some: &[Player], others: &[Player]) -> bool {
    some.len() == others.len() && some.iter().all(|player| others.contains(player))
}

/// Which of the ledger's struck deals `mend` puts back, from 0.
pub(crate) fn struck_deal_of(ledger: &Ledger, mend: &Mend) -> Option<usize> {
    let Change::Insert { dealer, players, result, put_back: true } = &mend.change else {
        return None;
    };
    ledger.struck().into_iter().position(|(before, FinishedDeal { dealing, outcome, .. })| {
        (before, dealing.dealer, outcome) == (mend.deal.into(), *dealer, &result.outcome)
            && dealing.players() == *players
    })
}

/// None if the ledger has no such deal.
pub(crate) fn mended(ledger: &Ledger, mend: &Mend) -> Option<Retold> {
    let (number, deck) = (u32::from(mend.deal), ledger.setup().rules.deck_size());
    let mut facts: Vec<Fact> = ledger.facts().cloned().collect();
    let mut struck = (0..facts.len()).filter(|&at| matches!(facts[at], Fact::Struck(..)));
    let struck = struck_deal_of(ledger, mend).and_then(|nth| struck.nth(nth));
    let at = match &mend.change {
        Change::Insert { players, .. } => {
            struck.or_else(|| place_before(ledger, number, players))?
        }
        Change::Strike | Change::Restate { .. } => ledger.len_after_deal(number)?.checked_sub(1)?,
    };
    match &mend.change {
        Change::Strike => {
            let (deal, marks) = ledger.marked_deal(number)?;
            facts[at] = Fact::Struck(deal.clone(), marks);
        }
        Change::Insert { .. } if struck.is_some() => {
            let Fact::Struck(deal, marks) = facts[at].clone() else { return None };
            facts[at] = Fact::Line(SheetLine::Deal(deal), marks);
        }
        Change::Insert { dealer, players, result: Ending { outcome, overrule }, .. } => {
            let hands = Hands::dealt(players, *dealer, deck);
            let dealing = Dealing { number, dealer: *dealer, hands };
            let (outcome, overruled) = (outcome.clone(), *overrule);
            let deal = FinishedDeal { dealing, outcome, amended: false, overruled };
            let marks = Marks { inserted: true, restated: false };
            facts.insert(at, Fact::Line(SheetLine::Deal(deal), marks));
        }
        Change::Restate { dealer, players, result } => {
            let Fact::Line(SheetLine::Deal(deal), marks) = &mut facts[at] else { return None };
            marks.restated = true;
            deal.dealing = deal.dealing.redealt(players, *dealer, deck);
            match result {
                Some(it) => (deal.outcome, deal.overruled) = (it.outcome.clone(), it.overrule),
                None => deal.outcome = deal.outcome.recast(&|player| player, players),
            }
        }
    }
    let rotate_from = if mend.dealers == Dealers::Rotate { at + 1 } else { facts.len() };
    Some(retold(ledger.setup().clone(), facts, rotate_from, mend.passes_skipped))
}

/// With each player as `recast` has them. No deal may come to hold one of them twice.
pub(crate) fn joined(ledger: &Ledger, recast: &dyn Fn(Player) -> Player) -> Retold {
    let seats = |players: &[Player]| {
        let mut seated = Vec::new();
        for player in players.iter().copied().map(recast) {
            if !seated.contains(&player) {
                seated.push(player);
            }
        }
        seated
    };
    let deal = |deal: &FinishedDeal| {
        let dealing = deal.dealing.recast(recast);
        FinishedDeal { outcome: deal.outcome.recast(recast, &dealing.players()), dealing, ..*deal }
    };
    let facts = ledger.facts().filter_map(|fact| match fact {
        Fact::Line(SheetLine::Deal(it), marks) => {
            Some(Fact::Line(SheetLine::Deal(deal(it)), *marks))
        }
        Fact::Line(SheetLine::Seating(it), _) => {
            let starts = it.starts.iter().map(|&(player, start)| (recast(player), start)).collect();
            Some(SheetLine::Seating(Seating { players: seats(&it.players), starts }).into())
        }
        Fact::Line(SheetLine::Adjustment(it), _) => {
            let player = recast(it.player);
            Some(SheetLine::Adjustment(Adjustment { player, ..it.clone() }).into())
        }
        Fact::Line(SheetLine::Transfer(it), _) => {
            let (from, to) = (recast(it.from), recast(it.to));
            (from != to).then(|| SheetLine::Transfer(Transfer { from, to, ..it.clone() }).into())
        }
        Fact::DealerNamed(dealer) => Some(Fact::DealerNamed(recast(*dealer))),
        Fact::Struck(it, marks) => Some(Fact::Struck(deal(it), *marks)),
        Fact::Line(SheetLine::OpenDeal(_), _) | Fact::Extension(_) => Some(fact.clone()),
        Fact::Finish | Fact::PlayedOn | Fact::NewEndScore => Some(fact.clone()),
    });
    let setup = &**ledger.setup();
    let setup = Setup { dealer: recast(setup.dealer), players: seats(&setup.players), ..*setup };
    retold(Arc::new(setup), facts.collect(), usize::MAX, false)
}

/// From the fact `rotate_from` on, the deal goes round the table.
fn retold(setup: Arc<Setup>, facts: Vec<Fact>, rotate_from: usize, passes_skipped: bool) -> Retold {
    let (mut walk, deck) = (Walk::from_start(&setup), setup.rules.deck_size());
    let mut round =
        passes_skipped.then(|| Walk { skipped: Some(Vec::new()), ..Walk::from_start(&setup) });
    let (mut ledger, mut passed_skipped) = (Ledger::new(setup), false);
    for (at, mut fact) in facts.into_iter().enumerate() {
        match &mut fact {
            Fact::DealerNamed(_) if at >= rotate_from => continue,
            Fact::Line(SheetLine::Deal(FinishedDeal { dealing, .. }), _) => {
                dealing.number = ledger.deals_done() + 1;
                if at >= rotate_from {
                    let players = dealing.players();
                    let dealer = round.as_ref().unwrap_or(&walk).dealer_among(&players);
                    passed_skipped |= dealer != walk.dealer_among(&players);
                    *dealing = dealing.redealt(&players, dealer, deck);
                }
            }
            _ => {}
        }
        round.iter_mut().chain([&mut walk]).for_each(|it| it.follow(&fact, ledger.len() + 1));
        ledger.push(fact);
    }
    let as_last_dealt = (walk.rotation.seated != walk.seated).then(|| walk.rotation.clone());
    walk.seat_back(ledger.len());
    Retold { ledger, rotation: walk.rotation, as_last_dealt, passed_skipped }
}
