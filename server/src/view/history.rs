//! A table's games, and what they add up to.

use std::cmp::Reverse;

use indexmap::IndexMap;
use kortbord_rules::{Kind, name};

use crate::api::{AllTime, GameSummary, KometRecord, Standing, SvarteperRecord};
use crate::desk::ListedGame;
use crate::store::Stored;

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
        winners: record.roster.names(&summary.winners),
    }
}

/// One player's games of one kind.
#[derive(Default)]
struct Total {
    games: u32,
    wins: u32,
    deals: u32,
    won: u32,
    caught: u32,
    net: i64,
}

/// `games` come newest first, so each player goes by the latest spelling of their name.
pub fn all_time(games: impl Iterator<Item = Stored<ListedGame>>) -> Stored<AllTime> {
    let mut players = IndexMap::<String, String>::new();
    let mut totals = IndexMap::<(Kind, usize), Total>::new();
    for game in games {
        let ListedGame { summary, record, .. } = game?;
        let mut know = |player| {
            let written = record.roster.name(player);
            let known = players.entry(name::key(written));
            let number = known.index();
            known.or_insert_with(|| written.to_owned());
            number
        };
        summary.seated.iter().for_each(|&player| _ = know(player));
        // A game counts once it has a finished deal.
        for place in summary.places.iter().filter(|_| summary.deals_done > 0) {
            let total = totals.entry((record.setup.rules.kind(), know(place.player))).or_default();
            total.games += u32::from(place.deals > 0);
            total.wins += u32::from(place.deals > 0 && summary.winners.contains(&place.player));
            total.deals += place.deals;
            total.won += place.won;
            total.caught += place.caught;
            total.net += place.score - record.setup.rules.starting_score();
        }
    }

    let mut all = AllTime {
        players: players.into_values().collect(),
        komet: Vec::new(),
        svarteper: Vec::new(),
    };
    for ((kind, number), Total { games, wins, deals, won, caught, net }) in totals {
        let player = all.players[number].clone();
        match kind {
            Kind::Komet => all.komet.push(KometRecord {
                player,
                games,
                wins,
                deals,
                deals_won: won,
                net_chips: net,
                caught_with_comet: caught,
            }),
            Kind::Svarteper => {
                all.svarteper.push(SvarteperRecord {
                    player,
                    games,
                    wins,
                    deals,
                    left_with_svarteper: caught,
                });
            }
        }
    }
    all.komet.sort_by_key(|record| Reverse((record.wins, record.net_chips)));
    all.svarteper.sort_by_key(|record| (Reverse(record.wins), record.left_with_svarteper));
    Ok(all)
}
