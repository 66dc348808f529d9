//! Komet's parts of a game, of the sheet and of the table's standings.

use kortbord_rules::komet::{Deal, HouseRules, Tally};
use kortbord_rules::{OpenDeal, Play, Standings, State};

use crate::api::{Game, KometRecord, KometState, Order, SheetRow, stakes};
use crate::season::{Ranking, Total};
use crate::text::Words;
use crate::view::{GameView, RowView};

fn play(deal: Option<&OpenDeal>) -> Option<&Deal> {
    if let Play::Komet(play) = &deal?.play { Some(play) } else { None }
}

impl GameView for HouseRules {
    fn show(&self, shown: &mut Game, state: &State, now: &Standings, words: Words<'_>) {
        shown.komet = own_part(self, state, now, words);
    }
}

fn own_part(
    rules: &HouseRules,
    state: &State,
    now: &Standings,
    words: Words<'_>,
) -> Option<KometState> {
    let next_deal = state.next_deal();
    let (open, next) = (play(state.open_deal()), play(next_deal.as_ref()));
    let name = |player| words.owned_name(player);
    let after_dealing = next_deal.as_ref().and_then(|deal| state.standings_in(deal).star);
    let played_by = open.into_iter().flat_map(Deal::played_by);
    Some(KometState {
        stakes: stakes(now.star?),
        stakes_after_dealing: after_dealing.map(stakes),
        dealer_pays: state.star_before_dealing()?.cost_of_dealing(rules),
        stakes_taken: open.map(|deal| deal.takers().declared(words.roster)).unwrap_or_default(),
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
        played_by: played_by.map(|(card, player)| (card.code(), name(player))).collect(),
        hands_at_most: open.or(next).map(|deal| words.hands(deal.hands_at_most())),
        out: open.and_then(Deal::out).map(name),
    })
}

impl RowView for Deal {
    fn show(&self, row: &mut SheetRow, words: Words<'_>) {
        row.stakes_taken = Some(self.takers().declared(words.roster));
    }
}

impl RowView for Tally {
    fn show(&self, row: &mut SheetRow, words: Words<'_>) {
        row.winner = Some(words.owned_name(self.winner));
        row.cards_left = Some(words.hands(&self.cards_left));
        row.comet_holder = self.comet_holder.map(|holder| words.owned_name(holder));
        row.stakes_taken = Some(self.takers.declared(words.roster));
    }
}

pub(super) const RANKING: Ranking = Ranking {
    merit: |total, order| match order {
        Order::Wins => (total.wins.into(), total.net),
        Order::NetChips => (total.net, total.wins.into()),
    },
    columns: &[
        ("csv-deals-won", |total| total.won.into()),
        ("csv-net-chips", |total| total.net),
        ("csv-held-comet", |total| total.caught.into()),
    ],
    show: |all, _, totals| all.komet = records(totals),
};

fn records(totals: Vec<Total>) -> Vec<KometRecord> {
    let record =
        |Total { player, rank, games, wins, deals, won, caught, net, with_star, .. }| KometRecord {
            player,
            rank,
            games,
            wins,
            deals,
            deals_won: won,
            net_chips: net,
            with_star,
            caught_with_comet: caught,
        };
    totals.into_iter().map(record).collect()
}
