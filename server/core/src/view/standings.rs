//! The score of one game.

use kortbord_rules::{self as rules, Refusal, Roster};

use crate::api::{Standing, Standings, stakes};
use crate::state::TableGame;

/// Now, or at the moment when a deal ended.
pub fn standings(game: &TableGame, after_deal: Option<u32>) -> Result<Standings, Refusal> {
    let state = game.refereed.state();
    let then = after_deal.map_or_else(|| Ok(state.standings()), |deal| state.standings_after(deal));
    Ok(shown_standings(&then?, game.refereed.roster()))
}

pub(super) fn shown_standings(standings: &rules::Standings, roster: &Roster) -> Standings {
    let places = standings.places.iter().map(|place| Standing {
        player: roster.name(place.player).to_owned(),
        rank: place.rank,
        score: place.score,
        seated: place.seated,
    });
    Standings { standings: places.collect(), stakes: standings.star.map(stakes) }
}
