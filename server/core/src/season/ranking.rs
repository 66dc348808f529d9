//! What the standings ask of a game. `games` implements it for each kind.

use super::titles::KindAndTitle;
use crate::api::{AllTime, Order};

pub(crate) trait HasRanking {
    fn ranking(self) -> &'static Ranking;
}

/// One player's games of one kind, added up.
#[derive(Default)]
pub(crate) struct Total {
    pub player: String,
    pub rank: u32,
    pub games: u32,
    pub wins: u32,
    pub deals: u32,
    pub won: u32,
    pub caught: u32,
    /// The scores, less the starting scores.
    pub net: i64,
    /// In a game for chips: what settling up would come to.
    pub with_star: i64,
    /// `net` as it compares: more is better.
    pub merit: i64,
}

/// A heading's message, and the figure under it.
type Column = (&'static str, fn(&Total) -> i64);

/// How a game's totals are ranked and shown.
pub(crate) struct Ranking {
    /// Higher is better, by the first figure and then by the second.
    pub merit: fn(&Total, Order) -> (i64, i64),
    /// In a spreadsheet, after those that all games have.
    pub columns: &'static [Column],
    /// Adds the totals of one title, or of the games that have none.
    pub show: fn(&mut AllTime, KindAndTitle, Vec<Total>),
}
