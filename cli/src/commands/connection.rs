//! Which server and table a command works on.

use std::cmp::Reverse;

use kortbord_core::api::{GameOrder, GameSummary, RecordedSettlement, RunningGames};

use crate::api::{Client, ServerUrl};
use crate::args::{Options, variable};
use crate::error::{Error, Result};
use crate::home::{Company, Home, Keyring, KnownTable};
use crate::text::Message;

pub struct Connection {
    pub home: Home,
    /// It has the table's key.
    pub client: Client,
    pub table: Option<KnownTable>,
    /// By `--server` or `KORT_SERVER`.
    pub named_server: Option<ServerUrl>,
    /// By `--table`.
    pub is_table_named: bool,
}

impl Connection {
    pub fn open(options: &Options) -> Result<Connection> {
        Connection::to(named_server(options)?, options.table.as_deref())
    }

    /// Goes on as if `--table` had named this one.
    pub fn turn_to(&mut self, table: &str) -> Result {
        Connection::to(self.named_server.clone(), Some(table)).map(|turned| *self = turned)
    }

    fn to(named_server: Option<ServerUrl>, named_table: Option<&str>) -> Result<Connection> {
        let home = Home::find()?;
        let keyring: Keyring = home.read()?;
        let wanted = named_table.map(|typed| keyring.find(typed)).transpose()?;
        let is_wanted = |table: &KnownTable| wanted.map_or(!table.is_binned(), |it| it.is(table));
        let latest = keyring.latest(is_wanted);
        let server =
            named_server.clone().or(latest.map(|it| it.server.clone())).unwrap_or_default();
        let client = Client::new(server.clone())?;

        // A key goes only to the server that gave it, which at home may get a new address or port.
        let mut table = keyring.latest(|table| is_wanted(table) && table.server == server);
        if table.is_none()
            && latest.is_some()
            && server.is_local()
            && let Ok(health) = client.health()
        {
            let has_moved = |table: &KnownTable| is_wanted(table) && table.server_id == health.id;
            table = keyring.latest(has_moved);
            if table.is_some() {
                home.change(|keyring: &mut Keyring| {
                    let moved = keyring.tables.iter_mut().filter(|table| has_moved(table));
                    moved.for_each(|table| table.server = server.clone());
                })?;
            }
        }
        let is_table_named = wanted.is_some();
        let mut connection = Connection { home, client, table: None, named_server, is_table_named };
        connection.sit_at(table.map(|table| KnownTable { server, ..table.clone() }));
        Ok(connection)
    }

    pub fn sit_at(&mut self, table: Option<KnownTable>) {
        self.client = self.client.with_key(table.as_ref().map(|table| table.key.as_str()));
        self.table = table;
    }

    /// If there was none at the start.
    pub fn look_for_table(&mut self) -> Result {
        if self.table.is_none() && !self.is_table_named {
            let keyring: Keyring = self.home.read()?;
            let is_here = |it: &KnownTable| !it.is_binned() && it.server == self.client.server;
            self.sit_at(keyring.latest(is_here).cloned());
        }
        Ok(())
    }

    pub fn table(&self) -> Result<&KnownTable> {
        match &self.table {
            Some(table) => Ok(table),
            None => {
                // If no server answers either, that is the first thing to mend.
                self.client.health()?;
                Err(Error::other(Message::new("no-table").with("server", &self.client.server)))
            }
        }
    }

    /// The table, for a command that would otherwise ask a question and then be refused.
    pub fn whole_table(&self) -> Result<&KnownTable> {
        let table = self.table()?;
        table.only_game.as_ref().map_or(Ok(table), |_| Err(Error::other(Message::new("game-only"))))
    }

    /// As the server has it.
    pub fn is_binned(&self) -> Result<bool> {
        self.table()?;
        match self.client.current_table() {
            Err(error) if error.binned_table().is_some() => Ok(true),
            reply => reply.map(|_| false),
        }
    }

    /// Changes what is remembered of the table.
    pub fn remember(&mut self, change: impl Fn(&mut KnownTable)) -> Result {
        let Some(table) = &mut self.table else { return Ok(()) };
        change(table);
        self.home.change(|keyring: &mut Keyring| {
            keyring.tables.iter_mut().filter(|known| known.is(table)).for_each(change);
        })
    }

    /// Learns what a table that `kort` has just been given goes by. It can do without.
    pub fn meet_players(&mut self) -> Result {
        self.newest_game().ok().flatten().map_or(Ok(()), |newest| self.remember_players(&newest))
    }

    pub fn remember_players(&mut self, newest: &GameSummary) -> Result {
        let company = Some(Company::of(&newest.players, &newest.played_on));
        if self.table()?.newest == company {
            return Ok(());
        }
        self.remember(|table| table.newest = company.clone())
    }

    pub fn games(&self) -> Result<Vec<GameSummary>> {
        self.games_by(GameOrder::Number)
    }

    /// All the table's games, newest first. With a game's key, those of its games that can be found,
    /// as they followed each other.
    pub fn games_by(&self, order: GameOrder) -> Result<Vec<GameSummary>> {
        let table = self.table()?;
        let Some(first) = &table.only_game else { return self.client.all_games(&table.id, order) };
        let RunningGames { mut games, latest, own, .. } = self.running_games()?;
        games.extend(latest.into_iter().chain(own));
        for id in table.been_on.iter().chain([first]) {
            match self.client.game_summary(id) {
                Err(error) if error.has_code("not_found") => {}
                game => games.push(game?),
            }
        }
        games.sort_by_key(|game| Reverse(game.number));
        games.dedup_by_key(|game| game.number);
        Ok(games)
    }

    pub fn newest_game(&self) -> Result<Option<GameSummary>> {
        let table = self.table()?;
        let games = match table.only_game {
            Some(_) => self.games()?,
            None => self.client.games(&table.id, 1, None)?.games,
        };
        Ok(games.into_iter().next())
    }

    pub fn running_games(&self) -> Result<RunningGames> {
        self.running_for(self.table()?)
    }

    /// `table` may have been read later than the connection's own.
    pub fn running_for(&self, table: &KnownTable) -> Result<RunningGames> {
        let ask = |game| self.client.running_games(&table.id, game);
        let Some(first) = table.only_game.as_deref() else { return ask(table.own_game()) };
        // A game's key must name a game, and its own may have been deleted.
        match table.own_game().map(|own| ask(Some(own))) {
            Some(reply) if !reply.as_ref().is_err_and(|it| it.has_code("not_found")) => reply,
            _ => Ok(RunningGames { own: None, ..ask(Some(first))? }),
        }
    }

    /// A game by its number or its id.
    pub fn find_game(&self, typed: &str) -> Result<GameSummary> {
        if let Some(game) = self.games()?.into_iter().find(|game| is_called(game, typed)) {
            return Ok(game);
        }
        let message = if self.table()?.only_game.is_some() {
            Message::new("game-out-of-reach")
        } else if let Ok(Some(binned)) = self.binned_game(typed) {
            Message::new("game-in-bin").with("number", binned.number)
        } else {
            Message::new("no-such-game")
        };
        Err(Error::usage(message.with("word", typed)))
    }

    pub fn binned_game(&self, typed: &str) -> Result<Option<GameSummary>> {
        let binned = self.client.bin(&self.table()?.id)?.value.games;
        Ok(binned.into_iter().map(|it| it.game).find(|game| is_called(game, typed)))
    }

    pub fn find_settlement(&self, number: u32) -> Result<RecordedSettlement> {
        let all = self.client.all_settlements(&self.table()?.id, false)?.settlements;
        let found = all.into_iter().find(|it| it.id == number.to_string());
        found.ok_or_else(|| Error::usage(Message::new("no-such-settlement").with("number", number)))
    }

    /// Adds the way on for an error that comes of what is remembered.
    pub fn advise(&self, error: Error) -> Error {
        let Some(table) = &self.table else { return error };
        if error.binned_table().is_some() && error.lines.len() == 1 {
            error.then(Message::new("restore-table-hint").with("table", &table.id))
        } else if error.has_code("unauthorized") && error.lines.len() == 1 {
            error.then(Message::new("key-is-dead").with("table", table.label()))
        } else if error.has_code("game_only") {
            error.then(Message::new("game-only-hint"))
        } else if error.has_code("not_found") && table.chosen_game.is_some() {
            error.then(Message::new("chosen-is-gone"))
        } else {
            error
        }
    }
}

fn is_called(game: &GameSummary, typed: &str) -> bool {
    game.id == typed || typed.parse() == Ok(game.number)
}

fn named_server(options: &Options) -> Result<Option<ServerUrl>> {
    let Some(typed) = options.server.clone().or_else(|| variable("KORT_SERVER")) else {
        return Ok(None);
    };
    let wrong = || Error::usage(Message::new("not-an-address").with("word", &typed));
    ServerUrl::parse(&typed).map(Some).ok_or_else(wrong)
}
