//! A whole table as one file.

use crate::api::{Export, ExportedGame};

/// The `format` of an export, in every release.
pub const FORMAT: &str = "kortbord-table";
pub(super) const VERSION: u32 = 2;

/// `games` come oldest first.
pub fn export(name: Option<String>, guests: Vec<String>, games: Vec<ExportedGame>) -> Export {
    Export { format: FORMAT.to_owned(), version: VERSION, name, guests, games }
}
