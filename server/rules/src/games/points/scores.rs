//! What each player got in one deal.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PointsRefusal;
use crate::roster::Seats;
use crate::ruleset::StoredOutcome;
use crate::{Event, Outcome, Player, Refusal, Roster};

/// For one player in one deal, either way from 0.
pub const MAX_POINTS: i64 = 1_000_000;

/// The schema of one player's points.
#[derive(ToSchema)]
#[schema(description = "One player's points in one deal.", minimum = -1000000, maximum = 1000000)]
pub struct PointCount(pub i64);

/// Everyone's points, clockwise. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<(Player, i64)>);

impl Scores {
    pub(super) fn decide(
        seats: &Seats<'_>,
        declared: &IndexMap<String, i64>,
    ) -> Result<Scores, Refusal> {
        let mut scores = Scores(Vec::new());
        for (name, &points) in declared {
            let player = seats.find(name)?;
            if scores.of(player).is_some() {
                return Err(PointsRefusal::Twice(player).into());
            }
            if !(-MAX_POINTS..=MAX_POINTS).contains(&points) {
                return Err(PointsRefusal::OutOfRange(player).into());
            }
            scores.0.push((player, points));
        }
        let missing = seats.players.iter().copied().filter(|&player| scores.of(player).is_none());
        match Vec::from_iter(missing) {
            missing if missing.is_empty() => Ok(scores.in_order(&seats.players)),
            missing => Err(PointsRefusal::Missing(missing).into()),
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
}

impl StoredOutcome for Scores {
    fn declared(&self, roster: &Roster, amends: Option<u16>, _: bool) -> Event {
        let named = self.0.iter().map(|&(player, points)| (roster.name(player).to_owned(), points));
        Event::Points { points: named.collect(), amends }
    }

    fn most_names(&self) -> usize {
        self.0.len()
    }

    fn recast(&self, recast: &dyn Fn(Player) -> Player, seats: &[Player]) -> Outcome {
        let scores = self.0.iter().map(|&(player, points)| (recast(player), points));
        Outcome::Points(Scores(scores.collect()).in_order(seats))
    }
}
