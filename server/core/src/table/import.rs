//! Importing a table. The file is not trusted: the referee hears every request in it again.

use serde::Deserialize;

use super::export::{FORMAT, VERSION};
use super::{Outcome, Write, guests, households, settlement_files, table_name};
use crate::api::{Export, ExportedGame, GameChange, NewGame};
use crate::failure::{Failure, Fault, Limit};
use crate::id::Id;
use crate::json;
use crate::limits::MAX_TABLE_BYTES;
use crate::records::{Papers, TableInfo, utc_day};
use crate::state::{LoggedGame, Origin, TableGame, Usage, moment};

/// Whether a file that starts so may be JSON, and is no spreadsheet.
pub fn may_be_export(start: &[u8]) -> bool {
    // What matters is the same in every encoding, but for marks and zeros.
    let ascii = start.iter().take(1 << 16).filter(|byte| (1..128).contains(*byte));
    let text = String::from_iter(ascii.map(|&byte| char::from(byte)));
    let mut lines = text.split(['\n', '\r']).map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !json::edited::is_comment(line));
    first.is_none_or(|line| line.starts_with(['{', '['])) || text.contains("\"games\":")
}

/// Reads a file as an editor may have left it.
pub fn read_export(bytes: &[u8]) -> Result<Export, Failure> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
        version: Option<f64>,
    }

    if bytes.len() > MAX_TABLE_BYTES {
        return Err(Failure::TooLarge(Limit::Import));
    }
    if !may_be_export(bytes) {
        return Err(Failure::in_field("format", Fault::NothingLikeAnExport));
    }
    let text = json::edited::mended(bytes)?;
    // Where even this much cannot be read, the strict reading says why.
    if let Ok(Heading { format, version }) = serde_json::from_str(&text) {
        check_heading(format.as_deref(), version.map(|version| version as u64))?;
    }
    json::read(&text)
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

/// Makes a new table. `new_id` is asked for each game's id.
pub fn import(
    export: Export,
    table: Id,
    new_id: &mut dyn FnMut() -> Id,
) -> Result<Outcome<()>, Failure> {
    let mut writes = Vec::new();
    let (info, papers, usage) =
        hear_table(export, table, new_id, &mut |LoggedGame { game, log }| {
            writes.extend(Write::game_with(&game, log));
            Ok(())
        })?;
    writes.push(Write::Info(info));
    writes.extend(Write::papers(papers));
    Ok(Outcome { writes, usage: Some(usage), ..Outcome::of(()) })
}

/// Hands each game to `take`, oldest first, and then tells what the file's table is like.
pub(super) fn hear_table(
    Export { name, guests, households, mut settlements, games, .. }: Export,
    table: Id,
    new_id: &mut dyn FnMut() -> Id,
    take: &mut dyn FnMut(LoggedGame) -> Result<(), Failure>,
) -> Result<(TableInfo, Papers, Usage), Failure> {
    let (name, guests) = (table_name(name.as_deref())?, guests::checked(guests)?);
    if !households.iter().flatten().all(|it| settlement_files::is_name(it)) {
        return Err(Failure::in_field("households", Fault::Shape(String::new())));
    }
    settlement_files::check(&settlements, games.len() as u32)?;
    settlements.iter_mut().for_each(|it| it.once = None);
    let papers =
        Papers { settlements, households: households::checked(households)?, joins: Vec::new() };
    let mut usage = Usage::EMPTY.with_papers(&papers).checked()?;
    for (game, exported) in (1..).zip(games) {
        let mut entry = 0;
        take(hear_game(exported, table, new_id(), &mut usage, &mut entry).map_err(|failure| {
            let within =
                if let Failure::Refused(refused, _) = &failure { refused.index } else { 0 };
            Failure::InImport { game, entry: entry + within, failure: Box::new(failure) }
        })?)?;
    }
    Ok((TableInfo { name, guests, games_started: usage.games }, papers, usage))
}

/// `entry` follows the work, to say where it failed.
fn hear_game(
    exported: ExportedGame,
    table: Id,
    id: Id,
    usage: &mut Usage,
    entry: &mut usize,
) -> Result<LoggedGame, Failure> {
    let ExportedGame { played_on, note, counts, kind, players, rules, requests, .. } = exported;
    let created_at = moment("created_at", &exported.created_at)?;
    let origin = Origin { table, id, number: usage.games + 1, created_at };
    let new = NewGame { kind, players, rules: Some(rules) };
    let (game, started) = TableGame::restart(origin, &new, *usage)?;
    let started_at = exported.started_at.map(|it| moment("started_at", &it)).transpose()?;
    let details = GameChange { played_on, note, counts, rules: None };
    let (mut game, described) =
        game.known_by(started_at).changed(&details, utc_day(created_at), started)?;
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
