//! A card that was credited to the wrong player: giving it to the right one, and finding it.

use std::ops::Range;

use super::deal::Next;
use super::{Deal, KometCall, KometRefusal, Move, Tally};
use crate::roster::Seats;
use crate::{Call, Card, Event, Player, Refusal};

/// The cards that must change hands together, as places on the table.
struct Run {
    places: Range<usize>,
    from: Player,
    /// Those that no recount has already allowed for.
    uncounted: u8,
}

impl Deal {
    /// Whoever plays a stop leads, so a stop card and the lead after it are one player's.
    fn run_with(&self, card: Card) -> Option<Run> {
        let at = self.place_of(card).ok()?;
        let is_led = |place: &usize| self.laid[*place].led;
        let first = (1..=at).rev().find(|place| !is_led(place)).unwrap_or(0);
        let end = (at + 1..self.laid.len()).find(|place| !is_led(place)).unwrap_or(self.laid.len());
        let uncounted = end.saturating_sub(first.max(self.counted)) as u8;
        Some(Run { places: first..end, from: self.laid[at].by?, uncounted })
    }

    pub(super) fn decide_reassign(&self, card: Card, player: Player) -> Result<Move, Refusal> {
        let Run { places, from, uncounted } =
            self.run_with(card).ok_or(KometRefusal::NotPlayed(card))?;
        if from == player {
            return Err(KometRefusal::AlreadyTheirs { player, card }.into());
        }
        if self.laid[places.start].led {
            return Err(KometRefusal::FirstLead { leader: from, card }.into());
        }
        // A hand can be emptied only by the last card on the table.
        let plays_last = places.end == self.laid.len() || self.last_player() == Some(player);
        let spare = u8::from(self.hands().is_some() && !plays_last);
        if self.hands.of(player) < uncounted + spare {
            return Err(KometRefusal::WouldBeOut(player).into());
        }
        Ok(Move::Reassign { card, player })
    }

    pub(super) fn reassign(
        &mut self,
        card: Card,
        to: Player,
        remarks: &mut Vec<Call>,
    ) -> Option<Tally> {
        let Run { places, from, uncounted } = self.run_with(card)?;
        let cards = self.on_table[places.clone()].to_vec();
        self.laid[places].iter_mut().for_each(|laid| laid.by = Some(to));
        for &card in &cards {
            if self.takers.of(card).is_some() {
                self.takers.set(card, to);
            }
        }
        self.hands.add(from, uncounted as i8);
        self.hands.add(to, -(uncounted as i8));
        remarks.push(KometCall::Reassigned { cards, from, to }.into());

        let (last, player) = (*self.on_table.last()?, self.last_player()?);
        let is_out = self.hands.of(player) == 0;
        match self.next {
            Next::Highlights => {}
            Next::CometHolder { winner } if is_out && winner == player => {}
            Next::Due { card, .. } if !is_out => self.next = Next::Due { card, after: player },
            Next::Lead(leader) if !is_out => {
                self.next = Next::Lead(player);
                if leader != player {
                    remarks.push(KometCall::Stop { leader: player, card: None }.into());
                }
            }
            _ => return self.after(player, last, remarks),
        }
        None
    }

    pub(super) fn last_player(&self) -> Option<Player> {
        self.laid.last()?.by
    }

    /// Each way to move one card so that the hands are those that `tally` counts.
    pub(super) fn explain(&self, seats: &Seats<'_>, tally: &Event) -> Vec<Move> {
        let told = self.read_tally(seats, tally, None, &mut |_| Ok(()));
        let Ok(Tally { winner, cards_left, .. }) = told else { return Vec::new() };
        let fits = |deal: &Deal| deal.hands().is_some_and(|it| it.without(winner) == cards_left);
        let ways = self.on_table.iter().flat_map(|&card| {
            seats.players.iter().filter_map(move |&player| {
                let (way, mut tried) = (self.decide_reassign(card, player).ok()?, self.clone());
                tried.reassign(card, player, &mut Vec::new());
                fits(&tried).then_some(way)
            })
        });
        ways.collect()
    }
}
