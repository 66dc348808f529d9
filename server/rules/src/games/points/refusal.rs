//! Why something cannot be written down in a game of points.

use crate::{GameRefusal, Player, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PointsRefusal {
    Missing(Vec<Player>),
    /// Under two spellings of the name.
    Twice(Player),
    OutOfRange(Player),
    BadAdjustment,
    BadStart(Player),
    /// Has a score already, and so cannot be given one to start with.
    NoLatecomer(Player),
    EndsAtStart(u32),
    /// A change of rules names none.
    NoRule,
}

impl PointsRefusal {
    pub(crate) fn code(&self) -> &'static str {
        use PointsRefusal::*;
        match self {
            Missing(_) | Twice(_) | NoLatecomer(_) => "impossible_count",
            OutOfRange(_) | BadAdjustment | BadStart(_) | EndsAtStart(_) | NoRule => "bad_request",
        }
    }
}

impl From<PointsRefusal> for Refusal {
    fn from(refusal: PointsRefusal) -> Refusal {
        Refusal::Game(GameRefusal::Points(refusal))
    }
}
