//! The games that the page has told the module of, and a table made of some of them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use kortbord_core::failure::{Failure, Fault};
use kortbord_core::id::{Id, Token};
use kortbord_core::records::TableInfo;
use kortbord_core::state::{LoggedGame, Usage};
use kortbord_core::table::MemoryTable;
use serde::Deserialize;
use tsify::Tsify;

use crate::summaries::{self, Laid};

/// The page gives the real ids.
pub const UNNAMED: Id = Token([0; 10]);

pub struct HeldGames(BTreeMap<[u8; 10], Arc<LoggedGame>>);

pub fn games() -> MutexGuard<'static, HeldGames> {
    static GAMES: Mutex<HeldGames> = Mutex::new(HeldGames(BTreeMap::new()));
    GAMES.lock().expect("a panic ends the instance")
}

impl HeldGames {
    pub fn get(&self, id: Id) -> Result<&Arc<LoggedGame>, Failure> {
        self.0.get(&id.0).ok_or(Failure::NotFound)
    }

    pub fn get_mut(&mut self, id: Id) -> Result<&mut LoggedGame, Failure> {
        self.0.get_mut(&id.0).map(Arc::make_mut).ok_or(Failure::NotFound)
    }

    pub fn hold(&mut self, game: LoggedGame) {
        self.0.insert(game.game.origin.id.0, Arc::new(game));
    }
}

/// A table as the phone holds it.
#[derive(Default, Deserialize, Tsify)]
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
    /// As an earlier answer gave them.
    #[serde(default)]
    papers: Option<String>,
    /// One for each game. The rest of the table is then that of the summaries.
    #[serde(default)]
    laid: Option<Vec<Laid>>,
}

impl HeldTable {
    fn logged(&self) -> Result<Vec<Arc<LoggedGame>>, Failure> {
        let held = games();
        self.games.iter().map(|&id| held.get(id).cloned()).collect()
    }

    pub fn load(self) -> Result<MemoryTable, Failure> {
        let (games, HeldTable { name, guests, started, papers, laid, .. }) = (self.logged()?, self);
        if let Some(laid) = laid {
            return summaries::under(&games, &laid);
        }
        let mut table = MemoryTable::new(games.first().map_or(UNNAMED, |it| it.game.origin.table));
        (table.info, table.games) = (TableInfo { name, guests, games_started: started }, games);
        if let Some(papers) = papers {
            table.papers = serde_json::from_str(&papers).map_err(|_| Fault::Unreadable)?;
        }
        Ok(table)
    }

    /// With every game's log, or not at all.
    pub fn load_whole(self) -> Result<MemoryTable, Failure> {
        let Some(laid) = &self.laid else { return self.load() };
        let mut table = summaries::whole(&self.logged()?, laid)?;
        table.info.name = self.name;
        Ok(table)
    }
}

/// What the rest of a game's table holds, for its limits.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
pub struct Others {
    games: u32,
    weight: usize,
}

impl Others {
    pub fn usage(self) -> Usage {
        Usage { games: self.games, weight: Usage::EMPTY.weight + self.weight }
    }

    /// Their table, with only this game at hand.
    pub fn with(self, game: Id) -> Result<MemoryTable, Failure> {
        let mut table = HeldTable { games: vec![game], ..HeldTable::default() }.load()?;
        table.others = self.usage();
        Ok(table)
    }
}
