//! What the referee says only in Svarteper.

use super::{Draw, Pair};
use crate::{Call, GameCall, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SvarteperCall {
    Drew(Draw),
    Paired { player: Player, pair: Pair },
    PairMoved { pair: Pair, from: Player, to: Player },
    LatePair(Player),
    MissedPair(Player),
}

impl From<SvarteperCall> for Call {
    fn from(call: SvarteperCall) -> Call {
        Call::Game(GameCall::Svarteper(call))
    }
}
