//! A whole table as one file.

use super::game::whole_requests;
use super::usage::has_newer_rules;
use crate::api::{Event, Export, ExportedGame, ExportedRequest};
use crate::records::{EntryRecord, GameRecord};

/// The `format` of an export, in every release.
pub const FORMAT: &str = "kortbord-table";
pub(super) const NEWEST_VERSION: u32 = 2;

/// `games` come oldest first.
pub fn export(name: Option<String>, guests: Vec<String>, games: Vec<ExportedGame>) -> Export {
    let fits = guests.is_empty() && games.iter().all(fits_version_1);
    let version = if fits { 1 } else { NEWEST_VERSION };
    Export { format: FORMAT.to_owned(), version, name, guests, games }
}

/// So that a table which uses nothing newer still opens in the first release.
pub(super) fn fits_version_1(game: &ExportedGame) -> bool {
    let is_newer =
        |it: &Event| it.retells() || matches!(it, Event::Redo {} | Event::Reassign { .. });
    let has_details = game.played_on.is_some() || game.note.is_some() || game.counts.is_some();
    !has_details
        && !has_newer_rules(game.kind, &game.rules)
        && !game.requests.iter().flat_map(|it| &it.events).any(is_newer)
}

pub fn export_game(game: &GameRecord, log: &[EntryRecord]) -> ExportedGame {
    let GameRecord { created_at, setup, roster, details, .. } = game;
    let requests = whole_requests(log).map(|(request, last)| ExportedRequest {
        at: last.at.to_string(),
        events: request.iter().map(|record| record.entry.declared(roster)).collect(),
    });
    ExportedGame {
        created_at: created_at.to_string(),
        played_on: details.played_on.map(|day| day.to_string()),
        note: details.note.clone(),
        counts: details.left_out.then_some(false),
        kind: setup.rules.kind(),
        players: roster.names(&setup.players),
        rules: setup.rules.declared(setup.laps),
        requests: requests.collect(),
    }
}
