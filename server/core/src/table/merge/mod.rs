//! Entries that were made on a copy of a game while the game itself moved on.
//!
//! Nothing is merged unasked. [`plan`] says what each entry would be in the game as it now stands,
//! given the table's choices so far. A late entry belongs to the deal that it was made in.

mod side;

use kortbord_rules::{Entry, Event, Game};
use serde::{Deserialize, Serialize};
use side::{Step, amendment, follow, is_over};

use super::Request;
use crate::failure::Failure;

/// What the table wants done with an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Enter,
    LeaveOut,
    /// For a [`Fit::Rival`]: it was another deal, which comes after the others.
    NewDeal,
}

/// One of the copy's requests.
#[derive(Clone, Debug, Deserialize)]
pub struct OwnRequest {
    pub events: Vec<Event>,
    /// None: whatever is safest.
    pub choice: Option<Choice>,
    /// The table's own rewriting of it.
    pub instead: Option<Vec<Event>>,
}

/// How an entry relates to what the game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    /// It follows on.
    Next,
    /// Its deal is over, so it amends that deal.
    Late,
    /// It ended a deal that the game has ended too.
    Rival,
    /// It goes the way of the entry that closed its deal.
    Covered,
    /// Its moment has passed, and it would change no score.
    TooLate,
}

/// What becomes of one request that stands on the copy.
#[derive(Debug)]
pub struct Placed {
    pub index: usize,
    /// The deal that it was made in, or that it amends.
    pub deal: u32,
    /// As the table wrote them. For a rival, the deal's result. For an undo, what it takes back.
    pub shown: Vec<Event>,
    pub is_undo: bool,
    pub fit: Fit,
    /// The game already has the same.
    pub known: bool,
    pub choice: Choice,
    /// The request to record, as resolved, or why it cannot be. Empty if it is left out.
    pub request: Result<Vec<Event>, Failure>,
    /// For a refused one: what to put instead, if an overrule or one more lap would let it in.
    pub remedy: Option<Vec<Event>>,
    /// For a result that ends a deal of its own: the game just before it, to rewrite it in.
    pub before: Option<Game>,
}

#[derive(Debug)]
pub struct Plan {
    /// What stands of the game's own entries since the two parted, each with its deal.
    pub theirs: Vec<(u32, Event)>,
    /// The last event of each shared request that the game has taken back since.
    pub undone: Vec<(u32, Event)>,
    pub own: Vec<Placed>,
    /// With all that is entered.
    pub game: Game,
}

/// `shared` is the game where the two parted, and `theirs` the requests that it has had since.
pub fn plan(shared: &Game, theirs: &[Vec<Event>], own: &[OwnRequest]) -> Plan {
    let (their_steps, now) = follow(shared.clone(), theirs.iter().map(Vec::as_slice));
    let (steps, _) = follow(shared.clone(), own.iter().map(|request| &*request.events));
    let theirs = side::lines(&their_steps);
    let undone = their_steps.iter().filter_map(|it| Some((it.deal, it.takes_back.clone()?.1)));
    let mut merge = Merge {
        settled: now.state().deals_done(),
        game: now,
        unmatched: theirs.clone(),
        moved: Vec::new(),
    };
    let placed = steps.iter().enumerate().map(|(at, step)| {
        let in_same_deal = |other: &&Step| other.deal == step.deal && other.closes_deal();
        let mut closers = steps[at..].iter().filter(in_same_deal).peekable();
        let covered = closers.peek().is_some_and(|closer| closer.index != step.index);
        let new_deal = closers.any(|closer| own[closer.index].choice == Some(Choice::NewDeal));
        merge.place(step, &own[step.index], covered, new_deal)
    });
    Plan { own: placed.collect(), theirs, undone: undone.collect(), game: merge.game }
}

struct Merge {
    /// The deals that the game has finished, less those that the copy's undos open again.
    settled: u32,
    /// The game, with the entries placed so far.
    game: Game,
    /// The game's own entries that no entry of the copy has been found to repeat.
    unmatched: Vec<(u32, Event)>,
    /// Each deal that the copy ended, and its number in `game` unless it was left out.
    moved: Vec<(u32, Option<u32>)>,
}

/// An entry as the game could take it.
struct Offer {
    fit: Fit,
    events: Vec<Event>,
    known: bool,
    /// It would put something else in the place of what the game has.
    contradicts: bool,
}

impl Offer {
    fn none(fit: Fit, known: bool) -> Offer {
        Offer { fit, events: Vec::new(), known, contradicts: false }
    }
}

impl Merge {
    fn place(&mut self, step: &Step, own: &OwnRequest, covered: bool, new_deal: bool) -> Placed {
        let late = step.is_in_deal() && step.deal <= self.settled;
        let offer = match &step.takes_back {
            Some((seqs, _)) => self.undo(seqs),
            None if late && !new_deal => self.late(step, covered),
            None if late && step.result.is_some() => {
                Offer { fit: Fit::Rival, ..self.next(step, true) }
            }
            None => self.next(step, late),
        };
        let choice = match own.choice {
            _ if offer.events.is_empty() => Choice::LeaveOut,
            Some(choice) => choice,
            None if offer.known || offer.contradicts => Choice::LeaveOut,
            None => Choice::Enter,
        };
        let own_deal = step.is_in_deal() && (!late || new_deal);
        let rewritten = own.instead.clone().filter(|_| !late || new_deal);
        let shown = match (&step.takes_back, &step.result) {
            (Some((_, event)), _) => vec![event.clone()],
            (_, Some(result)) if !own_deal => vec![result.clone()],
            _ => rewritten.clone().unwrap_or_else(|| step.events.clone()),
        };
        let events = rewritten.unwrap_or(offer.events);
        let before = self.game.clone();
        let request = if choice == Choice::LeaveOut { Ok(Vec::new()) } else { self.enter(&events) };
        if step.takes_back.is_some() {
            self.settled = self.game.state().deals_done();
        }
        if step.result.is_some() {
            let done = self.game.state().deals_done();
            let number = if own_deal { done } else { step.deal };
            let stands = match own_deal {
                true => done > before.state().deals_done(),
                false => choice != Choice::LeaveOut || offer.known,
            };
            self.moved.push((step.deal, stands.then_some(number)));
        }
        let is_result = own_deal && events.last().is_some_and(Event::is_result);
        Placed {
            index: step.index,
            deal: step.events.last().and_then(Event::amends).map_or(step.deal, u32::from),
            shown,
            is_undo: step.takes_back.is_some(),
            fit: offer.fit,
            known: offer.known,
            choice,
            remedy: request.as_ref().err().and_then(|failure| remedy(&before, &events, failure)),
            request,
            before: (is_result && !is_over(&before)).then_some(before),
        }
    }

    /// An undo must take back what it was meant to, or nothing.
    fn undo(&self, seqs: &std::ops::Range<u32>) -> Offer {
        if self.game.standing_seqs().next().as_ref() == Some(seqs) {
            return Offer { events: vec![Event::Undo {}], ..Offer::none(Fit::Next, false) };
        }
        Offer::none(Fit::TooLate, !self.game.standing_seqs().any(|standing| standing == *seqs))
    }

    fn late(&self, step: &Step, covered: bool) -> Offer {
        let Some(deal) = self.game.state().finished_deal(step.deal).filter(|_| !covered) else {
            return Offer::none(Fit::Covered, false);
        };
        let recorded = amendment(&self.game, deal, &deal.outcome);
        let result = step.result.as_ref().zip(recorded.amends());
        let (fit, event, contradicts) = match result.and_then(|(it, deal)| it.amending(deal)) {
            Some(result) => (Fit::Rival, result, true),
            None => match deal.outcome.with_late_move(&step.calls) {
                Some((outcome, rival)) => (Fit::Late, amendment(&self.game, deal, &outcome), rival),
                None => return Offer::none(Fit::TooLate, false),
            },
        };
        let known = event.overruling() == recorded.overruling();
        Offer { fit, events: vec![event], known, contradicts }
    }

    fn next(&mut self, step: &Step, new_deal: bool) -> Offer {
        let renumbered = |event: &Event| {
            let amended = event.amends().map(u32::from);
            match self.moved.iter().find(|(deal, _)| Some(*deal) == amended) {
                Some((_, number)) => event.amending(u16::try_from((*number)?).ok()?),
                None => Some(event.clone()),
            }
        };
        let Some(events) = step.events.iter().map(renumbered).collect::<Option<Vec<_>>>() else {
            return Offer::none(Fit::Covered, false);
        };
        let repeats = |(deal, event): &(u32, Event)| {
            // Something said between deals is the same, whichever deal it was said before.
            std::slice::from_ref(event) == events && (*deal == step.deal || !step.is_in_deal())
        };
        let twin = self.unmatched.iter().position(repeats).filter(|_| !new_deal);
        let known = twin.map(|at| self.unmatched.remove(at)).is_some();
        Offer { fit: Fit::Next, events, known, contradicts: false }
    }

    /// Records `events` as one request, with the deals that they need.
    fn enter(&mut self, events: &[Event]) -> Result<Vec<Event>, Failure> {
        let (mut tried, mut request) = (self.game.clone(), Vec::new());
        for event in events {
            let opened = Request::opening_deal(tried.state(), event.clone());
            let recorded = tried.record_silently(opened.events());
            let recorded = recorded.map_err(|it| Failure::refused(&tried, opened.events(), it))?;
            tried = recorded.game;
            request.extend(recorded.entries);
        }
        self.game = self.game.with_roster(tried.roster().clone());
        self.game.replay(&request);
        Ok(request.iter().map(|entry: &Entry| entry.declared(tried.roster())).collect())
    }
}

fn remedy(game: &Game, events: &[Event], failure: &Failure) -> Option<Vec<Event>> {
    if matches!(failure, Failure::Refused(refused, _) if refused.can_overrule) {
        return Some(
            events.iter().map(|it| it.overruling().unwrap_or_else(|| it.clone())).collect(),
        );
    }
    let lap = Event::Extend { laps: 1 };
    let needs_lap = is_over(game) && events.iter().all(Event::is_in_deal);
    needs_lap.then(|| [&[lap], events].concat())
}
