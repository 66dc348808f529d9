//! A table's games, and what they add up to.

use indexmap::IndexMap;
use kortbord_rules::{Kind, name};

use crate::api::{AllTime, GameSummary, Standing};
use crate::games::{self, Total};
use crate::records::ListedGame;

pub fn game_summary(ListedGame { table, summary, record }: &ListedGame, seq: u32) -> GameSummary {
    let standings = summary.places.iter().map(|place| Standing {
        player: record.roster.name(place.player).to_owned(),
        rank: place.rank,
        score: place.score,
        seated: summary.seated.contains(&place.player),
    });
    GameSummary {
        id: summary.game.to_string(),
        table: table.to_string(),
        number: record.number,
        created_at: record.created_at.to_string(),
        kind: record.setup.rules.kind(),
        rules: record.setup.rules.declared(summary.laps),
        seq,
        phase: summary.phase,
        players: record.roster.names(&summary.seated),
        deals_done: summary.deals_done,
        laps_done: summary.laps_done,
        standings: standings.collect(),
        winners: record.roster.names(&summary.rightful_winners()),
    }
}

/// Adds up a table's games one at a time, so that they need not all be in memory.
#[derive(Default)]
pub struct AllTimeSum {
    /// Each player's name, by what its spellings have in common.
    players: IndexMap<String, String>,
    /// By kind, and then by place in `players`.
    totals: IndexMap<Kind, IndexMap<usize, Total>>,
}

impl AllTimeSum {
    /// Games come newest first, so each player goes by the latest spelling of their name.
    pub fn add(&mut self, ListedGame { summary, record, .. }: &ListedGame) {
        let mut know = |player| {
            let written = record.roster.name(player);
            let known = self.players.entry(name::key(written));
            let number = known.index();
            known.or_insert_with(|| written.to_owned());
            number
        };
        summary.seated.iter().for_each(|&player| _ = know(player));
        let totals = self.totals.entry(record.setup.rules.kind()).or_default();
        let (winners, mut played, mut won) = (summary.rightful_winners(), Vec::new(), Vec::new());
        // A stored game may hold two spellings of one name, and counts once for them both.
        let first_time = |counted: &mut Vec<usize>, number| {
            let is_new = !counted.contains(&number);
            counted.push(number);
            is_new
        };
        // A game counts once it has a finished deal.
        for place in summary.places.iter().filter(|_| summary.deals_done > 0) {
            let number = know(place.player);
            let total = totals.entry(number).or_default();
            total.games += u32::from(place.deals > 0 && first_time(&mut played, number));
            total.wins +=
                u32::from(winners.contains(&place.player) && first_time(&mut won, number));
            total.deals += place.deals;
            total.won += place.won;
            total.caught += place.caught;
            total.net += place.score - record.setup.rules.starting_score();
        }
    }

    pub fn finish(self) -> AllTime {
        let mut all =
            AllTime { players: self.players.into_values().collect(), ..AllTime::default() };
        for (kind, totals) in self.totals {
            let named = |(number, total): (usize, Total)| Total {
                player: all.players[number].clone(),
                ..total
            };
            let totals = totals.into_iter().map(named).collect();
            games::show_all_time(&mut all, kind, totals);
        }
        all
    }
}
