//! A finished game's recap: the scores on the way, and its highlights.

use std::cmp::Reverse;

use kortbord_rules::{Phase, Standings, State};

use super::highlights::{Feat, HasFeats, LEAST_DEALS};
use super::lead::Lead;
use crate::api::{Highlight, Recap, RecapLine};
use crate::text::Words;

const MOST_DEALS_SHOWN: u32 = 30;
const MOST_HIGHLIGHTS: usize = 2;

/// `end` is the standings of `state`. It goes through the whole sheet, but only once the game is over.
pub(super) fn recap(state: &State, end: &Standings, words: Words<'_>) -> Option<Recap> {
    let done = state.deals_done();
    if state.phase() != Phase::Finished || done == 0 {
        return None;
    }
    let shown = done.min(MOST_DEALS_SHOWN);
    let deals = Vec::from_iter((0..=shown).map(|step| step * done / shown));

    // Chips and seats can change after the last deal, so the result stands in for it.
    let stages = state.standings_by_deal().take(done as usize - 1).chain([end.clone()]);
    let (mut lead, mut kept) = (Lead::default(), Vec::new());
    for (deal, standings) in (1..).zip(stages) {
        lead.follow(&standings);
        if deals.contains(&deal) {
            kept.push((deal, standings.ahead(), standings));
        }
    }

    let start = state.rules().starting_score();
    let lines = end.places.iter().map(|place| {
        let scores = kept.iter().map(|(.., then)| then.score_of(place.player).unwrap_or(start));
        let led = kept.iter().filter(|(_, ahead, _)| ahead.contains(&place.player));
        RecapLine {
            player: words.owned_name(place.player),
            scores: [start].into_iter().chain(scores).collect(),
            led: led.map(|&(deal, ..)| deal).collect(),
        }
    });
    Some(Recap {
        lines: lines.collect(),
        deals,
        lead_changes: lead.changes,
        text: (lead.changes > 0).then(|| say!(words, "recap-lead-changes", count = lead.changes)),
        highlights: highlights(state, end, &lead, words),
    })
}

fn highlights(state: &State, end: &Standings, lead: &Lead, words: Words<'_>) -> Vec<Highlight> {
    if state.deals_done() < LEAST_DEALS {
        return Vec::new();
    }
    let mut feats = lead.feats(&end.leaders(), words);
    feats.extend(state.rules().feats(state, end, words));
    feats.sort_by_key(|feat| Reverse(feat.weight));
    let shown = |Feat { code, player, text, .. }| Highlight {
        code: code.to_owned(),
        player: words.owned_name(player),
        text,
    };
    feats.into_iter().take(MOST_HIGHLIGHTS).map(shown).collect()
}
