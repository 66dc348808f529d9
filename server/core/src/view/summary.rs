//! A game in a table's list.

use crate::api::{GameSummary, Standing};
use crate::records::ListedGame;

pub fn game_summary(game: &ListedGame, seq: u32) -> GameSummary {
    let ListedGame { table, summary, record } = game;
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
        played_on: record.played_on().to_string(),
        note: record.details.note.clone(),
        counts: record.details.counts(),
        kind: record.setup.rules.kind(),
        rules: game.rules().declared(summary.laps),
        seq,
        phase: summary.phase,
        players: record.roster.names(&summary.seated),
        deals_done: summary.deals_done,
        laps_done: summary.laps_done,
        standings: standings.collect(),
        winners: record.roster.names(&summary.rightful_winners()),
    }
}
