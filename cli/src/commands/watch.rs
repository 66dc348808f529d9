//! Following a game live, across lost connections and restarts.

use std::io::{BufRead, BufReader, Read};
use std::mem::take;
use std::thread::sleep;
use std::time::Duration;

use kortbord_core::api::{GameDeleted, Update};
use reqwest::Method;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Outcome};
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
        let request = session.client.request(Method::GET, &path).query(&[("game", &only)]);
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

struct Watcher<'a> {
    session: &'a Session,
    /// The chosen game. With none it follows the newest, as the other commands do.
    only: Option<String>,
    /// The number and `seq` of the game that was shown last.
    shown: Option<(u32, u32)>,
    /// The next event is the one to follow: the first of a stream, or the first after a deletion.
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
                self.is_opening = true;
            }
        }
        if name != "game" {
            return Ok(());
        }
        let Update { game, calls, .. } = self.read(data)?;
        let is_opening = take(&mut self.is_opening);
        let is_followed = match &self.only {
            Some(only) => *only == game.id,
            None => is_opening || self.shown.is_none_or(|(number, _)| game.number >= number),
        };
        if !is_followed {
            return if is_opening {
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
