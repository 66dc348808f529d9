//! Svarteper's parts of a game, of the sheet and of the table's standings, and its check of a pair.

use kortbord_rules::svarteper::{Deal, HouseRules, Loss, Pair, SvarteperRefusal};
use kortbord_rules::{GameRefusal, Play, Refusal, Standings, State};

use super::wording::pair;
use crate::api::{Draw, Game, LaidPair, PairCheck, SheetRow, SvarteperRecord, SvarteperState};
use crate::season::{Ranking, Total};
use crate::text::Words;
use crate::view::{GameView, RowView};

impl GameView for HouseRules {
    fn show(&self, shown: &mut Game, state: &State, _: &Standings, words: Words<'_>) {
        shown.svarteper = Some(own_part(self, state, words));
    }

    fn pair_check(
        &self,
        cards: &[String; 2],
        words: Words<'_>,
    ) -> Option<Result<PairCheck, Refusal>> {
        Some(match self.deck.read_pair(cards, &[]) {
            Ok(it) => Ok(PairCheck {
                pair: true,
                text: say!(words, "is-a-pair", pair = pair(&it, words)),
            }),
            Err(refusal) if names_no_card(&refusal) => Err(refusal),
            Err(refusal) => Ok(PairCheck { pair: false, text: words.refusal(&refusal).text }),
        })
    }
}

fn names_no_card(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::NotACard(_)
            | Refusal::Game(GameRefusal::Svarteper(SvarteperRefusal::BadPicture(_)))
    )
}

impl RowView for Deal {}

impl RowView for Loss {
    fn show(&self, row: &mut SheetRow, words: Words<'_>) {
        row.loser = Some(words.owned_name(self.loser));
    }
}

fn own_part(rules: &HouseRules, state: &State, words: Words<'_>) -> SvarteperState {
    let open = state
        .open_deal()
        .and_then(|deal| if let Play::Svarteper(play) = &deal.play { Some(play) } else { None });
    let (laid, due) = (open.map_or(&[][..], Deal::laid), open.and_then(Deal::due_draw));
    let name = |player| words.owned_name(player);
    let other_draw = open.and_then(Deal::other_draw);
    let shown = |(pair, by): (&Pair, _)| LaidPair {
        player: name(by),
        cards: pair.names().into_iter().flatten().collect(),
    };
    SvarteperState {
        pairs_left: open.map_or(rules.deck.pairs(), Deal::pairs_left),
        drawer: due.map(|draw| name(draw.drawer)),
        offerer: due.map(|draw| name(draw.offerer)),
        other_draw: other_draw
            .map(|draw| Draw { drawer: name(draw.drawer), offerer: name(draw.offerer) }),
        odd_cards: rules.deck.odd_cards(laid).iter().map(|card| card.code()).collect(),
        on_table: laid.iter().filter_map(Pair::names).flatten().collect(),
        pairs: open.into_iter().flat_map(Deal::laid_by).map(shown).collect(),
    }
}

pub(super) const RANKING: Ranking = Ranking {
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
