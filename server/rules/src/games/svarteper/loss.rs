//! The end of a deal of Svarteper.

use serde::{Deserialize, Serialize};

use super::{Deal, SvarteperRefusal};
use crate::roster::Seats;
use crate::ruleset::{Objection, StoredOutcome};
use crate::{Event, Kind, Outcome, Player, Refusal, Roster};

/// Who was left with the odd card. This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub loser: Player,
}

impl StoredOutcome for Loss {
    fn declared(&self, roster: &Roster, amends: Option<u16>, overrule: bool) -> Event {
        Event::Loser { player: roster.name(self.loser).to_owned(), amends, overrule }
    }

    fn most_names(&self) -> usize {
        1
    }

    fn recast(&self, recast: &dyn Fn(Player) -> Player, _: &[Player]) -> Outcome {
        Outcome::Svarteper(Loss { loser: recast(self.loser) })
    }
}

impl Deal {
    pub(super) fn read_loss(
        &self,
        seats: &Seats<'_>,
        event: &Event,
        object: Objection<'_>,
    ) -> Result<Loss, Refusal> {
        let Event::Loser { player, .. } = event else {
            return Err(Refusal::WrongGame(Kind::Svarteper));
        };
        let loser = seats.find(player)?;
        if self.holds(loser) == Some(0) {
            object(SvarteperRefusal::EmptyLoser(loser).into())?;
        }
        Ok(Loss { loser })
    }
}
