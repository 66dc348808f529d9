//! What the referee says in a game of points.

use kortbord_rules::points::{Deal, MAX_POINTS, PointsRefusal, Scores};
use kortbord_rules::{Event, Player};

use crate::text::{OutcomeWording, PlayWording, Reason, RefusalWording, Words, counted};

impl PlayWording for Deal {
    fn prompt(&self, words: Words<'_>) -> String {
        say!(words, "next-points")
    }
}

impl OutcomeWording for Scores {
    fn player(&self) -> Option<Player> {
        None
    }

    /// "Anna +12, Bo −3, Cia 0"
    fn phrase(&self, words: Words<'_>) -> String {
        words.changes(self.all())
    }
}

impl RefusalWording for PointsRefusal {
    fn reason(&self, words: Words<'_>) -> Reason {
        match *self {
            PointsRefusal::Missing(ref players) => Reason {
                player: players.first().copied(),
                ..say!(words, "no-points-missing", players = words.names(players)).into()
            },
            PointsRefusal::Twice(player) => words.reason_naming("no-counted-twice", player),
            PointsRefusal::OutOfRange(player) => {
                let text =
                    say!(words, "no-points-range", player = words.name(player), most = MAX_POINTS);
                Reason { field: Some("points"), player: Some(player), ..text.into() }
            }
        }
    }
}

pub(super) fn brief(event: &Event, words: Words<'_>) -> String {
    match event {
        Event::Points { points, .. } => counted(say!(words, "entry-points"), points, Vec::new()),
        _ => String::new(),
    }
}
