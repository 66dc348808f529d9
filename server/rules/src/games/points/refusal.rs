//! Why a deal's points cannot be written down.

use crate::{GameRefusal, Player, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PointsRefusal {
    Missing(Vec<Player>),
    /// Under two spellings of the name.
    Twice(Player),
    OutOfRange(Player),
}

impl PointsRefusal {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            PointsRefusal::Missing(_) | PointsRefusal::Twice(_) => "impossible_count",
            PointsRefusal::OutOfRange(_) => "bad_request",
        }
    }
}

impl From<PointsRefusal> for Refusal {
    fn from(refusal: PointsRefusal) -> Refusal {
        Refusal::Game(GameRefusal::Points(refusal))
    }
}
