//! Making a table and naming it, and telling which names are the same.

use kortbord_rules::name;

use super::{Outcome, TableState, Write};
use crate::api::{NameKeys, NameList};
use crate::failure::{Failure, Fault};
use crate::limits::{MAX_NAMES_COMPARED, MAX_TABLE_NAME_LENGTH};
use crate::records::TableInfo;
use crate::state::Usage;

pub fn create(name: Option<&str>) -> Result<Outcome<()>, Failure> {
    let writes = vec![Write::Info(TableInfo { name: table_name(name)?, ..TableInfo::default() })];
    Ok(Outcome { writes, usage: Some(Usage::EMPTY), ..Outcome::of(()) })
}

/// Gives the name as it is kept.
pub fn rename_table(
    table: &dyn TableState,
    name: Option<&str>,
) -> Result<Outcome<Option<String>>, Failure> {
    let name = table_name(name)?;
    let writes = vec![Write::Info(TableInfo { name: name.clone(), ..table.info()? })];
    Ok(Outcome { writes, ..Outcome::of(name) })
}

/// A table's name as it is kept. An empty one is none.
pub fn table_name(text: Option<&str>) -> Result<Option<String>, Failure> {
    let text = text.unwrap_or_default();
    if !name::is_short_line(text, MAX_TABLE_NAME_LENGTH) {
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
