//! Following a game live, across lost connections and restarts.

use std::mem::take;
use std::thread::sleep;
use std::time::Duration;

use kortbord_core::api::{GameDeleted, RunningGames, Update};

use super::session::Session;
use crate::api::{LiveEvent, LiveStream, Reply};
use crate::error::{Error, Result};
use crate::home::Keyring;
use crate::show::{self, terminal};
use crate::text::Message;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

pub fn run(session: &Session) -> Result {
    let only = session.chosen_game()?;
    let table = session.connection.table()?;
    let connect = |last: Option<&str>| {
        let game = only.clone().map_or_else(|| current_game(session), |only| Ok(Some(only)))?;
        session.client().live(&table.id, game.as_deref().or(table.only_game.as_deref()), last)
    };
    let mut watcher =
        Watcher { session, only: only.clone(), shown: None, last: None, is_opening: true };
    let mut stream = connect(None)?;
    loop {
        watcher.follow(stream)?;
        if terminal::is_closed() {
            return Ok(());
        }
        terminal::warn(Message::new("reconnecting"));
        let mut pause = FIRST_PAUSE;
        stream = loop {
            sleep(pause);
            pause = LONGEST_PAUSE.min(pause * 2);
            match connect(watcher.last.as_deref()) {
                Ok(stream) => break stream,
                // New keys or a deleted table: waiting will not help.
                Err(error) if error.has_code("unauthorized") || error.has_code("not_found") => {
                    return Err(error);
                }
                Err(_) => {}
            }
        };
        terminal::note(Message::new("reconnected"));
    }
}

/// Another `kort` may have started a game, or moved to one, since this one began.
fn current_game(session: &Session) -> Result<Option<String>> {
    let keyring: Keyring = session.connection.home.read()?;
    let table = session.connection.table()?;
    let table = keyring.latest(|known| known.is(table)).unwrap_or(table);
    let RunningGames { own, latest, .. } = session.connection.running_for(table)?;
    Ok(own.or(latest).map(|game| game.id))
}

fn gone() -> Error {
    Error::other(Message::new("watched-is-gone"))
}

struct Watcher<'a> {
    session: &'a Session,
    /// The chosen game. With none it follows the current one, as the other commands do.
    only: Option<String>,
    /// The number and `seq` of the game that was shown last.
    shown: Option<(u32, u32)>,
    /// The id of the last event about that game. A new stream starts with what came after it.
    last: Option<String>,
    /// The next event is the first of all, which has the chosen game unless that is gone.
    is_opening: bool,
}

impl Watcher<'_> {
    /// Shows the stream's events until it ends, or nobody reads on.
    fn follow(&mut self, mut stream: LiveStream<'_>) -> Result {
        while let Some(event) = stream.next() {
            match event? {
                LiveEvent::Game(update) => self.show(&update, &stream.id)?,
                LiveEvent::GameDeleted(GameDeleted { id }) => match &self.only {
                    Some(only) if *only == id => return Err(gone()),
                    Some(_) => {}
                    None => self.session.out.tell(Message::new("a-game-was-deleted")),
                },
            }
            if terminal::is_closed() {
                break;
            }
        }
        Ok(())
    }

    fn show(&mut self, update: &Reply<Update>, id: &Option<String>) -> Result {
        let Update { game, calls, .. } = &update.value;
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
            return if is_opening && self.only.is_some() { Err(gone()) } else { Ok(()) };
        }
        self.last.clone_from(id);
        let before = self.shown.replace((game.number, game.seq));
        let seq_before = before.filter(|(number, _)| *number == game.number).map(|(_, seq)| seq);
        match seq_before {
            Some(seq) if seq == game.seq && calls.is_empty() => {}
            _ if self.session.out.json => terminal::print_json(&update.json),
            Some(seq) if !calls.is_empty() || seq + 1 == game.seq => {
                show::update(game, calls, self.session.has_whole_table())
            }
            // Another game, or entries were missed.
            _ => {
                terminal::print("");
                show::calls(calls);
                show::status(game);
            }
        }
        Ok(())
    }
}
