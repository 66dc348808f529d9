//! Looking and settling at the prompt.

use clap::{Parser, Subcommand};
use kortbord_core::notation::{Statement, fold, in_english};

use super::statement::starts_a_name;
use crate::args::{Look, TypedLook, explain, with_kind_joined};
use crate::commands::look;
use crate::commands::session::Session;
use crate::error::{Error, Result};
use crate::show::terminal::{self, DIM, Text};
use crate::text::Message;

/// None for a line that is no such command. A player's name comes first, and so does "game over".
pub fn carry_out(session: &mut Session, statement: &Statement) -> Option<Result> {
    let (first, rest) = statement.words.split_first().filter(|_| statement.fault.is_none())?;
    let first = fold(first);
    let name = in_english(&first).unwrap_or(&first);
    let is_sentence =
        name == "game" && rest.first().is_some_and(|it| it.starts_with(char::is_alphabetic));
    if !Look::has_subcommand(name) || is_sentence {
        return None;
    }
    if starts_a_name(&first, session.game().ok().as_ref()) {
        return None;
    }
    let words = with_kind_joined([&[name.to_owned()], rest].concat());
    Some(match TypedLook::try_parse_from(words) {
        Ok(TypedLook { look }) => run(session, look),
        Err(error) => Err(Error::usage(explain(&error))),
    })
}

/// `game 3` leaves the prompt on its own game.
fn run(session: &mut Session, look: Look) -> Result {
    if matches!(look, Look::Watch) {
        terminal::note(Text::new(DIM, Message::new("watch-leaves")));
    }
    let (named, game) = (session.named_game.clone(), session.game.take());
    let done = look::run(session, look).map_err(|error| session.connection.advise(error));
    (session.named_game, session.game) = (named, game);
    done
}
