//! Importing a table. The file is not trusted: the referee hears every request in it again.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::export::{FORMAT, VERSION};
use super::{guests, table_name};
use crate::api::{Export, ExportedGame, ExportedRequest, GameChange, NewGame};
use crate::failure::{Failure, Fault};
use crate::id::Id;
use crate::json;
use crate::records::utc_day;
use crate::state::{LoggedGame, Origin, TableGame, Usage, moment};

/// A table whose games have all passed the referee.
#[derive(Debug)]
pub struct Imported {
    pub name: Option<String>,
    pub guests: Vec<String>,
    pub usage: Usage,
}

/// Reads a file as an editor may have left it.
pub fn read_export(bytes: &[u8]) -> Result<Export, Failure> {
    read_text(&json::edited::mended(bytes)?)
}

pub(super) fn read_text<T: DeserializeOwned>(text: &str) -> Result<T, Failure> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
        version: Option<f64>,
    }

    // Where even this much cannot be read, the strict reading says why.
    if let Ok(Heading { format, version }) = serde_json::from_str(text) {
        check_heading(format.as_deref(), version.map(|version| version as u64))?;
    }
    json::read(text)
}

/// Refuses a file of another kind or a later version, whatever else it holds.
fn check_heading(format: Option<&str>, version: Option<u64>) -> Result<(), Failure> {
    match (format, version) {
        (Some(FORMAT), Some(version @ 1..)) if version <= u64::from(VERSION) => Ok(()),
        (Some(FORMAT), Some(version @ 1..)) => {
            Err(Failure::in_field("version", Fault::NewerExport(version)))
        }
        _ => Err(Failure::in_field("format", Fault::NotAnExport)),
    }
}

/// Hands each game to `keep`, oldest first. If it then fails, they must all be thrown away.
pub fn import(
    export: Export,
    table: Id,
    new_id: impl FnMut() -> Id,
    keep: impl FnMut(LoggedGame),
) -> Result<Imported, Failure> {
    let apart = |mut game: ExportedGame| {
        let requests = std::mem::take(&mut game.requests);
        (game, requests.into_iter())
    };
    import_games(
        (export.name, export.guests),
        export.games.into_iter().map(apart),
        table,
        new_id,
        keep,
    )
}

/// Each game comes as its start, and its requests.
pub(super) fn import_games(
    (name, guests): (Option<String>, Vec<String>),
    games: impl Iterator<Item = (ExportedGame, impl Iterator<Item = ExportedRequest>)>,
    table: Id,
    mut new_id: impl FnMut() -> Id,
    mut keep: impl FnMut(LoggedGame),
) -> Result<Imported, Failure> {
    let (name, guests, mut usage) = (table_name(name)?, guests::checked(guests)?, Usage::EMPTY);
    for (game, exported) in (1..).zip(games) {
        let mut entry = 0;
        keep(hear(exported, table, new_id(), &mut usage, &mut entry).map_err(|failure| {
            let within =
                if let Failure::Refused(refused, _) = &failure { refused.index } else { 0 };
            Failure::InImport { game, entry: entry + within, failure: Box::new(failure) }
        })?);
    }
    Ok(Imported { name, guests, usage })
}

/// `entry` follows the work, to say where it failed.
fn hear(
    (start, requests): (ExportedGame, impl Iterator<Item = ExportedRequest>),
    table: Id,
    id: Id,
    usage: &mut Usage,
    entry: &mut usize,
) -> Result<LoggedGame, Failure> {
    let ExportedGame {
        created_at, started_at, played_on, note, counts, kind, players, rules, ..
    } = start;
    let created_at = moment("created_at", &created_at)?;
    let origin = Origin { table, id, number: usage.games + 1, created_at };
    let new = NewGame { kind, players, rules: Some(rules) };
    let (game, started) = TableGame::restart(origin, &new, *usage)?;
    let game = game.known_by(started_at.as_deref())?;
    let (mut game, described) =
        game.changed(&GameChange { played_on, note, counts }, utc_day(created_at), started)?;
    game.details.copies.brought =
        Some(game.details.said()).filter(|it| !it.is_default()).map(Box::new);
    *usage = described;
    let mut logged = LoggedGame { game, log: Vec::new() };
    for request in requests {
        *entry = logged.log.len() + 1;
        *usage = logged.hear(&request, *usage)?;
    }
    Ok(logged)
}
