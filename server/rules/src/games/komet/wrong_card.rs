//! A card that was entered as another, or never played. The deal is told again with the right cards.

use std::iter::successors;
use std::ops::Range;

use super::deal::{Laid, Next, due_after};
use super::star::point_of;
use super::{COMET, Deal, KometCall, KometRefusal, Takers, Tally};
use crate::{Call, Card, Refusal};

/// What the table said of a deal, with the wrong cards put right.
struct Telling {
    cards: Vec<Card>,
    laid: Vec<Laid>,
    /// Before each card, and after the last: whether the table called a stop with a card due.
    stopped: Vec<bool>,
}

impl Deal {
    /// How many cards were followed one by one, and what was expected after them.
    fn followed(&self) -> (usize, Next) {
        self.left_off.unwrap_or((self.on_table.len(), self.next))
    }

    /// The place of `card`, and the places of its sequence.
    fn sequence_with(&self, card: Card) -> Result<(usize, Range<usize>), Refusal> {
        let (cards, followed) = (&self.on_table, self.followed().0);
        let at = self.place_of(card)?;
        if at >= followed {
            return Err(KometRefusal::IsAHighlight(card).into());
        }
        let begins = |&at: &usize| self.laid[at].led || due_after(&cards[..at]) != Some(cards[at]);
        let first = (0..=at).rfind(begins).unwrap_or(0);
        Ok((at, first..(at + 1..followed).find(begins).unwrap_or(followed)))
    }

    fn telling(&self) -> Telling {
        let (followed, next) = self.followed();
        let is_lead = |at: usize| match at < followed {
            true => self.laid[at].led,
            false => matches!(next, Next::Lead(_)),
        };
        let stopped = |at| is_lead(at) && due_after(&self.on_table[..at]).is_some();
        let stopped = (0..=followed).map(stopped).collect();
        Telling { cards: self.on_table.clone(), laid: self.laid.clone(), stopped }
    }

    /// The deal as it would be had `really` been entered for `card`, and the call that says so.
    pub(super) fn replaced(&self, card: Card, really: Card) -> Result<(Deal, KometCall), Refusal> {
        let (at, sequence) = self.sequence_with(card)?;
        if card == really {
            return Err(KometRefusal::SameCard(card).into());
        }
        // The comet may stand in for a card that is due. Any other card tells what was led.
        let places = if really == COMET { at..sequence.end } else { sequence };
        let from = |lead| Vec::from_iter(successors(Some(lead), |it: &Card| it.above()));
        let cards = Card::deck().map(from).find(|it| it.get(at - places.start) == Some(&really));
        let cards = cards.as_ref().and_then(|it| it.get(..places.len()));
        let cards = cards.ok_or(KometRefusal::OutOfSuit(really))?;

        let mut told = self.telling();
        told.cards[places.clone()].copy_from_slice(cards);
        told.reopen_at(places.end);
        let sequence = [cards[0], cards[cards.len() - 1]];
        Ok((self.retold(told)?, KometCall::Replaced { card, really, sequence }))
    }

    /// The deal without the entry for `card`. Those after it in the sequence played a card lower.
    pub(super) fn without(&self, card: Card) -> Result<(Deal, KometCall), Refusal> {
        let (at, Range { start, end }) = self.sequence_with(card)?;
        let mut told = self.telling();
        let (last, laid) = (told.cards.remove(end - 1), told.laid.remove(at));
        if start + 1 == end {
            told.stopped.remove(end);
        } else {
            told.stopped.remove(end - 1);
            told.reopen_at(end - 1);
        }
        let mut deal = self.retold(told)?;
        deal.counted -= usize::from(at < self.counted);
        laid.by.into_iter().for_each(|player| deal.hands.add(player, 1));
        let call = match laid.by {
            Some(player) if last != card => KometCall::MovedDown { player, card },
            _ => KometCall::Withdrawn(card),
        };
        Ok((deal, call))
    }

    /// Lays the cards again, and refuses what could not have been entered. The hands stay as they are.
    fn retold(&self, Telling { cards, laid, stopped }: Telling) -> Result<Deal, Refusal> {
        let (followed, mut leader) = (stopped.len() - 1, self.first_leader);
        let due_at = |at: usize| due_after(&cards[..at]).filter(|_| !stopped[at]);
        let (on_table, takers) = (Vec::new(), Takers::default());
        let mut deal = Deal { on_table, laid: Vec::new(), takers, ..self.clone() };
        if let Some(at) = (0..cards.len()).find(|&at| cards[..at].contains(&cards[at])) {
            return Err(KometRefusal::WouldBeTwice(cards[at]).into());
        }
        for (at, (&card, Laid { by, .. })) in cards.iter().zip(laid).enumerate() {
            let Some(player) = by else {
                deal.call_comet();
                continue;
            };
            let mut led = false;
            if at >= followed {
                if deal.stakes_closed() && point_of(card).is_some() {
                    return Err(KometRefusal::WouldCloseStake(card).into());
                }
            } else {
                led = due_at(at).is_none() && !(card == COMET && self.rules.comet_after_stop);
                if let Some(due) = due_at(at).filter(|&due| card != due && card != COMET) {
                    return Err(KometRefusal::WouldBeDue { due, card }.into());
                } else if led && player != leader {
                    return Err(KometRefusal::WouldLead { leader, card }.into());
                }
                leader = player;
            }
            deal.lay(player, card, led, &mut Vec::new());
        }
        let due = |card| Next::Due { card, after: leader };
        let next = due_at(followed).map_or(Next::Lead(leader), due);
        match &mut deal.left_off {
            Some(left_off) => *left_off = (followed, next),
            None => deal.next = next,
        }
        deal.hands = self.hands.clone();
        Ok(deal)
    }

    /// Goes on from the deal as it was told again.
    pub(super) fn go_on_as(
        &mut self,
        (deal, call): (Deal, KometCall),
        remarks: &mut Vec<Call>,
    ) -> Option<Tally> {
        let leader = std::mem::replace(self, deal).leader();
        remarks.push(call.into());
        let (last, player) = (*self.on_table.last()?, self.last_player()?);
        if self.hands()?.of(player) == 0 {
            return self.after(player, last, remarks);
        }
        let new_leader = self.leader().filter(|&it| Some(it) != leader);
        remarks.extend(new_leader.map(|leader| KometCall::Stop { leader, card: None }.into()));
        None
    }
}

impl Telling {
    /// A stop that was called for want of the wrong card is dropped, unless play went on from it.
    fn reopen_at(&mut self, end: usize) {
        if end + 1 == self.stopped.len() {
            self.stopped[end] = false;
        }
    }
}
