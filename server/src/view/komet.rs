//! Komet's part of a game.

use indexmap::IndexMap;
use kortbord_rules::komet::{Deal, Star};
use kortbord_rules::{GameRules, OpenDeal, Play, Player, Roster, Standings, State};

use crate::api::KometState;

pub fn stakes(star: Star) -> IndexMap<String, i64> {
    star.iter().map(|(card, chips)| (card.code(), chips)).collect()
}

fn play(deal: Option<&OpenDeal>) -> Option<&Deal> {
    if let Play::Komet(play) = &deal?.play { Some(play) } else { None }
}

pub fn state(
    state: &State,
    now: &Standings,
    next_deal: Option<&OpenDeal>,
    roster: &Roster,
) -> Option<KometState> {
    let GameRules::Komet(rules) = state.rules() else { return None };
    let (open, next) = (play(state.open_deal()), play(next_deal));
    let name = |player: Player| roster.name(player).to_owned();
    Some(KometState {
        stakes: stakes(now.star?),
        stakes_after_dealing: next_deal.and_then(|deal| state.standings_in(deal).star).map(stakes),
        dealer_pays: rules.dealer_pays(),
        stakes_taken: open.map(|deal| deal.takers().declared(roster)).unwrap_or_default(),
        claimable: open
            .or(next)
            .iter()
            .flat_map(|deal| deal.claimable())
            .map(|card| card.code())
            .collect(),
        due: open.and_then(Deal::due).map(|card| card.code()),
        leader: open.and_then(Deal::leader).map(name),
        first_leader: next.and_then(Deal::leader).map(name),
        comet_played: open.is_some_and(Deal::comet_played),
        on_table: open.iter().flat_map(|deal| deal.on_table()).map(|card| card.code()).collect(),
        hands_at_most: open.or(next).map(|deal| super::hands(deal.hands_at_most(), roster)),
        out: open.and_then(Deal::out).map(name),
    })
}
