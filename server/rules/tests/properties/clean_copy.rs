//! The game as it would have been entered with no slips: no undo, misdeal or amendment.

use indexmap::IndexMap;
use kortbord_rules::{Call, Entry, Event, Game, Kind, Recorded};

type Takers = IndexMap<String, String>;

#[derive(Clone, Default)]
pub struct CleanCopy {
    /// Each finished deal is its `deal` and its result, side by side.
    events: Vec<Event>,
    /// Where each deal's result is in `events`.
    results: Vec<usize>,
    open: Option<Event>,
    takers: Takers,
    comet_down: bool,
}

impl CleanCopy {
    /// Takes down an event that the referee accepted.
    pub fn take_down(&mut self, event: &Event, recorded: &Recorded) {
        let roster = recorded.game.roster();
        match recorded.entries[0].declared(roster) {
            dealt @ Event::Deal { .. } => {
                (self.open, self.takers, self.comet_down) = (Some(dealt), Takers::new(), false);
            }
            Event::Void {} => self.open = None,
            Event::Claim { player, card, .. } | Event::Play { player, card: Some(card) } => {
                self.comet_down |= card == "9D";
                if !self.comet_down && ["AD", "KD", "QD", "JD", "10D"].contains(&card.as_str()) {
                    self.takers.insert(card, player);
                }
            }
            Event::Tally { amends: Some(deal), .. }
            | Event::Loser { amends: Some(deal), .. }
            | Event::Points { amends: Some(deal), .. } => {
                let result = &mut self.events[self.results[usize::from(deal) - 1]];
                *result = match result {
                    Event::Tally { stakes: Some(earlier), .. } => clean(event, earlier),
                    _ => clean(event, &Takers::new()),
                };
            }
            Event::Tally { .. } | Event::Loser { .. } | Event::Points { .. } => {
                return self.close(event);
            }
            // A latecomer's start is written down, and no amendment moves it.
            Event::Seating { players, dealer, starts } => {
                let state = recorded.game.state();
                let unplayed = state
                    .standings()
                    .places
                    .into_iter()
                    .filter(|it| it.seated && it.record.deals == 0);
                let is_adjusted = |name: &str| {
                    self.events
                        .iter()
                        .any(|it| matches!(it, Event::Adjust { player, .. } if player == name))
                };
                let all = unplayed.map(|it| (roster.name(it.player).to_owned(), it.score));
                let is_points = state.rules().kind() == Kind::Points;
                let starts = if is_points {
                    Some(all.filter(|it| !is_adjusted(&it.0)).collect())
                } else {
                    starts
                };
                self.events.push(Event::Seating { players, dealer, starts });
            }
            // What is said beside a deal comes to stand before it.
            kept @ (Event::Transfer { .. }
            | Event::Extend { .. }
            | Event::Adjust { .. }
            | Event::ChangeRules { .. }
            | Event::Finish {}) => self.events.push(kept),
            _ => {}
        }
        for call in &recorded.calls {
            if let Call::DealOver { outcome, .. } = call {
                let ended =
                    Entry::Result { outcome: outcome.clone(), amends: None, overrule: false };
                self.close(&ended.declared(roster));
            }
        }
    }

    fn close(&mut self, result: &Event) {
        self.events.extend([self.open.take().unwrap(), clean(result, &self.takers)]);
        self.results.push(self.events.len() - 1);
    }

    /// Enters all but an open deal into a new game. A result that its dealing forbids is overruled.
    pub fn enter(&self, mut game: Game) -> Game {
        for event in &self.events {
            let recorded = game.record(std::slice::from_ref(event));
            game = recorded.or_else(|_| game.record(&[event.overruling().unwrap()])).unwrap().game;
        }
        game
    }

    pub fn deal_is_open(&self) -> bool {
        self.open.is_some()
    }
}

/// The result as a first entry with all its takers, where `earlier` were on record.
fn clean(result: &Event, earlier: &Takers) -> Event {
    let mut result = result.clone();
    match &mut result {
        Event::Tally { stakes, amends, overrule, .. } => {
            let replaces = stakes.is_some() && (amends.is_some() || *overrule);
            let kept = earlier.clone().into_iter().filter(|_| !replaces);
            *stakes = Some(kept.chain(stakes.take().unwrap_or_default()).collect());
            (*amends, *overrule) = (None, false);
        }
        Event::Loser { amends, overrule, .. } => (*amends, *overrule) = (None, false),
        Event::Points { amends, .. } => *amends = None,
        _ => unreachable!("{result:?} is no result"),
    }
    result
}
