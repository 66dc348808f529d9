//! Which server, table and game a command works on.

use kortbord_core::api::{Access, Event, Game, GameList, GameSummary, Health, RunningGames};
use reqwest::Method;

use crate::address::Address;
use crate::arguments::Options;
use crate::client::{Client, Reply};
use crate::failure::{Failure, Outcome};
use crate::home::Home;
use crate::keyring::{Company, Keyring, KnownTable};
use crate::message::Message;
use crate::{show, terminal};

pub struct Session {
    pub options: Options,
    pub home: Home,
    pub client: Client,
    pub table: Option<KnownTable>,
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
    pub fn start(options: Options) -> Outcome<Session> {
        let home = Home::find()?;
        let keyring: Keyring = home.read()?;
        let named = options.server()?;
        let wanted = options.table.as_deref().map(|typed| keyring.find(typed)).transpose()?;
        let is_wanted = |table: &KnownTable| wanted.is_none_or(|wanted| wanted.id == table.id);
        let latest = keyring.latest(is_wanted);
        let client =
            Client::new(named.or(latest.map(|table| table.server.clone())).unwrap_or_default())?;
        let mut session = Session {
            options,
            home,
            client,
            table: None,
            game: None,
            is_guessing: false,
            in_sight: None,
            attempt: None,
            rehearsed: Default::default(),
        };

        // A key goes only to the server that gave it, which at home may get a new address or port.
        let address = session.client.address.clone();
        let mut table =
            keyring.latest(|table| is_wanted(table) && table.server == address).cloned();
        if table.is_none() && latest.is_some() && address.is_local() {
            let id = session.server_id().ok();
            let fits =
                |table: &KnownTable| is_wanted(table) && id.as_ref() == Some(&table.server_id);
            table = keyring.latest(fits).cloned();
            if table.is_some() {
                session.home.change(|keyring: &mut Keyring| {
                    let moved = keyring.tables.iter_mut().filter(|table| fits(table));
                    moved.for_each(|table| table.server = address.clone());
                })?;
            }
        }
        session.sit_at(table.map(|table| KnownTable { server: address, ..table }));
        Ok(session)
    }

    pub fn sit_at(&mut self, table: Option<KnownTable>) {
        self.client = self.client.with_key(table.as_ref().map(|table| table.key.as_str()));
        self.table = table;
    }

    /// If there was none at the start.
    pub fn look_for_table(&mut self) -> Outcome {
        if self.table.is_none() && self.options.table.is_none() {
            let keyring: Keyring = self.home.read()?;
            self.sit_at(keyring.latest(|table| table.server == *self.address()).cloned());
        }
        Ok(())
    }

    pub fn server_id(&self) -> Outcome<String> {
        Ok(self.client.get::<Health>("/health")?.value.id)
    }

    pub fn address(&self) -> &Address {
        &self.client.address
    }

    pub fn table(&self) -> Outcome<&KnownTable> {
        match &self.table {
            Some(table) => Ok(table),
            None => {
                // If no server answers either, that is the first thing to mend.
                self.server_id()?;
                Err(Failure::other(Message::new("no-table").with("server", self.address())))
            }
        }
    }

    /// Changes what is remembered of the table.
    pub fn remember(&mut self, change: impl Fn(&mut KnownTable)) -> Outcome {
        let Some(table) = &mut self.table else { return Ok(()) };
        change(table);
        self.home.change(|keyring: &mut Keyring| {
            keyring.tables.iter_mut().filter(|known| known.id == table.id).for_each(change);
        })
    }

    /// All the table's games, newest first.
    pub fn games(&self) -> Outcome<Vec<GameSummary>> {
        let path = self.table()?.path("/games?limit=1000");
        let mut page: GameList = self.client.get(&path)?.value;
        let mut games = page.games;
        while let Some(after) = page.next {
            page = self.client.get(&format!("{path}&after={after}"))?.value;
            games.extend(page.games);
        }
        Ok(games)
    }

    pub fn newest_game(&self) -> Outcome<Option<GameSummary>> {
        let page: GameList = self.client.get(&self.table()?.path("/games?limit=1"))?.value;
        Ok(page.games.into_iter().next())
    }

    /// The game that is being worked on: the chosen one, unless it is gone, or else the current.
    pub fn own_game(&self) -> Outcome<Option<GameSummary>> {
        let current = || self.running_games().map(|it| it.own.or(it.latest));
        match (&self.options.game, &self.table()?.chosen_game) {
            (Some(typed), _) => self.find_game(typed).map(Some),
            (None, Some(chosen)) => self.find_game(chosen).map(Some).or_else(|_| current()),
            (None, None) => current(),
        }
    }

    /// With `kort`'s own game, if it plays and has one.
    pub fn running_games(&self) -> Outcome<RunningGames> {
        self.running_games_at(self.table()?)
    }

    pub fn running_games_at(&self, table: &KnownTable) -> Outcome<RunningGames> {
        let own = table.last_game.as_ref().filter(|_| table.access == Access::Play);
        let request = self.client.request(Method::GET, &table.path("/games/running"));
        Ok(self.client.ask(request.query(&[("game", own)]))?.value)
    }

    /// The id of the game that `--game` or `kort use` names.
    pub fn named_game(&self) -> Outcome<Option<String>> {
        match &self.options.game {
            Some(typed) => Ok(Some(self.find_game(typed)?.id)),
            None => Ok(self.table()?.chosen_game.clone()),
        }
    }

    /// Learns what a table that `kort` has just been given goes by. It can do without.
    pub fn meet_players(&mut self) -> Outcome {
        self.newest_game().ok().flatten().map_or(Ok(()), |newest| self.remember_players(&newest))
    }

    fn remember_players(&mut self, newest: &GameSummary) -> Outcome {
        let company = Some(Company::of(&newest.players, &newest.played_on));
        if self.table()?.newest == company {
            return Ok(());
        }
        self.remember(|table| table.newest = company.clone())
    }

    /// A game by its number or its id.
    pub fn find_game(&self, typed: &str) -> Outcome<GameSummary> {
        let fits = |game: &GameSummary| game.id == typed || typed.parse() == Ok(game.number);
        let found = self.games()?.into_iter().find(fits);
        found.ok_or_else(|| Failure::usage(Message::new("no-such-game").with("word", typed)))
    }

    /// The id of the game to work on, if the table has one: the chosen one, or else the current.
    pub fn game_id(&mut self) -> Outcome<Option<String>> {
        if let Some(game) = &self.game {
            return Ok(Some(game.id.clone()));
        }
        if let Some(named) = self.named_game()? {
            return Ok(Some(named));
        }
        let RunningGames { games, own, latest, .. } = self.running_games()?;
        let table = self.table()?;
        let (had, plays) = (table.last_game.clone(), table.access == Access::Play);
        self.is_guessing = plays && own.is_none() && games.len() > usize::from(had.is_none());
        let Some(game) = own.or(latest) else { return Ok(None) };
        let about = |message: Message, it: &GameSummary| {
            let title = show::title(it.number, it.kind, &it.rules, &it.players);
            terminal::note(message.with("game", title).with("number", it.number));
        };
        let is_on = games.iter().any(|it| it.id == game.id);
        if self.is_guessing {
            about(Message::new("game-guessed"), &game);
        } else if had.as_ref() != Some(&game.id) {
            about(Message::new("now-on"), &game);
            self.remember(|table| table.last_game = Some(game.id.clone()))?;
        } else if let Some(other) = games.first().filter(|it| !is_on && it.number > game.number) {
            about(Message::new("other-is-on"), other);
        }
        // Only a label, and no reason to fail where the home folder cannot be written.
        _ = self
            .remember_players(games.first().filter(|it| it.number > game.number).unwrap_or(&game));
        Ok(Some(game.id))
    }

    /// The path of one of the game's routes.
    pub fn game_path(&mut self, route: &str) -> Outcome<String> {
        let id = self.game_id()?.ok_or_else(|| Failure::other(Message::new("no-game")))?;
        Ok(format!("/v1/games/{id}{route}"))
    }

    pub fn read_game(&mut self) -> Outcome<Reply<Game>> {
        let path = self.game_path("")?;
        self.client.get(&path)
    }

    /// The game, which is read only if it has not been.
    pub fn game(&mut self) -> Outcome<Game> {
        let game = match self.game.take() {
            Some(game) => game,
            None => self.read_game()?.value,
        };
        Ok(self.game.insert(game).clone())
    }

    /// Prints a reply: as it came with `--json`, or else through `show`.
    pub fn print<T>(&self, reply: &Reply<T>, show: impl FnOnce(&T)) {
        if self.options.json { terminal::print_json(&reply.json) } else { show(&reply.value) }
    }

    /// Says that something was done, which is no part of the JSON.
    pub fn tell(&self, message: Message) {
        if self.options.json { terminal::note(message) } else { terminal::print(message) }
    }

    /// Adds the way on for a failure that comes of what is remembered.
    pub fn advise(&self, failure: Failure) -> Failure {
        let Some(table) = &self.table else { return failure };
        if failure.has_code("unauthorized") && failure.lines.len() == 1 {
            failure.then(Message::new("key-is-dead").with("table", table.label()))
        } else if failure.has_code("not_found") && table.chosen_game.is_some() {
            failure.then(Message::new("chosen-is-gone"))
        } else {
            failure
        }
    }
}
