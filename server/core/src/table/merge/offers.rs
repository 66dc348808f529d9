//! What one of the copy's entries would be in the game as it now stands.

use kortbord_rules::komet::KometCall;
use kortbord_rules::{Call, Event, FinishedDeal, Game, Outcome, Payment, Player};

use super::numbering::{Deal, Turn, number_in, pointed_at};
use super::side::{Act, SideEvent, Step, amendment, is_same_result};
use super::{Fit, Merge};

/// An entry as the game could take it.
pub(super) struct Offer {
    pub fit: Fit,
    pub events: Vec<Event>,
    pub known: bool,
    /// It may undo or double something that the game has, so it waits to be asked for.
    pub in_doubt: bool,
    /// The game's deal that is the one which the entry adds.
    pub twin: Option<Deal>,
}

impl Offer {
    fn none(fit: Fit, known: bool) -> Offer {
        Offer { fit, events: Vec::new(), known, in_doubt: false, twin: None }
    }

    fn next(events: Vec<Event>) -> Offer {
        Offer { events, ..Offer::none(Fit::Next, false) }
    }
}

impl Merge<'_> {
    /// An undo or a redo must move the request that it was meant to, or nothing. None for a step
    /// that is to be offered as the entries that it holds.
    pub(super) fn undo_or_redo(&self, step: &Step) -> Option<Offer> {
        let stands = |seqs| self.game.standing_seqs().any(|standing| standing == seqs);
        match &step.act {
            Act::TakesBack(seqs) if self.game.undoable_seqs().as_ref() == Some(seqs) => {
                Some(Offer::next(vec![Event::Undo {}]))
            }
            Act::TakesBack(seqs) => Some(Offer::none(Fit::TooLate, !stands(seqs.clone()))),
            Act::BringsBack(seqs) if self.game.redoable_seqs().as_ref() == Some(seqs) => {
                Some(Offer::next(vec![Event::Redo {}]))
            }
            Act::BringsBack(seqs) if stands(seqs.clone()) => Some(Offer::none(Fit::TooLate, true)),
            Act::BringsBack(_) | Act::Enters => None,
        }
    }

    /// For an entry made in a deal that the game has ended.
    pub(super) fn late(&mut self, step: &Step, covered: bool) -> Offer {
        if covered {
            return Offer::none(Fit::Covered, false);
        }
        let place = self.own_place();
        let twin = self.here.deal_in(place.turn);
        let number = twin.and_then(|twin| self.here.number_of(twin));
        if let Some((deal, before)) =
            step.as_forgotten.as_ref().zip(number).filter(|_| place.is_missed)
        {
            let events = vec![pointed_at(deal, before)];
            return Offer { events, in_doubt: place.is_double, ..Offer::none(Fit::Missed, false) };
        }
        let Some(deal) = number.and_then(|it| self.game.state().finished_deal(it.into())) else {
            return Offer::none(
                if step.result.is_some() { Fit::Rival } else { Fit::TooLate },
                false,
            );
        };
        let recorded = amendment(&self.game, deal, &deal.outcome);
        let result = step.result.as_ref().zip(number);
        let (fit, event, in_doubt) = match result.and_then(|(it, deal)| it.amending(deal)) {
            Some(result) => (Fit::Rival, result, true),
            None => match with_late_move(&self.game, deal, step) {
                Some((outcome, rival)) => (Fit::Late, amendment(&self.game, deal, &outcome), rival),
                None => {
                    let is_it =
                        |it: &SideEvent| it.turn == place.turn && step.events == [it.event.clone()];
                    return Offer::none(Fit::TooLate, self.matches(is_it));
                }
            },
        };
        let known = is_same_result(&event, &recorded);
        Offer { fit, events: vec![event], known, in_doubt, twin }
    }

    /// For an entry that comes after all that the game has.
    pub(super) fn next(&mut self, step: &Step, new_deal: bool) -> Offer {
        let [event] = &step.events[..] else { return self.batch(step) };
        match (event, number_in(event)) {
            (Event::Insert { result, .. }, Some(before)) => self.insert(event, result, before),
            (_, Some(number)) => self.about(event, number),
            (_, None) if new_deal => Offer::next(step.events.clone()),
            (_, None) => {
                // Something said between deals is the same, whichever deal it was said before.
                let turn = step.is_in_deal().then(|| self.own_place().turn);
                let then = |said: &SideEvent| turn.is_none_or(|turn| turn == said.turn);
                let known = self.matches(|said| said.event == *event && then(said));
                let in_doubt = self.unmatched.iter().any(|it| then(it) && clash(&it.event, event))
                    || step.result.as_ref().is_some_and(|it| self.ends_with_insert_of(it));
                Offer { known, in_doubt, ..Offer::next(step.events.clone()) }
            }
        }
    }

    /// A batch's numbers may count on its own deals, so it is taken only where none has changed.
    fn batch(&self, step: &Step) -> Offer {
        let in_place = |(own, here): (&Deal, &Deal)| self.same_deal(*own) == Some(*here);
        let aligned = self.own.deals.len() == self.here.deals.len()
            && self.own.deals.iter().zip(&self.here.deals).all(in_place);
        if aligned || step.events.iter().all(|event| number_in(event).is_none()) {
            return Offer::next(step.events.clone());
        }
        Offer::none(Fit::TooLate, false)
    }

    /// For an amendment, a strike or a restatement of the copy's deal `number`.
    fn about(&mut self, event: &Event, number: u16) -> Offer {
        let Some(own) = self.own.deal(number) else { return Offer::none(Fit::TooLate, false) };
        let strikes = matches!(event, Event::Strike { .. });
        let same = self.same_deal(own);
        if same.is_none() {
            return Offer::none(Fit::Covered, false);
        }
        // The game may have taken the deal back, and entered it anew.
        let anew = self.settled.deal_in(own.turn).filter(|_| !own.is_new);
        let present = |deal: Deal| Some((deal, self.here.number_of(deal)?));
        let Some((deal, number)) = same.into_iter().chain(anew).find_map(present) else {
            let is_it =
                |it: &SideEvent| it.subject == same && pointed_at(&it.event, number) == *event;
            // The game's strike may have left other dealers.
            self.agreement.is_broken |= !(strikes && self.matches(is_it));
            return Offer::none(Fit::TooLate, strikes);
        };
        let (event, is_about) =
            (pointed_at(event, number), |it: &SideEvent| it.subject == Some(deal));
        let known = self.matches(|said| is_about(said) && pointed_at(&said.event, number) == event);
        // Of two amendments the later counts, as it would have with the server in reach.
        let overlaps = |said: &SideEvent| said.event.amends().and(event.amends()).is_none();
        let in_doubt = Some(deal) != same
            || self.unmatched.iter().any(|said| is_about(said) && overlaps(said))
            || (strikes && (self.missed_undo || self.has_lost_double_of(own)));
        Offer { known, in_doubt, ..Offer::next(vec![event]) }
    }

    /// It goes after the deal that it followed on the copy.
    fn insert(&self, event: &Event, result: &Event, before: u16) -> Offer {
        let Some(earlier) = self.own.deals.get(..usize::from(before).wrapping_sub(1)) else {
            return Offer::none(Fit::TooLate, false);
        };
        let after = earlier.iter().rev().find_map(|&deal| self.number_here(deal)).unwrap_or(0);
        let shared: Vec<u16> = self.own.deals.iter().flat_map(|&it| self.number_here(it)).collect();
        // The deals that only the game has, from this place on.
        let later =
            (after + 1..=u16::MAX).map_while(|number| Some((number, self.here.deal(number)?)));
        let gap: Vec<_> = later.take_while(|(number, _)| !shared.contains(number)).collect();
        let is_inserted = |deal: &Deal| matches!(deal.turn, Turn::Inserted(_));
        let twin = gap.iter().find(|(it, deal)| is_inserted(deal) && self.ended_as(*it, result));
        let mut numbered = (1..=u16::MAX).zip(&self.here.deals);
        let in_doubt = self.missed_undo
            || gap.iter().any(|(_, deal)| is_inserted(deal) || !deal.is_new)
            || numbered.any(|(number, deal)| {
                deal.is_new && !shared.contains(&number) && self.ended_as(number, result)
            });
        let (known, twin) = (twin.is_some(), twin.map(|(_, deal)| *deal));
        Offer { known, in_doubt, twin, ..Offer::next(vec![pointed_at(event, after + 1)]) }
    }

    /// Whether one of the game's own entries passes `test`. Each is found only once.
    fn matches(&mut self, test: impl Fn(&SideEvent) -> bool) -> bool {
        let Some(at) = self.unmatched.iter().position(test) else { return false };
        self.agreement.matched(&self.unmatched.remove(at));
        true
    }

    fn ended_as(&self, number: u16, result: &Event) -> bool {
        result_of(&self.game, number.into()).is_some_and(|it| is_same_result(&it, result))
    }

    /// The game may have added as forgotten what the copy entered as played.
    fn ends_with_insert_of(&self, result: &Event) -> bool {
        self.here.deals.last().is_some_and(|&last| {
            matches!(last.turn, Turn::Inserted(_))
                && !self.moved.iter().any(|moved| moved.here == Some(last))
                && self.here.number_of(last).is_some_and(|number| self.ended_as(number, result))
        })
    }

    /// Of a deal that was entered twice, the game may have got rid of the other one.
    fn has_lost_double_of(&self, deal: Deal) -> bool {
        let Deal { turn: Turn::Played(number), is_new: false } = deal else { return false };
        let result = result_of(self.shared, number);
        [number - 1, number + 1].into_iter().any(|neighbour| {
            let double = Deal { turn: Turn::Played(neighbour), ..deal };
            let alike = result_of(self.shared, neighbour).zip(result.as_ref());
            alike.is_some_and(|(one, other)| is_same_result(&one, other))
                && self.own.deals.contains(&double)
                && !self.here.deals.contains(&double)
        })
    }
}

/// As [`Outcome::with_late_move`], for each stake that `step` took or gave back. Taking one from the
/// player whom a `reassign` corrects contradicts nothing.
fn with_late_move(game: &Game, deal: &FinishedDeal, step: &Step) -> Option<(Outcome, bool)> {
    let in_deal = |own: Player| {
        let is_named = |it: &Player| game.roster().name(*it) == step.roster.name(own);
        deal.dealing.players().into_iter().find(is_named)
    };
    let corrected = step.calls.iter().find_map(|call| match KometCall::of(call)? {
        KometCall::Reassigned { from, .. } => in_deal(*from),
        _ => None,
    });
    let mut so_far: Option<(Outcome, bool)> = None;
    for call in &step.calls {
        let (outcome, earlier) = so_far.clone().unwrap_or_else(|| (deal.outcome.clone(), false));
        let (outcome, rival) = match (call, KometCall::of(call)) {
            (&Call::Paid(Payment::Stake { card, chips, taker }), _) => {
                let by = |taker| {
                    outcome.with_late_move(&Call::Paid(Payment::Stake { card, chips, taker }))
                };
                let corrects = corrected.and_then(by).is_some_and(|(_, rival)| !rival);
                by(in_deal(taker)?).map(|(outcome, rival)| (outcome, rival && !corrects))?
            }
            (_, Some(&KometCall::StakeReturned { player, card, chips })) if corrected.is_none() => {
                let player = in_deal(player)?;
                outcome.with_late_move(&KometCall::StakeReturned { player, card, chips }.into())?
            }
            _ => continue,
        };
        so_far = Some((outcome, earlier || rival));
    }
    so_far
}

/// Whether both put the same card or pair right.
fn clash(one: &Event, other: &Event) -> bool {
    fn mended(event: &Event) -> Option<Option<&String>> {
        match event {
            Event::Reassign { card, .. } | Event::Replace { card, .. } => Some(Some(card)),
            Event::MovePair { card, .. } => Some(card.as_ref()),
            _ => None,
        }
    }
    mended(one).is_some() && mended(one) == mended(other)
}

pub(super) fn result_of(game: &Game, number: u32) -> Option<Event> {
    game.state().finished_deal(number).map(|deal| amendment(game, deal, &deal.outcome))
}
