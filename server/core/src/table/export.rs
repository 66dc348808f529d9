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

/// The JSON of an [`export`], written a game at a time.
pub struct ExportFile {
    json: Vec<u8>,
    fits_version_1: bool,
}

impl ExportFile {
    const END: &[u8] = b"]}";

    pub fn new(name: Option<String>) -> ExportFile {
        let mut json = serde_json::to_vec(&export(name, Vec::new())).expect("it is plain data");
        json.truncate(json.len() - Self::END.len());
        ExportFile { json, fits_version_1: true }
    }

    pub fn add(&mut self, game: &ExportedGame) {
        if !self.json.ends_with(b"[") {
            self.json.push(b',');
        }
        serde_json::to_writer(&mut self.json, game).expect("it is plain data");
        self.fits_version_1 &= fits_version_1(game);
    }

    pub fn finish(mut self) -> Vec<u8> {
        // The version comes before all that a user has written, so it is the first digit.
        let version = self.json.iter_mut().find(|byte| byte.is_ascii_digit());
        if let Some(version) = version.filter(|_| !self.fits_version_1) {
            *version = b'0' + NEWEST_VERSION as u8;
        }
        self.json.extend(Self::END);
        self.json
    }
}

/// So that a table which uses nothing newer still opens in the first release.
fn fits_version_1(game: &ExportedGame) -> bool {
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
