//! What each player got in one deal.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::roster::Seats;
use crate::{Event, Player, Roster};

/// For one player in one deal, either way from 0.
pub const MAX_POINTS: i64 = 1_000_000;

/// The schema of one player's points.
#[derive(ToSchema)]
#[schema(description = "One player's points in one deal.", minimum = -1000000, maximum = 1000000)]
pub struct PointCount(pub i64);

/// Everyone's points, clockwise. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<(Player, i64)>);

/// Why a deal's points cannot be written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Missing(Vec<Player>),
    /// Under two spellings of the name.
    Twice(Player),
    OutOfRange(Player),
}

impl Refusal {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Refusal::Missing(_) | Refusal::Twice(_) => "impossible_count",
            Refusal::OutOfRange(_) => "bad_request",
        }
    }
}

impl Scores {
    pub(super) fn decide(
        seats: &Seats<'_>,
        declared: &IndexMap<String, i64>,
    ) -> Result<Scores, crate::Refusal> {
        let mut scores = Scores(Vec::new());
        for (name, &points) in declared {
            let player = seats.find(name)?;
            if scores.of(player).is_some() {
                return Err(crate::Refusal::Points(Refusal::Twice(player)));
            }
            if !(-MAX_POINTS..=MAX_POINTS).contains(&points) {
                return Err(crate::Refusal::Points(Refusal::OutOfRange(player)));
            }
            scores.0.push((player, points));
        }
        let missing = seats.players.iter().copied().filter(|&player| scores.of(player).is_none());
        match Vec::from_iter(missing) {
            missing if missing.is_empty() => Ok(scores.in_order(&seats.players)),
            missing => Err(crate::Refusal::Points(Refusal::Missing(missing))),
        }
    }

    pub fn all(&self) -> &[(Player, i64)] {
        &self.0
    }

    fn of(&self, player: Player) -> Option<i64> {
        self.0.iter().find(|score| score.0 == player).map(|score| score.1)
    }

    fn in_order(&self, seats: &[Player]) -> Scores {
        Scores(seats.iter().filter_map(|&player| Some((player, self.of(player)?))).collect())
    }

    pub(crate) fn recast(&self, recast: &dyn Fn(Player) -> Player, seats: &[Player]) -> Scores {
        Scores(self.0.iter().map(|&(player, points)| (recast(player), points)).collect())
            .in_order(seats)
    }

    pub(crate) fn declared(&self, roster: &Roster, amends: Option<u16>) -> Event {
        let named = self.0.iter().map(|&(player, points)| (roster.name(player).to_owned(), points));
        Event::Points { points: named.collect(), amends }
    }
}
