//! One side of a game that two copies have taken different ways: what stands of it, deal by deal.

use std::ops::Range;

use kortbord_rules::{Call, Entry, Event, FinishedDeal, Game, Outcome, Phase};

/// A request that stands.
#[derive(Debug)]
pub(super) struct Step {
    /// Its place among the side's requests.
    pub index: usize,
    /// The deal that it was made in.
    pub deal: u32,
    /// Without the `deal` that only came along to open one.
    pub events: Vec<Event>,
    pub calls: Vec<Call>,
    /// How the deal ended, if this ended it: as an amendment, which any copy of the deal can take.
    pub result: Option<Event>,
    /// For an undo of something that both sides have: its seqs, and its last event.
    pub takes_back: Option<(Range<u32>, Event)>,
    /// False if the referee refuses it even on its own side.
    heard: bool,
}

impl Step {
    pub fn is_in_deal(&self) -> bool {
        self.events.iter().all(Event::is_in_deal)
    }

    pub fn closes_deal(&self) -> bool {
        self.result.is_some() || self.events == [Event::Void {}]
    }
}

/// What stands of `requests`, and the game after them.
pub(super) fn follow<'a>(
    mut game: Game,
    requests: impl IntoIterator<Item = &'a [Event]>,
) -> (Vec<Step>, Game) {
    let mut steps: Vec<Step> = Vec::new();
    for (index, events) in requests.into_iter().enumerate() {
        let undoes = events == [Event::Undo {}];
        if let Some(own) = steps.pop_if(|last| undoes && last.takes_back.is_none()) {
            if own.heard {
                game.replay(&[Entry::Undo]);
            }
            continue;
        }
        let last = game.last_request().and_then(<[Entry]>::last).filter(|_| undoes);
        let takes_back = game.standing_seqs().next().zip(last.map(|it| it.declared(game.roster())));
        let done = game.state().deals_done();
        // For the table, a result that the referee refused still ended a deal.
        let unheard = steps.iter().filter(|it| !it.heard && it.result.is_some()).count() as u32;
        let deal = done + unheard + 1;
        let recorded = game.record(events).ok();
        let (heard, mut calls) = (recorded.is_some(), Vec::new());
        if let Some(recorded) = recorded {
            (game, calls) = (recorded.game, recorded.calls);
        }
        let result = match game.state().finished_deal(done + 1) {
            Some(ended) => Some(amendment(&game, ended, &ended.outcome)),
            None if heard => None,
            None => events.last().filter(|it| it.is_result() && it.is_in_deal()).cloned(),
        };
        let events = match events {
            [Event::Deal { .. }, rest @ ..] if !rest.is_empty() => rest.to_vec(),
            _ => events.to_vec(),
        };
        let deal = if undoes { game.state().deals_done() + 1 } else { deal };
        steps.push(Step { index, deal, events, calls, result, takes_back, heard });
    }
    (steps, game)
}

/// The event that gives `deal` this `outcome`. An overrule that the deal already has is kept.
pub(super) fn amendment(game: &Game, deal: &FinishedDeal, outcome: &Outcome) -> Event {
    let (amends, overrule) = (u16::try_from(deal.dealing.number).ok(), deal.overruled);
    Entry::Result { outcome: outcome.clone(), amends, overrule }.declared(game.roster())
}

/// Each event of `steps` with its deal. A batch may hold several deals.
pub(super) fn lines(steps: &[Step]) -> Vec<(u32, Event)> {
    let mut lines = Vec::new();
    for step in steps.iter().filter(|step| step.takes_back.is_none()) {
        let mut deal = step.deal;
        for (at, event) in step.events.iter().enumerate() {
            let opens = matches!(event, Event::Deal { .. });
            let ended = |earlier: &Event| earlier.is_in_deal() && *earlier != Event::Void {};
            if opens && step.events[..at].iter().rev().find(|it| it.is_in_deal()).is_some_and(ended)
            {
                deal += 1;
            }
            if !opens || at + 1 == step.events.len() {
                lines.push((event.amends().map_or(deal, u32::from), event.clone()));
            }
        }
    }
    lines
}

pub(super) fn is_over(game: &Game) -> bool {
    game.state().phase() == Phase::Finished
}
