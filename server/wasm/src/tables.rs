//! Questions about names, and about several games at once.

use kortbord_core::api::{AddedGames, GameSummary, GuestChange, Keep, NameList, Rename};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::id::{Id, Token};
use kortbord_core::limits::MAX_TABLE_BYTES;
use kortbord_core::records::ListedGame;
use kortbord_core::state::{LoggedGame, TableGame, export_game, moment, usage_of};
use kortbord_core::table::{self, Added, Adding, Imported};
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
    let (Bring { table, keep }, games) = (read(question)?, games());
    let known = games.all(&table.games)?;
    let listed = known.iter().map(|it| it.game.listed()).collect();
    let mut adding = Adding::new(listed, usage_of(known.iter().copied()), table.started, keep);
    let own_log =
        |number| known.iter().find(|it| it.game.origin.number == number).map(|it| it.log.clone());
    let (mut heard, mut entries) = (Vec::new(), Vec::new());
    let imported = hear_file(file, &mut |logged| heard.push(logged))?;
    for logged in heard {
        entries.extend(adding.take(logged, &|number| own_log(number).ok_or(Failure::NotFound))?);
    }
    let Added { games, guests, reply, .. } =
        adding.finish(&table.guests, &imported.guests, language())?;
    let mut changes = Changes { guests, ..Changes::default() };
    for ListedGame { table, summary, record } in games {
        let mut log = own_log(record.number).unwrap_or_default();
        log.extend(entries.extract_if(.., |it| it.number == record.number).flat_map(|it| it.log));
        changes
            .keep(&LoggedGame { game: TableGame::restore(table, summary.game, record, &log), log });
    }
    Ok(write(&Brought { changes, reply }))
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
