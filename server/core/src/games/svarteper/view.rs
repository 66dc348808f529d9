//! Svarteper's parts of a game and of the table's standings, and its check of a pair.

use kortbord_rules::svarteper::{Deal, HouseRules, Pair};
use kortbord_rules::{GameRules, Play, Refusal, State};

use super::wording::pair;
use crate::api::{Draw, PairCheck, SvarteperRecord, SvarteperState};
use crate::games::{SeasonRules, Total};
use crate::text::Words;

pub fn state(rules: &HouseRules, state: &State, words: Words<'_>) -> SvarteperState {
    let open = state
        .open_deal()
        .and_then(|deal| if let Play::Svarteper(play) = &deal.play { Some(play) } else { None });
    let (laid, due) = (open.map_or(&[][..], Deal::laid), open.and_then(Deal::due_draw));
    let name = |player| words.owned_name(player);
    let other_draw = open.and_then(Deal::other_draw);
    SvarteperState {
        pairs_left: open.map_or(rules.deck.pairs(), Deal::pairs_left),
        drawer: due.map(|draw| name(draw.drawer)),
        offerer: due.map(|draw| name(draw.offerer)),
        other_draw: other_draw
            .map(|draw| Draw { drawer: name(draw.drawer), offerer: name(draw.offerer) }),
        odd_cards: rules.deck.odd_cards(laid).iter().map(|card| card.code()).collect(),
        on_table: laid.iter().filter_map(Pair::names).flatten().collect(),
    }
}

pub const SEASON: SeasonRules = SeasonRules {
    has_chips: false,
    merit: |total, _| (total.wins.into(), -i64::from(total.caught)),
    columns: &[("kind-svarteper-score", |total| total.caught.into())],
    show: |all, _, totals| all.svarteper = records(totals),
};

fn records(totals: Vec<Total>) -> Vec<SvarteperRecord> {
    let record = |Total { player, rank, games, wins, deals, caught, .. }| SvarteperRecord {
        player,
        rank,
        games,
        wins,
        deals,
        left_with_svarteper: caught,
    };
    totals.into_iter().map(record).collect()
}

/// `reason` puts any refusal into words.
pub fn pair_check(
    rules: &GameRules,
    cards: &[String; 2],
    words: Words<'_>,
    reason: impl Fn(&Refusal) -> String,
) -> Result<PairCheck, Refusal> {
    let GameRules::Svarteper(rules) = rules else { return Err(Refusal::WrongGame(rules.kind())) };
    match rules.deck.read_pair(cards, &[]) {
        Ok(it) => {
            Ok(PairCheck { pair: true, text: say!(words, "is-a-pair", pair = pair(&it, words)) })
        }
        Err(refusal @ (Refusal::NotACard(_) | Refusal::BadPicture(_))) => Err(refusal),
        Err(refusal) => Ok(PairCheck { pair: false, text: reason(&refusal) }),
    }
}
