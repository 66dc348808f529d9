//! Following a table live, across lost connections and restarts.

use std::io::{BufRead, BufReader, Read};
use std::mem::take;
use std::thread::sleep;
use std::time::Duration;

use kortbord::api::Update;
use reqwest::Method;

use crate::failure::Outcome;
use crate::notation::Message;
use crate::session::Session;
use crate::show;
use crate::terminal::{self, Text, YELLOW};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

pub fn run(session: &Session) -> Outcome {
    let path = session.table()?.path("/live");
    let connect = || session.client.open(session.client.request(Method::GET, &path));
    let only = session.options.game.as_deref().map(|typed| session.find_game(typed)).transpose()?;
    let mut watcher = Watcher { session, only: only.map(|game| game.id), shown: None };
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
    /// The one game that `--game` asks for.
    only: Option<String>,
    /// The game and `seq` that were shown last.
    shown: Option<(String, u32)>,
}

impl Watcher<'_> {
    /// Shows the stream's events until it ends, or nobody reads on.
    fn follow(&mut self, stream: impl Read) -> Outcome {
        let (mut name, mut data) = (String::new(), String::new());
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

    fn show(&mut self, name: &str, data: &str) -> Outcome {
        if name == "game_deleted" {
            self.session.tell(Message::new("a-game-was-deleted"));
        }
        if name != "game" {
            return Ok(());
        }
        let Update { game, calls, .. } =
            serde_json::from_str(data).map_err(|why| self.session.client.stranger(why))?;
        if self.only.as_ref().is_some_and(|only| *only != game.id) {
            return Ok(());
        }
        let before = self.shown.replace((game.id.clone(), game.seq));
        let seq_before = before.filter(|(id, _)| *id == game.id).map(|(_, seq)| seq);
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
