//! Which server and table a command works on.

use kortbord_core::api::{GameSummary, RunningGames};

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
        let home = Home::find()?;
        let keyring: Keyring = home.read()?;
        let named_server = named_server(options)?;
        let wanted = options.table.as_deref().map(|typed| keyring.find(typed)).transpose()?;
        let is_wanted = |table: &KnownTable| wanted.is_none_or(|wanted| wanted.id == table.id);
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
            self.sit_at(keyring.latest(|table| table.server == self.client.server).cloned());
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

    /// Changes what is remembered of the table.
    pub fn remember(&mut self, change: impl Fn(&mut KnownTable)) -> Result {
        let Some(table) = &mut self.table else { return Ok(()) };
        change(table);
        self.home.change(|keyring: &mut Keyring| {
            keyring.tables.iter_mut().filter(|known| known.id == table.id).for_each(change);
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

    /// All the table's games, newest first.
    pub fn games(&self) -> Result<Vec<GameSummary>> {
        self.client.all_games(&self.table()?.id)
    }

    pub fn newest_game(&self) -> Result<Option<GameSummary>> {
        Ok(self.client.games(&self.table()?.id, 1, None)?.games.into_iter().next())
    }

    pub fn running_games(&self) -> Result<RunningGames> {
        let table = self.table()?;
        self.client.running_games(&table.id, table.own_game())
    }

    /// A game by its number or its id.
    pub fn find_game(&self, typed: &str) -> Result<GameSummary> {
        let fits = |game: &GameSummary| game.id == typed || typed.parse() == Ok(game.number);
        let found = self.games()?.into_iter().find(fits);
        found.ok_or_else(|| Error::usage(Message::new("no-such-game").with("word", typed)))
    }

    /// Adds the way on for an error that comes of what is remembered.
    pub fn advise(&self, error: Error) -> Error {
        let Some(table) = &self.table else { return error };
        if error.has_code("unauthorized") && error.lines.len() == 1 {
            error.then(Message::new("key-is-dead").with("table", table.label()))
        } else if error.has_code("not_found") && table.chosen_game.is_some() {
            error.then(Message::new("chosen-is-gone"))
        } else {
            error
        }
    }
}

fn named_server(options: &Options) -> Result<Option<ServerUrl>> {
    let Some(typed) = options.server.clone().or_else(|| variable("KORT_SERVER")) else {
        return Ok(None);
    };
    let wrong = || Error::usage(Message::new("not-an-address").with("word", &typed));
    ServerUrl::parse(&typed).map(Some).ok_or_else(wrong)
}
