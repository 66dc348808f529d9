//! A pair that was credited to the wrong player.

use super::{Deal, Move, Pair, SvarteperCall, SvarteperRefusal};
use crate::{Call, Card, Player, Refusal, name};

impl Deal {
    /// The pair with `card` in it, or of that picture. With none named: the latest, and one that
    /// has no name before any that has. Only `from`'s pairs are looked at.
    pub(super) fn decide_move_pair(
        &self,
        card: Option<&str>,
        from: Option<Player>,
        to: Player,
    ) -> Result<Move, Refusal> {
        let is_named = |pair: &Pair, text: &str| match pair {
            Pair::Cards(cards) => Card::read(text).is_ok_and(|card| cards.contains(&card)),
            Pair::Picture(picture) => picture.as_ref().is_some_and(|it| name::same(it, text)),
        };
        let found = self
            .laid_by()
            .enumerate()
            .filter(|(_, (pair, _))| card.is_none_or(|text| is_named(pair, text)))
            .filter(|(_, (_, by))| from.is_none_or(|from| from == *by))
            .max_by_key(|(_, (pair, _))| **pair == Pair::Picture(None));
        let (at, (pair, from)) = found.ok_or(SvarteperRefusal::NoSuchPair)?;
        if from == to {
            return Err(SvarteperRefusal::AlreadyTheirPair(to).into());
        }
        match self.holds(to) {
            Some(holds @ 0..2) if at >= self.counted => {
                Err(SvarteperRefusal::TooFewForAPair { player: to, holds }.into())
            }
            _ => Ok(Move::MovePair { pair: pair.clone(), from, to }),
        }
    }

    pub(super) fn move_pair(
        &mut self,
        pair: &Pair,
        from: Player,
        to: Player,
        remarks: &mut Vec<Call>,
    ) {
        let Some(at) = self.laid_by().rposition(|laid| laid == (pair, from)) else { return };
        self.layers[at] = to;
        remarks.push(SvarteperCall::PairMoved { pair: pair.clone(), from, to }.into());
        // A recount has already put the hands right.
        if at >= self.counted {
            self.hands.iter_mut().for_each(|hands| hands.add(from, 2));
            self.take_from(to, 2, remarks);
        }
    }
}
