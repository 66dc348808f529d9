//! What the referee says in a game of points.

use kortbord_rules::points::{Deal, MAX_POINTS, PointsCall, PointsRefusal, RuleChange, Scores};
use kortbord_rules::{Adjustment, Event, Player};

use crate::api::Call;
use crate::text::{
    CallWording, MoveWording, OutcomeWording, PlayWording, Reason, RefusalWording, Words, called,
    counted,
};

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

/// Whether it is a bonus depends on which score wins, and that can be changed. So neither word is used.
fn adjusted(player: &str, points: i64, words: Words<'_>) -> String {
    let id = if points < 0 { "points-taken" } else { "points-given" };
    say!(words, id, player = player, points = points.unsigned_abs())
}

impl MoveWording for Adjustment {
    fn phrase(&self, words: Words<'_>) -> String {
        let reason = self.reason.as_ref().map(|reason| format!(" ({reason})"));
        adjusted(words.name(self.player), self.points, words) + &reason.unwrap_or_default()
    }

    fn short_phrase(&self, words: Words<'_>) -> String {
        words.changes(&[(self.player, self.points)])
    }
}

impl MoveWording for RuleChange {
    fn phrase(&self, words: Words<'_>) -> String {
        let title = self.title.as_ref().map(|title| match title {
            Some(title) if !title.is_empty() => say!(words, "changed-title", title = title),
            _ => say!(words, "changed-no-title"),
        });
        let wins = self.wins.map(|wins| say!(words, "changed-wins", wins = <&str>::from(wins)));
        let end = self.ends_at.map(|end| match end {
            Some(score) => say!(words, "changed-end", score = score),
            None => say!(words, "changed-no-end"),
        });
        words.list([title, wins, end].into_iter().flatten().collect())
    }

    fn short_phrase(&self, words: Words<'_>) -> String {
        say!(words, "did-change-rules")
    }
}

impl CallWording for PointsCall {
    fn worded(&self, words: Words<'_>) -> Call {
        match *self {
            PointsCall::Adjusted(ref it) => Call {
                changes: Some(words.by_name(&[(it.player, it.points)])),
                ..words.call_about(it.player, "adjusted", it.phrase(words) + ".")
            },
            PointsCall::RepeatedAdjustment => {
                called("repeated_adjustment", say!(words, "call-repeated-adjustment"))
            }
            PointsCall::RepeatedTotals => {
                called("repeated_totals", say!(words, "call-repeated-totals"))
            }
            PointsCall::CountsUp => called("counts_up", say!(words, "call-counts-up")),
            PointsCall::StartsAt(player, score) => Call {
                score: Some(score),
                ..words.call_about(player, "latecomer", words.start(player, score))
            },
            PointsCall::RulesChanged(ref change) => {
                called("rules_changed", rules_changed(change, words) + ".")
            }
        }
    }
}

fn rules_changed(change: &RuleChange, words: Words<'_>) -> String {
    say!(words, "rules-changed", changes = change.phrase(words))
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
            PointsRefusal::BadAdjustment => {
                Reason::in_field("points", say!(words, "no-bad-adjustment", most = MAX_POINTS))
            }
            PointsRefusal::BadStart(player) => {
                Reason::in_field("starts", words.reason_naming("no-bad-start", player))
            }
            PointsRefusal::NoLatecomer(player) => words.reason_naming("no-latecomer", player),
            PointsRefusal::EndsAtStart(score) => {
                Reason::in_field("rules.ends_at", say!(words, "no-ends-at-start", score = score))
            }
            PointsRefusal::NoRule => Reason::in_field("rules", words.reason("no-rule-named")),
        }
    }
}

pub(super) fn brief(event: &Event, words: Words<'_>) -> String {
    match event {
        Event::Points { points, .. } => counted(say!(words, "entry-points"), points, Vec::new()),
        Event::Adjust { player, points, .. } => adjusted(player, *points, words),
        Event::ChangeRules { rules } => rules_changed(rules, words),
        _ => String::new(),
    }
}
