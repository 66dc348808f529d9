//! The name of a table, and of its players.

use kortbord_rules::name;

use crate::api::{NameKeys, NameList};
use crate::failure::{Failure, Fault};
use crate::limits::{MAX_NAMES_COMPARED, MAX_TABLE_NAME_LENGTH};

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
