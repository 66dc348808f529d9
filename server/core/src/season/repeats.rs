//! Whether two people are entering the same deal.

use jiff::{SignedDuration, Timestamp};

use crate::api::{Event, Game, Phase};

/// Too short for a whole deal to be played.
const A_MOMENT: SignedDuration = SignedDuration::from_secs(90);

/// Whether a dry run, which takes `game` to `after`, adds a deal just like the one before it.
pub fn repeats_last_deal(game: &Game, after: &Game) -> bool {
    let is_open = matches!(game.phase, Phase::Playing | Phase::Settling);
    !is_open && after.deals_done > game.deals_done && after.last_deals_alike
}

/// Whether a result of this age is so new that a repeat of it is likely the same deal.
pub fn is_just_entered(age: SignedDuration) -> bool {
    age < A_MOMENT
}

/// How sure it is that what two people have both entered happened only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sameness {
    Possible,
    Likely,
    Certain,
}

/// For an `event` that was entered in the same place at two times.
pub(crate) fn sameness(
    event: &Event,
    one: Option<Timestamp>,
    other: Option<Timestamp>,
) -> Sameness {
    use Event::*;
    let at_once = one.zip(other).is_some_and(|(a, b)| is_just_entered(a.duration_since(b).abs()));
    match event {
        _ if event.amends().is_some() => Sameness::Certain,
        Insert { result, put_back: false, .. } => sameness(result, one, other),
        // Three hands hardly ever end alike two deals running.
        Tally { winner, cards_left, .. }
            if cards_left.keys().filter(|it| *it != winner).count() > 1 =>
        {
            Sameness::Certain
        }
        Tally { .. } | Points { .. } | Loser { .. } | Void {} | Extend { .. } if at_once => {
            Sameness::Certain
        }
        Points { .. } => Sameness::Likely,
        // These cannot happen twice in one place, or change nothing the second time.
        Deal { .. }
        | Recount { .. }
        | Seating { .. }
        | ChangeRules { .. }
        | Finish {}
        | Undo {}
        | Redo {}
        | Strike { .. }
        | Insert { .. }
        | Restate { .. }
        | Join { .. }
        | Unjoin { .. }
        | Play { card: Some(_), .. }
        | Stop { .. }
        | Claim { .. }
        | Withdraw { .. }
        | Reassign { .. }
        | CometPlayed {}
        | CometHeld { .. }
        | Pair { cards: Some(_), .. } => Sameness::Certain,
        // A transfer, a bonus, a draw or an unnamed pair may come twice within seconds.
        _ => Sameness::Possible,
    }
}
