//! The score that someone starts with who sits down after the game has begun.

use indexmap::IndexMap;

use super::{MAX_POINTS, PointsRefusal};
use crate::hearing::Hearing;
use crate::roster::Seats;
use crate::{Player, Refusal, State};

/// As much as the longest game can come to.
const MAX_START: i64 = 100_000 * MAX_POINTS;

/// The score of whoever is last of those seated.
pub fn level_score(state: &State) -> i64 {
    let totals = state.ledger.totals().into_iter();
    let scores = totals.flat_map(|totals| state.seated().iter().map(|&it| totals.score_of(it)));
    scores.min_by_key(|&score| state.rules.merit(score)).unwrap_or(state.rules.starting_score())
}

/// A score is written down and stays, as on paper. None is kept where there was no choice to make.
pub(super) fn decide(
    state: &State,
    seats: &Seats<'_>,
    named: &IndexMap<String, i64>,
    hearing: Hearing,
) -> Result<Vec<(Player, i64)>, Refusal> {
    let has_played = |player| state.ledger.totals().is_some_and(|it| it.has_taken_part(player));
    let mut starts = Vec::<(Player, i64)>::new();
    for (name, &start) in named {
        let player = seats.find(name)?;
        let refusal = match start {
            _ if has_played(player) => PointsRefusal::NoLatecomer(player),
            _ if starts.iter().any(|it| it.0 == player) => PointsRefusal::Twice(player),
            _ if !(-MAX_START..=MAX_START).contains(&start) => PointsRefusal::BadStart(player),
            _ => {
                starts.push((player, start));
                continue;
            }
        };
        return Err(refusal.into());
    }
    let level = (hearing == Hearing::New).then(|| level_score(state));
    let level = level.filter(|&it| it != state.rules.starting_score());
    let start_of = |&player: &Player| {
        let is_late = !has_played(player) && !state.seated().contains(&player);
        let named = starts.iter().find(|it| it.0 == player).map(|it| it.1);
        Some((player, named.or(level.filter(|_| is_late))?))
    };
    Ok(seats.players.iter().filter_map(start_of).collect())
}
