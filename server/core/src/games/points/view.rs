//! What a game of points adds to a game, to the sheet and to the table's standings.

use kortbord_rules::points::{Deal, HouseRules, Scores};
use kortbord_rules::{Standings, State};

use crate::api::{AllTime, Game, PointsRecord, PointsState, SheetRow};
use crate::season::{KindAndTitle, Ranking, Total};
use crate::text::Words;
use crate::view::{GameView, RowView};

impl GameView for HouseRules {
    fn show(&self, shown: &mut Game, state: &State, _: &Standings, words: Words<'_>) {
        let (ends_at, counts_down) = (state.end_score(), self.counts_down());
        let start = self.starts_at.filter(|&it| it > 0 && state.deals_done() == 0);
        let end = if counts_down { "points-end-down" } else { "points-end" };
        let goal = [
            start.map(|score| say!(words, "points-start", score = score)),
            Some(say!(words, "points-goal", wins = <&str>::from(self.wins))),
            ends_at.map(|score| say!(words, end, score = score)),
        ];
        let goal = Vec::from_iter(goal.into_iter().flatten()).join(" ");
        let bonus = state.rules().merit(1);
        shown.points = Some(PointsState { ends_at, goal, counts_down, bonus });
    }
}

impl RowView for Deal {}

impl RowView for Scores {
    fn show(&self, row: &mut SheetRow, words: Words<'_>) {
        row.points = Some(words.by_name(self.all()));
    }
}

pub(super) const RANKING: Ranking = Ranking {
    merit: |total, _| (total.wins.into(), total.merit),
    columns: &[("kind-points-score", |total| total.net)],
    show,
};

fn show(all: &mut AllTime, played: KindAndTitle, totals: Vec<Total>) {
    for Total { player, rank, games, wins, deals, net, .. } in totals {
        let (title, label, points) = (played.title.clone(), played.label.clone(), net);
        all.points.push(PointsRecord { title, label, player, rank, games, wins, deals, points });
    }
}
