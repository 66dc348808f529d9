//! Each player's points so far, in a game where the referee's decisions depend on them.

use crate::{GameRules, Player, SheetLine};

/// They are kept apart from the books, since the referee asks before every deal whether the game is
/// over, and must not add up the whole ledger again after each amendment.
#[derive(Clone, Debug)]
pub(crate) struct Totals {
    start: i64,
    /// Of those who have taken part.
    scores: Vec<(Player, i64)>,
    /// Of latecomers who have yet to.
    waiting: Vec<(Player, i64)>,
}

impl Totals {
    pub fn of(rules: &GameRules) -> Option<Totals> {
        let (start, scores, waiting) = (rules.starting_score(), Vec::new(), Vec::new());
        rules.ruleset().needs_totals().then_some(Totals { start, scores, waiting })
    }

    /// Counts a line in, or with `times` -1 a deal out again.
    pub fn count(&mut self, rules: &GameRules, line: &SheetLine, times: i64) {
        match line {
            SheetLine::Deal(deal) => {
                let points = rules.ruleset().score(deal, &mut None).points;
                points.into_iter().for_each(|(player, points)| self.add(player, times * points));
            }
            SheetLine::Adjustment(it) => self.add(it.player, it.points),
            SheetLine::Seating(seating) => {
                let stays = |player| seating.players.contains(&player);
                self.waiting.retain(|it| stays(it.0) && seating.start_of(it.0).is_none());
                self.waiting.extend(&seating.starts);
            }
            SheetLine::OpenDeal(_) | SheetLine::Transfer(_) => {}
        }
    }

    fn add(&mut self, player: Player, points: i64) {
        match self.scores.iter_mut().find(|it| it.0 == player) {
            Some(total) => total.1 += points,
            None => self.scores.push((player, self.score_of(player) + points)),
        }
    }

    pub fn score_of(&self, player: Player) -> i64 {
        let mut known = self.scores.iter().chain(&self.waiting);
        known.find(|it| it.0 == player).map_or(self.start, |it| it.1)
    }

    pub fn has_taken_part(&self, player: Player) -> bool {
        self.scores.iter().any(|it| it.0 == player)
    }

    pub fn scores(&self) -> impl Iterator<Item = i64> {
        self.scores.iter().map(|it| it.1)
    }
}
