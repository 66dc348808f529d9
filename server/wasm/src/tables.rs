//! Questions about names, and about several games at once.

use std::collections::HashSet;

use kortbord_core::api::{AddedGames, GameSummary, GuestChange, Keep, NameList, Rename};
use kortbord_core::id::{Id, Token};
use kortbord_core::state::moment;
use kortbord_core::table::{self, ExportFile, MemoryTable, Outcome, Write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, language, read, text, write};
use crate::games::Weighed;
use crate::held::{HeldTable, UNNAMED};

/// Games for the page to keep, and what else changes with them.
#[derive(Serialize, Tsify)]
pub struct Changes {
    name: Option<String>,
    guests: Vec<String>,
    /// Each with its id, or with one that no game has if it is new. The page gives it a real one.
    games: Vec<(Id, Weighed)>,
}

/// Gives what the page must store of `outcome`, and its reply.
fn keep<T>(mut table: MemoryTable, outcome: Outcome<T>) -> (Changes, T) {
    let changed: HashSet<Id> = outcome.writes.iter().filter_map(Write::game).collect();
    let reply = table.keep(outcome);
    let games = table.games.iter().filter(|it| changed.contains(&it.game.origin.id));
    let games = games.map(|it| (it.game.origin.id, Weighed::of(&it.game, &it.log))).collect();
    (Changes { name: table.info.name, guests: table.info.guests, games }, reply)
}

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
    Ok(text(ExportFile::whole(&read(table)?.load()?)?))
}

/// The games of a file, once the referee has heard them.
#[wasm_bindgen(js_name = importTable)]
pub fn import(file: &[u8]) -> Reply<Changes> {
    let outcome = table::import(table::read_export(file)?, UNNAMED, &mut stand_in_ids())?;
    Ok(write(&keep(MemoryTable::new(UNNAMED), outcome).0))
}

/// What bringing a file's games in comes to.
#[derive(Serialize, Tsify)]
pub struct Brought {
    changes: Changes,
    reply: AddedGames,
}

#[derive(Deserialize, Tsify)]
pub struct Bring {
    table: HeldTable,
    #[serde(default)]
    #[tsify(type = "\"table\" | \"file\"")]
    keep: Option<Keep>,
}

#[wasm_bindgen(js_name = addGames)]
pub fn add(question: Ts<Bring>, file: &[u8]) -> Reply<Brought> {
    let asked = read(question)?;
    let (table, export) = (asked.table.load()?, table::read_export(file)?);
    let outcome = table::add_games(&table, export, asked.keep, &mut stand_in_ids(), language())?;
    let (changes, reply) = keep(table, outcome);
    Ok(write(&Brought { changes, reply }))
}

/// A summary of each game, newest first.
#[derive(Serialize, Tsify)]
pub struct Summaries(Vec<GameSummary>);

#[wasm_bindgen]
pub fn history(table: Ts<HeldTable>) -> Reply<Summaries> {
    Ok(write(&Summaries(table::game_list(&read(table)?.load()?, None, u32::MAX)?.games)))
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

/// `at` is the time of any join.
#[wasm_bindgen]
pub fn rename(
    table: Ts<HeldTable>,
    from: String,
    to: String,
    join: bool,
    at: &str,
) -> Reply<Changes> {
    let table = read(table)?.load()?;
    let outcome = table::rename_player(&table, &Rename { from, to, join }, moment("at", at)?)?;
    Ok(write(&keep(table, outcome).0))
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
