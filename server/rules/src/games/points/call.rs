//! What the referee says only in a game of points.

use super::RuleChange;
use crate::{Adjustment, Call, Entry, GameCall, Outcome, Player, SheetLine, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PointsCall {
    Adjusted(Adjustment),
    /// The same player has had the same points since the last deal. Another phone may have entered them.
    RepeatedAdjustment,
    /// A deal's points are everyone's totals before it, as in a sheet's last row.
    RepeatedTotals,
    /// The game counts down, and a deal only adds points. The minus may have been forgotten.
    CountsUp,
    StartsAt(Player, i64),
    RulesChanged(RuleChange),
}

/// Whether these totals are too large to come up by chance as a deal's points.
pub fn is_telling(totals: impl Iterator<Item = i64>) -> bool {
    totals.map(i64::abs).sum::<i64>() >= 10
}

pub(super) fn remarks(state: &State, counts_down: bool, entry: &Entry) -> Vec<Call> {
    let calls = match entry {
        Entry::Adjust(new) => {
            let is_like = |it: &Adjustment| (it.player, it.points) == (new.player, new.points);
            let mut recent = state.ledger.recent();
            let repeats = recent.any(|it| matches!(it, SheetLine::Adjustment(it) if is_like(it)));
            let repeated = repeats.then_some(PointsCall::RepeatedAdjustment);
            [PointsCall::Adjusted(new.clone())].into_iter().chain(repeated).collect()
        }
        Entry::Result { outcome: Outcome::Points(scores), amends: None, .. } => {
            let total = |player| state.ledger.totals().map(|it| it.score_of(player));
            let points = || scores.all().iter().map(|it| it.1);
            let repeats = state.deals_done() > 1
                && scores.all().iter().all(|&(player, points)| total(player) == Some(points))
                && is_telling(points());
            let rises = counts_down && points().all(|it| it >= 0) && points().any(|it| it > 0);
            let repeated = repeats.then_some(PointsCall::RepeatedTotals);
            Vec::from_iter(repeated.or(rises.then_some(PointsCall::CountsUp)))
        }
        Entry::Seating { starts, .. } => {
            starts.iter().map(|&(player, start)| PointsCall::StartsAt(player, start)).collect()
        }
        Entry::Rules(change) => vec![PointsCall::RulesChanged((**change).clone())],
        _ => Vec::new(),
    };
    calls.into_iter().map(|call| Call::Game(GameCall::Points(call))).collect()
}
