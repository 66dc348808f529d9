//! A game as a file holds it.

use super::game::whole_requests;
use crate::api::{ExportedGame, ExportedRequest, PackedEvents};
use crate::records::{EntryRecord, GameRecord};

pub fn export_game(game: &GameRecord, log: &[EntryRecord]) -> ExportedGame {
    let GameRecord { created_at, setup, roster, details, .. } = game;
    let requests = whole_requests(log).map(|(request, last)| ExportedRequest {
        at: last.at.to_string(),
        events: PackedEvents::of(&Vec::from_iter(
            request.iter().map(|it| it.entry.declared(roster)),
        )),
    });
    ExportedGame {
        created_at: created_at.to_string(),
        started_at: details.copies.started_at.map(|at| at.to_string()),
        played_on: details.played_on.map(|day| day.to_string()),
        note: details.note.clone(),
        counts: details.left_out.then_some(false),
        kind: setup.rules.kind(),
        players: roster.names(&setup.players),
        rules: setup.rules.declared(setup.laps),
        requests: requests.collect(),
    }
}
