//! A whole table out to a file, and in from one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use reqwest::Method;
use reqwest::header::CONTENT_TYPE;

use super::tables;
use crate::client::LONG_PATIENCE;
use crate::failure::{Exit, Failure, Outcome};
use crate::notation::Message;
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

pub fn export(session: &Session, file: Option<&Path>) -> Outcome {
    let table = session.table()?;
    let request = session.client.request(Method::GET, &table.path("/export"));
    let json = session.client.text(request.timeout(LONG_PATIENCE))?;
    let Some(path) = file.filter(|path| *path != "-") else {
        terminal::print_json(&json);
        return Ok(());
    };
    // An older export is not spoilt by a new one that fails half-way. Devices and links stay as they are.
    if fs::symlink_metadata(path).is_ok_and(|old| old.is_file()) {
        home::replace(path, json.as_bytes())?;
    } else {
        fs::write(path, &json).map_err(|why| Failure::writing(path, &why))?;
    }
    session
        .tell(Message::new("exported").with("table", table.label()).with("path", path.display()));
    Ok(())
}

pub fn import(session: &mut Session, path: &Path) -> Outcome {
    let bytes = read_input(path, LARGEST_IMPORT_MIB)?;
    let sent = tables::found(session, "/v1/tables/import", |request| {
        request.header(CONTENT_TYPE, "application/json").timeout(LONG_PATIENCE).body(bytes)
    });
    let reply = sent.map_err(|failure| {
        if failure.exit != Exit::Usage {
            return failure;
        }
        // A faulty file is no fault in the command line.
        let failure = Failure { exit: Exit::Other, ..failure };
        failure.then(Message::new("not-imported").with("path", path.display()))
    })?;
    session
        .print(&reply, |_| terminal::print(Message::new("imported").with("path", path.display())));
    session.meet_players()?;
    tables::announce(session, session.table()?)
}
