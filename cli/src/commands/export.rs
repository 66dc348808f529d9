//! A whole table out to a file.

use std::fs;
use std::path::Path;

use super::connection::Connection;
use crate::error::{Error, Result};
use crate::home::replace_file;
use crate::show::{Output, terminal};
use crate::text::Message;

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
