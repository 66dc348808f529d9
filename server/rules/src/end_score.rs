//! Whether someone has reached the score that ends the game.

use crate::{FinishedDeal, GameRules, Player};

/// The end score, and the points so far. They are kept apart from the books, since the referee asks before every deal
/// whether the game is over, and must not add up the whole ledger again after each amendment.
#[derive(Clone, Debug)]
pub(crate) struct EndScore {
    target: i64,
    totals: Vec<(Player, i64)>,
}

impl EndScore {
    pub fn of(rules: &GameRules) -> Option<EndScore> {
        Some(EndScore { target: rules.ruleset().end_score()?, totals: Vec::new() })
    }

    /// Counts a deal in, or with `times` -1 out again.
    pub fn count(&mut self, rules: &GameRules, deal: &FinishedDeal, times: i64) {
        for (player, points) in rules.ruleset().score(deal, &mut None).points {
            match self.totals.iter_mut().find(|total| total.0 == player) {
                Some(total) => total.1 += times * points,
                None => self.totals.push((player, times * points)),
            }
        }
    }

    pub fn is_reached(&self) -> bool {
        self.totals.iter().any(|total| total.1 >= self.target)
    }
}
