//! Questions about names, and about several games at once.

use kortbord_core::api::{GuestChange, NameList, Rename, TableName};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::id::{Id, Token};
use kortbord_core::language::Language;
use kortbord_core::limits::MAX_TABLE_BYTES;
use kortbord_core::table::{self, Adding, Imported, LoggedGame, export_game, moment, usage_of};
use kortbord_core::view;
use serde::{Deserialize, Serialize};

use crate::games::{Games, Weighed};
use crate::{Reply, json, read};

/// A table's games, oldest first.
#[derive(Deserialize)]
pub struct Table {
    name: Option<String>,
    games: Vec<Id>,
    #[serde(default)]
    guests: Vec<String>,
    /// How many games it has numbered.
    #[serde(default)]
    started: u32,
}

/// Games for the page to keep, and what else changes with them.
#[derive(Default, Serialize)]
struct Changes {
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

impl Games {
    fn all(&self, ids: &[Id]) -> Result<Vec<&LoggedGame>, Failure> {
        ids.iter().map(|&id| self.get(id)).collect()
    }
}

pub fn export(games: &Games, Table { name, games: ids, guests, .. }: Table) -> Reply {
    let exported =
        games.all(&ids)?.into_iter().map(|it| export_game(&it.game.to_record(), &it.log));
    json(&table::export(name, guests, exported.collect()))
}

/// The games of a file, once the referee has heard them.
pub fn import(file: &[u8]) -> Reply {
    let mut changes = Changes::default();
    let Imported { name, guests, .. } = hear_file(file, &mut |logged| changes.keep(&logged))?;
    json(&Changes { name, guests, ..changes })
}

/// Those of a file's games that a table lacks. The question is the [`Table`] on a line, and then the file.
pub fn add(games: &Games, question: &[u8], language: Language) -> Reply {
    let mut parts = question.splitn(2, |&byte| byte == b'\n');
    let table: Table = read(parts.next().unwrap_or_default())?;
    let known = games.all(&table.games)?;
    let records = known.iter().map(|it| it.game.to_record()).collect();
    let mut adding = Adding::new(records, usage_of(known.iter().copied()), table.started);
    let read_log = |number| {
        let game = known.iter().find(|it| it.game.origin.number == number);
        Ok(game.ok_or(Failure::NotFound)?.log.clone())
    };
    let (mut changes, mut heard) = (Changes::default(), Vec::new());
    let imported = hear_file(parts.next().unwrap_or_default(), &mut |logged| heard.push(logged))?;
    for logged in heard {
        adding.take(logged, &read_log)?.iter().for_each(|new| changes.keep(new));
    }
    let guests = adding.guests(&table.guests, imported.guests)?;
    json(&Changes { guests, text: adding.reply(language).text, ..changes })
}

fn hear_file(file: &[u8], keep: &mut dyn FnMut(LoggedGame)) -> Result<Imported, Failure> {
    if file.len() > MAX_TABLE_BYTES {
        return Err(Failure::TooLarge(Limit::Import));
    }
    let unnamed = Token([0; 10]);
    table::import(table::read_export(file)?, unnamed, || unnamed, keep)
}

/// A summary of each game, newest first.
pub fn history(games: &Games, table: Table) -> Reply {
    let summary = |it: &LoggedGame| view::game_summary(&it.game.listed(), it.game.refereed.seq());
    json(&Vec::from_iter(games.all(&table.games)?.into_iter().rev().map(summary)))
}

#[derive(Deserialize)]
pub struct Hiding {
    guests: Vec<String>,
    change: GuestChange,
}

pub fn guest(Hiding { guests, change }: Hiding) -> Reply {
    json(&table::with_guest(&guests, &change)?)
}

#[derive(Deserialize)]
pub struct Renaming {
    table: Table,
    rename: Rename,
    /// The time of any join.
    at: String,
}

pub fn rename(games: &Games, Renaming { table, rename, at }: Renaming) -> Reply {
    let games = games.all(&table.games)?;
    let mut changes = Changes { guests: table.guests, ..Changes::default() };
    let at = moment("at", &at)?;
    let usage = usage_of(games.iter().copied());
    let changed = table::rename_in(&games, &mut changes.guests, rename, at, usage)?.1;
    changed.iter().for_each(|game| changes.keep(game));
    json(&changes)
}

#[derive(Deserialize)]
pub struct Respelling {
    game: Id,
    /// The server's names for the players that both know of.
    names: Vec<String>,
}

/// A game under the names that the server now has for its players.
pub fn respell(games: &Games, Respelling { game, names }: Respelling) -> Reply {
    let logged = games.get(game)?;
    let roster = logged.game.refereed.roster().starting_with(&names);
    json(&Weighed::of(&logged.game.with_roster(roster), logged))
}

pub fn name(TableName { name }: TableName) -> Reply {
    json(&table::table_name(name)?)
}

pub fn name_keys(names: NameList) -> Reply {
    json(&table::name_keys(&names)?)
}
