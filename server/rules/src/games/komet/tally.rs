//! The end of a deal of Komet: checking a tally against what is known, and what it costs.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::star::{point_of, read_card};
use super::{DECK_SIZE, Deal, KometCall, KometRefusal, Takers};
use crate::roster::Seats;
use crate::ruleset::{Objection, StoredOutcome};
use crate::{Call, Card, Counts, Event, Hands, Kind, Outcome, Payment, Player, Refusal, Roster};

/// How a deal of Komet ended. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub winner: Player,
    /// Everyone but the winner.
    pub cards_left: Hands,
    pub comet_holder: Option<Player>,
    /// All of the deal's takers, those recorded earlier too.
    pub takers: Takers,
}

impl Tally {
    /// A chip a card to the winner, and double from the comet's holder.
    pub(crate) fn payments(&self) -> Vec<Payment> {
        let pay = |(from, cards): (Player, u8)| {
            let doubled = self.comet_holder == Some(from);
            let chips = i64::from(cards) * if doubled { 2 } else { 1 };
            Payment::CardsLeft { from, to: self.winner, cards, doubled, chips }
        };
        self.cards_left.iter().map(pay).collect()
    }

    /// Two players often end deals alike. A second telling may lack the stakes, if the first was
    /// given them one by one.
    pub(super) fn repeats(&self, earlier: &Tally) -> bool {
        let same_stakes = self.takers == earlier.takers || self.takers == Takers::default();
        let same_counts = self.cards_left.in_order(&Vec::from_iter(earlier.cards_left.players()))
            == earlier.cards_left
            && self.cards_left.total() == earlier.cards_left.total();
        let same_players =
            (self.winner, self.comet_holder) == (earlier.winner, earlier.comet_holder);
        self.cards_left.players().count() > 1 && same_players && same_counts && same_stakes
    }
}

impl StoredOutcome for Tally {
    fn declared(&self, roster: &Roster, amends: Option<u16>, overrule: bool) -> Event {
        Event::Tally {
            winner: roster.name(self.winner).to_owned(),
            cards_left: self.cards_left.declared(roster),
            comet_holder: self.comet_holder.map(|holder| roster.name(holder).to_owned()),
            stakes: Some(self.takers.declared(roster)),
            amends,
            overrule,
        }
    }

    fn most_names(&self) -> usize {
        2 + self.cards_left.iter().count() + self.takers.iter().count()
    }

    fn recast(&self, recast: &dyn Fn(Player) -> Player, seats: &[Player]) -> Outcome {
        Outcome::Komet(Tally {
            winner: recast(self.winner),
            cards_left: self.cards_left.recast(recast).in_order(seats),
            comet_holder: self.comet_holder.map(recast),
            takers: self.takers.recast(recast),
        })
    }

    /// With the stake that `call` pays or takes back, and whether someone else had it.
    fn with_late_move(&self, call: &Call) -> Option<(Outcome, bool)> {
        let mut tally = self.clone();
        let (card, player) = match (call, KometCall::of(call)) {
            (&Call::Paid(Payment::Stake { card, taker, .. }), _) => {
                tally.takers.set(card, taker);
                (card, taker)
            }
            (_, Some(&KometCall::StakeReturned { player, card, .. })) => {
                tally.takers.clear(card);
                (card, player)
            }
            _ => return None,
        };
        Some((Outcome::Komet(tally), self.takers.of(card).is_some_and(|other| other != player)))
    }
}

/// A tally whose names and cards are read, and which makes sense by itself.
struct DeclaredTally {
    winner: Player,
    cards_left: Hands,
    comet_holder: Option<Player>,
    stakes: Option<Vec<(Card, Player)>>,
}

impl DeclaredTally {
    fn read(
        seats: &Seats<'_>,
        winner: &str,
        cards_left: &Counts,
        comet_holder: &Option<String>,
        stakes: &Option<IndexMap<String, String>>,
    ) -> Result<DeclaredTally, Refusal> {
        let winner = seats.find(winner)?;
        let listed = Hands::named(seats, cards_left)?;
        let comet_holder = seats.find_if_named(comet_holder)?;
        let stakes = stakes.as_ref().map(|stakes| read_stakes(seats, stakes)).transpose()?;
        if listed.iter().any(|(player, cards)| player == winner && cards > 0) {
            return Err(KometRefusal::WinnerHasCards(winner).into());
        }
        let others: Vec<Player> = seats.players.iter().copied().filter(|&p| p != winner).collect();
        Ok(DeclaredTally { winner, cards_left: listed.of_each(&others, 1)?, comet_holder, stakes })
    }
}

fn read_stakes(
    seats: &Seats<'_>,
    stakes: &IndexMap<String, String>,
) -> Result<Vec<(Card, Player)>, Refusal> {
    let takers = stakes.values().map(|name| seats.find(name)).collect::<Result<Vec<_>, _>>()?;
    stakes.keys().zip(takers).map(|(card, taker)| Ok((read_card(card)?, taker))).collect()
}

fn takers_of(stakes: &[(Card, Player)]) -> Result<Takers, Refusal> {
    let mut takers = Takers::default();
    for &(card, taker) in stakes {
        point_of(card).ok_or(KometRefusal::NotAStarCard(card))?;
        if takers.of(card).is_some_and(|other| other != taker) {
            return Err(KometRefusal::StakeNamedTwice(card).into());
        }
        takers.set(card, taker);
    }
    Ok(takers)
}

impl Deal {
    pub(super) fn read_tally(
        &self,
        seats: &Seats<'_>,
        event: &Event,
        amended: Option<&Outcome>,
        object: Objection<'_>,
    ) -> Result<Tally, Refusal> {
        let Event::Tally { winner, cards_left, comet_holder, stakes, .. } = event else {
            return Err(Refusal::WrongGame(Kind::Komet));
        };
        let DeclaredTally { winner, cards_left, comet_holder, stakes } =
            DeclaredTally::read(seats, winner, cards_left, comet_holder, stakes)?;
        self.check_counts(winner, &cards_left, object)?;
        // The winner has played at least one card.
        if cards_left.total() >= DECK_SIZE {
            let (counted, most) = (cards_left.total(), DECK_SIZE - 1);
            return Err(KometRefusal::MoreThanTheDeck { counted, most }.into());
        }
        match comet_holder {
            Some(holder) if holder == winner => {
                return Err(KometRefusal::WinnerHoldsComet(winner).into());
            }
            Some(_) if self.comet_played() => object(KometRefusal::CometWasPlayed.into())?,
            None if self.out().is_some() => object(KometRefusal::CometHolderNeeded.into())?,
            _ => {}
        }
        let named = match (stakes, amended) {
            (Some(stakes), _) => takers_of(&stakes)?,
            (None, Some(Outcome::Komet(earlier))) => earlier.takers,
            (None, _) => self.takers,
        };
        if let Some((card, by)) = named.iter().find(|(_, by)| !seats.players.contains(by)) {
            return Err(KometRefusal::TakerLeftOut { card, by }.into());
        }
        let added = self.add_takers(&named, &cards_left, object)?;
        let takers = if event.overrules() { named } else { added };
        Ok(Tally { winner, cards_left, comet_holder, takers })
    }

    fn check_counts(
        &self,
        winner: Player,
        cards_left: &Hands,
        object: Objection<'_>,
    ) -> Result<(), Refusal> {
        if let Some(out) = self.out().filter(|&out| out != winner) {
            object(KometRefusal::OtherWinner(out).into())?;
        }
        // A count for the one who went out is the same mistake as the wrong winner.
        for (player, cards) in cards_left.iter().filter(|&(player, _)| self.out() != Some(player)) {
            let holds = self.hands.of(player);
            if self.out().is_some() && cards != holds {
                object(KometRefusal::OtherCount { player, holds }.into())?;
            } else if cards > holds {
                object(KometRefusal::TooManyCards { player, most: holds }.into())?;
            }
        }
        Ok(())
    }

    /// The takers on record, and those of `named` who can have come since.
    fn add_takers(
        &self,
        named: &Takers,
        cards_left: &Hands,
        object: Objection<'_>,
    ) -> Result<Takers, Refusal> {
        let mut takers = self.takers;
        let mut further = Vec::new();
        for (card, player) in named.iter() {
            match self.takers.of(card) {
                Some(by) if by == player => {}
                Some(by) => object(KometRefusal::StakeTaken { card, by }.into())?,
                // A star card on the table with no taker came after the comet.
                None if self.stakes_closed() => object(KometRefusal::StakesClosed(card).into())?,
                None => {
                    let played = self.hands.of(player).saturating_sub(cards_left.of(player));
                    if further.iter().filter(|&&taker| taker == player).count()
                        == usize::from(played)
                    {
                        object(KometRefusal::TooManyStakes { player, played }.into())?;
                    }
                    further.push(player);
                    takers.set(card, player);
                }
            }
        }
        Ok(takers)
    }
}
