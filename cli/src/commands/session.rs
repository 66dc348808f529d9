//! Which game a command works on, and what one command of a recording leaves for the next.

use kortbord_core::api::{Event, Game, GameSummary};
use kortbord_core::season::{Basis, current_game};

use super::connection::Connection;
use crate::api::{Client, Reply};
use crate::args::{Identity, Options};
use crate::error::{Error, Result};
use crate::home::Intent;
use crate::show::{self, Output, terminal};
use crate::text::Message;

pub struct Session {
    pub connection: Connection,
    pub out: Output,
    pub dry_run: bool,
    /// What `--game` says.
    pub named_game: Option<String>,
    /// The game as it was last read or replied.
    pub game: Option<Game>,
    /// `kort` has no game of its own, and the one that it took may be other people's.
    pub is_guessing: bool,
    /// At the prompt: the game and `seq` that the user had in sight while typing.
    pub in_sight: Option<(String, u32)>,
    /// In a record file: the id of the try at the current line.
    pub attempt: Option<String>,
    /// In a dry run: the events so far, and the number of calls that they make.
    pub rehearsed: (Vec<Event>, usize),
}

impl Session {
    pub fn new(connection: Connection, options: Options, out: Output) -> Session {
        Session {
            connection,
            out,
            dry_run: options.dry_run,
            named_game: options.game,
            game: None,
            is_guessing: false,
            in_sight: None,
            attempt: None,
            rehearsed: Default::default(),
        }
    }

    pub fn client(&self) -> &Client {
        &self.connection.client
    }

    /// False with a game's key.
    pub fn has_whole_table(&self) -> bool {
        self.connection.table.as_ref().is_none_or(|table| table.only_game.is_none())
    }

    pub fn intent(&self, target: &str, command: Identity) -> Intent {
        Intent { target: target.to_owned(), command, attempt: self.attempt.clone() }
    }

    /// The game that `--game` names.
    pub fn find_named_game(&self) -> Result<Option<GameSummary>> {
        self.named_game.as_deref().map(|typed| self.connection.find_game(typed)).transpose()
    }

    /// The id of the game that `--game` or `kort use` names.
    pub fn chosen_game(&self) -> Result<Option<String>> {
        match self.find_named_game()? {
            Some(game) => Ok(Some(game.id)),
            None => Ok(self.connection.table()?.chosen_game.clone()),
        }
    }

    /// The game that is being worked on: the chosen one, unless it is gone, or else the current.
    pub fn own_game(&self) -> Result<Option<GameSummary>> {
        let connection = &self.connection;
        let current = || connection.running_games().map(|it| it.own.or(it.latest));
        match (&self.named_game, &connection.table()?.chosen_game) {
            (Some(_), _) => self.find_named_game(),
            (None, Some(chosen)) => connection.find_game(chosen).map(Some).or_else(|_| current()),
            (None, None) => current(),
        }
    }

    /// The id of the game to work on, if the table has one: the chosen one, or else the current.
    pub fn find_game_id(&mut self) -> Result<Option<String>> {
        if let Some(game) = &self.game {
            return Ok(Some(game.id.clone()));
        }
        match self.chosen_game()? {
            Some(chosen) => Ok(Some(chosen)),
            None => self.take_current_game(),
        }
    }

    /// Says so if it is not plainly the game that `kort` had.
    fn take_current_game(&mut self) -> Result<Option<String>> {
        let (running, table) = (self.connection.running_games()?, self.connection.table()?);
        let current = current_game(&running, table.last_game.as_deref(), table.plays());
        let Some((game, basis)) = current else { return Ok(None) };
        let note = |message: Message, about: &GameSummary| {
            terminal::note(message.with("game", show::title(about)).with("number", about.number));
        };
        let newer = running.games.first().filter(|it| it.number > game.number);
        self.is_guessing = basis == Basis::Guessed;
        match (basis, newer) {
            (Basis::Guessed, _) => note(Message::new("game-guessed"), game),
            (Basis::MovedOn, _) => {
                note(Message::new("now-on"), game);
                self.connection.remember(|table| table.go_on_to(&game.id))?;
            }
            (Basis::Over, Some(other)) => note(Message::new("other-is-on"), other),
            (Basis::Over | Basis::Running, _) => {}
        }
        // Only a label, and no reason to fail where the home folder cannot be written.
        _ = self.connection.remember_players(newer.unwrap_or(game));
        Ok(Some(game.id.clone()))
    }

    pub fn game_id(&mut self) -> Result<String> {
        self.find_game_id()?.ok_or_else(|| Error::other(Message::new("no-game")))
    }

    pub fn read_game(&mut self) -> Result<Reply<Game>> {
        let id = self.game_id()?;
        self.client().game(&id)
    }

    /// The game, which is read only if it has not been.
    pub fn game(&mut self) -> Result<Game> {
        let game = match self.game.take() {
            Some(game) => game,
            None => self.read_game()?.value,
        };
        Ok(self.game.insert(game).clone())
    }

    /// Lets go of the game that was worked on, once another is remembered as `kort`'s own.
    pub fn leave_game(&mut self) {
        (self.named_game, self.game, self.in_sight) = (None, None, None);
        self.is_guessing = false;
    }
}
