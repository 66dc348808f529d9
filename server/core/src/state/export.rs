//! A game as a file holds it.

use kortbord_rules::Roster;

use super::game::whole_requests;
use crate::api::{ExportedGame, ExportedRequest, LoggedRequest, PackedEvents};
use crate::records::{EntryRecord, GameRecord};

/// Each whole request in `log`, as the events that resolve to it.
pub(crate) fn declared_requests(
    log: &[EntryRecord],
    roster: &Roster,
) -> impl Iterator<Item = LoggedRequest> {
    whole_requests(log).map(|(request, last)| LoggedRequest {
        at: last.at.to_string(),
        events: request.iter().map(|record| record.entry.declared(roster)).collect(),
    })
}

pub fn export_game(game: &GameRecord, log: &[EntryRecord]) -> ExportedGame {
    let GameRecord { created_at, setup, roster, details, .. } = game;
    let requests = declared_requests(log, roster)
        .map(|it| ExportedRequest { at: it.at, events: PackedEvents::of(&it.events) });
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
