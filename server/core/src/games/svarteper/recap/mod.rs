//! The highlights of a game of Svarteper.

use kortbord_rules::svarteper::HouseRules;
use kortbord_rules::{FinishedDeal, Outcome, Player, Standings, State};

use crate::text::Words;
use crate::view::highlights::{Feat, HasFeats, longest_run};

fn lost(deal: &FinishedDeal, player: Player) -> bool {
    matches!(&deal.outcome, Outcome::Svarteper(it) if it.loser == player)
}

impl HasFeats for HouseRules {
    fn feats(&self, state: &State, _: &Standings, words: Words<'_>) -> Vec<Feat> {
        let run =
            longest_run(state, lost).filter(|&(_, count)| count >= 3).map(|(player, count)| {
                let name = words.name(player);
                let text = say!(words, "svarteper-losing-run", player = name, count = count);
                Feat { weight: 45 + 10 * count.min(5), code: "losing_run", player, text }
            });
        let escaped = longest_run(state, |deal, player| !lost(deal, player));
        let escapes = escaped.filter(|&(_, count)| count >= 5).map(|(player, count)| {
            let text = say!(words, "svarteper-escapes", player = words.name(player), count = count);
            Feat { weight: 40, code: "escapes", player, text }
        });
        run.into_iter().chain(escapes).collect()
    }
}
