//! One side of a game that two copies have taken different ways: what stands of it, deal by deal.

use std::ops::Range;

use kortbord_rules::{
    Call, Entry, Event, FinishedDeal, Game, Outcome, Phase, Recorded, Roster, Row, follow_joins,
};

use super::numbering::{Deal, Numbering, Shift, Turn};

/// What one deal did to each player's score.
pub type Gains = Vec<(String, i64)>;

/// A request that stands.
#[derive(Debug)]
pub(super) struct Step {
    /// Its place among the side's requests.
    pub index: usize,
    pub act: Act,
    /// Without the `deal` that only came along to open one. For an undo or a redo, those of the
    /// request that it takes back or brings back.
    pub events: Vec<Event>,
    /// One for each event. For an undo, the last event's comes first.
    pub shifts: Vec<Option<Shift>>,
    pub calls: Vec<Call>,
    /// Names the players of `calls`, whose numbers may differ on the other side.
    pub roster: Roster,
    /// How the deal ended, if this ended it: as an amendment, which any copy of the deal can take.
    pub result: Option<Event>,
    /// The same deal as a forgotten one, if this ended it and did nothing more.
    pub as_forgotten: Option<Event>,
    /// What that deal did to the scores.
    pub gains: Gains,
    /// False if the referee refuses it even on its own side.
    heard: bool,
}

/// An undo or a redo is a step only if it is of a request that both sides have, with these seqs.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Act {
    Enters,
    TakesBack(Range<u32>),
    BringsBack(Range<u32>),
}

/// Whose requests are followed.
#[derive(Clone, Copy)]
pub(super) enum Whose<'a> {
    /// The game's log, which was accepted once.
    Theirs,
    /// The copy's. It knows nothing of these events of the game's.
    Own(&'a [SideEvent]),
}

impl Step {
    pub fn is_undo(&self) -> bool {
        matches!(self.act, Act::TakesBack(_))
    }

    pub fn is_in_deal(&self) -> bool {
        !self.is_undo() && self.events.iter().all(Event::is_in_deal)
    }

    pub fn closes_deal(&self) -> bool {
        self.result.is_some() || self.events == [Event::Void {}]
    }

    /// The step that `events` make, and the game after it.
    fn heard(index: usize, game: &Game, events: &[Event], whose: Whose<'_>) -> (Step, Game) {
        let (recorded, unknown) = match whose {
            Whose::Theirs => (game.rehear(events), &[][..]),
            Whose::Own(theirs) => (game.record(events), theirs),
        };
        let Ok(Recorded { game: after, entries, calls }) = recorded else {
            // For the table, a result that the referee refused still ended a deal.
            let ends = |event: &&Event| event.is_result() && event.is_in_deal();
            let step = Step {
                index,
                act: Act::Enters,
                events: events.to_vec(),
                shifts: events.iter().map(|it| ends(&it).then_some(Shift::Ended)).collect(),
                calls: Vec::new(),
                roster: game.roster().clone(),
                result: events.last().filter(ends).cloned(),
                as_forgotten: None,
                gains: Vec::new(),
                heard: false,
            };
            return (step.without_opening(), game.clone());
        };
        if let Some((apart, events)) =
            told_apart(game, &after, unknown).filter(|_| !is_join(events))
        {
            return (Step::heard(index, &apart, &events, whose).0, after);
        }
        let respelled = respelled(&after, unknown).filter(|_| !is_join(events));
        let step = Step::entering(index, game, &entries, respelled.as_ref().unwrap_or(&after));
        let events = if respelled.is_some() { step.events } else { events.to_vec() };
        (Step { events, calls, ..step }.without_opening(), after)
    }

    /// The step that leads from `before` to `after` by `entries`.
    fn entering(index: usize, before: &Game, entries: &[Entry], after: &Game) -> Step {
        let shifts = Shift::of_each(&before.with_roster(after.roster().clone()), entries);
        let only_played = shifts.iter().flatten().all(|shift| *shift == Shift::Ended);
        let ended = after.state().finished_deal(before.state().deals_done() + 1);
        let result = ended.filter(|_| only_played).map(|it| amendment(after, it, &it.outcome));
        let events: Vec<_> = entries.iter().map(|entry| entry.declared(after.roster())).collect();
        let ends_with_it = shifts.iter().position(Option::is_some) == shifts.len().checked_sub(1);
        let alone =
            ended.filter(|_| only_played && ends_with_it && events.iter().all(Event::is_in_deal));
        let as_forgotten = alone.map(|deal| forgotten(after, deal));
        let gains =
            alone.and(after.state().last_deal()).map(|row| gains(after, row)).unwrap_or_default();
        let (act, calls, roster) = (Act::Enters, Vec::new(), after.roster().clone());
        Step { index, act, events, shifts, calls, roster, result, as_forgotten, gains, heard: true }
    }

    fn without_opening(mut self) -> Step {
        if let [Event::Deal { .. }, _, ..] = self.events[..] {
            self.events.remove(0);
            self.shifts.remove(0);
        }
        self
    }
}

/// An undo passes over it.
fn is_join(events: &[Event]) -> bool {
    matches!(events, [Event::Join { .. } | Event::Unjoin { .. }])
}

/// If `theirs` take back a join that stands `before` a request: that game without it, and the request
/// as it is meant there.
fn told_apart(before: &Game, after: &Game, theirs: &[SideEvent]) -> Option<(Game, Vec<Event>)> {
    let mut unjoins = theirs.iter().filter(|said| matches!(said.event, Event::Unjoin { .. }));
    unjoins.find_map(|said| {
        let apart = |game: &Game| Some(game.rehear(std::slice::from_ref(&said.event)).ok()?.game);
        let (before, after) = (apart(before)?, apart(after)?);
        let events = after.last_request()?.iter().map(|entry| entry.declared(after.roster()));
        Some((before, events.collect()))
    })
}

/// `game` with each name that `theirs` join to another spelled as that one. None if they join none.
fn respelled(game: &Game, theirs: &[SideEvent]) -> Option<Game> {
    let mut names = game.roster().all().to_vec();
    follow_joins(&mut names, theirs.iter().map(|said| &said.event));
    (names != game.roster().all()).then(|| game.with_roster(game.roster().starting_with(&names)))
}

/// What stands of `requests`, and the game after them.
pub(super) fn follow<'a>(
    game: Game,
    requests: impl IntoIterator<Item = &'a [Event]>,
    whose: Whose<'_>,
) -> (Vec<Step>, Game) {
    let mut side = Side { game, steps: Vec::new(), undone: Vec::new() };
    for (index, events) in requests.into_iter().enumerate() {
        match events {
            [Event::Undo {}] => side.undo(index),
            [Event::Redo {}] => side.redo(index),
            _ => {
                let (step, after) = Step::heard(index, &side.game, events, whose);
                side.undone.clear();
                side.steps.push(step);
                side.game = after;
                Some(())
            }
        };
    }
    (side.steps, side.game)
}

struct Side {
    game: Game,
    steps: Vec<Step>,
    /// For each undo that a redo could cancel: the step that it took, unless it is a step itself.
    undone: Vec<Option<Step>>,
}

impl Side {
    /// None if there is nothing to undo.
    fn undo(&mut self, index: usize) -> Option<()> {
        let last = self.steps.iter().rposition(|step| !is_join(&step.events));
        if let Some(at) = last.filter(|&at| !self.steps[at].is_undo()) {
            let own = self.steps.remove(at);
            if own.heard {
                self.game.replay(&[Entry::Undo]);
            }
            self.undone.push(Some(own));
            return Some(());
        }
        let (seqs, before) = (self.game.undoable_seqs()?, self.game.clone());
        self.game.replay(&[Entry::Undo]);
        let step = Step::entering(index, &self.game, self.game.redoable()?, &before);
        let shifts = step.shifts.iter().rev().map(|shift| shift.map(Shift::undone)).collect();
        self.steps.push(Step {
            act: Act::TakesBack(seqs),
            shifts,
            result: None,
            as_forgotten: None,
            ..step
        });
        self.undone.push(None);
        Some(())
    }

    /// None if there is nothing to redo.
    fn redo(&mut self, index: usize) -> Option<()> {
        let before = self.game.clone();
        let undone = self.undone.pop();
        if undone.iter().flatten().all(|own| own.heard) {
            before.redoable()?;
            self.game.replay(&[Entry::Redo]);
        }
        match undone {
            Some(Some(own)) => self.steps.push(own),
            Some(None) => drop(self.steps.remove(self.steps.iter().rposition(Step::is_undo)?)),
            None => {
                let step = Step::entering(index, &before, before.redoable()?, &self.game);
                let act = Act::BringsBack(before.redoable_seqs()?);
                self.steps.push(Step { act, ..step.without_opening() });
            }
        }
        Some(())
    }
}

/// The event that gives `deal` this `outcome`. An overrule that the deal already has is kept.
pub(super) fn amendment(game: &Game, deal: &FinishedDeal, outcome: &Outcome) -> Event {
    let (amends, overrule) = (u16::try_from(deal.dealing.number).ok(), deal.overruled);
    Entry::Result { outcome: outcome.clone(), amends, overrule }.declared(game.roster())
}

/// The event that adds `deal` to a game that lacks it.
pub(super) fn forgotten(game: &Game, deal: &FinishedDeal) -> Event {
    let name = |player| game.roster().name(player).to_owned();
    let result =
        Entry::Result { outcome: deal.outcome.clone(), amends: None, overrule: deal.overruled };
    Event::Insert {
        before: 0,
        result: Box::new(result.declared(game.roster())),
        dealer: Some(name(deal.dealing.dealer)),
        players: Some(deal.dealing.players().into_iter().map(name).collect()),
        dealers: None,
        make_up_turns: None,
        put_back: false,
    }
}

pub(super) fn gains(game: &Game, row: &Row) -> Gains {
    row.changes
        .iter()
        .map(|&(player, gain)| (game.roster().name(player).to_owned(), gain))
        .collect()
}

pub(super) fn is_same_result(one: &Event, other: &Event) -> bool {
    let bare = |result: &Event| result.amending(0).map(|it| it.overruling().unwrap_or(it));
    bare(one) == bare(other)
}

/// One event of a side, and where it was said.
#[derive(Clone, Debug)]
pub(super) struct SideEvent {
    pub event: Event,
    /// Its request's place among the side's.
    pub index: usize,
    pub heading: u32,
    pub turn: Turn,
    pub subject: Option<Deal>,
}

/// The events of `steps`, and the last of each request that they take back with its heading. A
/// batch may hold several deals. `numbering` follows along.
pub(super) fn side_events(
    steps: &[Step],
    numbering: &mut Numbering,
) -> (Vec<SideEvent>, Vec<(u32, Event)>) {
    let (mut standing, mut undone) = (Vec::new(), Vec::new());
    for step in steps {
        if step.is_undo() {
            numbering.follow(&step.shifts);
            undone.extend(step.events.last().map(|last| (numbering.heading(last), last.clone())));
            continue;
        }
        for (at, event) in step.events.iter().enumerate() {
            if !matches!(event, Event::Deal { .. }) || at + 1 == step.events.len() {
                let (heading, subject) = (numbering.heading(event), numbering.subject_of(event));
                standing.push(SideEvent {
                    event: event.clone(),
                    index: step.index,
                    heading,
                    turn: numbering.turn(),
                    subject,
                });
            }
            numbering.follow(&step.shifts[at..=at]);
        }
    }
    (standing, undone)
}

/// The event that ended the deal of `turn`.
pub(super) fn ended_by(theirs: &[SideEvent], turn: Turn) -> Option<&SideEvent> {
    theirs.iter().rfind(|said| said.turn == turn && said.event.is_in_deal())
}

pub(super) fn is_over(game: &Game) -> bool {
    game.state().phase() == Phase::Finished
}
