//! What can be declared in the course of a deal of Komet, and when it is true.

use serde::{Deserialize, Serialize};

use super::deal::Next;
use super::star::{point_of, read_card};
use super::{COMET, Deal, KometRefusal, in_deck};
use crate::roster::Seats;
use crate::ruleset::StoredMove;
use crate::{Card, Entry, Event, Kind, Player, Refusal, Roster};

/// This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Play {
        player: Player,
        card: Card,
    },
    Stop {
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        overrule: bool,
    },
    Claim {
        player: Player,
        card: Card,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        before_comet: bool,
    },
    CometPlayed,
    CometHeld {
        player: Player,
    },
    Reassign {
        card: Card,
        player: Player,
    },
    Withdraw {
        card: Card,
    },
    Replace {
        card: Card,
        really: Card,
    },
}

impl StoredMove for Move {
    fn declared(&self, roster: &Roster) -> Event {
        let name = |player: Player| roster.name(player).to_owned();
        match *self {
            Move::Play { player, card } => {
                Event::Play { player: name(player), card: Some(card.code()) }
            }
            Move::Stop { overrule } => Event::Stop { overrule },
            Move::Claim { player, card, before_comet } => {
                Event::Claim { player: name(player), card: card.code(), before_comet }
            }
            Move::CometPlayed => Event::CometPlayed {},
            Move::CometHeld { player } => Event::CometHeld { player: name(player) },
            Move::Reassign { card, player } => {
                Event::Reassign { card: card.code(), player: name(player) }
            }
            Move::Withdraw { card } => Event::Withdraw { card: card.code() },
            Move::Replace { card, really } => {
                Event::Replace { card: card.code(), really: really.code() }
            }
        }
    }

    fn most_names(&self) -> usize {
        1
    }

    fn recast(&self, recast: &dyn Fn(Player) -> Player) -> Entry {
        let mut played = *self;
        match &mut played {
            Move::Play { player, .. }
            | Move::Claim { player, .. }
            | Move::CometHeld { player }
            | Move::Reassign { player, .. } => *player = recast(*player),
            Move::Stop { .. }
            | Move::CometPlayed
            | Move::Withdraw { .. }
            | Move::Replace { .. } => {}
        }
        Entry::Komet(played)
    }

    fn overrules(&self) -> bool {
        *self == Move::Stop { overrule: true }
    }
}

impl Deal {
    pub(super) fn read_move(&self, seats: &Seats<'_>, event: &Event) -> Result<Move, Refusal> {
        match event {
            Event::Play { player, card } => self.decide_play(seats, player, card.as_deref()),
            Event::Stop { overrule } => self.decide_stop(*overrule),
            Event::Claim { player, card, before_comet } => {
                self.decide_claim(seats, player, card, *before_comet)
            }
            Event::CometPlayed {} => {
                self.still_playing().and(self.in_a_hand(COMET)).map(|_| Move::CometPlayed)
            }
            Event::CometHeld { player } => self.decide_comet_held(seats, player),
            Event::Reassign { card, player } => {
                let player = seats.find(player)?;
                self.decide_reassign(Card::read(card).and_then(in_deck)?, player)
            }
            Event::Withdraw { card } => self.decide_withdraw(read_card(card)?),
            Event::Replace { card, really } => {
                let (card, really) = (Card::read(card)?, Card::read(really).and_then(in_deck)?);
                self.replaced(card, really).map(|_| Move::Replace { card, really })
            }
            _ => Err(Refusal::WrongGame(Kind::Komet)),
        }
    }

    fn decide_play(
        &self,
        seats: &Seats<'_>,
        player: &str,
        card: Option<&str>,
    ) -> Result<Move, Refusal> {
        self.still_followed()?;
        let player = seats.find(player)?;
        let read = |text| self.in_a_hand(Card::read(text).and_then(in_deck)?);
        let card = match (self.due(), self.leader(), card.map(read).transpose()?) {
            (Some(due), _, Some(card)) if card != due && card != COMET => {
                return Err(KometRefusal::MustFollow { due }.into());
            }
            (Some(due), _, card) => card.unwrap_or(due),
            (_, _, Some(COMET)) if self.rules.comet_after_stop => COMET,
            (_, Some(leader), _) if leader != player => {
                return Err(KometRefusal::NotYourLead { leader }.into());
            }
            (_, _, card) => card.ok_or(KometRefusal::CardNeeded { leader: player })?,
        };
        Ok(Move::Play { player, card })
    }

    fn decide_stop(&self, overrule: bool) -> Result<Move, Refusal> {
        self.still_followed()?;
        match self.next {
            Next::Due { card, .. } if !overrule => Err(KometRefusal::StillDue(card).into()),
            Next::Lead(leader) if self.on_table.is_empty() => {
                Err(KometRefusal::NothingPlayed { leader }.into())
            }
            _ => Ok(Move::Stop { overrule }),
        }
    }

    fn decide_claim(
        &self,
        seats: &Seats<'_>,
        player: &str,
        card: &str,
        before_comet: bool,
    ) -> Result<Move, Refusal> {
        self.still_playing()?;
        let player = seats.find(player)?;
        let card = read_card(card)?;
        point_of(card).ok_or(KometRefusal::NotAStarCard(card))?;
        self.in_a_hand(card)?;
        if before_comet {
            self.highlight(COMET)?;
        } else if self.stakes_closed() {
            return Err(KometRefusal::StakesClosed(card).into());
        }
        if self.hands.of(player) == 0 {
            return Err(KometRefusal::NoCardToClaim(player).into());
        }
        Ok(Move::Claim { player, card, before_comet })
    }

    fn decide_comet_held(&self, seats: &Seats<'_>, player: &str) -> Result<Move, Refusal> {
        let winner = self.out().ok_or(KometRefusal::NobodyIsOut)?;
        match seats.find(player)? {
            player if player == winner => Err(KometRefusal::WinnerHoldsComet(winner).into()),
            player => Ok(Move::CometHeld { player }),
        }
    }

    pub(super) fn still_playing(&self) -> Result<(), Refusal> {
        if self.out().is_some() { Err(KometRefusal::AwaitsCometHolder.into()) } else { Ok(()) }
    }

    fn still_followed(&self) -> Result<(), Refusal> {
        if self.next == Next::Highlights {
            Err(KometRefusal::ToldByHighlights.into())
        } else {
            self.still_playing()
        }
    }

    fn in_a_hand(&self, card: Card) -> Result<Card, Refusal> {
        if self.on_table.contains(&card) { Err(Refusal::CardOnTable(card)) } else { Ok(card) }
    }
}
