//! A whole table out to a file, and in from one.

use std::fs;
use std::path::Path;

use kortbord_core::api::Keep;

use super::connection::Connection;
use super::{input, tables};
use crate::error::{Error, Exit, Result};
use crate::home::replace_file;
use crate::show::{Output, terminal};
use crate::text::Message;

const LARGEST_IMPORT_MIB: u64 = 64;

pub fn export(connection: &Connection, out: Output, file: Option<&Path>) -> Result {
    let table = connection.table()?;
    let json = connection.client.export(&table.id)?;
    let Some(path) = file.filter(|path| *path != "-") else {
        terminal::print_json(&json);
        return Ok(());
    };
    // An older export is not spoilt by a new one that fails half-way. Devices and links stay as they are.
    let is_device = path.starts_with("/dev") || path.starts_with("/proc");
    if let Some(old) = path.canonicalize().ok().filter(|old| old.is_file() && !is_device) {
        replace_file(&old, json.as_bytes())?;
    } else {
        fs::write(path, &json).map_err(|why| Error::writing(path, &why))?;
    }
    out.tell(Message::new("exported").with("table", table.label()).with("path", path.display()));
    Ok(())
}

/// Into the table that `--table` names, or else as a new one.
pub fn import(connection: &mut Connection, out: Output, path: &Path, keep: Option<Keep>) -> Result {
    if keep.is_some() && !connection.is_table_named {
        return Err(Error::usage(Message::new("keep-needs-table")));
    }
    let file = input::read(path, LARGEST_IMPORT_MIB)?;
    let refused = |error: Error| {
        if error.exit != Exit::Usage {
            return error;
        }
        // A faulty file is no fault in the command line.
        let error = Error { exit: Exit::Other, ..error };
        error.then(Message::new("not-imported").with("path", path.display()))
    };
    if connection.is_table_named {
        let table = &connection.table()?.id;
        let reply = connection.client.import_games(table, file, keep).map_err(refused)?;
        out.print(&reply, |added| terminal::print(&added.text));
        if !reply.value.differing.is_empty() {
            out.tell(Message::new("choose-copy"));
        }
        return Ok(());
    }
    let reply = tables::found(connection, |client| client.import_table(file)).map_err(refused)?;
    out.print(&reply, |_| terminal::print(Message::new("imported").with("path", path.display())));
    connection.meet_players()?;
    tables::announce(connection, out, connection.table()?);
    Ok(())
}
