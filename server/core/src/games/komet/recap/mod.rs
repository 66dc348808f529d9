//! The highlights of a game of Komet.

use kortbord_rules::komet::HouseRules;
use kortbord_rules::{Outcome, Standings, State};

use crate::text::Words;
use crate::view::highlights::{
    Feat, HasFeats, alone_with_most, biggest_deal, longest_run, won_by_one,
};

impl HasFeats for HouseRules {
    fn feats(&self, state: &State, end: &Standings, words: Words<'_>) -> Vec<Feat> {
        let narrow = won_by_one(end).map(|player| {
            let text = say!(words, "komet-narrow-win", player = words.name(player));
            Feat { weight: 90, code: "narrow_win", player, text }
        });
        let went_out = longest_run(
            state,
            |deal, player| matches!(&deal.outcome, Outcome::Komet(it) if it.winner == player),
        );
        let run = went_out.filter(|&(_, count)| count >= 3).map(|(player, count)| {
            let text = say!(words, "komet-winning-run", player = words.name(player), count = count);
            Feat { weight: 25 + 10 * count.min(7), code: "winning_run", player, text }
        });
        let held = alone_with_most(end.places.iter().map(|it| (it.player, it.record.caught)));
        let caught = held.filter(|&(_, count)| count >= 3).map(|(player, count)| {
            let text = say!(words, "komet-caught", player = words.name(player), count = count);
            Feat { weight: 40 + 5 * count.min(8), code: "caught", player, text }
        });
        let biggest = biggest_deal(state).map(|((player, deal), chips)| {
            let name = words.name(player);
            let text = say!(words, "komet-biggest-deal", player = name, chips = chips, deal = deal);
            Feat { weight: 30, code: "biggest_deal", player, text }
        });
        [narrow, run, caught, biggest].into_iter().flatten().collect()
    }
}
