//! Entries that were made on a copy of a game while the game itself moved on.
//!
//! [`plan`] says what each entry would be in the game as it now stands, given the table's choices so
//! far, and whether there is anything to ask. An entry belongs to the deal that it was made in or
//! points at, whatever number that deal has by now. In doubt, it is left out unless the table asks
//! for it.

mod agreement;
mod numbering;
mod offers;
mod pairing;
mod side;

use agreement::Agreement;
use jiff::Timestamp;
use kortbord_rules::{Entry, Event, Game, Row, SheetLine};
use numbering::{Deal, Numbering, Shift, Turn, number_in, pointed_at};
use offers::{Offer, result_of};
use pairing::{Ending, Pairing, Place};
use serde::{Deserialize, Serialize};
pub use side::Gains;
use side::{Act, SideEvent, Step, Whose, follow, is_over};

use crate::failure::Failure;
use crate::state::Submission;

/// What the table wants done with an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Enter,
    LeaveOut,
    /// For a [`Fit::Rival`]: it was another deal, which comes after the others.
    NewDeal,
}

/// One of the game's requests.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TheirRequest {
    pub at: String,
    pub events: Vec<Event>,
}

/// One of the copy's requests.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OwnRequest {
    pub at: String,
    pub events: Vec<Event>,
    /// None: whatever is safest.
    #[serde(default)]
    pub choice: Option<Choice>,
    /// The table's own rewriting of it.
    #[serde(default)]
    pub instead: Option<Vec<Event>>,
}

/// How an entry relates to what the game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    /// It follows on.
    Next,
    /// Its deal is over, so it amends that deal.
    Late,
    /// It ended a deal that the game has ended too, and may have struck since.
    Rival,
    /// It ended a deal that the game lacks, before one that both have. It is added in its place.
    Missed,
    /// It goes the way of the entry that closed its deal.
    Covered,
    /// Its moment has passed, or the deal that it is about is gone.
    TooLate,
}

/// The game's deal that a [`Fit::Rival`] is set against.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Twin {
    /// As in [`Plan::theirs`]. It is not the rival's own if one side has missed a deal.
    pub deal: u32,
    pub result: Event,
    pub gains: Vec<(String, i64)>,
}

/// What becomes of one request that stands on the copy.
#[derive(Debug)]
pub struct Placed {
    pub index: usize,
    /// The deal that it was made in or points at, as numbered when the two parted.
    pub deal: u32,
    /// As the table wrote them. For a rival, the deal's result. For an undo or redo, its request.
    pub shown: Vec<Event>,
    pub is_undo: bool,
    pub fit: Fit,
    /// The game already has the same.
    pub known: bool,
    /// For one that ended a deal: what that did on the copy.
    pub gains: Gains,
    pub twin: Option<Twin>,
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
    /// The game as the copy has it.
    pub copy: Game,
    /// Both sides have surely entered the same, and the rest follows on. There is nothing to ask.
    pub is_agreed: bool,
}

/// `shared` is the game where the two parted, and `theirs` the requests that it has had since.
pub fn plan(shared: &Game, theirs: &[TheirRequest], own: &[OwnRequest]) -> Plan {
    let (their_steps, game) =
        follow(shared.clone(), theirs.iter().map(|it| &*it.events), Whose::Theirs);
    let mut here = Numbering::at_parting(shared);
    let (unmatched, undone) = side::side_events(&their_steps, &mut here);
    let requests = own.iter().map(|it| &*it.events);
    let (steps, copy) = follow(shared.clone(), requests, Whose::Own(&unmatched));
    let first = shared.state().deals_done() + 1;
    let pairing = own_endings(&steps, own).filter(|_| undone.is_empty()).map(|endings| {
        let turns = (first..).map(Turn::Played).take_while(|&turn| here.is_past(turn));
        let their_ending = |turn| Ending {
            result: here.deal_in(turn).and_then(|it| played(&game, here.number_of(it)?)),
            at: side::ended_by(&unmatched, turn).and_then(|said| time(&theirs[said.index].at)),
        };
        Pairing::new(first, &endings, &Vec::from_iter(turns.map(their_ending)))
    });
    let agreement = Agreement::new(theirs);
    let theirs = unmatched.iter().map(|said| (said.heading, said.event.clone())).collect();
    let (settled, parted) = (here.clone(), Numbering::at_parting(shared));
    let mut merge = Merge {
        shared,
        game,
        here,
        settled,
        own: parted,
        pairing: pairing.unwrap_or_default(),
        agreement,
        unmatched,
        moved: vec![],
        missed_undo: false,
    };
    let placed = steps.iter().enumerate().map(|(at, step)| {
        // A misdeal and the deal that follows it share a turn.
        let end = steps[at..].iter().position(|it| it.result.is_some() || it.is_undo());
        let in_turn = steps[at..].iter().take(end.map_or(usize::MAX, |end| end + 1));
        let mut closers = in_turn.filter(|it| it.closes_deal()).peekable();
        let covered = closers.peek().is_some_and(|closer| closer.index != step.index);
        // Where the game has struck its deal, there is no other way for the copy's to count.
        let struck = merge.here.deal_in(merge.own_place().turn).is_none();
        let new_deal = closers.any(|closer| match own[closer.index].choice {
            Some(Choice::NewDeal) => true,
            choice => struck && choice == Some(Choice::Enter),
        });
        merge.place(step, &own[step.index], covered, new_deal)
    });
    let own = placed.collect();
    Plan { own, theirs, undone, copy, is_agreed: merge.agreement.holds(), game: merge.game }
}

fn time(at: &str) -> Option<Timestamp> {
    at.parse().ok()
}

/// The result that ended `game`'s deal, as it is amended.
fn played(game: &Game, number: u16) -> Option<Event> {
    side::forgotten(game, game.state().finished_deal(number.into())?).mended_result().cloned()
}

/// None unless the copy only went forward, and ended each deal with a request of its own.
fn own_endings(steps: &[Step], own: &[OwnRequest]) -> Option<Vec<Ending>> {
    let counts =
        |step: &&Step| step.act != Act::Enters || step.shifts.contains(&Some(Shift::Ended));
    let ending = |step: &Step| {
        let result = step.as_forgotten.as_ref()?.mended_result().cloned();
        Some(Ending { result, at: time(&own[step.index].at) })
    };
    steps.iter().filter(counts).map(ending).collect()
}

struct Merge<'a> {
    shared: &'a Game,
    /// The game, with the entries placed so far.
    game: Game,
    /// The deals of `game`.
    here: Numbering,
    /// The deals that the game had, as the copy's undos leave them.
    settled: Numbering,
    /// The copy's deals, just before the entry that is being placed.
    own: Numbering,
    pairing: Pairing,
    agreement: Agreement<'a>,
    /// The game's own entries that no entry of the copy has been found to repeat.
    unmatched: Vec<SideEvent>,
    moved: Vec<Moved>,
    /// Something stands that the copy took back, so its strikes and inserts may come on top of it.
    missed_undo: bool,
}

/// What became of a deal that the copy added.
struct Moved {
    own: Deal,
    /// The deal that has its place in the game.
    here: Option<Deal>,
    /// False if that is another deal, and the copy's was left out.
    stands: bool,
}

impl Merge<'_> {
    fn place(&mut self, step: &Step, own: &OwnRequest, covered: bool, new_deal: bool) -> Placed {
        let (turn, reversal) = (self.own_place().turn, self.undo_or_redo(step));
        let reverses = reversal.is_some();
        let late = step.is_in_deal() && !reverses && self.settled.is_past(turn);
        let offer = match reversal {
            Some(offer) => offer,
            None if late && !new_deal => self.late(step, covered),
            None if late && step.result.is_some() => {
                Offer { fit: Fit::Rival, ..self.next(step, true) }
            }
            None => self.next(step, late),
        };
        let choice = match own.choice {
            _ if offer.events.is_empty() => Choice::LeaveOut,
            Some(choice) => choice,
            None if offer.known || offer.in_doubt => Choice::LeaveOut,
            // The game went on without what the redo brought back, perhaps with something instead.
            None if step.act != Act::Enters && !reverses => Choice::LeaveOut,
            None => Choice::Enter,
        };
        let own_deal = step.is_in_deal() && !reverses && (!late || new_deal);
        let rewritten = own.instead.as_ref().filter(|_| !reverses && (!late || new_deal));
        let rewritten = rewritten.map(|instead| pointed_as(instead, &offer.events));
        let shown = match &step.result {
            _ if step.is_undo() => step.events.last().into_iter().cloned().collect(),
            Some(result) if !own_deal => vec![result.clone()],
            _ => rewritten.clone().unwrap_or_else(|| step.events.clone()),
        };
        let twin = self.here.deal_in(turn).filter(|_| offer.fit == Fit::Rival);
        let twin = twin.and_then(|deal| self.twin(deal));
        let events = rewritten.unwrap_or_else(|| offer.events.clone());
        let before = self.game.clone();
        let request = match choice {
            Choice::LeaveOut => Ok((Vec::new(), Vec::new())),
            _ => self.enter(&events),
        };
        let (request, mut shifts) = match request {
            Ok((request, shifts)) => (Ok(request), shifts),
            Err(failure) => (Err(failure), Vec::new()),
        };
        let entered = request.as_ref().is_ok_and(|request| !request.is_empty());
        self.weigh(step, time(&own.at), &offer, entered);
        if reverses && entered {
            shifts.clone_from(&step.shifts);
        }
        let mut added_here = self.here.follow(&shifts).into_iter();
        if reverses {
            self.settled = self.here.clone();
        }
        self.missed_undo |= step.is_undo() && !entered && !offer.known;
        let heading = |own: &Numbering| step.events.last().map_or(0, |last| own.heading(last));
        let made_in = heading(&self.own);
        for own in self.own.follow(&step.shifts) {
            // Both sides came to it by the same undos or redos.
            let same = (reverses && offer.known).then_some(own);
            let here = added_here.next().or(offer.twin).or(same);
            let stands = here.is_some() && (entered || offer.known);
            self.moved.push(Moved { own, here, stands });
        }
        let is_result = own_deal && events.last().is_some_and(Event::is_result);
        Placed {
            index: step.index,
            deal: if step.is_undo() { heading(&self.own) } else { made_in },
            shown,
            is_undo: step.is_undo(),
            fit: offer.fit,
            known: offer.known,
            gains: step.gains.clone(),
            twin,
            choice,
            remedy: request.as_ref().err().and_then(|failure| remedy(&before, &events, failure)),
            request,
            before: (is_result && !is_over(&before)).then_some(before),
        }
    }

    /// Where the copy's open or next deal is in the game.
    fn own_place(&self) -> Place {
        self.pairing.place_of(self.own.turn())
    }

    fn twin(&self, deal: Deal) -> Option<Twin> {
        let number = u32::from(self.here.number_of(deal)?);
        let is_it =
            |row: &Row| matches!(&row.line, SheetLine::Deal(it) if it.dealing.number == number);
        Some(Twin {
            deal: if let Turn::Played(heading) = deal.turn { heading } else { number },
            result: result_of(&self.game, number)?,
            gains: side::gains(&self.game, &self.game.state().sheet_rows().find(is_it)?),
        })
    }

    /// The copy's `deal` as the game knows it, unless it was left out. It may have been struck.
    fn same_deal(&self, deal: Deal) -> Option<Deal> {
        let moved = self.moved.iter().find(|moved| moved.own == deal);
        moved.map_or(Some(deal), |moved| moved.here.filter(|_| moved.stands))
    }

    /// The number of the deal that has the place of the copy's `deal`.
    fn number_here(&self, deal: Deal) -> Option<u16> {
        let moved = self.moved.iter().find(|moved| moved.own == deal);
        self.here.number_of(moved.map_or(self.settled.deal_in(deal.turn), |moved| moved.here)?)
    }

    /// Records `events` as one request, with the deals that they need.
    fn enter(&mut self, events: &[Event]) -> Result<(Vec<Event>, Vec<Option<Shift>>), Failure> {
        let (mut tried, mut request) = (self.game.clone(), Vec::new());
        for event in events {
            let opened = Submission::opening_deal(tried.state(), event.clone());
            let recorded = tried.record_silently(opened.events());
            let recorded = recorded.map_err(|it| Failure::refused(&tried, opened.events(), it))?;
            tried = recorded.game;
            request.extend(recorded.entries);
        }
        self.game = self.game.with_roster(tried.roster().clone());
        let shifts = Shift::of_each(&self.game, &request);
        self.game.replay(&request);
        Ok((request.iter().map(|entry: &Entry| entry.declared(tried.roster())).collect(), shifts))
    }
}

/// The table's rewriting of `offered`. It may be from before the game's deals were renumbered.
fn pointed_as(instead: &[Event], offered: &[Event]) -> Vec<Event> {
    match (instead, offered.first().and_then(number_in)) {
        ([event], Some(number)) => vec![pointed_at(event, number)],
        _ => instead.to_vec(),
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
