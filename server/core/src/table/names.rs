//! The name of a table, and of its players.

use kortbord_rules::name;

use crate::api::{NameKeys, NameList, Rename, Renamed};
use crate::failure::{Failure, Fault};
use crate::id::Id;
use crate::limits::{MAX_NAMES_COMPARED, MAX_TABLE_NAME_LENGTH};
use crate::records::GameRecord;

/// A table's name as it is kept. An empty one is none.
pub fn table_name(text: Option<String>) -> Result<Option<String>, Failure> {
    let text = text.unwrap_or_default();
    if !name::is_short_line(&text, MAX_TABLE_NAME_LENGTH) {
        return Err(Failure::in_field("name", Fault::TableName));
    }
    Ok(Some(text.trim().to_owned()).filter(|name| !name.is_empty()))
}

pub fn name_keys(NameList { names }: &NameList) -> Result<NameKeys, Failure> {
    if !(1..=MAX_NAMES_COMPARED).contains(&names.len()) {
        return Err(Failure::in_field(
            "names",
            Fault::Range { least: 1, most: MAX_NAMES_COMPARED as u32 },
        ));
    }
    Ok(NameKeys { keys: names.iter().map(|text| name::key(text)).collect() })
}

/// Renames a player in all of a table's `games` or in none, and gives those that changed.
pub fn rename(
    games: impl IntoIterator<Item = (Id, GameRecord)>,
    Rename { from, to }: Rename,
) -> Result<(Renamed, Vec<(Id, GameRecord)>), Failure> {
    let mut changed = Vec::new();
    for (id, record) in games {
        if record.roster.has(&from) {
            changed.push((id, GameRecord { roster: record.roster.renamed(&from, &to)?, ..record }));
        }
    }
    if changed.is_empty() {
        return Err(Failure::Stranger(from));
    }
    let (from, to) = (from.trim().to_owned(), to.trim().to_owned());
    Ok((Renamed { from, to, games: changed.len() as u32 }, changed))
}
