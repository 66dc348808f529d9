//! What a game of points adds to a game and to the table's standings.

use kortbord_rules::State;
use kortbord_rules::points::HouseRules;

use crate::api::{AllTime, PointsRecord, PointsState};
use crate::games::{SeasonRules, Total};
use crate::text::Words;

pub fn state(rules: &HouseRules, state: &State, words: Words<'_>) -> PointsState {
    let (wins, ends_at) = (<&str>::from(rules.wins), state.end_score());
    let goal = say!(words, "points-goal", wins = wins, score = ends_at.unwrap_or(0));
    PointsState { ends_at, goal }
}

pub const SEASON: SeasonRules = SeasonRules {
    has_chips: false,
    merit: |total, _| (total.wins.into(), total.merit),
    columns: &[("kind-points-score", |total| total.net)],
    show,
};

fn show(all: &mut AllTime, title: Option<String>, totals: Vec<Total>) {
    for Total { player, rank, games, wins, deals, net, .. } in totals {
        let title = title.clone();
        all.points.push(PointsRecord { title, player, rank, games, wins, deals, points: net });
    }
}
