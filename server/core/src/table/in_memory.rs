//! A whole table in memory, for whoever has no store of their own to look things up in.

use jiff::Timestamp;
use kortbord_rules::Call;

use super::{Imported, rename_in};
use crate::api::{Export, NewGame, Rename, Renamed};
use crate::failure::Failure;
use crate::id::Id;
use crate::state::{LoggedGame, Origin, Submission, TableGame, usage_of};

/// A step that fails leaves it as it was.
#[derive(Clone, Debug)]
pub struct Table {
    id: Id,
    name: Option<String>,
    guests: Vec<String>,
    /// Deleted games count too, so that no number is given twice.
    games_started: u32,
    games: Vec<LoggedGame>,
}

impl Table {
    pub fn new(id: Id, name: Option<String>) -> Result<Table, Failure> {
        let name = super::table_name(name)?;
        Ok(Table { id, name, guests: Vec::new(), games_started: 0, games: Vec::new() })
    }

    /// `new_id` is asked for each game's id.
    pub fn import(export: Export, id: Id, new_id: impl FnMut() -> Id) -> Result<Table, Failure> {
        let mut games = Vec::new();
        let Imported { name, guests, usage } =
            super::import(export, id, new_id, |game| games.push(game))?;
        Ok(Table { id, name, guests, games_started: usage.games, games })
    }

    pub fn export(&self) -> Export {
        let games =
            self.games.iter().map(|it| crate::state::export_game(&it.game.to_record(), &it.log));
        super::export(self.name.clone(), self.guests.clone(), games.collect())
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn set_name(&mut self, name: Option<String>) -> Result<(), Failure> {
        self.name = super::table_name(name)?;
        Ok(())
    }

    /// Oldest first.
    pub fn games(&self) -> &[LoggedGame] {
        &self.games
    }

    pub fn game(&self, id: Id) -> Result<&LoggedGame, Failure> {
        Ok(&self.games[self.position(id)?])
    }

    pub fn start_game(&mut self, id: Id, new: &NewGame, at: Timestamp) -> Result<(), Failure> {
        let origin = Origin { table: self.id, id, number: self.games_started + 1, created_at: at };
        let (game, _) = TableGame::start(origin, new, usage_of(&self.games))?;
        self.games_started = origin.number;
        self.games.push(LoggedGame { game, log: Vec::new() });
        Ok(())
    }

    pub fn record(
        &mut self,
        id: Id,
        request: &Submission,
        at: Timestamp,
    ) -> Result<Vec<Call>, Failure> {
        let (position, usage) = (self.position(id)?, usage_of(&self.games));
        let LoggedGame { game, log } = &mut self.games[position];
        let accepted = game.record(request, at, usage)?;
        *game = accepted.game;
        log.extend(accepted.entries);
        Ok(accepted.calls)
    }

    pub fn rename_player(&mut self, rename: Rename, at: Timestamp) -> Result<Renamed, Failure> {
        let (games, usage) = (Vec::from_iter(&self.games), usage_of(&self.games));
        let (renamed, changed) = rename_in(&games, &mut self.guests, rename, at, usage)?;
        for game in changed {
            let position = self.position(game.game.origin.id)?;
            self.games[position] = game;
        }
        Ok(renamed)
    }

    pub fn delete_game(&mut self, id: Id) -> Result<(), Failure> {
        self.games.remove(self.position(id)?);
        Ok(())
    }

    fn position(&self, id: Id) -> Result<usize, Failure> {
        self.games.iter().position(|it| it.game.origin.id == id).ok_or(Failure::NotFound)
    }
}
