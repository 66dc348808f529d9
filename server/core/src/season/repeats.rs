//! Whether two people are entering the same deal.

use jiff::SignedDuration;

use crate::api::{Game, Phase};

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
