//! What can be declared in the course of a deal of Svarteper, and when it is true.

use serde::{Deserialize, Serialize};

use super::{Deal, Draw, Pair, SvarteperRefusal};
use crate::roster::Seats;
use crate::ruleset::StoredMove;
use crate::{Entry, Event, Kind, Player, Refusal, Roster};

/// This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Pair {
        player: Player,
        pair: Pair,
    },
    Draw {
        drawer: Player,
        offerer: Player,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        overrule: bool,
    },
    /// Of several pictures with no name, it is `from`'s latest.
    MovePair {
        pair: Pair,
        from: Player,
        to: Player,
    },
}

impl StoredMove for Move {
    fn declared(&self, roster: &Roster) -> Event {
        let name = |player: &Player| roster.name(*player).to_owned();
        match self {
            Move::Pair { player, pair } => {
                Event::Pair { player: name(player), cards: pair.names().map(Vec::from) }
            }
            Move::Draw { drawer, offerer, overrule } => Event::Draw {
                player: Some(name(drawer)),
                from: Some(name(offerer)),
                overrule: *overrule,
            },
            Move::MovePair { pair, from, to } => Event::MovePair {
                player: name(to),
                card: pair.names().map(|[first, _]| first),
                from: Some(name(from)),
            },
        }
    }

    fn most_names(&self) -> usize {
        match self {
            Move::Pair { pair: Pair::Cards(_), .. } => 1,
            Move::Pair { pair: Pair::Picture(_), .. } | Move::MovePair { .. } => 3,
            Move::Draw { .. } => 2,
        }
    }

    fn recast(&self, recast: &dyn Fn(Player) -> Player) -> Entry {
        Entry::Svarteper(match self.clone() {
            Move::Pair { player, pair } => Move::Pair { player: recast(player), pair },
            Move::Draw { drawer, offerer, overrule } => {
                Move::Draw { drawer: recast(drawer), offerer: recast(offerer), overrule }
            }
            Move::MovePair { pair, from, to } => {
                Move::MovePair { pair, from: recast(from), to: recast(to) }
            }
        })
    }

    fn overrules(&self) -> bool {
        matches!(self, Move::Draw { overrule: true, .. })
    }
}

impl Deal {
    pub(super) fn read_move(&self, seats: &Seats<'_>, event: &Event) -> Result<Move, Refusal> {
        match *event {
            Event::Pair { ref player, ref cards } => {
                self.still_playing()?;
                self.decide_pair(seats.find(player)?, cards.as_deref().unwrap_or_default())
            }
            Event::Draw { ref player, ref from, overrule } => {
                let sides = (seats.find_if_named(player)?, seats.find_if_named(from)?);
                let draw = if overrule { self.any_draw(sides) } else { self.draw_in_turn(sides) };
                let Draw { drawer, offerer } = draw?;
                Ok(Move::Draw { drawer, offerer, overrule })
            }
            Event::MovePair { ref player, ref card, ref from } => {
                let (to, from) = (seats.find(player)?, seats.find_if_named(from)?);
                self.decide_move_pair(card.as_deref(), from, to)
            }
            _ => Err(Refusal::WrongGame(Kind::Svarteper)),
        }
    }

    fn decide_pair(&self, player: Player, cards: &[String]) -> Result<Move, Refusal> {
        let pair = self.rules.deck.read_pair(cards, self.laid())?;
        match self.holds(player) {
            Some(holds @ 0..2) => Err(SvarteperRefusal::TooFewForAPair { player, holds }.into()),
            _ => Ok(Move::Pair { player, pair }),
        }
    }

    /// The draw that is due, or the other one that is accepted, whichever fits the sides named.
    fn draw_in_turn(&self, sides: (Option<Player>, Option<Player>)) -> Result<Draw, Refusal> {
        let due = self.due_draw().ok_or(SvarteperRefusal::NobodyToDrawFrom)?;
        let fits = |draw: &Draw| {
            sides.0.is_none_or(|it| it == draw.drawer)
                && sides.1.is_none_or(|it| it == draw.offerer)
        };
        let draw = [due].into_iter().chain(self.other_draw()).find(fits);
        draw.ok_or(SvarteperRefusal::NotYourDraw(due).into())
    }

    fn any_draw(&self, sides: (Option<Player>, Option<Player>)) -> Result<Draw, Refusal> {
        match sides {
            (Some(_), Some(offerer)) if self.holds(offerer) == Some(0) => {
                Err(SvarteperRefusal::EmptyOfferer(offerer).into())
            }
            (Some(drawer), Some(offerer)) if drawer != offerer => Ok(Draw { drawer, offerer }),
            _ => Err(SvarteperRefusal::DrawNeedsBothSides.into()),
        }
    }

    pub(super) fn holds(&self, player: Player) -> Option<u8> {
        self.hands().map(|hands| hands.of(player))
    }

    pub(super) fn still_playing(&self) -> Result<(), Refusal> {
        if self.pairs_left() == 0 { Err(SvarteperRefusal::AwaitsLoser.into()) } else { Ok(()) }
    }
}
