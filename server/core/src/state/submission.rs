//! Events to record as one: all or none.

use kortbord_rules::{Event, Game, Phase, Refusal, Refused, State};

use crate::api::{Batch, MAX_BATCH};
use crate::failure::{Failure, Fault, Limit};
use crate::json;
use crate::limits::MAX_RESUMS_PER_BATCH;

/// One event, or a batch that is within the limits.
#[derive(Clone, Debug)]
pub struct Submission {
    events: Vec<Event>,
    is_batch: bool,
}

impl Submission {
    pub fn single(event: Event) -> Submission {
        Submission { events: vec![event], is_batch: false }
    }

    pub fn batch(events: Vec<Event>) -> Result<Submission, Failure> {
        check_length(&events)?;
        match events.iter().position(Event::stands_alone) {
            Some(index) => Err(Failure::from(Refusal::MustStandAlone).in_batch(index)),
            None => Ok(Submission { events, is_batch: true }),
        }
    }

    /// One event by itself, or more as a batch.
    pub fn of(mut events: Vec<Event>) -> Result<Submission, Failure> {
        if events.len() == 1 {
            Ok(Submission::single(events.remove(0)))
        } else {
            Submission::batch(events)
        }
    }

    /// `event` as a player enters it: with a `deal` before it, if it needs one and none is open.
    pub fn opening_deal(state: &State, event: Event) -> Submission {
        let deal = state.phase() == Phase::BetweenDeals && event.opens_deal();
        let events = deal.then_some(Event::Deal { dealer: None, hands: None }).into_iter();
        Submission { events: events.chain([event]).collect(), is_batch: deal }
    }

    /// Reads the body of a request for one event. Not generic, so that callers do not compile the
    /// reading of events again.
    pub fn read_single(body: &[u8]) -> Result<Submission, Failure> {
        json::read_body(body).map(Submission::single)
    }

    /// Reads the body of a request for a [`Batch`].
    pub fn read_batch(body: &[u8]) -> Result<Submission, Failure> {
        Submission::batch(json::read_body::<Batch>(body)?.events)
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether recording it takes as little time in the longest game as in a new one.
    pub fn is_brief(&self) -> bool {
        self.events.len() <= 4 && !self.events.iter().any(|it| resums(it) || it.stands_alone())
    }

    pub(super) fn failure(&self, game: &Game, refused: Refused) -> Failure {
        let index = refused.index;
        let failure = Failure::refused(game, &self.events, refused);
        if self.is_batch { failure.in_batch(index) } else { failure }
    }
}

/// Whether the whole game is summed again after it.
pub(crate) fn resums(event: &Event) -> bool {
    event.amends().is_some()
        || event.retells()
        || matches!(event, Event::Finish {} | Event::ChangeRules { .. })
}

pub(super) fn check_length(events: &[Event]) -> Result<(), Failure> {
    match events.len() {
        0 => Err(Failure::in_field("events", Fault::Range { least: 1, most: MAX_BATCH as u32 })),
        1..=MAX_BATCH if events.iter().filter(|it| resums(it)).count() <= MAX_RESUMS_PER_BATCH => {
            Ok(())
        }
        _ => Err(Failure::TooLarge(Limit::Batch)),
    }
}
