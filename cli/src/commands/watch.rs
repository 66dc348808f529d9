//! Following a game live, across lost connections and restarts.

use std::io::{BufRead, BufReader, Read};
use std::mem::take;
use std::thread::sleep;
use std::time::Duration;

use kortbord_core::api::{GameDeleted, RunningGames, Update};
use reqwest::Method;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Outcome};
use crate::keyring::Keyring;
use crate::message::Message;
use crate::session::Session;
use crate::show;
use crate::terminal::{self, Text, YELLOW};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

pub fn run(session: &Session) -> Outcome {
    let only = session.named_game()?;
    let path = session.table()?.path("/live");
    let connect = || {
        let game = only.clone().map_or_else(|| current_game(session), |only| Ok(Some(only)))?;
        let request = session.client.request(Method::GET, &path).query(&[("game", game)]);
        session.client.open_as(request, "text/event-stream")
    };
    let mut watcher = Watcher { session, only: only.clone(), shown: None, is_opening: true };
    let mut stream = connect()?;
    loop {
        watcher.follow(stream)?;
        if terminal::is_closed() {
            return Ok(());
        }
        terminal::note(Text::new(YELLOW, Message::new("reconnecting")));
        let mut pause = FIRST_PAUSE;
        stream = loop {
            sleep(pause);
            pause = LONGEST_PAUSE.min(pause * 2);
            match connect() {
                Ok(stream) => break stream,
                // New keys or a deleted table: waiting will not help.
                Err(failure)
                    if failure.has_code("unauthorized") || failure.has_code("not_found") =>
                {
                    return Err(failure);
                }
                Err(_) => {}
            }
        };
        terminal::note(Message::new("reconnected"));
    }
}

/// Another `kort` may have started a game, or moved to one, since this one began.
fn current_game(session: &Session) -> Outcome<Option<String>> {
    let (keyring, id): (Keyring, _) = (session.home.read()?, &session.table()?.id);
    let table = keyring.latest(|table| table.id == *id).unwrap_or(session.table()?);
    let RunningGames { own, latest, .. } = session.running_games_at(table)?;
    Ok(own.or(latest).map(|game| game.id))
}

struct Watcher<'a> {
    session: &'a Session,
    /// The chosen game. With none it follows the current one, as the other commands do.
    only: Option<String>,
    /// The number and `seq` of the game that was shown last.
    shown: Option<(u32, u32)>,
    /// The next event is the first of a stream, which has the chosen game unless that is gone.
    is_opening: bool,
}

impl Watcher<'_> {
    /// Shows the stream's events until it ends, or nobody reads on.
    fn follow(&mut self, stream: impl Read) -> Outcome {
        let (mut name, mut data) = (String::new(), String::new());
        self.is_opening = true;
        for line in BufReader::new(stream).lines().map_while(Result::ok) {
            match line.split_once(':') {
                Some(("event", value)) => name = value.trim().to_owned(),
                Some(("data", value)) => data += value.trim_start(),
                None if line.is_empty() => self.show(&take(&mut name), &take(&mut data))?,
                _ => {}
            }
            if terminal::is_closed() {
                break;
            }
        }
        Ok(())
    }

    fn read<T: DeserializeOwned>(&self, data: &str) -> Outcome<T> {
        serde_json::from_str(data).map_err(|why| self.session.client.stranger(why))
    }

    fn show(&mut self, name: &str, data: &str) -> Outcome {
        if name == "game_deleted" {
            let GameDeleted { id } = self.read(data)?;
            if self.only.as_ref() == Some(&id) {
                return Err(Failure::other(Message::new("watched-is-gone")));
            }
            if self.only.is_none() {
                self.session.tell(Message::new("a-game-was-deleted"));
            }
        }
        if name != "game" {
            return Ok(());
        }
        let Update { game, calls, .. } = self.read(data)?;
        let is_opening = take(&mut self.is_opening);
        let is_followed = match &self.only {
            Some(only) => *only == game.id,
            None if self.shown.is_some_and(|(number, _)| game.number == number) => true,
            // If the server has gone, the stream has too, and the next one starts with the right game.
            None => {
                current_game(self.session).is_ok_and(|current| current == Some(game.id.clone()))
            }
        };
        if !is_followed {
            return if is_opening && self.only.is_some() {
                Err(Failure::other(Message::new("watched-is-gone")))
            } else {
                Ok(())
            };
        }
        let before = self.shown.replace((game.number, game.seq));
        let seq_before = before.filter(|(number, _)| *number == game.number).map(|(_, seq)| seq);
        match seq_before {
            Some(seq) if seq == game.seq && calls.is_empty() => {}
            _ if self.session.options.json => terminal::print_json(data),
            Some(seq) if !calls.is_empty() || seq + 1 == game.seq => show::update(&game, &calls),
            // Another game, or entries were missed.
            _ => {
                terminal::print("");
                show::calls(&calls);
                show::status(&game);
            }
        }
        Ok(())
    }
}
