//! The highlights of a game of points.

use kortbord_rules::points::HouseRules;
use kortbord_rules::{Standings, State};

use crate::text::Words;
use crate::view::highlights::{Feat, HasFeats, biggest_deal, won_by_one};

/// Where all scores are below this, a single point is no narrow margin.
const MANY_POINTS: i64 = 20;

impl HasFeats for HouseRules {
    fn feats(&self, state: &State, end: &Standings, words: Words<'_>) -> Vec<Feat> {
        let has_many = end.places.iter().any(|place| place.score.abs() >= MANY_POINTS);
        let narrow = won_by_one(end).filter(|_| has_many).map(|player| {
            let text = say!(words, "points-narrow-win", player = words.name(player));
            Feat { weight: 90, code: "narrow_win", player, text }
        });
        let biggest = biggest_deal(state).map(|((player, deal), points)| {
            let name = words.name(player);
            let text =
                say!(words, "points-biggest-deal", player = name, points = points, deal = deal);
            Feat { weight: 30, code: "biggest_deal", player, text }
        });
        narrow.into_iter().chain(biggest).collect()
    }
}
