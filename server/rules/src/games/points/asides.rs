//! What the table may say at any time: a bonus or a penalty, and rules put right.

use super::{HouseRules, MAX_POINTS, PointsRefusal, RuleChange};
use crate::roster::Seats;
use crate::transfer::read_reason;
use crate::{Adjustment, Entry, Event, Kind, Refusal};

pub(super) fn decide(
    rules: &HouseRules,
    known: &Seats<'_>,
    event: &Event,
) -> Result<Entry, Refusal> {
    match event {
        Event::Adjust { player, points, reason } => {
            let (player, points) = (known.find(player)?, *points);
            if points == 0 || !(-MAX_POINTS..=MAX_POINTS).contains(&points) {
                return Err(PointsRefusal::BadAdjustment.into());
            }
            Ok(Entry::Adjust(Adjustment { player, points, reason: read_reason(reason)? }))
        }
        Event::ChangeRules { rules: change } if *change == RuleChange::default() => {
            Err(PointsRefusal::NoRule.into())
        }
        Event::ChangeRules { rules: change } => {
            let kept = rules.with(change)?.written().title;
            let title = change.title.as_ref().map(|_| kept);
            Ok(Entry::Rules(Box::new(RuleChange { title, ..*change })))
        }
        _ => Err(Refusal::WrongGame(Kind::Points)),
    }
}
