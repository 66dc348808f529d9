//! A whole table as one file.

use super::game::whole_requests;
use crate::api::{Export, ExportedGame, ExportedRequest};
use crate::records::{EntryRecord, GameRecord};

pub(super) const FORMAT: &str = "kortbord-table";
pub(super) const VERSION: u32 = 1;

/// `games` come oldest first.
pub fn export(name: Option<String>, games: Vec<ExportedGame>) -> Export {
    Export { format: FORMAT.to_owned(), version: VERSION, name, games }
}

pub fn export_game(game: &GameRecord, log: &[EntryRecord]) -> ExportedGame {
    let GameRecord { created_at, setup, roster, .. } = game;
    let requests = whole_requests(log).map(|(request, last)| ExportedRequest {
        at: last.at.to_string(),
        events: request.iter().map(|record| record.entry.declared(roster)).collect(),
    });
    ExportedGame {
        created_at: created_at.to_string(),
        kind: setup.rules.kind(),
        players: roster.names(&setup.players),
        rules: setup.rules.declared(setup.laps),
        requests: requests.collect(),
    }
}
