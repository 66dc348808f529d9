//! Questions about names, and about several games at once.

use kortbord_core::api::{GameSummary, GuestChange, NameList, Rename};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::id::{Id, Token};
use kortbord_core::limits::MAX_TABLE_BYTES;
use kortbord_core::table::{self, Adding, Imported, LoggedGame, export_game, moment, usage_of};
use kortbord_core::view;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, language, read, write};
use crate::games::{Weighed, games};

/// A table as the phone holds it.
#[derive(Deserialize, Tsify)]
pub struct HeldTable {
    #[serde(default)]
    name: Option<String>,
    /// Oldest first.
    games: Vec<Id>,
    #[serde(default)]
    guests: Vec<String>,
    /// How many games it has numbered.
    #[serde(default)]
    started: u32,
}

/// Games for the page to keep, and what else changes with them.
#[derive(Default, Serialize, Tsify)]
pub struct Changes {
    name: Option<String>,
    guests: Vec<String>,
    /// Each with its id, or with zeros if it is new and the page must give it one.
    games: Vec<(Id, Weighed)>,
    text: String,
}

impl Changes {
    fn keep(&mut self, logged: &LoggedGame) {
        self.games.push((logged.game.origin.id, Weighed::of(&logged.game, logged)));
    }
}

/// The text of the table's file.
#[wasm_bindgen(js_name = exportTable)]
pub fn export(table: Ts<HeldTable>) -> Result<String, Refused> {
    let (HeldTable { name, games: ids, guests, .. }, games) = (read(table)?, games());
    let exported =
        games.all(&ids)?.into_iter().map(|it| export_game(&it.game.to_record(), &it.log));
    let file = table::export(name, guests, exported.collect());
    Ok(serde_json::to_string(&file).expect("it is plain data"))
}

/// The games of a file, once the referee has heard them.
#[wasm_bindgen(js_name = importTable)]
pub fn import(file: &[u8]) -> Reply<Changes> {
    let mut changes = Changes::default();
    let Imported { name, guests, .. } = hear_file(file, &mut |logged| changes.keep(&logged))?;
    Ok(write(&Changes { name, guests, ..changes }))
}

/// Those of a file's games that a table lacks.
#[wasm_bindgen(js_name = addGames)]
pub fn add(table: Ts<HeldTable>, file: &[u8]) -> Reply<Changes> {
    let (table, games) = (read(table)?, games());
    let known = games.all(&table.games)?;
    let records = known.iter().map(|it| it.game.to_record()).collect();
    let mut adding = Adding::new(records, usage_of(known.iter().copied()), table.started);
    let read_log = |number| {
        let game = known.iter().find(|it| it.game.origin.number == number);
        Ok(game.ok_or(Failure::NotFound)?.log.clone())
    };
    let (mut changes, mut heard) = (Changes::default(), Vec::new());
    let imported = hear_file(file, &mut |logged| heard.push(logged))?;
    for logged in heard {
        adding.take(logged, &read_log)?.iter().for_each(|new| changes.keep(new));
    }
    let guests = adding.guests(&table.guests, imported.guests)?;
    Ok(write(&Changes { guests, text: adding.reply(language()).text, ..changes }))
}

fn hear_file(file: &[u8], keep: &mut dyn FnMut(LoggedGame)) -> Result<Imported, Failure> {
    if file.len() > MAX_TABLE_BYTES {
        return Err(Failure::TooLarge(Limit::Import));
    }
    let unnamed = Token([0; 10]);
    table::import(table::read_export(file)?, unnamed, || unnamed, keep)
}

/// A summary of each game, newest first.
#[derive(Serialize, Tsify)]
pub struct Summaries(Vec<GameSummary>);

#[wasm_bindgen]
pub fn history(table: Ts<HeldTable>) -> Reply<Summaries> {
    let summary = |it: &LoggedGame| view::game_summary(&it.game.listed(), it.game.refereed.seq());
    let summaries = games().all(&read(table)?.games)?.into_iter().rev().map(summary).collect();
    Ok(write(&Summaries(summaries)))
}

/// The guests, with `player` hidden or shown.
#[wasm_bindgen(js_name = withGuest)]
pub fn with_guest(
    guests: Vec<String>,
    player: String,
    guest: bool,
) -> Result<Vec<String>, Refused> {
    Ok(table::with_guest(&guests, &GuestChange { player, guest })?)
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
    let (table, games) = (read(table)?, games());
    let games = games.all(&table.games)?;
    let mut changes = Changes { guests: table.guests, ..Changes::default() };
    let (at, usage) = (moment("at", at)?, usage_of(games.iter().copied()));
    let changed =
        table::rename_in(&games, &mut changes.guests, Rename { from, to, join }, at, usage)?.1;
    changed.iter().for_each(|game| changes.keep(game));
    Ok(write(&changes))
}

#[derive(Deserialize, Tsify)]
pub struct Respelling {
    game: Id,
    /// The server's names for the players that both know of.
    names: Vec<String>,
}

/// A game under the names that the server now has for its players.
#[wasm_bindgen]
pub fn respell(question: Ts<Respelling>) -> Reply<Weighed> {
    let (Respelling { game, names }, games) = (read(question)?, games());
    let logged = games.get(game)?;
    let roster = logged.game.refereed.roster().starting_with(&names);
    Ok(write(&Weighed::of(&logged.game.with_roster(roster), logged)))
}

#[wasm_bindgen(js_name = tableName)]
pub fn table_name(typed: Option<String>) -> Result<Option<String>, Refused> {
    Ok(table::table_name(typed)?)
}

/// Equal keys mean the same player.
#[wasm_bindgen(js_name = nameKeys)]
pub fn name_keys(names: Vec<String>) -> Result<Vec<String>, Refused> {
    Ok(table::name_keys(&NameList { names })?.keys)
}
