//! A whole table as one file.

use super::game::whole_requests;
use super::usage::has_newer_rules;
use crate::api::{Event, Export, ExportedGame, ExportedRequest};
use crate::records::{EntryRecord, GameRecord};

pub(super) const FORMAT: &str = "kortbord-table";
pub(super) const NEWEST_VERSION: u32 = 2;

/// `games` come oldest first.
pub fn export(name: Option<String>, games: Vec<ExportedGame>) -> Export {
    let version = if games.iter().all(fits_version_1) { 1 } else { NEWEST_VERSION };
    Export { format: FORMAT.to_owned(), version, name, games }
}

/// So that a table which uses nothing newer still opens in the first release.
pub(super) fn fits_version_1(game: &ExportedGame) -> bool {
    let is_newer =
        |it: &Event| it.retells() || matches!(it, Event::Redo {} | Event::Reassign { .. });
    !has_newer_rules(&game.rules) && !game.requests.iter().flat_map(|it| &it.events).any(is_newer)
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
