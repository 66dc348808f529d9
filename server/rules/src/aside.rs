//! The lines of the sheet that are no deal, and move no chips.

use serde::{Deserialize, Serialize};

use crate::Player;

/// A bonus or a penalty. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjustment {
    pub player: Player,
    pub points: i64,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// Clockwise.
    pub players: Vec<Player>,
    /// The scores that latecomers start with. One is void if a mend or a join has given its player an
    /// earlier part in the game.
    pub starts: Vec<(Player, i64)>,
}

impl Seating {
    pub(crate) fn start_of(&self, player: Player) -> Option<i64> {
        self.starts.iter().find(|it| it.0 == player).map(|it| it.1)
    }
}
