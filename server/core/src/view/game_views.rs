//! What the views ask of a game. `games` implements it for the referee's types.

use kortbord_rules::{Refusal, Standings, State};

use crate::api::{Game, PairCheck, SheetRow};
use crate::text::Words;

/// For a game's house rules in force.
pub(crate) trait GameView {
    /// Fills in the game's own part. `now` is the standings of `state`.
    fn show(&self, shown: &mut Game, state: &State, now: &Standings, words: Words<'_>);

    /// None in a game that has no pairs.
    fn pair_check(
        &self,
        _cards: &[String; 2],
        _words: Words<'_>,
    ) -> Option<Result<PairCheck, Refusal>> {
        None
    }
}

/// For an open deal, and for the outcome of a finished one.
pub(crate) trait RowView {
    /// Fills in the game's own fields of its row on the sheet.
    fn show(&self, _row: &mut SheetRow, _words: Words<'_>) {}
}
