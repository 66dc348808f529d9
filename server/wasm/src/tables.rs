//! Questions about names, and about several games at once.

use kortbord_core::api::{AllTime, GameSummary, NameList, Rename, TableName};
use kortbord_core::failure::{Failure, Limit};
use kortbord_core::id::{Id, Token};
use kortbord_core::limits::MAX_TABLE_BYTES;
use kortbord_core::table::{self, LoggedGame, Usage, export_game, moment};
use kortbord_core::view::{self, AllTimeSum};
use serde::{Deserialize, Serialize};

use crate::games::{Games, Weighed};
use crate::{Reply, json};

/// A table's games, oldest first.
#[derive(Deserialize)]
pub struct Table {
    name: Option<String>,
    games: Vec<Id>,
}

impl Games {
    fn all(&self, ids: &[Id]) -> Result<Vec<&LoggedGame>, Failure> {
        ids.iter().map(|&id| self.get(id)).collect()
    }
}

pub fn export(games: &Games, Table { name, games: ids }: Table) -> Reply {
    let exported =
        games.all(&ids)?.into_iter().map(|it| export_game(&it.game.to_record(), &it.log));
    json(&table::export(name, exported.collect()))
}

/// The games of a file, once the referee has heard them. The page gives them their ids.
pub fn import(file: &[u8]) -> Reply {
    #[derive(Serialize)]
    struct Imported {
        name: Option<String>,
        games: Vec<Weighed>,
    }

    if file.len() > MAX_TABLE_BYTES {
        return Err(Failure::TooLarge(Limit::Import));
    }
    let (unnamed, mut games) = (Token([0; 10]), Vec::new());
    let keep = |logged: LoggedGame| games.push(Weighed::of(&logged.game, &logged));
    let name = table::import(table::read_export(file)?, unnamed, || unnamed, keep)?.name;
    json(&Imported { name, games })
}

pub fn history(games: &Games, table: Table) -> Reply {
    #[derive(Serialize)]
    struct History {
        games: Vec<GameSummary>,
        all_time: AllTime,
    }

    let (mut sum, mut summaries) = (AllTimeSum::default(), Vec::new());
    for LoggedGame { game, .. } in games.all(&table.games)?.into_iter().rev() {
        let listed = game.listed();
        sum.add(&listed);
        summaries.push(view::game_summary(&listed, game.refereed.seq()));
    }
    json(&History { games: summaries, all_time: sum.finish() })
}

#[derive(Deserialize)]
pub struct Renaming {
    games: Vec<Id>,
    rename: Rename,
    /// The time of any join.
    at: String,
}

/// The games that a rename would change, each with its id.
pub fn rename(games: &Games, Renaming { games: ids, rename, at }: Renaming) -> Reply {
    let games = games.all(&ids)?;
    let weight = Usage::EMPTY.weight + games.iter().map(|it| it.game.weight()).sum::<usize>();
    let usage = Usage { games: games.len() as u32, weight };
    let changed = table::rename_in(&games, rename, moment("at", &at)?, usage)?.1;
    json(&Vec::from_iter(changed.iter().map(|it| (it.game.origin.id, Weighed::of(&it.game, it)))))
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
