//! Questions about names, and about several games at once.

use jiff::civil::DateTime;
use kortbord_core::api::{
    AddedGames, GameList, GameOrder, GuestChange, Keep, NameList, Rename, Renamed, SheetTerms,
};
use kortbord_core::id::{Id, Token};
use kortbord_core::notation::{self, ListedNames};
use kortbord_core::old_sheet;
use kortbord_core::records::utc_day;
use kortbord_core::state::moment;
use kortbord_core::table::{self, ExportFile, MemoryTable, Start};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, language, read, text, write};
use crate::changes::{Changes, change};
use crate::held::{HeldTable, UNNAMED};

/// Ids that tell a file's games apart. A random one is never so low.
fn stand_in_ids() -> impl FnMut() -> Id {
    let mut count = 0u32;
    move || {
        let Token(mut bytes) = UNNAMED;
        count += 1;
        bytes[6..].copy_from_slice(&count.to_be_bytes());
        Token(bytes)
    }
}

/// The text of the table's file.
#[wasm_bindgen(js_name = exportTable)]
pub fn export(table: Ts<HeldTable>) -> Result<String, Refused> {
    Ok(text(ExportFile::whole(&read(table)?.load_whole()?)?))
}

/// Whether the phone has all that the table's file needs.
#[wasm_bindgen(js_name = isWhole)]
pub fn is_whole(table: Ts<HeldTable>) -> Result<bool, Refused> {
    Ok(read(table)?.load_whole().is_ok())
}

/// The games of a file, once the referee has heard them.
#[wasm_bindgen(js_name = importTable)]
pub fn import(file: &[u8]) -> Reply<Changes> {
    let outcome = table::import(table::read_export(file)?, UNNAMED, &mut stand_in_ids())?;
    Ok(write(&Changes::of(MemoryTable::new(UNNAMED), outcome.writes)))
}

#[derive(Serialize, Tsify)]
pub struct Brought(Changes, AddedGames);

/// Which copy counts, of a game that has parted between the table and a file.
#[derive(Deserialize, Tsify)]
pub struct Kept(#[tsify(type = "\"table\" | \"file\" | null")] Option<Keep>);

#[wasm_bindgen(js_name = addGames)]
pub fn add(table: Ts<HeldTable>, file: &[u8], keep: Ts<Kept>) -> Reply<Brought> {
    let (export, Kept(keep)) = (table::read_export(file)?, read(keep)?);
    let (changes, reply) = change(table, |table| {
        table::add_games(table, export, keep, &mut stand_in_ids(), language())
    })?;
    Ok(write(&Brought(changes, reply)))
}

/// Whether a file that starts so is to be read as an export, and not as a spreadsheet.
#[wasm_bindgen(js_name = mayBeExport)]
pub fn may_be_export(start: &[u8]) -> bool {
    table::may_be_export(start)
}

#[derive(Deserialize, Tsify)]
pub struct SheetQuestion {
    #[tsify(type = "NonNullable<operations[\"add_games\"][\"parameters\"][\"query\"]>")]
    terms: SheetTerms,
    dry_run: bool,
    at: String,
    /// On the phone's clock.
    now: String,
}

#[wasm_bindgen(js_name = addSheet)]
pub fn add_sheet(table: Ts<HeldTable>, file: &[u8], question: Ts<SheetQuestion>) -> Reply<Brought> {
    let SheetQuestion { terms, dry_run, at, now } = read(question)?;
    let at = moment("at", &at)?;
    let today = now.parse::<DateTime>().map_or(utc_day(at), DateTime::date);
    let start = Start { id: stand_in_ids()(), at, today, idempotency: None, is_kept: false };
    let (changes, reply) = change(table, |table| {
        let added = old_sheet::add(table, (file, &terms), start, language())?;
        Ok(if dry_run { table::as_dry_run(added, language()) } else { added })
    })?;
    Ok(write(&Brought(changes, reply)))
}

#[derive(Serialize, Tsify)]
pub struct ShownGames(GameList);

/// The games that were played last.
#[wasm_bindgen]
pub fn history(table: Ts<HeldTable>, limit: u32) -> Reply<ShownGames> {
    let games = table::game_list(&read(table)?.load()?, GameOrder::PlayedOn, None, limit)?;
    Ok(write(&ShownGames(games)))
}

/// The guests, with `player` hidden or shown.
#[wasm_bindgen(js_name = setGuest)]
pub fn set_guest(
    table: Ts<HeldTable>,
    player: String,
    guest: bool,
) -> Result<Vec<String>, Refused> {
    Ok(table::set_guest(&read(table)?.load()?, &GuestChange { player, guest })?.reply.guests)
}

#[derive(Serialize, Tsify)]
pub struct Respelled(Changes, Renamed);

/// `at` is the time of any join.
#[wasm_bindgen]
pub fn rename(
    table: Ts<HeldTable>,
    from: String,
    to: String,
    join: bool,
    at: &str,
) -> Reply<Respelled> {
    let (rename, at) = (Rename { from, to, join }, moment("at", at)?);
    let (changes, reply) = change(table, |table| table::rename_player(table, &rename, at))?;
    Ok(write(&Respelled(changes, reply)))
}

#[wasm_bindgen(js_name = tableName)]
pub fn table_name(typed: Option<String>) -> Result<Option<String>, Refused> {
    Ok(table::table_name(typed.as_deref())?)
}

/// Equal keys mean the same player.
#[wasm_bindgen(js_name = nameKeys)]
pub fn name_keys(names: Vec<String>) -> Result<Vec<String>, Refused> {
    Ok(table::name_keys(&NameList { names })?.keys)
}

/// The names in one field: a single one, or a list such as `Anna Berg, Bo och Cia`.
#[wasm_bindgen(js_name = listedNames)]
pub fn listed_names(typed: String) -> Vec<String> {
    match notation::listed_names(&[typed], &|_| false) {
        ListedNames::Clear(names) | ListedNames::Either { grouped: names, .. } => names,
    }
}
