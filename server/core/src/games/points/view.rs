//! What a game of points adds to a game, to the sheet and to the table's standings.

use kortbord_rules::points::{Deal, HouseRules, Scores};
use kortbord_rules::{Standings, State};

use crate::api::{AllTime, Game, PointsRecord, PointsState, SheetRow};
use crate::season::{Ranking, Total};
use crate::text::Words;
use crate::view::{GameView, RowView};

impl GameView for HouseRules {
    fn show(&self, shown: &mut Game, state: &State, _: &Standings, words: Words<'_>) {
        let (wins, ends_at) = (<&str>::from(self.wins), state.end_score());
        let goal = say!(words, "points-goal", wins = wins, score = ends_at.unwrap_or(0));
        shown.points = Some(PointsState { ends_at, goal });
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

fn show(all: &mut AllTime, title: Option<String>, totals: Vec<Total>) {
    for Total { player, rank, games, wins, deals, net, .. } in totals {
        let title = title.clone();
        all.points.push(PointsRecord { title, player, rank, games, wins, deals, points: net });
    }
}
