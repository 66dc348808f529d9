//! What the referee says in a game of points.

use kortbord_rules::points::{MAX_POINTS, Refusal, Scores};

use crate::text::{Reason, Words};

pub fn prompt(words: Words<'_>) -> String {
    say!(words, "next-points")
}

/// "Anna +12, Bo −3, Cia 0"
pub fn scored(scores: &Scores, words: Words<'_>) -> String {
    words.changes(scores.all())
}

pub fn refusal(refusal: &Refusal, words: Words<'_>) -> Reason {
    match *refusal {
        Refusal::Missing(ref players) => Reason {
            player: players.first().copied(),
            ..say!(words, "no-points-missing", players = words.names(players)).into()
        },
        Refusal::Twice(player) => words.reason_naming("no-counted-twice", player),
        Refusal::OutOfRange(player) => {
            let text =
                say!(words, "no-points-range", player = words.name(player), most = MAX_POINTS);
            Reason { field: Some("points"), player: Some(player), ..text.into() }
        }
    }
}
