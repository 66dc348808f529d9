//! A whole table out to a file, and in from one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use kortbord_core::api::{AddedGames, Keep};
use kortbord_core::table::FORMAT;
use reqwest::Method;
use reqwest::blocking::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::tables;
use crate::client::{LONG_PATIENCE, Reply};
use crate::failure::{Exit, Failure, Outcome};
use crate::message::Message;
use crate::session::Session;
use crate::{home, terminal};

const LARGEST_IMPORT_MIB: u64 = 64;

/// The bytes of a file, or of standard input for `-`.
pub fn read_input(path: &Path, largest_mib: u64) -> Outcome<Vec<u8>> {
    let largest = largest_mib << 20;
    let mut bytes = Vec::new();
    let read = if path == "-" {
        io::stdin().take(largest + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(largest + 1).read_to_end(&mut bytes))
    };
    if read.map_err(|why| Failure::reading(path, why))? as u64 > largest {
        let message = Message::new("file-too-large").with("path", path.display());
        return Err(Failure::other(message.with("most", largest_mib)));
    }
    Ok(bytes)
}

/// What the export of any release has. Reading it also shows that the JSON is whole.
#[derive(Deserialize)]
struct Whole {
    format: String,
    #[serde(rename = "games")]
    _games: Vec<IgnoredAny>,
}

pub fn export(session: &Session, file: Option<&Path>) -> Outcome {
    let table = session.table()?;
    let request = session.client.request(Method::GET, &table.path("/export"));
    let Reply { value: Whole { format, .. }, json } =
        session.client.ask(request.timeout(LONG_PATIENCE))?;
    if format != FORMAT {
        return Err(session.client.stranger(format));
    }
    let Some(path) = file.filter(|path| *path != "-") else {
        terminal::print_json(&json);
        return Ok(());
    };
    // An older export is not spoilt by a new one that fails half-way. Devices and links stay as they are.
    let is_device = path.starts_with("/dev") || path.starts_with("/proc");
    if let Some(old) = path.canonicalize().ok().filter(|old| old.is_file() && !is_device) {
        home::replace(&old, json.as_bytes())?;
    } else {
        fs::write(path, &json).map_err(|why| Failure::writing(path, &why))?;
    }
    session
        .tell(Message::new("exported").with("table", table.label()).with("path", path.display()));
    Ok(())
}

/// Into the table that `--table` names, or else as a new one.
pub fn import(session: &mut Session, path: &Path, keep: Option<Keep>) -> Outcome {
    if keep.is_some() && session.options.table.is_none() {
        return Err(Failure::usage(Message::new("keep-needs-table")));
    }
    let bytes = read_input(path, LARGEST_IMPORT_MIB)?;
    let with_file = |request: RequestBuilder| {
        request.header(CONTENT_TYPE, "application/json").timeout(LONG_PATIENCE).body(bytes)
    };
    let refused = |failure: Failure| {
        if failure.exit != Exit::Usage {
            return failure;
        }
        // A faulty file is no fault in the command line.
        let failure = Failure { exit: Exit::Other, ..failure };
        failure.then(Message::new("not-imported").with("path", path.display()))
    };
    if session.options.table.is_some() {
        let request = session.client.request(Method::POST, &session.table()?.path("/import"));
        return add_games(session, with_file(request.query(&[("keep", keep)]))).map_err(refused);
    }
    let reply = tables::found(session, "/v1/tables/import", with_file).map_err(refused)?;
    session
        .print(&reply, |_| terminal::print(Message::new("imported").with("path", path.display())));
    session.meet_players()?;
    tables::announce(session, session.table()?)
}

fn add_games(session: &Session, request: RequestBuilder) -> Outcome {
    let reply: Reply<AddedGames> = session.client.ask(request)?;
    session.print(&reply, |added| terminal::print(&added.text));
    if !reply.value.differing.is_empty() {
        session.tell(Message::new("choose-copy"));
    }
    Ok(())
}
