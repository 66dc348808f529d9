//! Whether two sides have only entered the same, so that the table need not be asked.

use jiff::Timestamp;
use kortbord_rules::Event;

use super::numbering::Turn;
use super::offers::Offer;
use super::side::{Act, SideEvent, Step, ended_by, forgotten};
use super::{Fit, Merge, TheirRequest, time};
use crate::season::{Sameness, sameness};

/// What the entries placed so far say.
pub(super) struct Agreement<'a> {
    theirs: &'a [TheirRequest],
    /// The game's request that an entry last repeated.
    matched: Option<usize>,
    /// The deals that both have ended alike.
    twins: Vec<Turn>,
    repeats: bool,
    pub is_broken: bool,
}

impl<'a> Agreement<'a> {
    pub fn new(theirs: &'a [TheirRequest]) -> Self {
        Agreement { theirs, matched: None, twins: Vec::new(), repeats: false, is_broken: false }
    }

    pub fn holds(&self) -> bool {
        self.repeats && !self.is_broken
    }

    /// The same entries in another order may come to something else.
    pub fn matched(&mut self, said: &SideEvent) {
        self.is_broken |= self.matched.replace(said.index) > Some(said.index);
    }

    fn time_of(&self, index: Option<usize>) -> Option<Timestamp> {
        time(&self.theirs[index?].at)
    }
}

impl Merge<'_> {
    /// Takes in an entry that was made `at` a time, before the copy's deals move on.
    pub(super) fn weigh(
        &mut self,
        step: &Step,
        at: Option<Timestamp>,
        offer: &Offer,
        entered: bool,
    ) {
        let agrees = match offer.fit {
            Fit::Covered => true,
            _ if offer.known => self.happened_once(step, at, offer.fit),
            Fit::Next => entered && self.has_had_all(),
            _ => false,
        };
        if offer.known && offer.fit == Fit::Rival {
            self.agreement.twins.push(self.own.turn());
        }
        self.agreement.repeats |= offer.known;
        self.agreement.is_broken |= !agrees;
    }

    fn happened_once(&self, step: &Step, at: Option<Timestamp>, fit: Fit) -> bool {
        let is_certain = |event: &Event, theirs| {
            sameness(event, at, self.agreement.time_of(theirs)) == Sameness::Certain
        };
        if fit != Fit::Rival {
            // A forgotten deal is known by its result, and not by an event with a time.
            let theirs =
                |it: &Event| self.agreement.matched.filter(|_| it.mended_result().is_none());
            return step.act != Act::Enters
                || step.events.iter().all(|it| is_certain(it, theirs(it)));
        }
        let turn = self.own.turn();
        let number = self.here.deal_in(turn).and_then(|deal| self.here.number_of(deal));
        let twin = number.and_then(|it| self.game.state().finished_deal(it.into()));
        let ended = ended_by(&self.unmatched, turn).map(|said| said.index);
        // The dealer and the seats must be the same too.
        let same = twin
            .map(|it| forgotten(&self.game, it))
            .filter(|it| step.as_forgotten.as_ref() == Some(it));
        self.own_place().turn == turn && same.is_some_and(|deal| is_certain(&deal, ended))
    }

    /// Whether the copy knew of all that the game has. What was taken back may be what comes next.
    fn has_had_all(&self) -> bool {
        let Agreement { theirs, twins, .. } = &self.agreement;
        self.unmatched.iter().all(|said| said.event.is_in_deal() && twins.contains(&said.turn))
            && theirs.iter().all(|request| request.events != [Event::Undo {}])
    }
}
